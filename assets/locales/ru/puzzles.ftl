puzzles = Задачи
puzzles-solve = Решать задачи
    .detail = Ваш рейтинг: { $rating } · Задач: { $count } · Повторить сегодня: { $due }
puzzles-by-theme = По теме
puzzles-own-explained = Разберите партию, и ваши грубые ошибки станут задачами. Сейчас их { $count }.
puzzles-weakest = Ваши темы, начиная со слабейшей
puzzles-total = Решено с первой попытки: { $solved } из { $count }
puzzles-share = { $solved } из { $count }
puzzles-none = Таких задач нет.
puzzles-import = Импорт задач Lichess…
puzzles-importing = Импорт: { $percent }%
puzzles-imported = Импортировано задач: { $count }.
puzzles-imported-some = Импортировано задач: { $count }.
    .detail = Пропущено строк, которые не являются правильными задачами: { $skipped }. Первая из них — строка { $line }.
puzzles-import-failed = Из файла { $file } ничего не импортировано.
    .detail = { $cause }
puzzles-unreadable = Не удалось прочитать импортированные задачи.
    .detail = { $cause }
puzzles-no-column = В первой строке нет столбца { $name }.
puzzles-none-in-file = В нём нет ни одной правильной задачи.
puzzles-cancelled = Импорт отменён.
dialog-puzzles-title = Импорт задач
dialog-puzzles = Задачи (CSV, ZST)
puzzle-task = Найдите лучший ход за { $side ->
    [white] белых
   *[black] чёрных
}.
puzzle-own-task = Найдите хороший ход за { $side ->
        [white] белых
       *[black] чёрных
    }.
    .detail = Здесь вы ошиблись в одной из своих партий.
puzzle-rating = Ваш рейтинг: { $rating }{ $change }
puzzle-about = Сложность: { $rating }
    .detail = { $themes }
theme = { $theme ->
    [own] Мои ошибки
    [mateIn1] Мат в один ход
    [mateIn2] Мат в два хода
    [mateIn3] Мат в три хода
    [backRankMate] Мат на последнем ряду
    [fork] Вилка
    [pin] Связка
    [skewer] Линейный удар
    [discoveredAttack] Открытое нападение
    [hangingPiece] Фигура без защиты
    [promotion] Превращение
    [endgame] Эндшпиль
   *[any] Задачи
}
puzzles-damaged = Файл повреждён или обрезан.

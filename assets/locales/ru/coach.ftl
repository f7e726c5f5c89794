analysis = Анализ
menu-analysis = Продолжить
    .detail = Анализ · ход { $move }
analysis-engine = Движок
analysis-empty = Сделайте ход за любую сторону. Другой ход в той же позиции добавляет вариант.
analysis-comment = Комментарий
    .detail = Добавить комментарий
comment-part = Комментарий: часть { $number } из { $count }
comment-earlier-part = Предыдущая часть
comment-later-part = Следующая часть
analysis-new = Новый анализ
analysis-play = Играть с этой позиции
analysis-promote = Поднять вариант
analysis-delete = Удалить с этого хода
analysis-copied = Теперь это копия.
    .detail = Сама партия не изменилась, она в «Моих партиях».
analysis-score = Оценка для белых: { $score }
analysis-depth = Глубина { $depth }
analysis-paused = Пауза
analysis-pause = Остановить движок
analysis-resume = Запустить движок
analysis-more-lines = Больше линий
analysis-fewer-lines = Меньше линий
review = Разбор
review-begin = Разобрать партию
review-progress = Разбор: { $percent }%
review-graph = Шансы белых на победу, ход за ходом
review-accuracy = { $side }: точность { $percent }%
review-retry = Переиграть ошибки: { $count }
review-show-why = Показать почему
review-show-better = Лучшая линия
review-annotate = Записать разбор в примечания
review-annotated = Разбор записан в примечания.
    .detail = Теперь он попадёт и в файл PGN.
grade-inaccuracy = Неточность
grade-mistake = Ошибка
grade-blunder = Грубая ошибка
flaw = { $grade }: { $move }
    .detail = { $text }
retry-title = Ошибка { $number } из { $count }
retry-task = Найдите ход получше за { $side ->
        [white] белых
       *[black] чёрных
    }.
    .detail = В партии было { $move }. Подойдёт любой хороший ход.
wrong-inferior = Есть ход сильнее.
    .detail = Верните этот и поищите ещё.
setting-coach = Тренер
    .detail = Предупреждает о грубой ошибке и предлагает вернуть ход.
coach-play-on = Играть дальше
coach-take-back = Вернуть ход
player-opponent = Соперник
engines = Движки
engines-ellipsis = Движки…
engines-explained = Добавьте шахматную программу с протоколом UCI, например Stockfish, чтобы анализировать с ней или играть против неё. Цвет, часы и начальная позиция будут те, что вы выбрали в прошлый раз.
engines-path = Путь к программе
    .detail = Путь к программе, например /usr/games/stockfish
engines-add = Добавить
engines-checking = Проверка…
engines-browse = Обзор…
engines-own = Встроенный
engines-analyse = Для анализа
engines-play = Играть
engines-remove = Убрать из списка
dialog-engine-title = Выберите движок UCI
engine-added = Движок { $name } добавлен.
engine-not-uci = Программа { $name } не добавлена.
    .detail = Она не отвечает как движок UCI.
engine-not-started = Не удалось запустить { $name }.
    .detail = { $cause }
engine-unknown = { $name } нет среди ваших движков.
    .detail = Добавьте его: «Настройки», «Движки». Партия сохранена.
engine-crashed = Движок { $name } аварийно завершился.
    .detail = Ничего не потеряно.
engine-hung = Движок { $name } не отвечает.
    .detail = Он закрыт. Ничего не потеряно.
engine-illegal = Движок { $name } сделал невозможный ход.
    .detail = Ход «{ $move }» не сыгран. Ничего не потеряно.
engine-no-chess960 = Движок { $name } не умеет играть в шахматы-960.
engine-replace = Пусть играет Tura
engine-retry = Ещё раз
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

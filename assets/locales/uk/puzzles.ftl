puzzles = Задачі
puzzles-solve = Розв’язувати задачі
    .detail = Ваш рейтинг: { $rating } · Задач: { $count } · Повторити сьогодні: { $due }
puzzles-by-theme = За темою
puzzles-own-explained = Розберіть партію, і ваші грубі помилки стануть задачами. Зараз їх { $count }.
puzzles-weakest = Ваші теми, від найслабшої
puzzles-total = Розв’язано з першої спроби: { $solved } з { $count }
puzzles-share = { $solved } з { $count }
puzzles-none = Таких задач немає.
puzzles-import = Імпорт задач Lichess…
puzzles-importing = Імпорт: { $percent }%
puzzles-imported = Імпортовано задач: { $count }.
puzzles-imported-some = Імпортовано задач: { $count }.
    .detail = Пропущено рядків, які не є правильними задачами: { $skipped }. Перший із них — рядок { $line }.
puzzles-import-failed = З файлу { $file } нічого не імпортовано.
    .detail = { $cause }
puzzles-unreadable = Не вдалося прочитати імпортовані задачі.
    .detail = { $cause }
puzzles-no-column = У першому рядку немає стовпця { $name }.
puzzles-none-in-file = У ньому немає жодної правильної задачі.
puzzles-cancelled = Імпорт скасовано.
dialog-puzzles-title = Імпорт задач
dialog-puzzles = Задачі (CSV, ZST)
puzzle-task = Знайдіть найкращий хід за { $side ->
    [white] білих
   *[black] чорних
}.
puzzle-own-task = Знайдіть добрий хід за { $side ->
        [white] білих
       *[black] чорних
    }.
    .detail = Тут ви помилилися в одній зі своїх партій.
puzzle-rating = Ваш рейтинг: { $rating }{ $change }
puzzle-about = Складність: { $rating }
    .detail = { $themes }
theme = { $theme ->
    [own] Мої помилки
    [mateIn1] Мат за один хід
    [mateIn2] Мат за два ходи
    [mateIn3] Мат за три ходи
    [backRankMate] Мат на крайньому ряду
    [fork] Вилка
    [pin] Зв’язка
    [skewer] Лінійний удар
    [discoveredAttack] Відкритий напад
    [hangingPiece] Фігура без захисту
    [promotion] Перетворення
    [endgame] Ендшпіль
   *[any] Задачі
}
puzzles-damaged = Файл пошкоджений або обрізаний.

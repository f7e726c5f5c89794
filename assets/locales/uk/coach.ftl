analysis = Аналіз
menu-analysis = Продовжити
    .detail = Аналіз · хід { $move }
analysis-engine = Рушій
analysis-empty = Зробіть хід за будь-яку сторону. Інший хід у тій самій позиції додає варіант.
analysis-comment = Коментар
    .detail = Додати коментар
comment-part = Коментар: частина { $number } з { $count }
comment-earlier-part = Попередня частина
comment-later-part = Наступна частина
analysis-new = Новий аналіз
analysis-play = Грати з цієї позиції
analysis-promote = Підняти варіант
analysis-delete = Видалити від цього ходу
analysis-copied = Тепер це копія.
    .detail = Сама партія не змінилася, вона в «Моїх партіях».
analysis-score = Оцінка для білих: { $score }
analysis-depth = Глибина { $depth }
analysis-paused = Пауза
analysis-pause = Зупинити рушій
analysis-resume = Запустити рушій
analysis-more-lines = Більше ліній
analysis-fewer-lines = Менше ліній
review = Розбір
review-begin = Розібрати партію
review-progress = Розбір: { $percent }%
review-graph = Шанси білих на перемогу, хід за ходом
review-accuracy = { $side }: точність { $percent }%
review-retry = Переграти помилки: { $count }
review-show-why = Показати чому
review-show-better = Краща лінія
review-annotate = Записати розбір у примітки
review-annotated = Розбір записано в примітки.
    .detail = Тепер він потрапить і у файл PGN.
grade-inaccuracy = Неточність
grade-mistake = Помилка
grade-blunder = Груба помилка
flaw = { $grade }: { $move }
    .detail = { $text }
retry-title = Помилка { $number } з { $count }
retry-task = Знайдіть кращий хід за { $side ->
        [white] білих
       *[black] чорних
    }.
    .detail = У партії було { $move }. Годиться будь-який добрий хід.
wrong-inferior = Є сильніший хід.
    .detail = Поверніть цей і пошукайте ще.
setting-coach = Тренер
    .detail = Попереджає про грубу помилку й пропонує повернути хід.
coach-play-on = Грати далі
coach-take-back = Повернути хід
player-opponent = Суперник
engines = Рушії
engines-ellipsis = Рушії…
engines-explained = Додайте шахову програму з протоколом UCI, наприклад Stockfish, щоб аналізувати з нею або грати проти неї. Колір, годинник і початкова позиція будуть ті, які ви обрали востаннє.
engines-path = Шлях до програми
    .detail = Шлях до програми, наприклад /usr/games/stockfish
engines-add = Додати
engines-checking = Перевірка…
engines-browse = Огляд…
engines-own = Вбудований
engines-analyse = Для аналізу
engines-play = Грати
engines-remove = Прибрати зі списку
dialog-engine-title = Виберіть рушій UCI
engine-added = Рушій { $name } додано.
engine-not-uci = Програму { $name } не додано.
    .detail = Вона не відповідає як рушій UCI.
engine-not-started = Не вдалося запустити { $name }.
    .detail = { $cause }
engine-unknown = { $name } немає серед ваших рушіїв.
    .detail = Додайте його: «Налаштування», «Рушії». Партію збережено.
engine-crashed = Рушій { $name } аварійно завершився.
    .detail = Нічого не втрачено.
engine-hung = Рушій { $name } не відповідає.
    .detail = Його закрито. Нічого не втрачено.
engine-illegal = Рушій { $name } зробив неможливий хід.
    .detail = Хід «{ $move }» не зіграно. Нічого не втрачено.
engine-no-chess960 = Рушій { $name } не вміє грати в шахи-960.
engine-replace = Хай грає Tura
engine-retry = Ще раз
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

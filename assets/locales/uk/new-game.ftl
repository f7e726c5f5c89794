### Setting up a game, and the position editor. A field's `.detail` shows while it is empty.

new-game = Нова партія
new-game-ellipsis = Нова партія…
menu-computer-options = Вибрати рівень, колір, годинник і позицію
menu-friend-options = Вибрати імена, годинник і позицію
start-game = Почати партію

## Players

new-game-opponent = Суперник
mode-friend = Друг
new-game-side = Ваш колір
new-game-level = Рівень
level-short = Рівень { $level }
name-own = Ваше ім’я
    .detail = Необов’язково
name-white = Хто грає білими
    .detail = Ім’я, за бажанням
name-black = Хто грає чорними
    .detail = Ім’я, за бажанням

## Clock

new-game-clock = Контроль часу
clock-none = Без годинника
clock-presets-explained = 3+2 — це по 3 хвилини кожній стороні та ще 2 секунди за кожен хід. Виберіть варіант, і тоді можна буде задати свій час.
clock-base = Час кожної сторони
clock-increment = Додавання за хід

## Starting position

new-game-start = Початкова позиція
start-standard = Звичайна
start-chess960 = Шахи-960
start-custom = Своя
chess960-number = Позиція шахів-960: 0–959
    .detail = Випадкова
chess960-bad-number = Введіть число від 0 до 959
chess960-position = Позиція № { $number }

## The editor

editor = Позиція
editor-open = Змінити позицію…
editor-move = Пересувати фігури
editor-erase = Прибирати фігури
editor-reset = Початкова
editor-clear = Очистити
editor-paste = Вставити FEN або список фігур (Ctrl+V)
editor-turn = { $side ->
    [white] Хід білих
   *[black] Хід чорних
}
editor-castling = Рокіровка
castling-short = 0–0
    .detail = право на коротку рокіровку
castling-long = 0–0–0
    .detail = право на довгу рокіровку
editor-text = Позиція текстом
    .detail = FEN або список фігур, потім Enter
editor-advice = Виберіть фігуру й клацайте поля або перетягніть її на шахівницю. Права кнопка прибирає фігуру.
editor-done = Грати з цієї позиції
editor-invalid = Ця позиція неможлива.
    .detail = { $cause }
editor-over = Партію вже закінчено.
    .detail = { $cause }
editor-unreadable = Цей текст — не позиція.
    .detail = { $cause }
list-no-side = Список фігур починається з «білі:» або «чорні:», а не з «{ $text }».
list-unreadable = «{ $text }» — це не фігура з полем, як-от Крe1.
list-square-taken = На полі { $square } стоять дві фігури.

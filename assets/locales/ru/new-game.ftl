### Setting up a game, and the position editor. A field's `.detail` shows while it is empty.

new-game = Новая партия
new-game-ellipsis = Новая партия…
menu-computer-options = Выбрать уровень, цвет, часы и позицию
menu-friend-options = Выбрать имена, часы и позицию
start-game = Начать партию

## Players

new-game-opponent = Соперник
mode-friend = Друг
new-game-side = Ваш цвет
new-game-level = Уровень
level-short = Уровень { $level }
name-own = Ваше имя
    .detail = Необязательно
name-white = Кто играет белыми
    .detail = Имя, по желанию
name-black = Кто играет чёрными
    .detail = Имя, по желанию

## Clock

new-game-clock = Контроль времени
clock-none = Без часов
clock-presets-explained = 3+2 — это по 3 минуты каждой стороне и ещё 2 секунды за каждый ход. Выберите вариант, и тогда можно будет задать своё время.
clock-base = Время каждой стороны
clock-increment = Добавление за ход

## Starting position

new-game-start = Начальная позиция
start-standard = Обычная
start-chess960 = Шахматы-960
start-custom = Своя
chess960-number = Позиция шахмат-960: 0–959
    .detail = Случайная
chess960-bad-number = Введите число от 0 до 959
chess960-position = Позиция № { $number }

## The editor

editor = Позиция
editor-open = Изменить позицию…
editor-move = Передвигать фигуры
editor-erase = Убирать фигуры
editor-reset = Начальная
editor-clear = Очистить
editor-paste = Вставить FEN или список фигур (Ctrl+V)
editor-turn = { $side ->
    [white] Ход белых
   *[black] Ход чёрных
}
editor-castling = Рокировка
castling-short = 0–0
    .detail = право на короткую рокировку
castling-long = 0–0–0
    .detail = право на длинную рокировку
editor-text = Позиция текстом
    .detail = FEN или список фигур, затем Enter
editor-advice = Выберите фигуру и щёлкайте по полям или перетащите её на доску. Правая кнопка убирает фигуру.
editor-done = Играть с этой позиции
editor-invalid = Эта позиция невозможна.
    .detail = { $cause }
editor-over = Партия уже окончена.
    .detail = { $cause }
editor-unreadable = Этот текст — не позиция.
    .detail = { $cause }
list-no-side = Список фигур начинается с «белые:» или «чёрные:», а не с «{ $text }».
list-unreadable = «{ $text }» — это не фигура с полем, например Крe1.
list-square-taken = На поле { $square } стоят две фигуры.

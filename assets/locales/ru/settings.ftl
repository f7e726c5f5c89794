### The Settings screen, and files of the data folder that cannot be read.

settings = Настройки
close = Закрыть
percent = { $percent }%
step-down = { $name }: меньше
step-up = { $name }: больше

## Appearance

setting-language = Язык
language-system = Системный
setting-interface = Интерфейс
interface-dark = Тёмный
interface-light = Светлый
setting-board = Доска
board-wood = Дерево
board-green = Зелёная
board-blue = Синяя
board-contrast = Контраст
setting-scale = Масштаб интерфейса
scale-limited = { $percent }%: нужно окно побольше
setting-animation = Анимация
animation-off = Нет
animation-fast = Быстрая
animation-normal = Обычная
animation-slow = Медленная

## Play

setting-notation = Нотация: { $move }
notation-short = Краткая
notation-long = Полная
notation-figurine = Фигурная
setting-sound = Звук
sound-off = Выключен
setting-premove = Предход
    .detail = Выбирайте свой ход, пока компьютер думает.
setting-touch-move = Тронул — ходи
    .detail = Своей фигурой нужно ходить, чужую — бить. Щелчок с Shift — «поправляю».
setting-auto-flip = Поворачивать доску после хода
    .detail = В игре вдвоём внизу тот, чья очередь ходить.
setting-claim-draws = Требовать ничью за меня
    .detail = При троекратном повторении и после 50 ходов. Иначе появится кнопка.

## Files

file-set-aside = Не удалось прочитать «{ $file }».
    .detail = { $cause } Файл сохранён в папке данных как { $kept }, а вместо него создан новый.
file-damaged = Он повреждён в строке { $line }: { $cause }.
file-newer = У него формат версии { $version }, для которого нужна более новая Tura.

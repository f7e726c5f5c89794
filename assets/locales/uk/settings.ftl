### The Settings screen, and files of the data folder that cannot be read.

settings = Налаштування
close = Закрити
percent = { $percent }%
step-down = { $name }: менше
step-up = { $name }: більше

## Appearance

setting-language = Мова
language-system = Системна
setting-interface = Інтерфейс
interface-dark = Темний
interface-light = Світлий
setting-board = Шахівниця
board-wood = Дерево
board-green = Зелена
board-blue = Синя
board-contrast = Контраст
setting-scale = Масштаб інтерфейсу
scale-limited = { $percent }%: потрібне більше вікно
setting-animation = Анімація
animation-off = Немає
animation-fast = Швидка
animation-normal = Звичайна
animation-slow = Повільна

## Play

setting-notation = Нотація: { $move }
notation-short = Скорочена
notation-long = Повна
notation-figurine = Фігурна
setting-sound = Звук
sound-off = Вимкнено
setting-premove = Хід наперед
    .detail = Вибирайте свій хід, поки комп’ютер думає.
setting-touch-move = Торкнувся — ходи
    .detail = Своєю фігурою треба ходити, чужу — бити. Клацання із Shift — «поправляю».
setting-auto-flip = Повертати шахівницю після ходу
    .detail = У грі вдвох унизу той, чия черга ходити.
setting-claim-draws = Вимагати нічию за мене
    .detail = За триразового повторення та після 50 ходів. Інакше з’явиться кнопка.

## Files

file-set-aside = Не вдалося прочитати «{ $file }».
    .detail = { $cause } Файл збережено в теці даних як { $kept }, а натомість створено новий.
file-damaged = Його пошкоджено в рядку { $line }: { $cause }.
file-newer = Він має формат версії { $version }, для якого потрібна новіша Tura.

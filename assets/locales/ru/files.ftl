### Saving, opening and the clipboard. A $cause is a whole sentence.
###
### [one] also covers 21, 31 and so on, so a wording without the number is under [1].

## Saving

saved = Партия сохранена.
    .detail = { $path }
exported = Партия экспортирована в PGN.
    .detail = { $path }
save-failed = Файл «{ $file }» не сохранён.
    .detail = { $cause } Ничего не перезаписано.
autosave-failed = Эта партия не сохраняется.
    .detail = Не удаётся запись в папку «{ $folder }». { $cause } Выберите «Сохранить как» и укажите другое место.
autosave-unreadable = Не удалось прочитать последнюю партию.
    .detail = { $cause } Файл autosave.ron будет сохранён под другим именем.
autosave-set-aside = Нечитаемое автосохранение не потеряно.
    .detail = { $cause } Теперь это файл { $file } в папке данных.
previous-game-kept = Неоконченная партия сохранена.
    .detail = Ищите её в меню, в разделе «Мои партии».
discard-question = Эта партия не сохранена
    .detail = Не удалось записать её в папку данных. Tura будет пробовать ещё, но если не выйдет, последние ходы пропадут.

## Clipboard

copied-pgn = Партия скопирована как PGN.
copied-fen = Позиция скопирована как FEN.
paste-empty = Нет текста для вставки.
    .detail = Сначала скопируйте партию как PGN или позицию как FEN.
paste-failed = Не удалось прочитать вставленный текст.
    .detail = { $cause }

## The Open screen

file-reading = Чтение…
open-pasted-title = Вставленные партии
open-import = Добавить все в мои партии
open-reading = Чтение… Уже { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
open-count = { $count ->
    [0] Не удалось прочитать ни одной партии.
    [1] { $count } партия
    [one] { $count } партия: выберите одну
    [few] { $count } партии: выберите одну
   *[many] { $count } партий: выберите одну
}
open-failed-count = { $count ->
    [1] Показать нечитаемую партию
    [one] Показать { $count } нечитаемую партию
    [few] Показать { $count } нечитаемые партии
   *[many] Показать { $count } нечитаемых партий
}
open-back-to-games = Назад к партиям
open-bad-game = Партию { $game } не удалось прочитать.
open-length = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
open-unfinished = Не окончена
open-failed = Не удалось открыть «{ $file }».
    .detail = { $cause }

## Causes: the disk

io-not-found = Такого файла или папки нет.
io-permission = Доступ запрещён.
io-read-only = Диск доступен только для чтения.
io-full = На диске нет места.
io-is-folder = Это папка, а не файл.
io-not-folder = На месте нужной папки находится файл.
io-other = Сообщение системы: { $cause }.

## Causes: PGN and saves

read-at-line = Партия { $game }, строка { $line }. { $cause }
read-at-token = Партия { $game }, строка { $line }, фрагмент «{ $token }». { $cause }
read-no-game = Партии здесь нет: это не PGN, не запись ходов и не сохранение.
read-not-text = Это не текстовый файл, а значит, не PGN и не сохранённая партия.
read-several-games = Здесь несколько партий, а ожидалась одна.
read-newer = Формат сохранения имеет версию { $version }: нужна более новая версия Tura.
read-damaged = Сохранение повреждено: { $cause }.
read-illegal-move = Невозможный ход. { $cause }
read-unknown-token = Это не ход, не оценка и не результат.
read-bad-tag = Тег должен выглядеть так: [Name "значение"].
read-bad-start = Начальная позиция некорректна. { $cause }
read-variant = Поддерживаются только обычные шахматы и шахматы-960.
read-unclosed-comment = Комментарий, который здесь начинается, не закрыт.
read-unclosed-variation = Вариант, который здесь начинается, не закрыт.
read-stray-bracket = Эта скобка не закрывает вариант или стоит не после хода.
read-missing-start = Запись начинается не с первого хода, а позиция не указана.
read-result-conflict = Результат противоречит остальной записи партии.
read-other = Не удаётся прочитать: { $cause }.

## Causes: positions

fen-empty = Строка FEN пуста.
fen-rank-count = В FEN { $count ->
    [one] { $count } горизонталь
    [few] { $count } горизонтали
   *[many] { $count } горизонталей
}, а не 8.
fen-rank-length = На { $rank }-й горизонтали в FEN { $count ->
    [one] { $count } поле
    [few] { $count } поля
   *[many] { $count } полей
}, а не 8.
fen-unknown-piece = «{ $text }» в FEN — это не фигура.
fen-turn = Очередь хода обозначается буквой w или b, а не «{ $text }».
fen-castling = «{ $text }» — это не список прав на рокировку.
fen-en-passant = «{ $text }» — это не поле взятия на проходе.
fen-counter = Счётчик ходов «{ $text }» — не целое число.
fen-trailing = После FEN есть лишний текст: «{ $text }».
setup-no-king = { $side ->
    [white] У белых нет короля.
   *[black] У чёрных нет короля.
}
setup-extra-king = { $side ->
    [white] У белых больше одного короля.
   *[black] У чёрных больше одного короля.
}
setup-pawn = Пешка не может стоять на { $square }.
setup-kings-touch = Короли стоят на соседних полях.
setup-waiting-side-in-check = Под шахом король стороны, которая сейчас не ходит.

## The file dialog

dialog-open-title = Открыть файл
dialog-import-title = Импорт партий
dialog-save-title = Сохранить партию
dialog-export-title = Экспорт в PGN
dialog-games = Шахматные партии
dialog-saves = Сохранение Tura
dialog-pgn = PGN
dialog-all-files = Все файлы
dialog-file = Файл:
dialog-overwrite = Заменить
dialog-overwrite-question = уже существует. Заменить?
dialog-needs-name = Введите имя.
dialog-name-taken = Это имя уже занято.
dialog-reload = Обновить
dialog-working-folder = Перейти в рабочую папку
dialog-show-hidden = Показывать скрытые файлы
dialog-show-system = Показывать системные файлы
dialog-places = Места
dialog-devices = Диски
dialog-removable = Съёмные диски
dialog-home = Домашняя папка
dialog-desktop = Рабочий стол
dialog-documents = Документы
dialog-downloads = Загрузки
dialog-music = Музыка
dialog-pictures = Изображения
dialog-videos = Видео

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
open-repairs = исправлено изъянов: { $count }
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
read-stray-bracket = У этой скобки нет пары, а номера ходов сбились.
read-missing-start = Запись начинается не с первого хода, а позиция не указана.
read-result-conflict = Результат противоречит остальной записи партии.
read-no-game-within = Чтение остановлено на строке { $line }: в { $size } МБ текста не нашлось ни одной партии.
read-moves-after-result = После этого результата ходы продолжаются.
read-wrong-side = { $side ->
    [white] По номеру это ход чёрных, но ходить должны белые.
   *[black] По номеру это ход белых, но ходить должны чёрные.
}
read-move-order = Номера ходов идут не по порядку, и партия возможна при обоих порядках.
read-too-large = Партия больше допустимых { $size } МБ.
read-too-many-notes = Комментариев, оценок и скобок в партии больше, чем допустимо ({ $count }).
read-in-encoding = { $cause } Буквы прочитаны в кодировке { $name }. Если они искажены, сохраните файл в UTF-8.
read-other = Не удаётся прочитать: { $cause }.

## What was repaired in a game that was read

repaired = { $count ->
        [1] В записи был изъян.
       *[other] Изъяны в записи: { $number } из { $count }.
    }
    .detail = { $repair }
repair-next = Следующий изъян
repair-at = Строка { $line }, фрагмент «{ $token }». { $what }
repair-stray-bracket = У этой скобки нет пары, и она пропущена.
repair-unclosed-variation = Этот вариант не закрыт. Он завершён там, где продолжается партия.
repair-unclosed-comment = Этот комментарий не закрыт. Он завершён перед результатом.
repair-bad-variation = { $cause } Вариант сохранён как комментарий.
repair-unplaced-variation = Этот вариант не заменяет ни одного хода и сохранён как комментарий.
repair-misnumbered-variation = По номерам ход в этом варианте принадлежит другой стороне, поэтому вариант сохранён как комментарий.
repair-moved-variation = Этот вариант перенесён к ходу с его номером.
repair-bad-tag = Этот тег повреждён и сохранён как комментарий.
repair-result-conflict = В записи два разных результата. Оставлен { $result }.
repair-result-against-board = Этот результат оставлен, хотя мат на доске ему противоречит.
repair-move-number = Этот номер хода сбился. Ходы прочитаны в том порядке, в каком записаны.
repair-reordered = Ходы прочитаны по порядку их номеров.
repair-next-game = Партия не заканчивается результатом, поэтому это место принято за начало следующей.
repair-start-above-tags = Этот FEN над тегами принят за начальную позицию.
repair-caption = Это похоже на ходы или позицию, но сохранено как комментарий.
repair-skipped = Это похоже на ходы или позицию, но не относится ни к одной партии и пропущено.
repair-encoding = Буквы прочитаны в кодировке { $name }. Если они искажены, сохраните файл в UTF-8.
repair-arbiters-score = В записи два разных результата. Решение судьи сохранено как примечание.
repair-zeros-as-castling = Это может быть поражение обеих сторон, но прочитано как рокировка.
repair-turn = { $side ->
    [white] Неясно, чей ход. Первыми ходят белые.
   *[black] Неясно, чей ход. Первыми ходят чёрные.
}
repair-other = Исправлено: { $cause }.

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

### Saving, opening and the clipboard. A $cause is a whole sentence.
###
### [one] also covers 21, 31 and so on, so a wording without the number is under [1].

## Saving

saved = Партію збережено.
    .detail = { $path }
exported = Партію експортовано в PGN.
    .detail = { $path }
save-failed = Файл «{ $file }» не збережено.
    .detail = { $cause } Нічого не перезаписано.
autosave-failed = Ця партія не зберігається.
    .detail = Не вдається записати в теку «{ $folder }». { $cause } Виберіть «Зберегти як», щоб зберегти партію деінде.
autosave-unreadable = Не вдалося прочитати останню партію.
    .detail = { $cause } Файл autosave.ron буде збережено під іншою назвою.
autosave-set-aside = Непрочитане автозбереження не втрачено.
    .detail = { $cause } Тепер це файл { $file } у теці даних.
previous-game-kept = Незакінчену партію збережено.
    .detail = Шукайте її в меню, у розділі «Мої партії».
discard-question = Цю партію не збережено
    .detail = Не вдалося записати її в теку даних. Tura пробуватиме ще, але якщо не вийде, останні ходи буде втрачено.

## Clipboard

copied-pgn = Партію скопійовано як PGN.
copied-fen = Позицію скопійовано як FEN.
paste-empty = Немає тексту, щоб вставити.
    .detail = Спершу скопіюйте партію як PGN або позицію як FEN.
paste-failed = Не вдалося прочитати вставлений текст.
    .detail = { $cause }

## The Open screen

file-reading = Читання…
open-pasted-title = Вставлені партії
open-import = Додати всі до моїх партій
open-reading = Читання… Уже { $count ->
    [one] { $count } партія
    [few] { $count } партії
   *[many] { $count } партій
}
open-count = { $count ->
    [0] Не вдалося прочитати жодної партії.
    [1] { $count } партія
    [one] { $count } партія: виберіть одну
    [few] { $count } партії: виберіть одну
   *[many] { $count } партій: виберіть одну
}
open-failed-count = { $count ->
    [1] Показати партію з помилкою
    [one] Показати { $count } партію з помилкою
    [few] Показати { $count } партії з помилками
   *[many] Показати { $count } партій із помилками
}
open-back-to-games = Назад до партій
open-bad-game = Партію { $game } не вдалося прочитати.
open-length = { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}
open-repairs = виправлено хиб: { $count }
open-unfinished = Не дограно
open-failed = Не вдалося відкрити «{ $file }».
    .detail = { $cause }

## Causes: the disk

io-not-found = Такого файлу чи теки немає.
io-permission = Доступ заборонено.
io-read-only = Диск доступний лише для читання.
io-full = На диску немає місця.
io-is-folder = Це тека, а не файл.
io-not-folder = Там, де має бути тека, лежить файл.
io-other = Повідомлення системи: { $cause }.

## Causes: PGN and saves

read-at-line = Партія { $game }, рядок { $line }. { $cause }
read-at-token = Партія { $game }, рядок { $line }, фрагмент «{ $token }». { $cause }
read-no-game = Партії тут немає: це не PGN, не запис ходів і не збереження.
read-not-text = Це не текстовий файл, тож це не PGN і не збережена партія.
read-several-games = Тут кілька партій, а мала бути одна.
read-newer = Формат збереження має версію { $version }: потрібна новіша версія Tura.
read-damaged = Збереження пошкоджене: { $cause }.
read-illegal-move = Неможливий хід. { $cause }
read-unknown-token = Це не хід, не оцінка й не результат.
read-bad-tag = Тег має бути такого вигляду: [Name "значення"].
read-bad-start = Початкова позиція некоректна. { $cause }
read-variant = Підтримуються лише звичайні шахи та шахи-960.
read-unclosed-comment = Коментар, що тут починається, не закрито.
read-unclosed-variation = Варіант, що тут починається, не закрито.
read-stray-bracket = Ця дужка не має пари, а номери ходів збилися.
read-missing-start = Запис починається не з першого ходу, а позицію не вказано.
read-result-conflict = Результат суперечить решті партії.
read-no-game-within = Читання зупинено на рядку { $line }: у { $size } МБ тексту не знайшлося жодної партії.
read-moves-after-result = Після цього результату ходи тривають.
read-wrong-side = { $side ->
    [white] За номером це хід чорних, але ходити мають білі.
   *[black] За номером це хід білих, але ходити мають чорні.
}
read-move-order = Номери ходів ідуть не по порядку, і партія можлива за обох порядків.
read-too-large = Партія більша за дозволені { $size } МБ.
read-too-many-notes = Коментарів, оцінок і дужок у партії більше, ніж дозволено ({ $count }).
read-in-encoding = { $cause } Літери прочитано в кодуванні { $name }. Якщо вони спотворені, збережіть файл в UTF-8.
read-other = Не вдається прочитати: { $cause }.

## What was repaired in a game that was read

repaired = { $count ->
        [1] У записі була хиба.
       *[other] Хиби в записі: { $number } із { $count }.
    }
    .detail = { $repair }
repair-next = Наступна хиба
repair-at = Рядок { $line }, фрагмент «{ $token }». { $what }
repair-stray-bracket = Ця дужка не має пари, тож її пропущено.
repair-unclosed-variation = Цей варіант не закрито. Його завершено там, де триває партія.
repair-unclosed-comment = Цей коментар не закрито. Його завершено перед результатом.
repair-bad-variation = { $cause } Варіант збережено як коментар.
repair-unplaced-variation = Цей варіант не замінює жодного ходу, тож його збережено як коментар.
repair-misnumbered-variation = За номерами хід у цьому варіанті належить іншій стороні, тож варіант збережено як коментар.
repair-moved-variation = Цей варіант перенесено до ходу з його номером.
repair-bad-tag = Цей тег пошкоджений, тож його збережено як коментар.
repair-result-conflict = У записі два різні результати. Залишено { $result }.
repair-result-against-board = Цей результат залишено, хоча мат на дошці йому суперечить.
repair-move-number = Цей номер ходу збився. Ходи прочитано в тому порядку, як їх записано.
repair-reordered = Ходи прочитано за порядком їхніх номерів.
repair-next-game = Партія не закінчується результатом, тож це місце взято за початок наступної.
repair-start-above-tags = Цей FEN над тегами взято за початкову позицію.
repair-caption = Це схоже на ходи чи позицію, але збережено як коментар.
repair-skipped = Це схоже на ходи чи позицію, але не належить до жодної партії, тож пропущено.
repair-encoding = Літери прочитано в кодуванні { $name }. Якщо вони спотворені, збережіть файл в UTF-8.
repair-arbiters-score = У записі два різні результати. Рішення судді збережено як примітку.
repair-zeros-as-castling = Це може бути поразка обох сторін, але прочитано як рокіровку.
repair-turn = { $side ->
    [white] Незрозуміло, чий хід. Першими ходять білі.
   *[black] Незрозуміло, чий хід. Першими ходять чорні.
}
repair-other = Виправлено: { $cause }.

## Causes: positions

fen-empty = Рядок FEN порожній.
fen-rank-count = У FEN { $count ->
    [one] { $count } горизонталь
    [few] { $count } горизонталі
   *[many] { $count } горизонталей
}, а не 8.
fen-rank-length = На { $rank }-й горизонталі у FEN { $count ->
    [one] { $count } поле
    [few] { $count } поля
   *[many] { $count } полів
}, а не 8.
fen-unknown-piece = «{ $text }» у FEN — це не фігура.
fen-turn = Чергу ходу позначають літерою w або b, а не «{ $text }».
fen-castling = «{ $text }» — це не перелік прав на рокіровку.
fen-en-passant = «{ $text }» — це не поле взяття на проході.
fen-counter = Лічильник ходів «{ $text }» — не ціле число.
fen-trailing = Після FEN є зайвий текст: «{ $text }».
setup-no-king = { $side ->
    [white] У білих немає короля.
   *[black] У чорних немає короля.
}
setup-extra-king = { $side ->
    [white] У білих більш ніж один король.
   *[black] У чорних більш ніж один король.
}
setup-pawn = Пішак не може стояти на { $square }.
setup-kings-touch = Королі стоять на сусідніх полях.
setup-waiting-side-in-check = Під шахом король сторони, яка зараз не ходить.

## The file dialog

dialog-open-title = Відкрити файл
dialog-import-title = Імпорт партій
dialog-save-title = Зберегти партію
dialog-export-title = Експорт у PGN
dialog-games = Шахові партії
dialog-saves = Збереження Tura
dialog-pgn = PGN
dialog-all-files = Усі файли
dialog-file = Файл:
dialog-overwrite = Замінити
dialog-overwrite-question = вже існує. Замінити?
dialog-needs-name = Введіть назву.
dialog-name-taken = Така назва вже є.
dialog-reload = Оновити
dialog-working-folder = Перейти до робочої теки
dialog-show-hidden = Показувати приховані файли
dialog-show-system = Показувати системні файли
dialog-places = Місця
dialog-devices = Диски
dialog-removable = Знімні диски
dialog-home = Домівка
dialog-desktop = Стільниця
dialog-documents = Документи
dialog-downloads = Завантаження
dialog-music = Музика
dialog-pictures = Зображення
dialog-videos = Відео

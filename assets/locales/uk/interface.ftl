### Menus, buttons and the side panel. A message's `.detail` is shown under its value.

app-name = Tura

## Main menu

menu-friend = Грати вдвох
side-random = Жереб

## Buttons

back = Назад
cancel = Скасувати
copy-fen = Копіювати FEN
copy-pgn = Копіювати PGN
discard = Не зберігати
export-pgn = Експорт у PGN…
flip = Повернути шахівницю (F)
help = Довідка
menu = Меню
more = Ще
offer-draw = Запропонувати нічию
open = Відкрити
paste = Вставити PGN/FEN
quit = Вийти
resign = Здатися
restart = Почати заново
save = Зберегти
save-as = Зберегти як…
undo = Повернути
seek-start = Початкова позиція (Home)
seek-back = Попередній хід (стрілка ліворуч)
seek-forward = Наступний хід (стрілка праворуч)
seek-end = Остання позиція (End)
no-moves-yet = Клацніть фігуру, а потім поле, або перетягніть її. Щоб ввести хід, натисніть Enter.
move-box-toggle = Ввести хід (Enter)
move-box-hint = Введіть хід; Esc — закрити

## Players

player-computer = Комп’ютер
player-you = Ви
player-side = { $side ->
    [white] Перший гравець
   *[black] Другий гравець
}
# A dash, as in chess books: «проти» would need the second name in the genitive.
players = { $white } — { $black }
players-computer = Ви проти рівня { $level } ({ level-name })
players-named-computer = { $name } проти рівня { $level } ({ level-name })
material-lead = +{ $lead }

## The line above the moves

status-turn = { $who ->
    [person] Ваш хід
    [white] Хід білих
   *[black] Хід чорних
}
status-check = { $who ->
    [person] Вам шах
    [white] Білим шах
   *[black] Чорним шах
}
status-thinking = Комп’ютер думає…
status-earlier = Одна з попередніх позицій
status-over-plain = Партію закінчено
status-over = Партію закінчено · { $result }
status-view-only = Партія лише для перегляду

## Draws and resignation

draw-offered = { $side ->
        [white] Білі пропонують нічию.
       *[black] Чорні пропонують нічию.
    }
    .detail = Пропозиція чинна до наступного ходу.
draw-accept = Прийняти
draw-decline = Відхилити
draw-declined = Нічию відхилено.
draw-declined-computer = Комп’ютер відмовляється від нічиєї.
    .detail = Він хоче грати далі.
resign-question = Здати партію?
    .detail = { $side ->
        [draw] Суперникові бракує фігур для мату, тож буде нічия.
        [white] Білі здаються, і перемагають чорні.
       *[black] Чорні здаються, і перемагають білі.
    }

## Commands that cannot be carried out

refused-computers-turn = Зараз хід комп’ютера.
    .detail = Зачекайте або скасуйте свій хід кнопкою «Повернути».
refused-earlier-position = Це одна з попередніх позицій.
    .detail = Натисніть End, щоб повернутися до гри.
refused-game-over = Партію закінчено.
    .detail = Натисніть «Повернути», щоб грати далі, або «Почати заново».
refused-nothing-to-undo = Немає ходу, який можна повернути.
refused-too-long = Партія задовга, щоб записати ще один хід.
refused-view-only = Цю партію можна лише переглядати.
    .detail = У ній є пропущений хід або ходи після того, як за правилами вона вже закінчилася.

## Launch

launch-bad-fen = Позиція після --fen некоректна.
    .detail = { $cause }
launch-no-data-folder = Немає домашньої теки, де можна зберігати партії.
    .detail = Укажіть теку параметром --data-dir.
launch-no-display = Немає дисплея, на якому можна відкрити вікно.
    .detail = Запустіть Tura у графічному сеансі та перевірте DISPLAY або WAYLAND_DISPLAY.
launch-no-gpu = Не знайдено придатного графічного драйвера.
    .detail = Tura потребує Vulkan, Metal, DirectX 12 або OpenGL. У Debian та Ubuntu встановіть mesa-vulkan-drivers і libvulkan1: вони працюють і без відеокарти.
graphics-lost = Відеокарта перестала працювати, тому Tura мусить закритися.
    .detail = Вашу партію збережено. Запустіть Tura знову, щоб продовжити. Повідомлення драйвера: { $cause }
graphics-lost-unsaved = Відеокарта перестала працювати, тому Tura мусить закритися.
    .detail = Останні зміни не вдалося зберегти. { $failure } Повідомлення драйвера: { $cause }
launch-no-library = Бракує системної бібліотеки.
    .detail = { $cause }

### Menus, buttons and the side panel. A message's `.detail` is shown under its value.

app-name = Tura

## Main menu

menu-friend = Играть вдвоём
side-random = Жребий

## Buttons

back = Назад
cancel = Отмена
copy-fen = Копировать FEN
copy-pgn = Копировать PGN
discard = Не сохранять
export-pgn = Экспорт в PGN…
flip = Повернуть доску (F)
help = Справка
menu = Меню
more = Ещё
offer-draw = Предложить ничью
open = Открыть
paste = Вставить PGN/FEN
quit = Выйти
resign = Сдаться
restart = Начать заново
save = Сохранить
save-as = Сохранить как…
undo = Вернуть
seek-start = Начальная позиция (Home)
seek-back = Предыдущий ход (стрелка влево)
seek-forward = Следующий ход (стрелка вправо)
seek-end = Последняя позиция (End)
no-moves-yet = Щёлкните по фигуре, затем по полю, или перетащите её. Чтобы ввести ход, нажмите Enter.
move-box-toggle = Ввести ход (Enter)
move-box-hint = Введите ход; Esc — закрыть

## Players

player-computer = Компьютер
player-you = Вы
player-side = { $side ->
    [white] Первый игрок
   *[black] Второй игрок
}
# A dash, as in chess books: «против» would need the second name in the genitive.
players = { $white } — { $black }
players-computer = Вы против уровня { $level } ({ level-name })
players-named-computer = { $name } против уровня { $level } ({ level-name })
material-lead = +{ $lead }

## The line above the moves

status-turn = { $who ->
    [person] Ваш ход
    [white] Ход белых
   *[black] Ход чёрных
}
status-check = { $who ->
    [person] Вам шах
    [white] Белым шах
   *[black] Чёрным шах
}
status-thinking = Компьютер думает…
status-earlier = Одна из прошлых позиций
status-over-plain = Партия окончена
status-over = Партия окончена · { $result }
status-view-only = Партия только для просмотра

## Draws and resignation

draw-offered = { $side ->
        [white] Белые предлагают ничью.
       *[black] Чёрные предлагают ничью.
    }
    .detail = Предложение действует до следующего хода.
draw-accept = Принять
draw-decline = Отклонить
draw-declined = Ничья отклонена.
draw-declined-computer = Компьютер отказывается от ничьей.
    .detail = Он хочет играть дальше.
resign-question = Сдать партию?
    .detail = { $side ->
        [draw] Сопернику не хватает фигур для мата, поэтому будет ничья.
        [white] Белые сдаются, и побеждают чёрные.
       *[black] Чёрные сдаются, и побеждают белые.
    }

## Commands that cannot be carried out

refused-computers-turn = Сейчас ход компьютера.
    .detail = Подождите или возьмите ход назад кнопкой «Вернуть».
refused-earlier-position = Это одна из прошлых позиций.
    .detail = Нажмите End, чтобы вернуться к игре.
refused-game-over = Партия окончена.
    .detail = Нажмите «Вернуть», чтобы играть дальше, или «Начать заново».
refused-nothing-to-undo = Нет хода, который можно вернуть.
refused-too-long = Партия слишком длинная, чтобы записать ещё один ход.
refused-view-only = Эту партию можно только просматривать.
    .detail = В ней есть пропуск хода или ходы после того, как по правилам она уже закончилась.

## Launch

launch-bad-fen = Позиция после --fen некорректна.
    .detail = { $cause }
launch-no-data-folder = Нет домашней папки, где можно хранить партии.
    .detail = Укажите папку параметром --data-dir.
launch-no-display = Нет дисплея, на котором можно открыть окно.
    .detail = Запустите Tura в графическом сеансе и проверьте DISPLAY или WAYLAND_DISPLAY.
launch-no-gpu = Подходящий графический драйвер не найден.
    .detail = Для Tura нужен Vulkan, Metal, DirectX 12 или OpenGL. В Debian и Ubuntu установите mesa-vulkan-drivers и libvulkan1: они работают и без видеокарты.
graphics-lost = Видеокарта перестала работать, поэтому Tura придётся закрыть.
    .detail = Ваша партия сохранена. Запустите Tura снова, чтобы продолжить. Сообщение драйвера: { $cause }
graphics-lost-unsaved = Видеокарта перестала работать, поэтому Tura придётся закрыть.
    .detail = Последние изменения не удалось сохранить. { $failure } Сообщение драйвера: { $cause }
launch-no-library = Не хватает системной библиотеки.
    .detail = { $cause }

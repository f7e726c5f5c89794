network = По сети
network-title = Игра по сети
network-host = Создать игру
network-join = Присоединиться
network-port = Порт
    .detail = { $port }
network-bad-port = Порт — это число до 65535
network-host-explained = Вы получите код для друга. Компьютеры соединяются напрямую, без учётных записей и серверов.
network-invite = Пригласить друга
network-waiting = Ждём друга…
network-tell-code = Друг открывает «По сети», затем «Присоединиться» и вводит этот код:
network-tell-address = Если вашей игры нет в списке, вот адрес:
network-nearby = Игры поблизости
network-none-nearby = Пока нет. Игра появится здесь, когда кто-то в вашей сети её создаст. Адрес можно и ввести.
network-address = Адрес
    .detail = Например, 192.168.1.5
network-code = Код
    .detail = Шесть цифр с экрана друга
network-connect = Подключиться
network-connecting = Подключаемся к { $address }…
network-connecting-why = Если это длится долго, проверьте адрес и создал ли друг игру.
network-cannot-host = Не удалось ждать гостя по адресу { $address }.
    .detail = { $cause }
network-port-taken = Этот порт занят другой программой. Выберите другой.
network-port-reserved = Система не разрешает этот порт. Выберите больше 1024.
network-not-our-address = Это не адрес этого компьютера.
network-cannot-resume = Эту партию нельзя продолжить по сети.
    .detail = Её файл не является сетевой партией с этой стороны или повреждён.
network-turned-away = Кого-то не впустили.
    .detail = { $cause }
network-offline = Эта сетевая партия без соединения.
    .detail = Она продолжится, когда вы оба подключитесь снова.
network-reconnect = Подключиться снова
network-reconnecting = Ждём соединения…
    .detail = Часы стоят, партия сохранена.
network-left = Соперник вышел.
    .detail = Партия сохранена и продолжится, если он вернётся.
network-ended = Соединение разорвано. Партия сохранена.
    .detail = { $cause }
network-ended-by-them = Другая сторона разорвала соединение. Партия сохранена.
    .detail = { $cause }
network-offer = { $offer ->
    [draw] Соперник предлагает ничью.
    [takeback] Соперник просит вернуть ход.
   *[rematch] Соперник предлагает реванш.
}
network-offered = { $offer ->
    [draw] Вы предлагаете ничью
    [takeback] Вы просите вернуть ход
   *[rematch] Вы предлагаете реванш
}
network-declined = Соперник отказался.
network-rematch = Реванш
network-status-turn = Ход соперника
network-status-away = Нет соединения
network-unaided = Подсказки и анализ выключены.
    .detail = В сетевой партии они ждут её окончания.
network-no-pause = Сетевую партию нельзя приостановить.
network-refused-away = Нет соединения с соперником.
network-refused-turn = Сейчас ход соперника.
network-refused-over = Партия окончена.
network-refused-rematch = Реванш возможен только после этой партии.
network-refused-again = Вы уже просили.
    .detail = Попросить снова можно после хода.
link-unreachable = Не удалось подключиться.
    .detail = По этому адресу никто не отвечает. Проверьте его, создал ли друг игру, и брандмауэр.
link-not-tura = Не удалось подключиться.
    .detail = По этому адресу работает не Tura.
link-version = Версии Tura разные.
    .detail = У другой копии протокол версии { $theirs }, а у этой — { $ours }. Обновите более старую.
link-wrong-code = Не удалось подключиться.
    .detail = Код неверный.
link-too-many-codes = Приглашение отменено.
    .detail = Трижды введён неверный код. Игру нужно создать заново, с новым кодом.
link-busy = Не удалось подключиться.
    .detail = Там уже играют. Если это ваша партия, откройте её в «Моих партиях» и подключитесь снова.
link-unknown-game = На том компьютере открыта другая партия.
link-diverged = В двух сохранениях разные ходы.
link-illegal-move = Отправлен невозможный ход.
link-out-of-turn = Отправлен ход вне очереди.
link-not-allowed = Предложение, требование или время на часах нарушили правила.
link-oversized = Сообщение слишком большое.
link-garbled = Сообщение повреждено.
link-flood = Отправлено слишком много сообщений.

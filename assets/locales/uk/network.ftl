network = Мережа
network-title = Гра через мережу
network-host = Створити гру
network-join = Приєднатися
network-port = Порт
    .detail = { $port }
network-bad-port = Порт — це число до 65535
network-host-explained = Ви отримаєте код для друга. Комп’ютери з’єднуються напряму, без облікових записів і серверів.
network-invite = Запросити друга
network-waiting = Чекаємо на друга…
network-tell-code = Друг відкриває «Мережа», далі «Приєднатися» і вводить цей код:
network-tell-address = Якщо вашої гри немає у списку, ось адреса:
network-nearby = Ігри поблизу
network-none-nearby = Поки що немає. Гра з’явиться тут, коли хтось у вашій мережі її створить. Адресу можна й ввести.
network-address = Адреса
    .detail = Наприклад, 192.168.1.5
network-code = Код
    .detail = Шість цифр з екрана друга
network-connect = З’єднатися
network-connecting = З’єднуємося з { $address }…
network-connecting-why = Якщо це триває довго, перевірте адресу й чи друг створив гру.
network-cannot-host = Не вдалося чекати на гостя за адресою { $address }.
    .detail = { $cause }
network-port-taken = Цей порт зайняла інша програма. Виберіть інший.
network-port-reserved = Система не дозволяє цей порт. Виберіть більший за 1024.
network-not-our-address = Це не адреса цього комп’ютера.
network-cannot-resume = Цю партію не можна продовжити через мережу.
    .detail = Її файл не є мережевою партією з цього боку або пошкоджений.
network-turned-away = Когось не впущено.
    .detail = { $cause }
network-offline = Ця мережева партія без з’єднання.
    .detail = Вона триватиме, коли ви обоє з’єднаєтеся знову.
network-reconnect = З’єднатися знову
network-reconnecting = Чекаємо на з’єднання…
    .detail = Годинник стоїть, партію збережено.
network-left = Суперник вийшов.
    .detail = Партію збережено. Вона триватиме, якщо він повернеться.
network-ended = З’єднання розірвано. Партію збережено.
    .detail = { $cause }
network-ended-by-them = Інший бік розірвав з’єднання. Партію збережено.
    .detail = { $cause }
network-offer = { $offer ->
    [draw] Суперник пропонує нічию.
    [takeback] Суперник просить повернути хід.
   *[rematch] Суперник пропонує реванш.
}
network-offered = { $offer ->
    [draw] Ви пропонуєте нічию
    [takeback] Ви просите повернути хід
   *[rematch] Ви пропонуєте реванш
}
network-declined = Суперник відмовився.
network-rematch = Реванш
network-status-turn = Хід суперника
network-status-away = Немає з’єднання
network-unaided = Підказки й аналіз вимкнено.
    .detail = У мережевій партії вони чекають на її кінець.
network-no-pause = Мережеву партію не можна призупинити.
network-refused-away = Немає з’єднання із суперником.
network-refused-turn = Зараз хід суперника.
network-refused-over = Партію закінчено.
network-refused-rematch = Реванш можливий лише після цієї партії.
network-refused-again = Ви вже просили.
    .detail = Попросити знову можна після ходу.
link-unreachable = Не вдалося з’єднатися.
    .detail = За цією адресою ніхто не відповідає. Перевірте її, чи друг створив гру, і брандмауер.
link-not-tura = Не вдалося з’єднатися.
    .detail = За цією адресою працює не Tura.
link-version = Версії Tura різні.
    .detail = Інша копія має протокол версії { $theirs }, а ця — { $ours }. Оновіть старішу.
link-wrong-code = Не вдалося з’єднатися.
    .detail = Код неправильний.
link-too-many-codes = Запрошення скасовано.
    .detail = Тричі введено неправильний код. Гру треба створити знову, з новим кодом.
link-busy = Не вдалося з’єднатися.
    .detail = Там уже грають. Якщо це ваша партія, відкрийте її в «Моїх партіях» і з’єднайтеся знову.
link-unknown-game = На тому комп’ютері відкрито іншу партію.
link-diverged = У двох збереженнях різні ходи.
link-illegal-move = Надіслано неможливий хід.
link-out-of-turn = Надіслано хід поза чергою.
link-not-allowed = Пропозиція, вимога або час на годиннику порушили правила.
link-oversized = Повідомлення завелике.
link-garbled = Повідомлення пошкоджене.
link-flood = Надіслано забагато повідомлень.

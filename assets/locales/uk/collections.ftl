## The list of collections

collections = Колекції
collections-none = Колекція зберігає будь-яку кількість партій в одному файлі, і в ній можна шукати за гравцем, дебютом чи позицією. Імпортуйте файл PGN або завантажте свої партії з Lichess чи Chess.com.
collection-size = { $size } МБ
collection-own = ви граєте як { $name }
collection-new = Створити…
collection-new-title = Нова колекція
collection-create = Створити
collection-name = Назва
collection-rename = Перейменувати
collection-rename-title = Перейменування колекції
collection-created = Колекцію «{ $name }» створено.
    .detail = Відкрийте її, щоб імпортувати партії.
collection-deleted = Колекцію «{ $name }» видалено.
    .detail = Щоб повернути її, натисніть «Відновити» або Ctrl+Z.
collection-restored = Колекцію «{ $name }» повернуто до списку.
collection-empty = У цій колекції ще немає партій.
    .detail = Кнопка «Імпорт» додає партії з файлу PGN, звичайного або стиснутого в .zst.
collection-offer = У цьому файлі багато партій
    .detail = У колекції їх можна сортувати й шукати, зокрема за позицією. Сам файл не зміниться.
collection-make = Створити колекцію
collection-edited = Зміни зберігаються в колекції «{ $name }».
collection-not-edited = Колекцію «{ $name }» не змінено.
    .detail = { $cause } Ваша версія буде в «Моїх партіях».
job-search = Пошук партій
job-fetch = Завантаження партій
thousands-separator = { "\u00A0" }

## Why a collection could not do something. A $cause is a whole sentence.

collection-failed = Не вдалося виконати дію з «{ $name }».
    .detail = { $cause }
collection-missing = Такої колекції вже немає.
collection-foreign = Цей файл не є колекцією Tura.
collection-damaged = Файл пошкоджено: { $cause }.
collection-busy = Файл використовує інша програма.
collection-no-game = Цієї партії вже немає в колекції.
collection-game-changed = Партію там змінили, відколи ви її відкрили.
collection-bad-name = Назва має від 1 до 80 знаків і не містить / \ : * ? " < > |
collection-cancelled = Дію скасовано.

## Online games

fetch-ellipsis = Онлайн-партії…
fetch-title = Завантаження онлайн-партій
fetch = Завантажити
fetch-new = Завантажити нові
fetch-site = Сайт
fetch-name = Ім’я користувача
    .detail = Або адреса профілю
fetch-own = Це мої партії
    .detail = Вони враховуються у ваших розборах і слабких місцях.
fetch-note = Tura з’єднується із сайтом лише на ваш запит і надсилає тільки це ім’я.
fetch-progress = Завантаження з { $site }… Отримано партій: { $count }
fetch-waiting = { $site } просить зачекати: ще { $seconds } с
fetch-variants = { $variants ->
    [0] { "" }
   *[other] { " " }Пропущено партій в інші види шахів: { $variants }.
}
fetch-done = Партії гравця { $name } завантажено.
    .detail = { $counts }{ fetch-variants }
fetch-nothing-new = У гравця { $name } немає нових партій.{ fetch-variants }
fetch-cancelled = Завантаження скасовано. Наступне отримає решту.
    .detail = { $counts }
fetch-failed = Не вдалося завантажити партії гравця { $name }.
    .detail = { $cause }
fetch-stopped = Завантажено лише частину партій гравця { $name }.
    .detail = { $cause } { $counts }
fetch-bad-name = Ім’я користувача складається лише з латинських літер, цифр, - і _.
fetch-unknown-name = На { $site } немає такого гравця.
fetch-too-many = { $site } просить звертатися рідше. Спробуйте за хвилину.
fetch-unreachable = Немає зв’язку з { $site }: { $cause }.
fetch-cut = З’єднання обірвалося. Завантажте ще раз, щоб отримати решту.
fetch-status = { $site } відповів помилкою { $status }.
fetch-bad-answer = Не вдалося прочитати відповідь { $site }: { $cause }.

## The table of games

column-white = Білі
column-white-rating = Ело
    .detail = Рейтинг білих
column-black = Чорні
column-black-rating = Ело
    .detail = Рейтинг чорних
column-result = Рез.
column-date = Дата
column-event = Турнір
column-opening = Дебют
column-length = Ходи
column-sort = Сортувати: { $column }
column-ascending = { $column }: за зростанням
column-descending = { $column }: за спаданням
search-table = Таблиця партій.
    .detail = Стрілки вибирають партію, Enter відкриває її, пробіл позначає.
search-tick = Позначити
search-ticked = Позначено
search-tick-all = Позначити всі

## Filters

search-player = Гравець
    .detail = Введіть частину імені
search-player-title = Чиї партії?
search-choose = Вибрати
search-anyone = Будь-хто
search-any-player = Будь-який гравець
search-either-color = Будь-яким кольором
search-as-white = Білими
search-as-black = Чорними
search-result = Результат
search-filters = Фільтри
search-opening = Дебют
    .detail = Дебют або код
search-least-rating = Найменший рейтинг
    .detail = Ело від
search-most-rating = Найбільший рейтинг
    .detail = Ело до
search-first-date = Перша дата
    .detail = Дата від
search-last-date = Остання дата
    .detail = Дата до
search-position = Позиція
    .detail = Лише партії, у яких виникла позиція із шахівниці
search-kind = Вид партій
search-clear = Скинути фільтри
search-bad-rating = «{ $text }» — не рейтинг.
    .detail = Введіть ціле число, наприклад 1500.
search-bad-date = «{ $text }» — не дата.
    .detail = Введіть її як 2024, 03.2024 або 15.03.2024.
empty-because = { $reason }
    .detail = Партій, що дійшли до цього фільтра: { $count }.
empty-kind = Партій такого виду немає.
empty-words = У жодній партії немає всіх цих слів.
empty-player = Цього гравця немає в жодній партії.
empty-color = Цим кольором гравець не зіграв жодної партії.
empty-outcome = Жодна партія не має такого результату.
empty-rating = У жодній партії немає рейтингів у цих межах.
empty-date = Жодну партію не зіграно між цими датами.
empty-opening = Цього дебюту немає в жодній партії.
empty-position = Ця позиція не виникла в жодній партії.

## A player’s page

player-openings = Дебюти
player-score = { $score } очок
player-is-me = Це я
    .detail = Враховувати ці партії у ваших розборах і слабких місцях.
tally-player = Перемог: { $wins }, нічиїх: { $draws }, поразок: { $losses }
tally-sides = Перемог білих: { $wins }, нічиїх: { $draws }, перемог чорних: { $losses }

## The opening tree

tree-source = Дерево дебютів
tree-model = Що грають люди
tree-hidden = Без дерева дебютів
tree-rating = Їхній рейтинг
tree-estimate = Оцінка моделі для цього рейтингу
tree-mean-rating = Середній рейтинг: { $rating }
tree-no-games = Ця позиція не виникла в жодній із цих партій.
tree-ends-here = Далі не триває жодна партія.
tree-show-games = { $count ->
    [one] Показати { $figure } партію
    [few] Показати { $figure } партії
   *[many] Показати { $figure } партій
}

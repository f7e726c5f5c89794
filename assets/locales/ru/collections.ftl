## The list of collections

collections = Коллекции
collections-none = Коллекция хранит любое число партий в одном файле, и в ней можно искать по игроку, дебюту или позиции. Импортируйте файл PGN или загрузите свои партии с Lichess или Chess.com.
collection-size = { $size } МБ
collection-own = вы играете как { $name }
collection-new = Создать…
collection-new-title = Новая коллекция
collection-create = Создать
collection-name = Название
collection-rename = Переименовать
collection-rename-title = Переименование коллекции
collection-created = Коллекция «{ $name }» создана.
    .detail = Откройте её, чтобы импортировать партии.
collection-deleted = Коллекция «{ $name }» удалена.
    .detail = Чтобы вернуть её, нажмите «Восстановить» или Ctrl+Z.
collection-restored = Коллекция «{ $name }» возвращена в список.
collection-empty = В этой коллекции пока нет партий.
    .detail = Кнопка «Импорт» добавляет партии из файла PGN, обычного или сжатого в .zst.
collection-offer = В этом файле много партий
    .detail = В коллекции их можно сортировать и искать, в том числе по позиции. Сам файл не изменится.
collection-make = Создать коллекцию
collection-edited = Изменения сохраняются в коллекции «{ $name }».
collection-not-edited = Коллекция «{ $name }» не изменена.
    .detail = { $cause } Ваша версия будет в «Моих партиях».
job-search = Поиск партий
job-fetch = Загрузка партий
thousands-separator = { "\u00A0" }

## Why a collection could not do something. A $cause is a whole sentence.

collection-failed = Не удалось выполнить действие с «{ $name }».
    .detail = { $cause }
collection-missing = Такой коллекции больше нет.
collection-foreign = Этот файл не является коллекцией Tura.
collection-damaged = Файл повреждён: { $cause }.
collection-busy = Файл занят другой программой.
collection-no-game = Этой партии больше нет в коллекции.
collection-game-changed = Партию там изменили после того, как вы её открыли.
collection-bad-name = В названии от 1 до 80 знаков и нет / \ : * ? " < > |
collection-cancelled = Действие отменено.

## Online games

fetch-ellipsis = Онлайн-партии…
fetch-title = Загрузка онлайн-партий
fetch = Загрузить
fetch-new = Загрузить новые
fetch-site = Сайт
fetch-name = Имя пользователя
    .detail = Или адрес профиля
fetch-own = Это мои партии
    .detail = Они учитываются в ваших разборах и слабых местах.
fetch-note = Tura соединяется с сайтом только по вашему запросу и отправляет только это имя.
fetch-progress = Загрузка с { $site }… Получено партий: { $count }
fetch-waiting = { $site } просит подождать: ещё { $seconds } с
fetch-variants = { $variants ->
    [0] { "" }
   *[other] { " " }Пропущено партий в другие виды шахмат: { $variants }.
}
fetch-done = Партии игрока { $name } загружены.
    .detail = { $counts }{ fetch-variants }
fetch-nothing-new = У игрока { $name } нет новых партий.{ fetch-variants }
fetch-cancelled = Загрузка отменена. Следующая получит остальное.
    .detail = { $counts }
fetch-failed = Не удалось загрузить партии игрока { $name }.
    .detail = { $cause }
fetch-stopped = Загружена лишь часть партий игрока { $name }.
    .detail = { $cause } { $counts }
fetch-bad-name = Имя пользователя состоит только из латинских букв, цифр, - и _.
fetch-unknown-name = На { $site } нет такого игрока.
fetch-too-many = { $site } просит обращаться реже. Попробуйте через минуту.
fetch-unreachable = Нет связи с { $site }: { $cause }.
fetch-cut = Соединение оборвалось. Загрузите ещё раз, чтобы получить остальное.
fetch-status = { $site } ответил ошибкой { $status }.
fetch-bad-answer = Не удалось прочитать ответ { $site }: { $cause }.

## The table of games

column-white = Белые
column-white-rating = Эло
    .detail = Рейтинг белых
column-black = Чёрные
column-black-rating = Эло
    .detail = Рейтинг чёрных
column-result = Итог
column-date = Дата
column-event = Турнир
column-opening = Дебют
column-length = Ходы
column-sort = Сортировать: { $column }
column-ascending = { $column }: по возрастанию
column-descending = { $column }: по убыванию
search-table = Таблица партий.
    .detail = Стрелки выбирают партию, Enter открывает её, пробел отмечает.
search-tick = Отметить
search-ticked = Отмечено
search-tick-all = Отметить все

## Filters

search-player = Игрок
    .detail = Введите часть имени
search-player-title = Чьи партии?
search-choose = Выбрать
search-anyone = Кто угодно
search-any-player = Любой игрок
search-either-color = Любым цветом
search-as-white = Белыми
search-as-black = Чёрными
search-result = Результат
search-filters = Фильтры
search-opening = Дебют
    .detail = Дебют или код
search-least-rating = Наименьший рейтинг
    .detail = Эло от
search-most-rating = Наибольший рейтинг
    .detail = Эло до
search-first-date = Первая дата
    .detail = Дата с
search-last-date = Последняя дата
    .detail = Дата по
search-position = Позиция
    .detail = Только партии, в которых возникла позиция с доски
search-kind = Вид партий
search-clear = Сбросить фильтры
search-bad-rating = «{ $text }» — не рейтинг.
    .detail = Введите целое число, например 1500.
search-bad-date = «{ $text }» — не дата.
    .detail = Введите её как 2024, 03.2024 или 15.03.2024.
empty-because = { $reason }
    .detail = Партий, дошедших до этого фильтра: { $count }.
empty-kind = Партий такого вида нет.
empty-words = Ни в одной партии нет всех этих слов.
empty-player = Этого игрока нет ни в одной партии.
empty-color = Этим цветом игрок не сыграл ни одной партии.
empty-outcome = Ни у одной партии нет такого результата.
empty-rating = Ни в одной партии нет рейтингов в этих пределах.
empty-date = Ни одна партия не сыграна между этими датами.
empty-opening = Этого дебюта нет ни в одной партии.
empty-position = Эта позиция не возникла ни в одной партии.

## A player’s page

player-openings = Дебюты
player-score = { $score } очков
player-is-me = Это я
    .detail = Учитывать эти партии в ваших разборах и слабых местах.
tally-player = Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
tally-sides = Побед белых: { $wins }, ничьих: { $draws }, побед чёрных: { $losses }

## The opening tree

tree-source = Дерево дебютов
tree-model = Что играют люди
tree-hidden = Без дерева дебютов
tree-rating = Их рейтинг
tree-estimate = Оценка модели для этого рейтинга
tree-mean-rating = Средний рейтинг: { $rating }
tree-no-games = Эта позиция не возникла ни в одной из этих партий.
tree-ends-here = Дальше не продолжается ни одна партия.
tree-show-games = { $count ->
    [one] Показать { $figure } партию
    [few] Показать { $figure } партии
   *[many] Показать { $figure } партий
}

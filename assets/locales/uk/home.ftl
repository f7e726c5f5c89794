### Home and profiles.

## The first question

welcome = Вітаємо! Чи вмієте ви грати?
welcome-never = Я ще не вмію грати
    .detail = Навчимося ходити фігурами, граючись
welcome-rules = Я знаю правила
    .detail = Партія { home-opponent }, тренер допоможе
welcome-regular = Я часто граю
    .detail = Партія { home-opponent }, рейтинг близько { $rating }

## Playing

home-opponent = { $level ->
    [1] з Курчам
    [2] з Кроликом
    [3] із Жабкою
    [4] з Мишкою
    [5] з Котом
    [6] із Псом
    [7] з Лисом
    [8] з Ведмедем
    [9] з Вовком
    [10] із Совою
    [11] з Левом
   *[12] з Турою
}
home-play = Грати { home-opponent }
home-strength = { $level ->
    [12] Рівень 12 · Повна сила
   *[other] Рівень { $level } · рейтинг { $rating }
}
home-change = Змінити
home-at-this-board = За цією дошкою
home-network = Комп’ютер друга
home-board-is-set = Фігури вже на місцях
home-continue = Продовжити партію
home-continue-against = Продовжити { home-opponent }
home-continue-analysis = Продовжити аналіз
home-last-game = Остання партія
home-move = хід { $move }

## The tiles

home-learn = Навчання
home-lessons = Уроки: { $done } з { $count }
home-puzzles = Знайдіть найкращий хід
home-progress = Результати й слабкі місця
home-analysis = Розбір ходів і нотатки
home-games = Зіграні та додані з файлів

## Today

today = Сьогодні
today-done = На сьогодні все!
today-streak = { $count ->
    [one] { $count } день поспіль
    [few] { $count } дні поспіль
   *[many] { $count } днів поспіль
}
today-start = Почати
today-task-done = Зроблено: { $task }
today-repeat = { $count ->
    [one] Повторити { $count } задачу
    [few] Повторити { $count } задачі
   *[many] Повторити { $count } задач
}
today-repeat-why = Ще одна спроба там, де не вийшло
today-puzzles = Розв’язати { $count } задачі
today-puzzles-solved = { $count ->
    [0] Якраз вам до снаги
   *[other] Уже розв’язано: { $count }
}
today-remedy-why = { $mistake }: партій { $count } з { $total }
today-lesson-why = Етап: { $stage }
today-course-game = Гра: { $title }
today-game = Зіграти партію до кінця
today-game-against = Партія { home-opponent }
today-game-begun = Одна вже чекає на вас

## Profiles

profiles = Профілі
profiles-open = Додати чи змінити
profiles-explained = У кожного профілю свої уроки, задачі, рейтинги й партії. Якщо ви граєте самі, інший профіль не потрібен.
profile-button = Профіль: { $name }
profile-unnamed = Гравець
profile-in-use = Грає зараз
profile-switch = Натисніть, щоб вибрати
profile-edit = Змінити ім’я чи картинку: { $name }
profile-delete = Видалити профіль: { $name }
profile-deleted = Видалено
profile-restore = Відновити
profile-new = Новий профіль
profile-editing = Зміна профілю
profile-name = Ім’я
    .detail = Як вас звати?
profile-name-blank = Цьому профілю потрібне ім’я
profile-name-taken = Таке ім’я вже є: введіть інше
profile-face = Картинка
profile-add = Додати: { $name }
profile-refused-network = Під час гри через мережу профіль змінити не можна.
    .detail = Спершу дограйте партію.
profile-refused-busy = Профіль поки що змінити не можна.
    .detail = Ще триває: { $job }.
profile-refused-unsaved = Профіль не можна змінити, доки не все збережено.
    .detail = { $cause }

### Home and profiles.

## The first question

welcome = Привет! Вы умеете играть?
welcome-never = Я ещё не умею играть
    .detail = Научимся ходить фигурами, играя
welcome-rules = Я знаю правила
    .detail = Партия { home-opponent }, тренер поможет
welcome-regular = Я часто играю
    .detail = Партия { home-opponent }, рейтинг около { $rating }

## Playing

home-opponent = { $level ->
    [1] с Цыплёнком
    [2] с Кроликом
    [3] с Лягушкой
    [4] с Мышкой
    [5] с Котом
    [6] с Псом
    [7] с Лисом
    [8] с Медведем
    [9] с Волком
    [10] с Совой
    [11] со Львом
   *[12] с Турой
}
home-play = Играть { home-opponent }
home-strength = { $level ->
    [12] Уровень 12 · Полная сила
   *[other] Уровень { $level } · рейтинг { $rating }
}
home-change = Изменить
home-at-this-board = За этой доской
home-network = Компьютер друга
home-board-is-set = Фигуры уже на местах
home-continue = Продолжить партию
home-continue-against = Продолжить { home-opponent }
home-continue-analysis = Продолжить анализ
home-last-game = Последняя партия
home-move = ход { $move }

## The tiles

home-learn = Обучение
home-lessons = Уроки: { $done } из { $count }
home-puzzles = Найдите лучший ход
home-progress = Результаты и слабые места
home-analysis = Разбор ходов и заметки
home-games = Сыгранные и из файлов

## Today

today = Сегодня
today-done = На сегодня всё!
today-streak = { $count ->
    [one] { $count } день подряд
    [few] { $count } дня подряд
   *[many] { $count } дней подряд
}
today-start = Начать
today-task-done = Сделано: { $task }
today-repeat = { $count ->
    [one] Повторить { $count } задачу
    [few] Повторить { $count } задачи
   *[many] Повторить { $count } задач
}
today-repeat-why = Ещё одна попытка там, где не вышло
today-puzzles = Решить { $count } задачи
today-puzzles-solved = { $count ->
    [0] Как раз вам по силам
   *[other] Уже решено: { $count }
}
today-remedy-why = { $mistake }: партий { $count } из { $total }
today-lesson-why = Этап: { $stage }
today-course-game = Игра: { $title }
today-game = Сыграть партию до конца
today-game-against = Партия { home-opponent }
today-game-begun = Одна уже ждёт вас

## Profiles

profiles = Профили
profiles-open = Добавить или изменить
profiles-explained = У каждого профиля свои уроки, задачи, рейтинги и партии. Если вы играете одни, другой профиль не нужен.
profile-button = Профиль: { $name }
profile-unnamed = Игрок
profile-in-use = Играет сейчас
profile-switch = Нажмите, чтобы выбрать
profile-edit = Изменить имя или картинку: { $name }
profile-delete = Удалить профиль: { $name }
profile-deleted = Удалён
profile-restore = Вернуть
profile-new = Новый профиль
profile-editing = Изменение профиля
profile-name = Имя
    .detail = Как вас зовут?
profile-name-blank = Этому профилю нужно имя
profile-name-taken = Такое имя уже есть: введите другое
profile-face = Картинка
profile-add = Добавить: { $name }
profile-refused-network = Во время игры по сети профиль сменить нельзя.
    .detail = Сначала доиграйте партию.
profile-refused-busy = Профиль пока сменить нельзя.
    .detail = Ещё идёт: { $job }.
profile-refused-unsaved = Профиль нельзя сменить, пока не всё сохранено.
    .detail = { $cause }

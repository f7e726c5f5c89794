analysis-tree = Дерево
hint-reasoned = Попробуйте { $move }.
    .detail = { $why }
draw-accept-ending = Пусть будет ничья

## The guided review

review-summary = { $who ->
    [person] Ваша партия
    [white] Если вы играли белыми
   *[black] Если вы играли чёрными
}
review-key-moment = Момент { $number } из { $count }
review-first-moment = Ключевые моменты ({ $count })
review-next-moment = Следующий момент
review-next-move = Следующий ход ({ $number } из { $count })
review-return = Назад к разбору
review-variation = Этого хода в партии не было. Его оценит вкладка «Движок».
review-to-summary = К итогу
review-step-through = Просмотреть партию
review-try-again = Ещё раз
review-lesson = Урок: { $title }

## Many reviews at once

review-accuracies = Точность { $white }% и { $black }%
review-backlog = Разбор партии { $number } из { $count }
review-shown = Разобрать { $count }
review-many = Разобрать ещё { $count ->
    [one] { $count } партию
    [few] { $count } партии
   *[many] { $count } партий
}

## Weak spots

progress-results = Результаты
progress-weak-spots = Слабые места
progress-reading = Читаем ваши партии…
progress-too-few = Разобрано партий: { $count } из { $least }
    .detail = Каждую законченную партию Tura разбирает сама. Когда их станет { $least }, здесь появятся ваши самые частые ошибки и советы, что тренировать.
progress-total = Разобрано партий: { $count }
progress-habits = Самые частые ошибки
    .detail = Ни одна ошибка не повторяется.
progress-phases = Точность по стадиям партии
    .detail = Пока слишком мало ходов.
progress-openings = Результаты по дебютам
    .detail = Дебют появится здесь, когда вы дважды сыграете его одним цветом.
progress-times = { $count ->
    [one] { $count } раз
    [few] { $count } раза
   *[many] { $count } раз
}
progress-positions = Показать позиции
progress-puzzles = Задачи: { $theme }
progress-play-opening = Сыграть этот дебют
progress-other-player = Партии игрока { $name }

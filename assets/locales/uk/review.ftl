analysis-tree = Дерево
hint-reasoned = Спробуйте { $move }.
    .detail = { $why }
draw-accept-ending = Хай буде нічия

## The guided review

review-summary = { $who ->
    [person] Ваша партія
    [white] Якщо ви грали білими
   *[black] Якщо ви грали чорними
}
review-key-moment = Момент { $number } із { $count }
review-first-moment = Ключові моменти ({ $count })
review-next-moment = Наступний момент
review-next-move = Наступний хід ({ $number } із { $count })
review-return = Назад до розбору
review-variation = Цього ходу в партії не було. Його оцінить вкладка «Рушій».
review-to-summary = До підсумку
review-step-through = Переглянути партію
review-try-again = Ще раз
review-lesson = Урок: { $title }

## Many reviews at once

review-accuracies = Точність { $white }% і { $black }%
review-backlog = Розбір партії { $number } із { $count }
review-shown = Розібрати { $count }
review-many = Розібрати ще { $count ->
    [one] { $count } партію
    [few] { $count } партії
   *[many] { $count } партій
}

## Weak spots

progress-results = Результати
progress-weak-spots = Слабкі місця
progress-reading = Читаємо ваші партії…
progress-too-few = Розібрано партій: { $count } із { $least }
    .detail = Кожну закінчену партію Tura розбирає сама. Коли їх буде { $least }, тут з’являться ваші найчастіші помилки й поради, що тренувати.
progress-total = Розібрано партій: { $count }
progress-habits = Найчастіші помилки
    .detail = Жодна помилка не повторюється.
progress-phases = Точність за стадіями партії
    .detail = Поки що замало ходів.
progress-openings = Результати за дебютами
    .detail = Дебют з’явиться тут, коли ви двічі зіграєте його одним кольором.
progress-times = { $count ->
    [one] { $count } раз
    [few] { $count } рази
   *[many] { $count } разів
}
progress-positions = Показати позиції
progress-puzzles = Задачі: { $theme }
progress-play-opening = Зіграти цей дебют
progress-other-player = Партії гравця { $name }

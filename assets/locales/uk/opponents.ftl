## Choosing an opponent

opponents-title = Оберіть суперника
opponent-strength = { $level ->
    [12] Рівень 12 · Повна сила
   *[other] Рівень { $level } · { $rating }
}
opponent-strength-brief = Рівень { $level }
opponent-beaten = Ви вже перемагали цього суперника
opponent-like-a-person = Грає як людина з рейтингом { $rating }
opponent-full-strength = Рушій на повну силу
opponent-unplayed = Ви ще не грали між собою.
opponent-score = Перемог: { $wins }, нічиїх: { $draws }, поразок: { $losses }
opponent-help = Допомога під час гри
opponent-help-none = Без допомоги
opponent-help-coach = Попереджати
opponent-play = Грати
opponent-more = Інший час, імена та решта налаштувань
opponent-change = Обрати суперника
clock-none-brief = Немає
even-match = Рівний суперник · { $rating }
even-match-brief = На рівних · { $rating }
even-match-explained = Суперник грає на ваш рейтинг і змінюється разом із ним.
openings-title = Оберіть дебют для тренування
start-opening = Дебют
start-opening-named = Початок: { $name }
setting-instant-replies = Суперники відповідають одразу
    .detail = Інакше вони думають над ходом, як люди.

## The end of a game

ending-rating = Ваш рейтинг: { $rating } ({ $change })
ending-set-up = Партія з обраної позиції не впливає на рейтинг.
ending-aided = Партія з допомогою не впливає на рейтинг.
ending-first-win = Ваша перша перемога над цим суперником!
ending-play-on = Грати до мату
ending-next = Далі: { $name }
rematch = Реванш

## How each opponent plays. The figures are those of docs/engine.md.

opponent-style = { $level ->
    [1] x
    [2] x
    [3] x
    [4] x
    [5] x
    [6] x
    [7] x
    [8] x
    [9] x
    [10] x
    [11] x
   *[12] x
}

## Choosing an opponent

opponents-title = Оберіть суперника
opponent-strength = { $level ->
    [12] Рівень 12 · Повна сила
   *[other] Рівень { $level } · { $rating }
}
opponent-level = Рівень { $level }
opponent-strength-brief = { $level ->
    [12] 12 · Макс.
   *[other] { $level } · { $rating }
}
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

## How each opponent plays. The figures are those of docs/measurements.md.

opponent-style = { $level ->
    [1] Майже не зважає на ваші погрози й рідко рятується від мату в один хід.
    [2] Починає розумно, але в рівній грі грубо помиляється щотретього ходу.
    [3] Помічає загрозу мату в один хід лише шість разів із десяти.
    [4] Часто не бачить комбінацій, а мат у два ходи знаходить через раз.
    [5] Зазвичай рятується від мату, але грубо помиляється десь раз на шість ходів.
    [6] Грає рівно й грубо помиляється лише десь раз на десять ходів.
    [7] Майже не пропускає мату в один хід і зазвичай знаходить мат у два.
    [8] Грубо помиляється рідко, а мат у два ходи знаходить чотири рази з п’яти.
    [9] Знає дебюти й на 1. e4 грає сицилійський захист так само часто, як e5.
    [10] Любить сицилійський захист і грубо помиляється раз на двадцять ходів.
    [11] Рахує далеко й зазвичай знаходить мат у три ходи.
   *[12] Не наслідує людей і завжди шукає найсильніший хід.
}

## Records

records = Прогрес
records-previous = Попередній гравець
records-following = Наступний гравець
records-empty = Дограйте партію з комп’ютером, і тут з’явиться її результат.
score-win = Перемога
score-draw = Нічия
score-loss = Поразка
mark-aided = з допомогою
mark-set-up = із заданої позиції
records-next = Далі спробуйте рівень { $level }
    .detail = { $name } · рейтинг близько { $rating }

## The table

records-opponent = Суперник
records-people = Інші люди
records-legend = + перемоги, = нічиї, − поразки. * З них із поверненням ходів, підказками чи заданою позицією: без рейтингу й рекордів.
records-row = { $name }. Перемог: { $wins }, нічиїх: { $draws }, поразок: { $losses }, позначених: { $marked }

## The rating and the bests

records-rating = Рейтинг { $rating }
records-rated-games = { $count ->
    [one] оцінка · { $count } партія
    [few] оцінка · { $count } партії
   *[many] оцінка · { $count } партій
}
records-unrated = Рейтингу ще немає
records-unrated-why = Він складається з партій проти комп’ютера, зіграних від початку, без повернення ходів і підказок.
records-best = Найвищий подоланий
records-fastest = Найшвидша перемога
records-fastest-value = { $count ->
    [one] { $count } хід, рівень { $level }
    [few] { $count } ходи, рівень { $level }
   *[many] { $count } ходів, рівень { $level }
}
records-streak = Перемог поспіль зараз
records-longest = Найдовша серія

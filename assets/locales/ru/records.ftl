## Records

records = Прогресс
records-previous = Предыдущий игрок
records-following = Следующий игрок
records-empty = Доиграйте партию с компьютером, и здесь появится её результат.
score-win = Победа
score-draw = Ничья
score-loss = Поражение
mark-aided = с помощью
mark-set-up = с заданной позиции
records-next = Дальше попробуйте уровень { $level }
    .detail = { $name } · рейтинг около { $rating }

## The table

records-opponent = Соперник
records-people = Другие люди
records-legend = + победы, = ничьи, − поражения. * Из них с возвратом ходов, подсказками или заданной позицией: без рейтинга и рекордов.
records-row = { $name }. Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }, отмеченных: { $marked }

## The rating and the bests

records-rating = Рейтинг { $rating }
records-rated-games = { $count ->
    [one] оценка · { $count } партия
    [few] оценка · { $count } партии
   *[many] оценка · { $count } партий
}
records-unrated = Рейтинга пока нет
records-unrated-why = Он складывается из партий против компьютера, сыгранных с начала, без возврата ходов и подсказок.
records-best = Высший побеждённый
records-fastest = Самая быстрая победа
records-fastest-value = { $count ->
    [one] { $count } ход, уровень { $level }
    [few] { $count } хода, уровень { $level }
   *[many] { $count } ходов, уровень { $level }
}
records-streak = Побед подряд сейчас
records-longest = Самая длинная серия

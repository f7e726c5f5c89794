## Choosing an opponent

opponents-title = Выберите соперника
opponent-strength = { $level ->
    [12] Уровень 12 · Полная сила
   *[other] Уровень { $level } · { $rating }
}
opponent-strength-brief = Уровень { $level }
opponent-beaten = Вы уже побеждали этого соперника
opponent-like-a-person = Играет как человек с рейтингом { $rating }
opponent-full-strength = Движок в полную силу
opponent-unplayed = Вы ещё не играли друг с другом.
opponent-score = Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
opponent-help = Помощь во время игры
opponent-help-none = Без помощи
opponent-help-coach = Предупреждать
opponent-play = Играть
opponent-more = Другое время, имена и остальные настройки
opponent-change = Выбрать соперника
clock-none-brief = Нет
even-match = Равный соперник · { $rating }
even-match-brief = На равных · { $rating }
even-match-explained = Соперник играет на ваш рейтинг и меняется вместе с ним.
openings-title = Выберите дебют для тренировки
start-opening = Дебют
start-opening-named = Начало: { $name }
setting-instant-replies = Соперники отвечают сразу
    .detail = Иначе они думают над ходом, как люди.

## The end of a game

ending-rating = Ваш рейтинг: { $rating } ({ $change })
ending-set-up = Партия с выбранной позиции не влияет на рейтинг.
ending-aided = Партия с помощью не влияет на рейтинг.
ending-first-win = Ваша первая победа над этим соперником!
ending-play-on = Играть до мата
ending-next = Дальше: { $name }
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

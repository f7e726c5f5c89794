## Choosing an opponent

opponents-title = Выберите соперника
opponent-strength = { $level ->
    [12] Уровень 12 · Полная сила
   *[other] Уровень { $level } · { $rating }
}
opponent-level = Уровень { $level }
opponent-strength-brief = { $level ->
    [12] 12 · Макс.
   *[other] { $level } · { $rating }
}
opponent-beaten = Вы уже побеждали этого соперника
opponent-like-a-person = Как человек с рейтингом { $rating }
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

## How each opponent plays. The figures are those of docs/measurements.md.

opponent-style = { $level ->
    [1] Почти не замечает ваших угроз и редко спасается от мата в один ход.
    [2] Начинает разумно, но в равной игре грубо ошибается каждый третий ход.
    [3] Замечает угрозу мата в один ход лишь шесть раз из десяти.
    [4] Часто не видит комбинаций, а мат в два хода находит через раз.
    [5] Обычно спасается от мата, но грубо ошибается примерно раз в шесть ходов.
    [6] Играет ровно и грубо ошибается лишь примерно раз в десять ходов.
    [7] Почти не упускает мат в один ход и обычно находит мат в два.
    [8] Грубо ошибается редко, а мат в два хода находит четыре раза из пяти.
    [9] Знает дебюты и на 1. e4 играет сицилианскую защиту так же часто, как e5.
    [10] Любит сицилианскую защиту и грубо ошибается раз в двадцать ходов.
    [11] Считает далеко и обычно находит мат в три хода.
   *[12] Не подражает людям и всегда ищет сильнейший ход.
}

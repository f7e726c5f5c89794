### How the computer thinks.

thinking = Как думает компьютер
thinking-tab-search = Дерево ходов
thinking-tab-parts = Оценка
thinking-tab-horizon = Горизонт
thinking-board = Ваша доска
thinking-example = Пример
thinking-pawns = { $whole },{ $hundredths }
thinking-mate = { $moves ->
    [0] мат
   *[other] мат { $moves }
}

## The tree and its buttons

thinking-depth = { $count } полухода
thinking-busy = Дерево растёт…
thinking-root = Сейчас
thinking-node-waiting = ещё не рассмотрен
thinking-node-open = ещё без оценки
thinking-node-cut = отсечён
thinking-earlier = Предыдущих ходов: { $count }
thinking-later = Следующих ходов: { $count }
thinking-progress = Шаг { $step } из { $steps }
thinking-to-start = В начало
thinking-step-back = Предыдущий шаг
thinking-step-on = Следующий шаг
thinking-skip = К следующему первому ходу
thinking-to-end = В конец
thinking-play = Воспроизвести шаги
thinking-pause = Пауза

## Pieces of the sentences below. $side is the side that chooses.

thinking-us = { $side ->
    [white] белые
   *[black] чёрные
}
thinking-them = { $side ->
    [white] чёрные
   *[black] белые
}
thinking-for-us = { $side ->
    [white] для белых
   *[black] для чёрных
}
thinking-extreme = { $side ->
    [white] наибольшей
   *[black] наименьшей
}

## One sentence for each step

thinking-start = { $side ->
    [white] У белых
   *[black] У чёрных
} { $count ->
    [1] всего один ход, и компьютер посмотрит, куда он ведёт.
    [one] { $count } ход, и компьютер попробует их по очереди.
    [few] { $count } хода, и компьютер попробует их по очереди.
   *[many] { $count } ходов, и компьютер попробует их по очереди.
}
thinking-key = Белые хотят наибольшую оценку, а чёрные — наименьшую. Одно очко — это примерно пешка.
thinking-too-large = Ходов так много, что дерево слишком велико, поэтому в нём лишь два полухода.
thinking-enter = Компьютер представляет ход { $move }, и теперь { thinking-for-us } есть { $count ->
    [one] { $count } ответ
    [few] { $count } ответа
   *[many] { $count } ответов
}.
thinking-leaf-first = После { $move } компьютер дальше не смотрит и оценивает позицию: { $score }.
thinking-leaf-better = После { $move } оценка { $score } — пока лучшая здесь { thinking-for-us }.
thinking-leaf-worse = После { $move } оценка { $score } — не лучше { thinking-for-us }, чем уже найденная { $rival }.
thinking-leaf-mate = { $move } — это мат, а он { thinking-for-us } дороже любых фигур.
thinking-leaf-draw = После { $move } получается ничья, поэтому оценка — ноль.
thinking-back-up = { side } выбирают { $best }, ответ с { thinking-extreme } оценкой, и { $score } поднимается по дереву к ходу { $move }.
thinking-cut = После { $move } { thinking-us } могут получить { $score }, но { thinking-them } уже получают { $rival } другим путём и сюда не пойдут, поэтому ещё { $count ->
    [one] { $count } ответ отсечён
    [few] { $count } ответа отсечены
   *[many] { $count } ответов отсечены
}.
thinking-skipped = Ход { $move } компьютер вообще не рассматривает: эта ветка отсечена, потому что она не изменит выбора.
thinking-choice = Готово: { thinking-us } выбирают { $best }, ход с { thinking-extreme } оценкой: { $score }.
thinking-over-mate = Это мат: ходов нет, поэтому и дерево не растёт. Вернитесь в партии на ход назад или попробуйте пример.
thinking-over-stalemate = Это пат: ходов нет, поэтому и дерево не растёт. Вернитесь в партии на ход назад или попробуйте пример.

## The switches

thinking-pruning = Отсечение
    .detail = Пропускает лишние ветки
thinking-ordering = Сортировка ходов
    .detail = Сначала — перспективные
thinking-positions = Позиций
thinking-score = Оценка
thinking-with-neither = Полный перебор
thinking-with-ordering = С сортировкой
thinking-with-pruning = С отсечением
thinking-with-both = С тем и другим
thinking-count = { $name }. Позиций: { $count }, лучшая оценка: { $score }

## The evaluation

thinking-parts-intro = Чтобы оценить позицию без единого хода, компьютер складывает эти части. Плюс — в пользу белых, минус — чёрных. Одно очко — это примерно пешка, хотя в начале партии пешка дешевле, а в конце дороже.
thinking-parts-over = Здесь партия окончена, поэтому складывать нечего. Мат дороже любых фигур, а пат — это ноль.
thinking-part-material = Материал
    .detail = У кого фигур больше и они сильнее
thinking-part-placement = Расположение фигур
    .detail = Чьи фигуры на лучших полях
thinking-part-mobility = Подвижность
    .detail = У чьих фигур больше простора
thinking-part-pawns = Пешки
    .detail = Слабые, связанные и проходные
thinking-part-king = Безопасность короля
    .detail = Его прикрытие и кто в него целится
thinking-part-threats = Угрозы
    .detail = Фигуры под боем и под связкой
thinking-part-turn = Очередь хода
    .detail = Чуть-чуть тому, кто сейчас ходит
thinking-part-ending = Знание эндшпиля
    .detail = Ничейные окончания, голый король
thinking-part-total = Итого
    .detail = Оценка этой позиции

## The horizon effect. $grab takes a knight, $answer takes the queen, and $quiet takes nothing.

thinking-horizon-intro = Любой поиск где-то останавливается. Эта граница — его горизонт, и дальше него компьютер не видит. Здесь ход белых, а глубина поиска — всего один полуход. Более глубокий поиск ошибается так же, только дальше.
thinking-horizon-without = Без поиска покоя
    .detail = Компьютер видит, что { $grab } выигрывает коня, и с радостью так ходит. Но за пунктиром горизонта есть ответ { $answer }, который забирает ферзя. Это эффект горизонта.
thinking-horizon-with = С поиском покоя
    .detail = Поиск покоя идёт дальше за горизонт и пробует одни лишь взятия, пока всё не стихнет. Теперь компьютер видит { $answer }, бережёт ферзя и играет { $quiet }.
thinking-horizon-chosen = выбран
thinking-horizon-unseen = не виден
thinking-horizon-rejected = отвергнут

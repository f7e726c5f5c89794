### Hints, premoves, touch-move, clocks, and the board in words.

## Pieces, in the nominative. $kind is `piece-kind`.

piece-kind = { $piece ->
    [pawn] пешка
    [knight] конь
    [bishop] слон
    [rook] ладья
    [queen] ферзь
    [king] король
   *[unknown] фигура
}
piece-coloured = { $piece ->
    [pawn] { $side ->
        [white] белая { $kind }
       *[black] чёрная { $kind }
    }
    [rook] { $side ->
        [white] белая { $kind }
       *[black] чёрная { $kind }
    }
   *[other] { $side ->
        [white] белый { $kind }
       *[black] чёрный { $kind }
    }
}
piece-on = { $kind } на { $square }

## Hints. $mover is `piece-on`.

hint = Подсказка
status-hint = Поиск подсказки…
hint-piece = Попробуйте фигуру в круге: это { $mover }.
    .detail = Нажмите ещё раз, чтобы увидеть ход.
hint-move = Подсказка: { $move }.

## Premoves

status-premove = Предход: { $from }–{ $to }
premove-dropped = Предход отменён.
    .detail = { $cause }
premove-captured = Предход отменён.
    .detail = Эта фигура взята.

## Touch-move

touch-must-move = Тронул — ходи.
    .detail = Сейчас ходит { $mover }.
touch-must-capture = Тронул — бей.
    .detail = Вы тронули фигуру на { $square } и обязаны её взять.
touch-must-capture-with = Тронул — бей.
    .detail = Фигуру на { $square } берёт { $mover }.

## Claiming a draw

draw-claimable = Можно потребовать ничью.
    .detail = { $reason ->
        [threefold] Эта позиция возникла трижды.
       *[fifty] Каждая сторона сделала 50 ходов без взятия и без хода пешкой.
    }
claim-draw = Потребовать ничью
refused-nothing-to-claim = Сейчас нельзя потребовать ничью.

## Clocks

duration = { $minutes ->
    [0] { $seconds } с
   *[other] { $seconds ->
        [0] { $minutes } мин
       *[other] { $minutes } мин { $seconds } с
    }
}
time-control = { $increment ->
    [0] { $base }
   *[other] { $base } + { $increment } с
}
clock-waits = Часы пойдут после первого хода.
pause = Пауза (P)
resume = Продолжить
paused = Часы остановлены.
status-paused = Пауза
refused-paused = Партия приостановлена.
    .detail = Нажмите «Продолжить» или P.
refused-no-clock = В этой партии нет часов.

## For screen readers. $mover and $content are `piece-coloured`.

clock-spoken = { $side }: осталось { $time }
square = { $square }, { $content }{ $state ->
    [selected] , выбрано
    [target] , возможный ход
   *[plain] { "" }
}
square-empty = пустое поле
spoken-pass = пропуск хода
spoken-move = { $action ->
    [capture] { $mover } с { $from } бьёт на { $to }
    [short-castling] { $mover }, короткая рокировка
    [long-castling] { $mover }, длинная рокировка
   *[move] { $mover } с { $from } на { $to }
}{ $promotion ->
    [unknown] { "" }
   *[other] , новая фигура: { $kind }
}{ $threat ->
    [check] , шах
    [mate] , мат
   *[none] { "" }
}

### Hints, premoves, touch-move, clocks, and the board in words.

## Pieces, in the nominative. $kind is `piece-kind`.

piece-kind = { $piece ->
    [pawn] пішак
    [knight] кінь
    [bishop] слон
    [rook] тура
    [queen] ферзь
    [king] король
   *[unknown] фігура
}
piece-coloured = { $piece ->
    [rook] { $side ->
        [white] біла { $kind }
       *[black] чорна { $kind }
    }
   *[other] { $side ->
        [white] білий { $kind }
       *[black] чорний { $kind }
    }
}
piece-on = { $kind } на { $square }

## Hints. $mover is `piece-on`.

hint = Підказка
status-hint = Пошук підказки…
hint-piece = Спробуйте фігуру в колі: це { $mover }.
    .detail = Натисніть ще раз, щоб побачити хід.
hint-move = Підказка: { $move }.

## Premoves

status-premove = Хід наперед: { $from }–{ $to }
premove-dropped = Хід наперед скасовано.
    .detail = { $cause }
premove-captured = Хід наперед скасовано.
    .detail = Цю фігуру взято.

## Touch-move

touch-must-move = Торкнувся — ходи.
    .detail = Зараз має ходити { $mover }.
touch-must-capture = Торкнувся — бий.
    .detail = Ви торкнулися фігури на { $square }, тож мусите її взяти.
touch-must-capture-with = Торкнувся — бий.
    .detail = Фігуру на { $square } має взяти { $mover }.

## Claiming a draw

draw-claimable = Можна вимагати нічию.
    .detail = { $reason ->
        [threefold] Ця позиція виникла тричі.
       *[fifty] Кожна сторона зробила 50 ходів без взяття й без ходу пішаком.
    }
claim-draw = Вимагати нічию
refused-nothing-to-claim = Зараз не можна вимагати нічию.

## Clocks

duration = { $minutes ->
    [0] { $seconds } с
   *[other] { $seconds ->
        [0] { $minutes } хв
       *[other] { $minutes } хв { $seconds } с
    }
}
time-control = { $increment ->
    [0] { $base }
   *[other] { $base } + { $increment } с
}
clock-waits = Годинник піде після першого ходу.
pause = Пауза (P)
resume = Продовжити
paused = Годинник зупинено.
status-paused = Пауза
refused-paused = Партію призупинено.
    .detail = Натисніть «Продовжити» або P.
refused-no-clock = У цій партії немає годинника.

## For screen readers. $mover and $content are `piece-coloured`.

clock-spoken = { $side }: залишилося { $time }
square = { $square }, { $content }{ $state ->
    [selected] , вибрано
    [target] , можливий хід
   *[plain] { "" }
}
square-empty = порожнє поле
spoken-pass = пропуск ходу
spoken-move = { $action ->
    [capture] { $mover } з { $from } б’є на { $to }
    [short-castling] { $mover }, коротка рокіровка
    [long-castling] { $mover }, довга рокіровка
   *[move] { $mover } з { $from } на { $to }
}{ $promotion ->
    [unknown] { "" }
   *[other] , нова фігура: { $kind }
}{ $threat ->
    [check] , шах
    [mate] , мат
   *[none] { "" }
}

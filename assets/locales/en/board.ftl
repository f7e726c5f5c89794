### Hints, premoves, touch-move, clocks, and the board in words.

## Pieces, in the nominative. $kind is `piece-kind`.

piece-kind = { $piece ->
    [pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [king] king
   *[unknown] piece
}
# Other languages choose the colour's gender by $piece.
piece-coloured = { $piece ->
   *[other] { $side ->
        [white] white { $kind }
       *[black] black { $kind }
    }
}
piece-on = the { $kind } on { $square }

## Hints. $mover is `piece-on`.

hint = Hint
status-hint = Looking for a hint…
hint-piece = Try { $mover }.
    .detail = Press Hint again to see the move.
hint-move = Try { $move }.

## Premoves

status-premove = Premove: { $from }–{ $to }
premove-dropped = Your premove is cancelled.
    .detail = { $cause }
premove-captured = Your premove is cancelled.
    .detail = That piece has been captured.

## Touch-move

touch-must-move = The touch-move rule applies.
    .detail = You touched { $mover }, and must move it.
touch-must-capture = The touch-move rule applies.
    .detail = You touched the piece on { $square }, and must take it.
touch-must-capture-with = The touch-move rule applies.
    .detail = You must take on { $square } with { $mover }.

## Claiming a draw

draw-claimable = A draw can be claimed.
    .detail = { $reason ->
        [threefold] This position has arisen three times.
       *[fifty] Each side has made 50 moves with no capture or pawn move.
    }
claim-draw = Claim the draw
refused-nothing-to-claim = No draw can be claimed now.

## Clocks

duration = { $minutes ->
    [0] { $seconds } s
   *[other] { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min { $seconds } s
    }
}
time-control = { $increment ->
    [0] { $base }
   *[other] { $base } + { $increment } s
}
clock-waits = The clocks start after the first move.
pause = Pause (P)
resume = Resume
paused = The clocks are stopped.
status-paused = Paused
refused-paused = The game is paused.
    .detail = Press Resume or P to play on.
refused-no-clock = This game has no clock to stop.

## For screen readers. $mover and $content are `piece-coloured`.

clock-spoken = { $side }: { $time } left
square = { $square }, { $content }{ $state ->
    [selected] , selected
    [target] , a possible move
   *[plain] { "" }
}
square-empty = empty
spoken-pass = a passed turn
spoken-move = { $action ->
    [capture] { $mover } from { $from } takes on { $to }
    [short-castling] { $mover } castles short
    [long-castling] { $mover } castles long
   *[move] { $mover } from { $from } to { $to }
}{ $promotion ->
    [unknown] { "" }
   *[other] , new piece: { $kind }
}{ $threat ->
    [check] , check
    [mate] , checkmate
   *[none] { "" }
}

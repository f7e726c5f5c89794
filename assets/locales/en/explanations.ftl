# The coach’s sentences. They are for a ten-year-old, so moves are in words.

## Pieces. `subject` is nominative and `object` accusative; `opener` begins a sentence. Verbs that
## go with them stay in the present or the future, which have no gender.

explain-subject = the { $kind } on { $square }
explain-opener = The { $kind } on { $square }
explain-object = { explain-subject }
explain-your-subject = your { $kind } on { $square }
explain-your-opener = Your { $kind } on { $square }
explain-your-object = { explain-your-subject }
explain-it = { $kind ->
   *[other] it
}
explain-price = a { $kind }
explain-two = two { $kind }s
explain-and = { $first } and { $second }
explain-for = { $won } for { $given }
explain-side = { $side ->
    [white] White
   *[black] Black
}
explain-both = { $first } { $second }

## Moves, as infinitives

explain-mover = the { $kind }
explain-mover-from = the { $kind } from { $square }
explain-move = move { $mover } to { $square }
explain-take = take { $victim } with { $mover }
explain-promote = { $move } and make { $piece }
explain-castle = { $wing ->
    [short] castle short
   *[long] castle long
}
explain-sequence = { $first }, { $gap ->
    [1] and then
   *[other] and a little later
} { $move }

## How a text begins

explain-now = Now { $side } can { $move }.
explain-chance = There was a chance to { $move }.
explain-better = It was better to { $move }.
explain-right = It was right to { $move }.

## Mate and stalemate. $moves is 0 where the length is not stated.

explain-stalemate = This is stalemate, a draw: { $king } is not in check, but { $side } cannot move.
explain-allows-mate = Now { $side } can { $move }{ $moves ->
    [0] , and checkmate cannot be stopped.
    [1] , and that is checkmate.
   *[other] {" "}and give checkmate in { $moves } moves.
}
explain-misses-mate = { $moves ->
    [0] There was a sure way to checkmate. The first step was to { $move }.
    [1] There was checkmate in one move: { $move }.
   *[other] There was checkmate in { $moves } moves. The first step was to { $move }.
}
explain-back-rank = { $king } cannot leave the back rank, because its own side is in the way.
explain-mates = { $moves ->
    [0] That leads to checkmate.
    [1] That is checkmate.
   *[other] That gives checkmate in { $moves } moves.
}

## A piece that can simply be taken

explain-hanging = { $why ->
    [loose] { $piece } has no guard, and { $attacker } can take { $it }.
    [dearer] { $piece } is worth more than { $attacker }, which can take { $it }.
   *[outnumbered] { $piece } is not guarded well enough, and { $attacker } can take { $it }.
}
explain-free = { $why ->
    [loose] { $piece } has no guard.
    [dearer] { $piece } is worth more than { $attacker }.
   *[outnumbered] { $piece } is not guarded well enough.
}
explain-ignored-threat = { $attacker } was already attacking { $piece }, and now it can take { $it }.
explain-opened-line = This move opens a line, and now { $attacker } can take { $piece }.
explain-unguarded = { $guard } no longer guards { $piece }, so { $attacker } can take { $it }.
explain-bad-trade = This takes { $taken }, but then { $attacker } takes { $piece }.

## Patterns. Each follows a sentence that names the move.

explain-fork = That is a fork: { $attacker } attacks both { $first } and { $second }.
explain-pin = There is a pin: { $attacker } holds { $front } in place, because { $behind } stands behind it.
explain-skewer = That is a skewer: { $attacker } attacks { $front }, and { $behind } stands behind it.
explain-discovery = That is a discovered attack: the line opens, and { $attacker } attacks { $target }.
explain-discovered-check = That is a discovered check: the line opens, and { $attacker } gives check.
explain-double-attack = Then { $first } and { $second } are both under attack.
explain-mate-and-capture = That makes two threats: to give checkmate on { $square }, and to take { $target }.
explain-mate-threat = That threatens checkmate on { $square }.
explain-trapped = Then { $piece } is trapped: it has no safe square to go to.
explain-guard-removed = { $guard } guards { $target }, { $how ->
    [taken] and that move gets rid of { $it }.
   *[attacked] and that move drives { $it } away.
}
explain-overload = { $guard } has two jobs: if it takes on { $square }, it stops guarding { $target }.
explain-attacks = That attacks { $target }.
explain-masked-pin = A pin is coming: once { $mask } steps aside, { $attacker } aims at { $front }, and { $behind } stands behind.
explain-promotes = The pawn reaches the last rank.
explain-pawn-promotes = Then a pawn gets through to { $square } and promotes.
explain-wins = { $who ->
    [white] White wins { $haul }.
    [black] Black wins { $haul }.
   *[mover] It wins { $haul }.
}
explain-wins-more = { $who ->
    [white] In the end White takes more than it gives.
    [black] In the end Black takes more than it gives.
   *[mover] In the end it takes more than it gives.
}

## The king

explain-open-king = The pawn that left { $square } was sheltering { $king }, which now stands more open.
explain-attack-begins = Now { $side } can { $move } and attack.
explain-cover-broken = That breaks up the pawns that shelter { $king }.
explain-perpetual = Then { $king } cannot hide from the checks, and the game is a draw.
explain-checks-follow = Then { $king } comes under attack, with more than one check.
explain-king-stays = { $king } stays in the middle, where it is easier to attack.
explain-king-moved = { $king } can never castle now.
explain-king-driven = That is check, and if { $king } steps away, it can never castle.

## Pawns and endings

explain-passed-pawn = Now { $pawn } can run towards the last rank, with no pawn to stop it.
explain-own-passed-pawn = Then { $pawn } can run towards the last rank, with no pawn to stop it.
explain-won-ending = In this ending { $side } had a win, and it is gone.
explain-escapes = Now { $side } can { $move } and hold on.
explain-opposition = Then the kings stand face to face, and the other king has to give way.
explain-pawn-ending = Then the last pieces are gone, and with only pawns left { $side } is worse off than before.
explain-king-far = { $king } is not going after { $pawn }, which no pawn can stop.
explain-passive-king = In an ending the king must join in, but { $king } stays away from the middle.
explain-doubled-pawns = That leaves { $side } with two pawns on the { $file }-file, and no pawn beside them to guard them.

## Trades

explain-trade-behind = This trades off { $piece } while { $side } is behind. The fewer pieces are left, the harder it is to catch up.
explain-trade-ahead = That trades pieces while { $side } is ahead, which makes the win easier.
explain-helpful-trade = This trade helps the other side: { $piece } takes back, and gets into play on { $square }.
explain-bishop-pair = This trades a bishop for a knight. Two bishops are strong together, and now only one is left.
explain-trade-opens-file = When the pawn takes back, { $rook } gets a free file.
explain-trades-attacker = { $why ->
    [king] That trades off { $piece }, which was aiming at a square next to the king.
   *[camp] That trades off { $piece }, which had come over to this half of the board.
}

## The opening

explain-knight-on-edge = { $piece } stands at the edge of the board, where it reaches few squares.
explain-blocks-pawn = { $piece } blocks { $pawn }, which needs to move to let the other pieces out.
explain-early-queen = { $piece } is out too early and can be chased, while { $idle } is still at home.
explain-moved-again = { $piece } has moved again, while { $idle } is still at home.
explain-side-pawn = { $piece } brings no piece into play, while { $idle } is still at home.
explain-undeveloped = { $piece } could have waited, because { $idle } is still at home.
explain-takes-centre = That puts a pawn in the centre.

## Pieces at work

explain-chases = That chases { $piece } away and gains time.
explain-post = { $post ->
    [deep] Then { $piece } is deep inside the other camp.
    [file] Then { $piece } holds an open file.
   *[outpost] Then { $piece } stands where no pawn can chase it.
}
explain-retreat = { $piece } has far fewer squares to go to than on { $square }.
explain-more-squares = Then { $piece } has far more squares to go to than on { $square }.
explain-aims = Then more than one attacker aims at { $square }, and { $king } stands right next to it.
explain-pawn-break = { $where ->
    [king] That strikes at { $pawn }, which shelters the king.
   *[board] That strikes at { $pawn }, to open lines for the pieces.
}

## What a good move does

explain-takes-back = That takes back for what was just lost.
explain-stops-mate = That stops the checkmate on { $square }.
explain-saves = That saves { $piece }.
explain-saves-and-attacks = That saves { $piece } and attacks { $target }.
explain-trades-off = That trades off { $piece } before it is lost.
explain-castles = That tucks the king away and brings a rook into play.
explain-develops = That brings { $target } into play.
explain-pushes-pawn = No pawn can stop that one on its way to the last rank.
explain-makes-room = That gives the king a square to escape to.
explain-takes-file = That puts the rook on an open file.
explain-centres-king = That brings the king nearer to the middle, where it is needed in an ending.

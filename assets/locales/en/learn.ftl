### Help, the course and exercises. $mover is `piece-on`, and $content is `piece-coloured`.

## Help

read-rule = Read the rule
help-search = Search the help
    .detail = Search
help-first-steps = First steps
help-program = Using Tura
help-skill = Playing well
help-reference = More about chess
help-nothing-found = Nothing was found. Try another word, or fewer words.
diagram-reset = Back to the start
diagram-back = One move back
diagram-forward = The example’s next move
diagram-play = Play the example
diagram-pause = Pause the example
diagram-invitation = { $side ->
    [white] Try a move for White.
   *[black] Try a move for Black.
}
diagram-state = { $state ->
    [check] Check!
    [mate] Checkmate!
    [stalemate] Stalemate!
   *[none] { "" }
}
diagram-move = { $step } of { $count }: { $move }. { diagram-state }
diagram-own-move = You played { $move }. { diagram-state }

## The first special move of its kind in a game

first-castling = That was castling.
    .detail = The king and a rook move together, once in a game.
first-en-passant = That was en passant.
    .detail = A pawn that has just stepped two squares may be taken as if it had stepped one.
first-promotion = That was a promotion.
    .detail = A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight.
first-stalemate = That is stalemate, not mate.

## The course

learn = Learn
learn-begin = Begin: { $title }
    .detail = Never played before? Start here.
learn-continue = Continue: { $title }
    .detail = Lessons done: { $done } of { $count }
learn-finished = Play the computer at level 1
    .detail = You have finished the course. Well done!
learn-entry = { $title }: { $done } of { $count } solved
lesson-contents = All lessons
lesson-help = Read more in the help
lesson-next = Next lesson
lesson-finish = Finish

## An exercise

square-star = a star
task = { $text }
task-square = Click { $square }.
    .detail = { $text }
task-side = { $text }
    .detail = { $side ->
        [white] White to move
       *[black] Black to move
    }
task-hold = { $text }
    .detail = Moves left to hold: { $count }
exercise-number = Exercise { $number }
exercise-solved = Exercise { $number }, solved
exercise-next = Next
exercise-skip = Skip
exercise-retry = Try again
exercise-restart = Start again (R)
exercise-right = Well done!
exercise-mate = Checkmate! Well done!
exercise-go-on = Good. Keep going.
exercise-hint-piece = Try { $mover }.
    .detail = Press Hint again to see the move.
exercise-hint-move = Move { $mover } to { $to }.
exercise-hint-text = It is written like this:
    .detail = { $text }
answer-check = Check
answer-mate = Checkmate
answer-stalemate = Stalemate
answer-none = None of these
answer-yes = Yes
answer-no = No
answer-level = Level
write-move = The move
    .detail = Write the move here
write-white = White’s pieces
    .detail = White: …
write-black = Black’s pieces
    .detail = Black: …
write-check = Check it

## Wrong moves. $reply is `reply`.

reply = In answer, { $mover } { $action ->
    [capture] captures on
   *[move] goes to
} { $to } ({ $move }).
wrong-off-task = That is not what was asked.
    .detail = { $goal ->
        [check] After that move nothing attacks the other king.
        [step] That is one way out of check, but here the king should step away.
        [block] That is one way out of check, but here a piece should stand in the way.
        [capture] That is one way out of check, but here the attacker should be taken.
        [castling] To castle, move the king two squares towards a rook.
        [en-passant] Take the pawn by moving yours to the square that it skipped.
        [promotion] Bring a pawn to the last rank.
        [centre] Move a pawn to d4, e4, d5 or e5.
       *[development] Bring out a knight or a bishop from its first rank.
    }
wrong-stranded = Now you cannot reach them all.
    .detail = Remember that a pawn never goes back.
wrong-too-late = The chance slipped away earlier.
    .detail = No move helps now. Try again from the start.
wrong-drawn = That ends in a draw.
    .detail = { $cause }
wrong-mated = That allows checkmate.
    .detail = { $reply }
wrong-loses = That gives something away.
    .detail = { $reply } Loss in the end, counted in pawns: { $count }.
wrong-no-mate = That does not mate in time.
    .detail = { $reply }
wrong-no-gain = That does not win enough.
    .detail = { $reply }
wrong-no-win = That lets the win slip.
    .detail = { $reply }
wrong-worse = That leaves you in trouble.
    .detail = { $reply }

## Wrong answers

wrong-square = That is { $square }.
    .detail = It is in column { $file } and row { $rank }.
wrong-answer = Not quite.
    .detail = { $cause }
objection-no-check = Nothing attacks the king.
objection-check = The king is attacked by { $mover }.
objection-no-move = There is no legal move at all.
objection-move = There is still a move: { $mover } can go to { $to }.
objection-may-castle = Neither piece has moved, the way is clear, and the king’s three squares are safe.
objection-totals = Count again: White has { $white }, and Black has { $black }.

## Slips in writing

wrong-writing = There is a slip.
    .detail = { $cause }
slip-pawn = A pawn moved. It has no letter, and squares are written in small letters.
slip-letter = Begin with the piece: a { $kind } is { $letter }.
slip-origin = Say where it came from: it left { $square }, on file { $file }.
slip-capture = It was a capture, so x goes before the square.
slip-no-capture = Nothing was captured, so there is no x.
slip-target = Look at the square again: it is on file { $file } and rank { $rank }.
slip-promotion = The new piece follows the square: a { $kind } is { $letter }.
slip-extra = There is something extra at the end.
slip-short-castling = Castling on the king’s side is written O-O.
slip-long-castling = Castling on the queen’s side is written O-O-O.
slip-check = It gives check, so it ends with +.
slip-mate = It gives mate, so it ends with #.
slip-unreadable = “{ $text }” is not a piece’s letter and a square, such as Ra1.
slip-empty = Nothing stands on { $square }.
slip-side = The { $content } on { $square } belongs in the other list.
slip-piece = On { $square } stands a { $content }, which is written { $text }.
slip-twice = { $square } is named twice.
slip-missing = The { $content } on { $square } is missing.

### Help, the course and exercises. $mover is `piece-on`, and $content is `piece-coloured`.

## Help

read-rule = Read the rule
help-search = Search the help
    .detail = Search
help-clear = Clear the search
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
learn-begin = Never played before? Start here
learn-finished = Choose an opponent
    .detail = You have finished the course. Well done!
learn-entry = { $title }: { $done } of { $count } done
learn-entry-done = { $title }. { $stars }
learn-part = { $done } of { $count }
learn-up-next = Next
learn-mini-game = Mini-game
learn-final = To finish this stage
learn-stars = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
stage-advice = { $title }
    .detail = { $text }
stage-see-stars = Get your stars
lesson-again = Once more
lesson-contents = All lessons
lesson-help = Read more in the help
lesson-next = Next lesson
lesson-finish = Finish

## The end of a lesson

end-lesson = Lesson complete!
end-game = You won!
end-unfinished = { $done } of { $count } solved
end-go-back = The stars come when all are solved. You can come back at any time.
end-flawless = All three stars. Perfect!
end-more-stars = For more stars, click an exercise and try it again.
end-unaided = For three stars, win with no hints and no moves taken back.
end-stage = { $title }: { $done } of { $count } done
end-stage-done = { $title }: the whole stage is done!

## Stars, and why there are fewer than three

stars-of-three = Stars: { $count } of 3
stars-moves = You took { $made } moves. For three stars, do it in { $par }.
stars-knight-on-edge = But a knight at the edge reaches few squares. For three stars, head for the centre.
stars-blocks-pawn = But the piece blocks your centre pawn. For three stars, leave the pawn’s way free.
stars-underpromotion = But a queen would be much stronger here. For three stars, choose her.
stars-errors = For three stars, do it with no mistakes and no moves taken back.
stars-hints = For three stars, do it with no hints.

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
task-par = { $text }
    .detail = Moves made: { $made }. Try to do it in { $par }.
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
exercise-done = Done!
exercise-won = You won!
exercise-remarks = { $heading }
    .detail = { $text }
exercise-hint-circle = Try the piece in the circle.
    .detail = Press Hint again to see the move.
exercise-hint-arrow = Follow the arrow.
exercise-go-on = Good. Keep going.
exercise-hint-piece = Try { $mover }.
    .detail = Press Hint again to see the move.
exercise-hint-move = Move the { $kind } from { $from } to { $to }.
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

## Wrong moves. $reply is the coach’s reason, or the opponent’s answer in words.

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
        [trade] Take a piece with one of the same worth.
        [keep-pieces] Move your piece where it cannot be traded.
        [chase] Attack a piece with one that is worth less.
        [shelter] Take back, but not with a pawn that covers your king.
        [sound-pawns] Take back so that no two of your pawns share a file.
        [double-pawns] Take a piece that only a pawn protects.
        [activate] Find a square from which a piece has far more moves.
        [open-file] Put a rook on a file that has no pawns at all.
        [seventh-rank] Bring the rook to the seventh rank, among the black pawns.
        [besiege] Attack the isolated pawn with a piece that does not attack it yet.
        [outpost] Put the knight in the other half, where no pawn can ever attack it.
        [break] Push a pawn so that it attacks a blocked enemy pawn.
        [king-up] Step towards the centre with your king.
        [rook-behind] Put the rook on the passed pawn’s file, behind it.
       *[development] Bring out a knight or a bishop from its first rank.
    }
wrong-stranded = Now you cannot reach them all.
    .detail = Remember that a pawn never goes back.
wrong-too-late = The chance slipped away earlier.
    .detail = No move helps now. Try again from the start.
wrong-drawn = That ends in a draw.
    .detail = { $cause }
wrong-mated = Your king would be checkmated.
    .detail = { $reply }
wrong-loses = You would lose your { $kind }.
    .detail = { $reply }
wrong-no-check = That is not even check.
    .detail = To give mate, you must attack the king.
wrong-escaped = { $way ->
        [step] Check, but the king gets away.
        [block] Check, but it can be blocked.
       *[capture] Check, but your piece can be taken.
    }
    .detail = { $reply }
wrong-no-mate = After that there is a defence.
    .detail = { $reply }
wrong-no-gain = There is more to win here.
    .detail = { $reply }
wrong-no-win = That lets the win slip.
    .detail = { $reply }
wrong-worse = That leaves you in trouble.
    .detail = { $reply }
duel-outrun = A black pawn got across first.
    .detail = Play again, and watch the pawn that has gone furthest.
duel-no-move = You have no move left.
    .detail = Play again, and keep away from the squares that black pawns attack.

## Wrong answers

wrong-square = That is { $square }.
    .detail = It is in column { $file } and row { $rank }.
wrong-answer = Not quite.
    .detail = { $cause }
objection-no-check = Nothing attacks the king.
objection-check = The king is attacked by { $mover }.
objection-no-move = There is no legal move at all.
objection-move = There is still a move: the { $kind } can go from { $from } to { $to }.
objection-may-castle = Neither piece has moved, the way is clear, and the king’s three squares are safe.
objection-totals = Counted in pawns, White has { $white }, and Black has { $black }.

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

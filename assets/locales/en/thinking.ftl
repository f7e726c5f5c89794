### How the computer thinks.

thinking = How the computer thinks
thinking-tab-search = Move tree
thinking-tab-parts = Evaluation
thinking-tab-horizon = Horizon
thinking-board = Your board
thinking-example = Example
thinking-pawns = { $whole }.{ $hundredths }
thinking-mate = { $moves ->
    [0] mate
   *[other] mate { $moves }
}

## The tree and its buttons

thinking-depth = { $count } half-moves
thinking-busy = Growing the tree…
thinking-root = Now
thinking-node-waiting = not reached yet
thinking-node-open = no score yet
thinking-node-cut = cut off
thinking-earlier = { $count ->
    [one] { $count } earlier move
   *[other] { $count } earlier moves
}
thinking-later = { $count ->
    [one] { $count } later move
   *[other] { $count } later moves
}
thinking-progress = Step { $step } of { $steps }
thinking-to-start = To the start
thinking-step-back = Previous step
thinking-step-on = Next step
thinking-skip = Skip to the next first move
thinking-to-end = To the end
thinking-play = Play the steps
thinking-pause = Pause

## Pieces of the sentences below. $side is the side that chooses.

thinking-us = { side }
thinking-them = { $side ->
    [white] Black
   *[black] White
}
thinking-for-us = for { side }
thinking-extreme = { $side ->
    [white] highest
   *[black] lowest
}

## One sentence for each step

thinking-start = { $count ->
    [one] { side } has only one move, and the computer will see where it leads.
   *[other] { side } has { $count } moves, and the computer will try them one by one.
}
thinking-key = White wants the highest score, and Black the lowest. One point is about a pawn.
thinking-too-large = So many moves make too big a tree, so it is only two half-moves deep.
thinking-enter = The computer imagines { $move }, and now { thinking-us } has { $count ->
    [one] one reply
   *[other] { $count } replies
} to try.
thinking-leaf-first = After { $move } the computer looks no further, and scores the position: { $score }.
thinking-leaf-better = After { $move } the score is { $score }, the best { thinking-for-us } here so far.
thinking-leaf-worse = After { $move } the score is { $score }, no better { thinking-for-us } than the { $rival } already found.
thinking-leaf-mate = { $move } is checkmate, which is worth more { thinking-for-us } than any pieces.
thinking-leaf-draw = After { $move } the game is a draw, so the score is zero.
thinking-back-up = { side } picks { $best }, the reply with the { thinking-extreme } score, so { $score } goes up the tree to { $move }.
thinking-cut = After { $move } { thinking-us } can get { $score }, but { thinking-them } already has { $rival } another way and will not come here, so { $count ->
    [one] the last reply is
   *[other] the other { $count } replies are
} cut off.
thinking-skipped = The computer never looks at { $move }: this branch was cut off, because it cannot change the choice.
thinking-choice = Done: { thinking-us } picks { $best }, the move with the { thinking-extreme } score, { $score }.
thinking-over-mate = This is checkmate: there are no moves, so no tree grows. Go back a move in the game, or try the example.
thinking-over-stalemate = This is stalemate: there are no moves, so no tree grows. Go back a move in the game, or try the example.

## The switches

thinking-pruning = Pruning
    .detail = Skips branches that can’t matter
thinking-ordering = Move ordering
    .detail = Tries promising moves first
thinking-positions = Positions
thinking-score = Score
thinking-with-neither = With neither
thinking-with-ordering = With ordering
thinking-with-pruning = With pruning
thinking-with-both = With both
thinking-count = { $name }: { $count ->
    [one] { $count } position
   *[other] { $count } positions
}, best score { $score }

## The evaluation

thinking-parts-intro = To score a position without trying any move, the computer adds up these parts. Plus is good for White, and minus for Black. One point is about a pawn, though a pawn is worth less at the start and more near the end.
thinking-parts-over = The game is over here, so there is nothing to add up. Checkmate is worth more than any pieces, and stalemate is zero.
thinking-part-material = Material
    .detail = Who has more and stronger pieces
thinking-part-placement = Piece placement
    .detail = Whose pieces are on good squares
thinking-part-mobility = Mobility
    .detail = Whose pieces have more room
thinking-part-pawns = Pawns
    .detail = Weak, linked and passed pawns
thinking-part-king = King safety
    .detail = Its shelter, and who aims at it
thinking-part-threats = Threats
    .detail = Attacked and pinned pieces
thinking-part-turn = The move
    .detail = A little for whoever moves next
thinking-part-ending = Endgame knowledge
    .detail = Hard-to-win endings and lone kings
thinking-part-total = Total
    .detail = The score of this position

## The horizon effect. $grab takes a knight, $answer takes the queen, and $quiet takes nothing.

thinking-horizon-intro = Every search has to stop somewhere. That edge is its horizon, and what lies beyond it the computer cannot see. Here White is to move, and the search is just one half-move deep. A deeper search makes the same mistake, only further away.
thinking-horizon-without = Without quiescence
    .detail = The computer sees { $grab } win a knight, stops, and happily plays it. The answer { $answer } lies beyond the dashed horizon, and it takes the queen. This is the horizon effect.
thinking-horizon-with = With quiescence
    .detail = Quiescence search goes on past the horizon, with captures only, until all is quiet. Now the computer sees { $answer }, keeps its queen, and plays { $quiet }.
thinking-horizon-chosen = chosen
thinking-horizon-unseen = not seen
thinking-horizon-rejected = rejected

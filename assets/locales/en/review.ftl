analysis-tree = Tree
hint-reasoned = Try { $move }.
    .detail = { $why }
draw-accept-ending = Accept the draw

## The guided review

review-summary = { $who ->
    [person] Your game
    [white] If you had White
   *[black] If you had Black
}
review-key-moment = Key moment { $number } of { $count }
review-first-moment = Show the key moments ({ $count })
review-next-moment = Next key moment
review-next-move = Next move ({ $number } of { $count })
review-return = Back to the review
review-variation = This move was not in the game. The Engine tab can judge it.
review-to-summary = Back to the summary
review-step-through = Step through the game
review-try-again = Try again
review-lesson = Lesson: { $title }

## Many reviews at once

review-accuracies = Accuracy { $white }% and { $black }%
review-backlog = Reviewing game { $number } of { $count }
review-shown = Review { $count }
review-many = Review { $count ->
    [one] { $count } more game
   *[other] { $count } more games
}

## Weak spots

progress-results = Results
progress-weak-spots = Weak spots
progress-reading = Reading your games…
progress-too-few = Reviewed games: { $count } of { $least }
    .detail = Each game that you finish is reviewed in the background. Once there are { $least }, this page shows which mistakes you make most often, and what to practise.
progress-total = Games reviewed: { $count }
progress-habits = Commonest mistakes
    .detail = No kind of mistake keeps coming back.
progress-phases = Accuracy by phase
    .detail = There are too few moves so far.
progress-openings = Results by opening
    .detail = An opening shows here once you have played it twice with one colour.
progress-times = { $count ->
    [one] { $count } time
   *[other] { $count } times
}
progress-positions = Show the positions
progress-puzzles = Puzzles: { $theme }
progress-play-opening = Play this opening
progress-other-player = Games of { $name }

## Records

records = Progress
records-previous = The previous player
records-following = The next player
records-empty = Finish a game against the computer, and its result appears here.
score-win = Win
score-draw = Draw
score-loss = Loss
mark-aided = with undo or hints
mark-set-up = from a set position
records-next = Try level { $level } next
    .detail = { $name } · estimated rating { $rating }

## The table

records-opponent = Opponent
records-people = Other people
records-legend = + wins, = draws, − losses. * How many of them had undo, hints or a set position: those are not rated and set no record.
records-row = { $name }. Wins: { $wins }, draws: { $draws }, losses: { $losses }, marked: { $marked }

## The rating and the bests

records-rating = Rating { $rating }
records-rated-games = { $count ->
    [one] an estimate · { $count } game
   *[other] an estimate · { $count } games
}
records-unrated = No rating yet
records-unrated-why = It comes from games against the computer that are played from the start, with no undo and no hints.
records-best = Best level beaten
records-fastest = Fastest win
records-fastest-value = { $count ->
    [one] { $count } move, level { $level }
   *[other] { $count } moves, level { $level }
}
records-streak = Wins in a row now
records-longest = Longest winning streak

## Choosing an opponent

opponents-title = Choose an opponent
opponent-strength = { $level ->
    [12] Level 12 · Full strength
   *[other] Level { $level } · { $rating }
}
opponent-strength-brief = Level { $level }
opponent-beaten = You have beaten this opponent
opponent-like-a-person = Plays like a person rated { $rating }
opponent-full-strength = The engine at full strength
opponent-unplayed = You have not played each other yet.
opponent-score = You: { $wins } won, { $draws } drawn, { $losses } lost
opponent-help = Help during the game
opponent-help-none = None
opponent-help-coach = Warn me of blunders
opponent-play = Play
opponent-more = Other times, names and more choices
opponent-change = Choose an opponent
clock-none-brief = None
even-match = Even match · { $rating }
even-match-brief = Even match · { $rating }
even-match-explained = The opponent plays at your rating, and follows it as it rises and falls.
openings-title = Choose an opening to practise
start-opening = Opening
start-opening-named = Start: { $name }
setting-instant-replies = Opponents answer at once
    .detail = Otherwise they take time to think, as people do.

## The end of a game

ending-rating = Your rating: { $rating } ({ $change })
ending-set-up = A game from a chosen position is not rated.
ending-aided = A game with help is not rated.
ending-first-win = Your first win against this opponent!
ending-play-on = Play on to mate
ending-next = Next: { $name }
rematch = Rematch

## How each opponent plays. The figures are those of docs/engine.md.

opponent-style = { $level ->
    [1] x
    [2] x
    [3] x
    [4] x
    [5] x
    [6] x
    [7] x
    [8] x
    [9] x
    [10] x
    [11] x
   *[12] x
}

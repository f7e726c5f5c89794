## Choosing an opponent

opponents-title = Choose an opponent
opponent-strength = { $level ->
    [12] Level 12 · Full strength
   *[other] Level { $level } · { $rating }
}
opponent-level = Level { $level }
opponent-strength-brief = { $level ->
    [12] 12 · Top
   *[other] { $level } · { $rating }
}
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

## How each opponent plays. The figures are those of docs/measurements.md.

opponent-style = { $level ->
    [1] Hardly looks at your threats, and seldom stops a mate in one.
    [2] Begins sensibly, but blunders about every third move in a close game.
    [3] Notices a threat of mate in one only six times out of ten.
    [4] Often misses a tactic, and finds a mate in two about half the time.
    [5] Stops most threats of mate, but still blunders about one move in six.
    [6] Plays steadily, and blunders only about one move in ten.
    [7] Almost never misses a mate in one, and usually finds a mate in two.
    [8] Blunders rarely, and finds four mates in two out of five.
    [9] Knows the openings, and answers 1. e4 with the Sicilian as often as with e5.
    [10] Likes the Sicilian best, and blunders only one move in twenty.
    [11] Calculates far, and finds most mates in three.
   *[12] Does not imitate people, and always looks for the very best move.
}

record-title = { $title }
game-keep = Keep in My games
game-kept = It is in My games.
game-nothing-to-keep = There is nothing to keep yet.
line-box-hint = Moves, as 7. Qb3! Qe7
typed-line-refused = Nothing was added: look at “{ $token }”.
    .detail = { $cause }
typed-out-of-step = The move numbers do not fit the position.
typed-wrong-result = The position denies this result.
move-menu = All marks, and more for this move
analysis-make-main = Make it the main line
analysis-erase = Erase the arrows and circles
analysis-copy-line = Copy this line (PGN)
copied-line = The line is copied as PGN.
line-add = Add as a variation
line-added = The line is added as a variation.
line-unfold = Show the whole line
line-fold = Fold the line
details-ellipsis = Name and details…
details-title = Name and details
details-name = Name
    .detail = Shown in lists in place of the players
details-white = White
details-black = Black
details-white-rating = Rating
details-black-rating = Rating
details-event = Event
details-site = Place
details-date = Date
    .detail = Year.month.day
details-round = Round
details-result = Result
details-no-result = None
details-bad-date = “{ $text }” is not a date. Write 2026.11.14, 14.11.2026 or the year alone.
details-bad-rating = “{ $text }” is not a rating. Write a whole number from 1 to { $highest }.

# By PGN's numeric annotation glyph.
mark-name = { $mark ->
    [1] Good move
    [2] Mistake
    [3] Brilliant move
    [4] Blunder
    [5] Interesting move
    [6] Dubious move
    [7] The only move
    [10] Equal
    [13] Unclear
    [14] White is slightly better
    [15] Black is slightly better
    [16] White is better
    [17] Black is better
    [18] White is winning
    [19] Black is winning
    [22] Zugzwang
    [32] A lead in development
    [36] With the initiative
    [40] With an attack
    [44] With compensation
    [132] With counterplay
    [138] Time trouble
    [140] With the idea
    [146] Novelty
   *[other] Mark { $mark }
}

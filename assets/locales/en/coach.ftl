analysis = Analysis
menu-analysis = Continue
    .detail = Analysis · move { $move }
analysis-engine = Engine
analysis-empty = Move a piece for either side to begin. A different move adds a variation.
analysis-comment = Comment
    .detail = Add a comment
comment-part = Comment: part { $number } of { $count }
comment-earlier-part = The part before
comment-later-part = The next part
analysis-new = New analysis
analysis-play = Play from here
analysis-promote = Promote the variation
analysis-delete = Delete from this move on
analysis-copied = This is now a copy.
    .detail = The game itself is unchanged, in My games.
analysis-score = White’s score: { $score }
analysis-depth = Depth { $depth }
analysis-paused = Paused
analysis-pause = Pause the engine
analysis-resume = Start the engine
analysis-more-lines = More lines
analysis-fewer-lines = Fewer lines
review = Review
review-begin = Review this game
review-progress = Reviewing: { $percent }%
review-graph = White’s winning chances, move by move
review-accuracy = { $side }: accuracy { $percent }%
review-retry = Try again: { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
review-show-why = Show why
review-show-better = Better line
review-annotate = Write the review into the notes
review-annotated = The review is in the notes.
    .detail = A PGN file will now have it too.
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
flaw = { $grade }: { $move }
    .detail = { $text }
retry-title = Mistake { $number } of { $count }
retry-task = Find a better move for { $side ->
        [white] White
       *[black] Black
    }.
    .detail = In the game it was { $move }. Any good move counts.
wrong-inferior = There is a stronger move.
    .detail = Take this one back and look again.
setting-coach = Coach
    .detail = Warns of a blunder, and offers to take it back.
coach-play-on = Play on
coach-take-back = Take it back
player-opponent = Opponent
engines = Engines
engines-ellipsis = Engines…
engines-explained = Add any chess program that speaks UCI, such as Stockfish, to analyse with it or to play against it. A game against one has the side, clock and start that you last chose.
engines-path = The program’s path
    .detail = The program’s path, such as /usr/games/stockfish
engines-add = Add
engines-checking = Checking…
engines-browse = Browse…
engines-own = Built in
engines-analyse = Use for analysis
engines-play = Play
engines-remove = Remove from the list
dialog-engine-title = Choose a UCI engine
engine-added = { $name } was added.
engine-not-uci = { $name } was not added.
    .detail = It does not answer as a UCI engine.
engine-not-started = { $name } could not be started.
    .detail = { $cause }
engine-unknown = { $name } is not among your engines.
    .detail = Add it under Settings, Engines. The game is kept.
engine-crashed = { $name } has crashed.
    .detail = Nothing is lost.
engine-hung = { $name } does not answer.
    .detail = It has been closed. Nothing is lost.
engine-illegal = { $name } made an illegal move.
    .detail = “{ $move }” was not played. Nothing is lost.
engine-no-chess960 = { $name } cannot play Chess960.
engine-replace = Let Tura play
engine-retry = Try again
puzzles = Puzzles
puzzles-solve = Solve puzzles
    .detail = Your rating: { $rating } · Puzzles: { $count } · To repeat today: { $due }
puzzles-by-theme = By theme
puzzles-own-explained = Review a game, and your blunders become puzzles. You have { $count }.
puzzles-weakest = Your themes, the weakest first
puzzles-total = Solved at the first try: { $solved } of { $count }
puzzles-share = { $solved } of { $count }
puzzles-none = There is no such puzzle.
puzzles-import = Import Lichess puzzles…
puzzles-importing = Importing: { $percent }%
puzzles-imported = Puzzles imported: { $count }.
puzzles-imported-some = Puzzles imported: { $count }.
    .detail = Rows left out because they are not valid puzzles: { $skipped }. The first is on line { $line }.
puzzles-import-failed = Nothing was imported from { $file }.
    .detail = { $cause }
puzzles-unreadable = The imported puzzles cannot be read.
    .detail = { $cause }
puzzles-no-column = Its first line names no column { $name }.
puzzles-none-in-file = It holds no valid puzzle.
puzzles-cancelled = The import was cancelled.
dialog-puzzles-title = Import puzzles
dialog-puzzles = Puzzles (CSV, ZST)
puzzle-task = Find the best move for { $side ->
    [white] White
   *[black] Black
}.
puzzle-own-task = Find a good move for { $side ->
        [white] White
       *[black] Black
    }.
    .detail = You went wrong here in one of your games.
puzzle-rating = Your rating: { $rating }{ $change }
puzzle-about = Difficulty: { $rating }
    .detail = { $themes }
theme = { $theme ->
    [own] My own blunders
    [mateIn1] Mate in one
    [mateIn2] Mate in two
    [mateIn3] Mate in three
    [backRankMate] Back-rank mate
    [fork] Fork
    [pin] Pin
    [skewer] Skewer
    [discoveredAttack] Discovered attack
    [hangingPiece] Hanging piece
    [promotion] Promotion
    [endgame] Endgame
   *[any] Puzzles
}
puzzles-damaged = The file is damaged or cut short.

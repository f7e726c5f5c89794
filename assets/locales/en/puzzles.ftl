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

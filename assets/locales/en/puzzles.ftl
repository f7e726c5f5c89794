puzzles = Puzzles
puzzle = Puzzle
puzzles-solve = Solve puzzles
    .detail = { $count ->
        [0] Your rating: { $rating }. It grows as you solve.
       *[other] Your rating: { $rating } · Solved at the first try: { $solved } of { $count }
    }
puzzles-difficulty = Difficulty
puzzles-difficulty-name = { $step ->
    [0] Much easier
    [1] Easier
    [3] Harder
    [4] Much harder
   *[2] At my level
}
puzzles-ladder = Ladder
    .detail = { $solved ->
        [0] First puzzles, with few pieces
       *[other] First puzzles: { $solved } of { $count }
    }
puzzles-rush = Rush
    .detail = { $best ->
        [0] How many in three minutes?
       *[other] Three minutes. Your best: { $best }
    }
puzzles-repeat = Repeat
    .detail = { $count ->
        [0] Nothing to repeat today
       *[other] Due today: { $count }
    }
puzzles-own = My mistakes
    .detail = { $count ->
        [0] They come from reviewed games
       *[other] From your games: { $count }
    }
puzzles-repeating = Repeating
puzzles-repeated = You have repeated all of today’s puzzles.
puzzles-by-theme = By theme
puzzles-count = Puzzles: { $count }
puzzles-share = Solved: { $solved } of { $count }
puzzles-weakest = Your weakest: { $solved } of { $count }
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
puzzles-damaged = The file is damaged or cut short.

puzzle-side = You play { $side ->
    [white] White
   *[black] Black
}
puzzle-aim = { $aim ->
    [mate] Give mate in { $moves ->
        [1] one move
       *[other] { $moves } moves
    }
    [promote] Promote a pawn
    [piece] Win a piece
    [profit] Take more than you give
    [good] Find a good move
   *[best] Find the best move
}
puzzle-aim-reached = { $aim ->
    [mate] You gave mate in { $moves ->
        [1] one move
       *[other] { $moves } moves
    }
    [promote] You promoted a pawn
    [piece] You won a piece
    [profit] You took more than you gave
    [good] You found a good move
   *[best] You found the best play
}
puzzle-rating = Your rating: { $rating }
puzzle-unrated = These change no rating
puzzle-left = Left to repeat: { $count }
puzzle-difficulty = Difficulty: { $rating }
puzzle-analyse = Open on the analysis board
puzzle-done = Done

ladder = Ladder
ladder-next = Step { $number } of { $count }. Take your time: a slip costs no rating here.
ladder-climbed = You have climbed every step!
    .detail = Now try puzzles with more pieces.
ladder-place = Puzzle { $number } of { $count }
ladder-solved = { $solved } of { $count }
ladder-stars = Stars: { $count } of 3
ladder-step = { $step ->
    [queen-mate] Mate with the queen
    [rook-mate] Mate with the rook
    [find] Spot the free piece
    [minor-mate] Mate with a small piece
    [knight-fork] The knight’s fork
    [skewer] The skewer
    [fork] Other forks
    [promote] A new queen
    [mate-in-two] Mate in two
   *[take] Take a free piece
}

rush = Rush
rush-start = Start
    .detail = The clock starts at once.
rush-again = Once more
    .detail = New puzzles, and three minutes.
rush-best = { $best ->
        [0] No score yet
       *[other] Your best: { $best }
    }
    .detail = Each solved puzzle is a point.
rush-score = Solved: { $score }
    .detail = Your best: { $best }
rush-record = Solved: { $score }
    .detail = A new best!
rush-rule-time = Three minutes
    .detail = Solve as many puzzles as you can. Your rating does not change.
rush-rule-lives = Three lives
    .detail = A wrong move costs one, and the next puzzle comes.
rush-rule-rise = Harder and harder
    .detail = The first puzzles are very easy. At the end you can look at any of them again.
rush-tried = Click a puzzle to look at it again
rush-solved = Puzzle { $number }, solved
rush-missed = Puzzle { $number }, missed
rush-solved-so-far = Solved: { $score }
rush-lives = Lives: { $count }
rush-no-time = Time is up!
rush-over = The rush is over

theme-idea = { $theme ->
    [own] You went wrong here in one of your games. Any good move will do.
    [mateIn1] Attack the king so that nothing can save it.
    [mateIn2] The first move leaves no defence, and the second gives mate.
    [mateIn3] Look at checks first: they leave the fewest replies.
    [backRankMate] The king’s own pieces shut it in at the edge of the board.
    [fork] One piece attacks two at once, and only one can get away.
    [pin] A piece cannot move, because a dearer one stands behind it.
    [skewer] The attacked piece steps aside, and you take the one behind it.
    [discoveredAttack] One piece steps aside, and the one behind it attacks.
    [hangingPiece] A piece that nothing guards can be taken for free.
    [promotion] A pawn that reaches the far side becomes a queen, or another piece.
   *[endgame] Few pieces are left, so every move counts.
}
theme = { $theme ->
    [own] My mistakes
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
    [mate] Any checkmate
    [mateIn4] Mate in four
    [mateIn5] Mate in five or more
    [advancedPawn] Advanced pawn
    [advantage] Gaining the advantage
    [anastasiaMate] Anastasia’s mate
    [arabianMate] Arabian mate
    [attackingF2F7] Attack on f2 or f7
    [attraction] Decoy
    [balestraMate] Balestra mate
    [bishopEndgame] Bishop ending
    [blindSwineMate] Mate by two rooks
    [bodenMate] Boden’s mate
    [capturingDefender] Removing the guard
    [castling] Castling
    [clearance] Clearance
    [collinearMove] Move along the line
    [cornerMate] Corner mate
    [crushing] Crushing blow
    [defensiveMove] Defence
    [deflection] Deflection
    [discoveredCheck] Discovered check
    [doubleBishopMate] Mate by two bishops
    [doubleCheck] Double check
    [dovetailMate] Dovetail mate
    [enPassant] En passant
    [epauletteMate] Epaulette mate
    [equality] Saving the game
    [exposedKing] Exposed king
    [hookMate] Hook mate
    [interference] Interference
    [intermezzo] In-between move
    [killBoxMate] Box mate
    [kingsideAttack] Kingside attack
    [knightEndgame] Knight ending
    [long] Three moves
    [master] Masters’ games
    [masterVsMaster] Master against master
    [middlegame] Middlegame
    [morphysMate] Morphy’s mate
    [oneMove] One move
    [opening] Opening
    [operaMate] Opera mate
    [pawnEndgame] Pawn ending
    [pillsburysMate] Pillsbury’s mate
    [queenEndgame] Queen ending
    [queenRookEndgame] Queen and rook ending
    [queensideAttack] Queenside attack
    [quietMove] Quiet move
    [rookEndgame] Rook ending
    [sacrifice] Sacrifice
    [short] Two moves
    [smotheredMate] Smothered mate
    [superGM] Top grandmasters
    [swallowstailMate] Swallow’s tail mate
    [trappedPiece] Trapped piece
    [triangleMate] Triangle mate
    [underPromotion] Underpromotion
    [veryLong] Four moves or more
    [vukovicMate] Vuković’s mate
    [xRayAttack] X-ray
    [zugzwang] Zugzwang
   *[any] Puzzles
}

## The list

repertoires = Openings
repertoires-empty = Know your first moves by heart
    .detail = A repertoire holds the moves that you mean to play in the opening. Make them on the board, or import a PGN file, such as a Lichess study. Tura then plays the other side, asks again just before you would forget, and shows which replies you are not ready for.
repertoire-new = { $side ->
    [white] New for White
   *[black] New for Black
}
    .detail = Build it on the board
repertoire-new-name = { $side ->
    [white] My openings as White
   *[black] My openings as Black
}
repertoire-import = Import…
    .detail = PGN or a Lichess study
repertoire-counts = { $side ->
    [white] White
   *[black] Black
} · { $learnt } of { $count ->
    [one] { $count } move
   *[other] { $count } moves
} learned
repertoire-to-learn = { $count ->
    [one] { $count } move to learn
   *[other] { $count } moves to learn
}
repertoire-due = { $count ->
    [one] { $count } move to repeat
   *[other] { $count } moves to repeat
}
repertoire-blank = It has no moves of yours yet.
repertoire-edit = Moves and gaps

## On the board

repertoire-moves = Moves
repertoire-gaps = Gaps
repertoire-start = The starting position
repertoire-unnamed = Your line
repertoire-choose = What will you play here?
    .detail = Make the move on the board, and it joins the repertoire.
repertoire-own-move = Your move here
repertoire-replies = Replies at a rating of { $rating }
repertoire-main = Your main move
repertoire-alternative = Also counts as right
repertoire-warning = A mistake: never asked
repertoire-answer = You answer { $move }
repertoire-unanswered = No answer yet
repertoire-remove = Remove { $move } and what follows
repertoire-prefer = Make { $move } the main move
repertoire-removed = The move is removed.
    .detail = The arrow at the top brings it back.
repertoire-play-on = Play on…
repertoire-name = Name
repertoire-import-more = Import more lines…
repertoire-delete = Delete the repertoire…
repertoire-delete-question = Delete “{ $name }”?
    .detail = Its moves, and the record of what you have learned, cannot be brought back.

## Gaps

job-gaps = The search for gaps
repertoire-covers = Covers { $percent }% of games
repertoire-counting = Counting…
repertoire-aim-moves = Up to move
repertoire-aim-rating = Against rating
repertoire-number = { $number }
repertoire-gaps-heading = Likeliest replies with no answer
repertoire-no-gaps = Every reply up to this move has an answer.

## Import and export

repertoire-import-title = Import a repertoire
repertoire-pasted-name = Pasted lines
repertoire-imported = “{ $name }” is imported.
    .detail = It is for { $side ->
        [white] White
       *[black] Black
    }, and has { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } to learn.
repertoire-merged = The lines are added to “{ $name }”.
    .detail = New moves to learn: { $count }.
repertoire-left-out = { $count ->
    [one] { $count } game or chapter was left out.
   *[other] { $count } games or chapters were left out.
}
    .detail = { $cause } The rest is imported. { $rest }
repertoire-detached = No line from the starting position leads to where the chapter begins.
repertoire-no-moves = It holds no moves.
repertoire-too-large = Nothing was added.
    .detail = A repertoire holds at most { $limit } positions. Split it into several.
repertoire-exported = The repertoire is exported.
    .detail = { $path }

## The drill

drill-learn = Learn
drill-begin = Repeat
drill-all = Practise all
drill-from-here = Practise from here
drill-nothing = There is no move of yours to ask for here.
drill-progress = { $done } of { $count }
drill-ask = Your move
    .detail = What do you play here as { $side ->
        [white] White
       *[black] Black
    }?
drill-again = Once more
    .detail = You missed this one a moment ago.
drill-right = Right!
drill-comment = Right!
    .detail = { $text }
drill-wrong = { $played } is not your move here.
    .detail = Play { $move }. This position comes back tomorrow.
drill-shown = Your move here is { $move }.
    .detail = Play it now. This position comes back tomorrow.
drill-reveal = Show the move
drill-go-on = Go on
drill-finish = Done
drill-done = { $right } of { $count } at the first try
    .detail = { $next }
drill-next = { $days ->
    [0] There is more to repeat today.
    [1] The next repetition is tomorrow.
   *[other] The next repetition is in { $days } days.
}

## In the review

repertoire-followed = The game kept to “{ $name }”.
    .detail = It followed your line up to move { $move }.
repertoire-left = { $who ->
    [person] You left your repertoire with { $move }.
    [opponent] Your opponent left your repertoire with { $move }.
    [white] White left the repertoire with { $move }.
   *[black] Black left the repertoire with { $move }.
}
    .detail = { $remedy }
repertoire-left-expected = “{ $name }” has { $move }.
repertoire-left-unprepared = Click to add an answer to “{ $name }”.

## Home

home-repertoire = Your repertoire
today-openings = { $count ->
    [one] Repeat { $count } opening move
   *[other] Repeat { $count } opening moves
}
today-openings-done = Repeat opening moves
today-openings-why = From your repertoire

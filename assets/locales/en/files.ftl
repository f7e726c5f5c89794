### Saving, opening and the clipboard. A $cause is a whole sentence.

## Saving

saved = The game is saved.
    .detail = { $path }
exported = The game is exported as PGN.
    .detail = { $path }
save-failed = “{ $file }” was not saved.
    .detail = { $cause } Nothing was overwritten.
autosave-failed = This game is not being saved.
    .detail = Tura cannot write to “{ $folder }”. { $cause } Use Save as to keep the game elsewhere.
autosave-unreadable = The last game could not be read.
    .detail = { $cause } The file, autosave.ron, will be kept under another name.
autosave-set-aside = The unreadable autosave is kept.
    .detail = { $cause } The file is now { $file } in the data folder.
previous-game-kept = Your unfinished game is kept.
    .detail = Find it under My games, in the menu.
discard-question = This game is not saved
    .detail = Tura could not write it to the data folder. It will keep trying, but if that fails its latest moves are lost.

## Clipboard

copied-pgn = The game is copied as PGN.
copied-fen = The position is copied as FEN.
paste-empty = There is no text to paste.
    .detail = Copy a game as PGN, or a position as FEN, first.
paste-failed = The pasted text could not be read.
    .detail = { $cause }

## The Open screen

file-reading = Reading…
open-pasted-title = Pasted games
open-import = Add them all to My games
open-reading = Reading… { $count ->
    [one] { $count } game so far
   *[other] { $count } games so far
}
open-count = { $count ->
    [0] No game could be read.
    [one] { $count } game
   *[other] { $count } games: pick one
}
open-failed-count = { $count ->
    [one] Show the game that could not be read
   *[other] Show the { $count } games that could not be read
}
open-back-to-games = Back to the games
open-bad-game = Game { $game } could not be read.
open-length = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
open-repairs = { $count ->
    [one] { $count } flaw repaired
   *[other] { $count } flaws repaired
}
open-unfinished = Unfinished
open-failed = “{ $file }” could not be opened.
    .detail = { $cause }

## Causes: the disk

io-not-found = There is no such file or folder.
io-permission = Permission was denied.
io-read-only = The disk is read-only.
io-full = The disk is full.
io-is-folder = It is a folder, not a file.
io-not-folder = A file stands where a folder should be.
io-other = The system reports: { $cause }.

## Causes: PGN and saves

read-at-line = Game { $game }, line { $line }: { $cause }
read-at-token = Game { $game }, line { $line }, at “{ $token }”: { $cause }
read-no-game = It holds no game: it is not PGN, a score sheet or a save.
read-not-text = It is not a text file, so it is not PGN or a save.
read-several-games = It holds several games where one was expected.
read-newer = The save has format version { $version }, which needs a newer version of Tura.
read-damaged = The save is damaged: { $cause }.
read-illegal-move = The move is illegal. { $cause }
read-unknown-token = This is not a move, a mark or a result.
read-bad-tag = A tag must look like [Name "value"].
read-bad-start = The starting position is not valid. { $cause }
read-variant = Only chess and Chess960 can be read.
read-unclosed-comment = The comment that opens here never closes.
read-unclosed-variation = The variation that opens here never closes.
read-stray-bracket = This bracket has no partner, and the move numbers are out of step.
read-missing-start = The moves do not begin at move 1, and no position is given.
read-result-conflict = The result contradicts the rest of the game.
read-no-game-within = Reading stopped at line { $line }: no game was found in { $size } MB of text.
read-moves-after-result = The moves go on after this result.
read-wrong-side = { $side ->
    [white] The number gives this move to Black, but White is to move.
   *[black] The number gives this move to White, but Black is to move.
}
read-move-order = The move numbers are out of order, and either order gives a legal game.
read-too-large = The game is over the size limit of { $size } MB.
read-too-many-notes = The game is over the limit of { $count } comments, marks and brackets.
read-in-encoding = { $cause } The letters were read as { $name }. If they look wrong, save the file as UTF-8.
read-other = It cannot be read: { $cause }.

## What was repaired in a game that was read

repaired = { $count ->
        [1] The record had a flaw.
       *[other] The record had flaws: { $number } of { $count }.
    }
    .detail = { $repair }
repair-next = Next flaw
repair-at = Line { $line }, at “{ $token }”: { $what }
repair-stray-bracket = This bracket has no partner, and was left out.
repair-unclosed-variation = This variation never closes. It was ended where the game goes on.
repair-unclosed-comment = This comment never closes. It was ended before the result.
repair-bad-variation = { $cause } The variation was kept as a comment.
repair-unplaced-variation = This variation replaces no move, and was kept as a comment.
repair-misnumbered-variation = The numbers give a move of this variation to the other side, so it was kept as a comment.
repair-moved-variation = This variation was put at the move that its number names.
repair-bad-tag = This tag is damaged, and was kept as a comment.
repair-result-conflict = The record gives two different results. { $result } was kept.
repair-result-against-board = This result was kept, though the mate on the board contradicts it.
repair-move-number = This move number is out of step. The moves were read in the order written.
repair-reordered = The moves were read in the order of their numbers.
repair-next-game = The game has no closing result, and this was taken for the start of the next.
repair-start-above-tags = This FEN above the tags was taken for the starting position.
repair-caption = This looks like moves or a position, but was kept as a comment.
repair-skipped = This looks like moves or a position, but belongs to no game and was left out.
repair-encoding = The letters were read as { $name }. If they look wrong, save the file as UTF-8.
repair-arbiters-score = The record gives two different results. The arbiter's score was kept as a note.
repair-zeros-as-castling = This could be the result of a double forfeit, but was read as castling.
repair-turn = { $side ->
    [white] It is not clear whose move it is. White moves first.
   *[black] It is not clear whose move it is. Black moves first.
}
repair-other = This was repaired: { $cause }.

## Causes: positions

fen-empty = The FEN is empty.
fen-rank-count = The FEN has { $count ->
    [one] { $count } rank
   *[other] { $count } ranks
}, not 8.
fen-rank-length = Rank { $rank } of the FEN has { $count ->
    [one] { $count } square
   *[other] { $count } squares
}, not 8.
fen-unknown-piece = “{ $text }” in the FEN is not a piece.
fen-turn = The side to move must be w or b, not “{ $text }”.
fen-castling = “{ $text }” is not a list of castling rights.
fen-en-passant = “{ $text }” is not an en passant square.
fen-counter = The move counter “{ $text }” is not a whole number.
fen-trailing = “{ $text }” does not belong after a FEN.
setup-no-king = { $side ->
    [white] White has no king.
   *[black] Black has no king.
}
setup-extra-king = { $side ->
    [white] White has more than one king.
   *[black] Black has more than one king.
}
setup-pawn = A pawn cannot stand on { $square }.
setup-kings-touch = The kings stand next to each other.
setup-waiting-side-in-check = The side that is not to move is in check.

## The file dialog

dialog-open-title = Open a file
dialog-import-title = Import games
dialog-save-title = Save the game
dialog-export-title = Export as PGN
dialog-games = Chess games
dialog-saves = Tura save
dialog-pgn = PGN
dialog-all-files = All files
dialog-file = File:
dialog-overwrite = Replace
dialog-overwrite-question = already exists. Replace it?
dialog-needs-name = Type a name.
dialog-name-taken = That name is taken.
dialog-reload = Reload
dialog-working-folder = Go to the working folder
dialog-show-hidden = Show hidden files
dialog-show-system = Show system files
dialog-places = Places
dialog-devices = Drives
dialog-removable = Removable drives
dialog-home = Home
dialog-desktop = Desktop
dialog-documents = Documents
dialog-downloads = Downloads
dialog-music = Music
dialog-pictures = Pictures
dialog-videos = Videos

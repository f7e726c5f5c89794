### Setting up a game, and the position editor. A field's `.detail` shows while it is empty.

new-game = New game
new-game-ellipsis = New game…
menu-computer-options = Choose the level, side, clock and position
menu-friend-options = Choose the names, clock and position
start-game = Start the game

## Players

new-game-opponent = Opponent
mode-friend = Friend
new-game-side = Your side
new-game-level = Level
level-short = Level { $level }
name-own = Your name
    .detail = Optional
name-white = Who plays White
    .detail = A name, if you like
name-black = Who plays Black
    .detail = A name, if you like

## Clock

new-game-clock = Clock
clock-none = No clock
clock-presets-explained = 3+2 gives each side 3 minutes, and 2 more seconds for every move. Pick one, and you can then set any other time.
clock-base = Time for each side
clock-increment = Added for each move

## Starting position

new-game-start = Starting position
start-standard = Standard
start-chess960 = Chess960
start-custom = Custom
chess960-number = Chess960 position, 0 to 959
    .detail = A random one
chess960-bad-number = Type a number from 0 to 959
chess960-position = Position { $number }

## The editor

editor = Position
editor-open = Edit the position…
editor-move = Move pieces
editor-erase = Remove pieces
editor-reset = Reset
editor-clear = Clear
editor-paste = Paste a FEN or a piece list (Ctrl+V)
editor-turn = { $side ->
    [white] White to move
   *[black] Black to move
}
editor-castling = Castling
castling-short = O-O
    .detail = may castle short
castling-long = O-O-O
    .detail = may castle long
editor-text = The position as text
    .detail = A FEN or a piece list, then Enter
editor-advice = Pick a piece and click squares, or drag it onto the board. A right click removes one.
editor-done = Use this position
editor-invalid = This position is not valid.
    .detail = { $cause }
editor-over = The game would be over.
    .detail = { $cause }
editor-unreadable = The text is not a position.
    .detail = { $cause }
list-no-side = A piece list begins with “White:” or “Black:”, not “{ $text }”.
list-unreadable = “{ $text }” is not a piece and a square, like Ke1.
list-square-taken = Two pieces are put on { $square }.

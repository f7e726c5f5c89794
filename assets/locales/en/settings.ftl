### The Settings screen, and files of the data folder that cannot be read.

settings = Settings
close = Close
percent = { $percent }%
step-down = { $name }: less
step-up = { $name }: more

## Appearance

setting-language = Language
language-system = System
setting-interface = Interface
interface-dark = Dark
interface-light = Light
setting-board = Board
board-wood = Wood
board-green = Green
board-blue = Blue
board-contrast = Contrast
setting-scale = Interface scale
scale-limited = { $percent }%: needs a larger window
setting-animation = Animation
animation-off = None
animation-fast = Fast
animation-normal = Normal
animation-slow = Slow

## Play

setting-notation = Notation: { $move }
notation-short = Short
notation-long = Long
notation-figurine = Figurines
setting-sound = Sound
sound-off = Off
setting-premove = Premoves
    .detail = Choose your move while the computer is thinking.
setting-touch-move = Touch-move
    .detail = A piece that you touch must move or be taken. Shift-click adjusts it.
setting-auto-flip = Turn the board after each move
    .detail = With two players, the side to move is at the bottom.
setting-claim-draws = Claim draws for me
    .detail = At threefold repetition and at fifty moves. Otherwise a button appears.

## Files

file-set-aside = “{ $file }” could not be read.
    .detail = { $cause } It is kept in the data folder as { $kept }, and Tura has begun a new one.
file-damaged = It is damaged at line { $line }: { $cause }.
file-newer = It has format version { $version }, which needs a newer version of Tura.

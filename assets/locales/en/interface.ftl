### Menus, buttons and the side panel. A message's `.detail` is shown under its value.

app-name = Tura

## Main menu

menu-friend = Two players
side-random = Random

## Buttons

back = Back
cancel = Cancel
copy-fen = Copy FEN
copy-pgn = Copy PGN
discard = Discard
export-pgn = Export PGN…
flip = Flip the board (F)
help = Help
menu = Menu
more = More
offer-draw = Offer a draw
open = Open
paste = Paste PGN or FEN
quit = Quit
resign = Resign
restart = Restart
save = Save
save-as = Save as…
undo = Undo
seek-start = First position (Home)
seek-back = Previous move (Left arrow)
seek-forward = Next move (Right arrow)
seek-end = Latest position (End)
no-moves-yet = Click a piece and then a square, or drag it there. To type a move, press Enter.
move-box-toggle = Type a move (Enter)
move-box-hint = Type a move; Esc closes

## Players

player-computer = Computer
player-you = You
player-side = { $side ->
    [white] First player
   *[black] Second player
}
players = { $white } against { $black }
players-computer = You against level { $level } ({ level-name })
players-named-computer = { $name } against level { $level } ({ level-name })
material-lead = +{ $lead }

## The line above the moves

status-turn = { $who ->
    [person] Your move
    [white] White to move
   *[black] Black to move
}
status-check = { $who ->
    [person] You are in check
    [white] White is in check
   *[black] Black is in check
}
status-thinking = The computer is thinking…
status-earlier = An earlier position
status-over-plain = Game over
status-over = Game over · { $result }
status-view-only = This game can only be viewed

## Draws and resignation

draw-offered = { $side ->
        [white] White offers a draw.
       *[black] Black offers a draw.
    }
    .detail = The offer lapses when a move is played.
draw-accept = Accept
draw-decline = Decline
draw-declined = The draw is declined.
draw-declined-computer = The computer declines the draw.
    .detail = It wants to play on.
resign-question = Resign this game?
    .detail = { $side ->
        [draw] The other side has too few pieces to give mate, so the game will be drawn.
        [white] White gives up, and Black wins.
       *[black] Black gives up, and White wins.
    }

## Commands that cannot be carried out

refused-computers-turn = It is the computer’s move.
    .detail = Wait for it, or take your move back with Undo.
refused-earlier-position = This is an earlier position.
    .detail = Press End to return to the game.
refused-game-over = The game is over.
    .detail = Undo takes the ending back, and Restart begins a new game.
refused-nothing-to-undo = There is no move to take back.
refused-too-long = The game is too long to record another move.
refused-view-only = This game can only be viewed.
    .detail = It has a passed turn, or moves after the rules had ended it.

## Launch

launch-bad-fen = The position after --fen is not valid.
    .detail = { $cause }
launch-no-data-folder = There is no home folder in which to keep games.
    .detail = Name a folder with --data-dir.
launch-no-display = There is no display to open a window on.
    .detail = Run Tura in a desktop session, and check DISPLAY or WAYLAND_DISPLAY.
launch-no-gpu = No usable graphics driver was found.
    .detail = Tura needs Vulkan, Metal, DirectX 12 or OpenGL. On Debian and Ubuntu, install mesa-vulkan-drivers and libvulkan1; they also work with no graphics card.
graphics-lost = The graphics card stopped working, so Tura has to close.
    .detail = Your game is saved. Start Tura again to go on. The driver said: { $cause }
graphics-lost-unsaved = The graphics card stopped working, so Tura has to close.
    .detail = The latest changes could not be saved. { $failure } The driver said: { $cause }
launch-no-library = A system library is missing.
    .detail = { $cause }

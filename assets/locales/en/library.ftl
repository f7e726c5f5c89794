## My games

library = My games
library-empty = You have no games yet.
    .detail = Every game that you play is kept here, finished or not. Large PGN files and your online games go to Collections.
library-count = { $count ->
    [one] { $figure } game
   *[other] { $figure } games
}
library-count-shown = Found { $part } of { $whole }
library-count-ticked = Ticked { $part } of { $whole }
library-search = Search
    .detail = Name, event or opening
library-kind-any = All games
library-kind-computer = Computer
library-kind-two = Two players
library-kind-imported = Imported
library-kind-no-analyses = No analyses
library-ending-any = Any result
library-white-won = White won
library-black-won = Black won
library-unreadable = “{ $file }” could not be read.

## Deleting

library-delete = Delete
library-restore = Undo delete
library-deleted = { $count ->
        [1] The game is deleted.
       *[other] { $count } games are deleted.
    }
    .detail = Undo delete, or Ctrl+Z, takes that back.
library-restored = { $count ->
    [1] The game is back in the list.
   *[other] { $count } games are back in the list.
}
library-move-failed = “{ $file }” could not be moved.
    .detail = { $cause }

## Import and export

library-open = Open a file…
library-import = Import…
library-export-all = Export all…
library-export-shown = Export these…
library-busy = An import or export is still under way.
    .detail = Wait for it to end, or cancel it.
import-progress = { $count ->
    [one] Importing… { $count } game
   *[other] Importing… { $count } games
}
import-counts = Added: { $done }. Already here: { $duplicates }. Unreadable: { $failed }.{ $repaired ->
    [0] { "" }
   *[other] { " " }With repairs: { $repaired }.
}
import-repaired-game = Game { $game } was added with a repair.
import-show-repairs = Show the repairs and errors: { $count }
import-done = The import is finished.
    .detail = { $counts }
import-cancelled = The import was cancelled.
    .detail = { $counts }
import-stopped = The import could not go on.
    .detail = { $cause } { $counts }
export-progress = { $count ->
    [one] Exporting… { $count } game
   *[other] Exporting… { $count } games
}
export-done = { $count ->
    [one] Exported { $count } game.
   *[other] Exported { $count } games.
}
    .detail = { $path }
export-cancelled = The export was cancelled, and no file was written.

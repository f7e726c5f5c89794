### Undo, the questions before a step that cannot be undone, and work that has failed.

## Undo

redo = Put the move back
refused-nothing-to-redo = There is nothing to put back.
analysis-undo = Undo ({ $modifier }+Z)
analysis-redo = Redo ({ $modifier }+Shift+Z)
analysis-nothing-to-undo = There is nothing to undo.
analysis-deleted = The moves are deleted.
    .detail = Undo, or Ctrl+Z, brings them back.
notes-kept = The notes are safe.
    .detail = The game with its comments and variations is in My games. You are playing on in a copy.

## Questions

restart-question = Start this game again?
    .detail = The moves played so far are kept in My games.
discard-go-on = Go on
network-abandon-question = Give this game up?
    .detail = It is kept with no result, and you cannot go on with it over the network.
network-delete-question = Delete the network game?
    .detail = It is still going on. Your opponent will be left waiting.
engines-remove-question = Remove { $name }?
    .detail = The program itself stays on this computer.
save-changed-question = The file has changed
    .detail = Something else has written to “{ $file }” since Tura last did. Replacing it loses those changes.
save-remarks-question = The file has remarks
    .detail = “{ $file }” has // or /* remarks that were typed into it. Replacing it loses them.
quit-busy-question = Tura is still at work
    .detail = { $job } is not finished. Quitting stops it.
quit-unsaved-question = Not everything is saved
    .detail = Tura cannot write to its data folder. { $cause }
quit-retry = Try again

## Failures

save-postponed = “{ $file }” was not saved.
    .detail = { $cause } Tura will keep trying.
computer-failed = The engine has stopped because of a fault.
    .detail = Nothing is lost.
job-died = Something went wrong inside Tura.
    .detail = { $job } has stopped. The file tura.log in the data folder says why.

## The names of work that runs in the background, as the subject of a sentence

job-analysis = The analysis
job-engine = The check of an engine
job-exercise = The check of your move
job-export = The export
job-import = The import
job-listing = The listing of games
job-openings = The naming of openings
job-puzzles = The search for puzzles
job-reading = The reading of a file
job-review = The review
job-saving = The saving of a file
job-fonts = The search for fonts
job-screen-reader = The link to the screen reader
job-sound = The sound
job-thinking = The computer’s search

## The list of collections

collections = Collections
collections-none = A collection keeps any number of games in one file, to be searched by player, opening or position. Import a PGN file, or fetch your games from Lichess or Chess.com.
collection-size = { $size } MB
collection-own = you play as { $name }
collection-new = New…
collection-new-title = A new collection
collection-create = Create
collection-name = Name
collection-rename = Rename
collection-rename-title = Rename the collection
collection-created = “{ $name }” is ready.
    .detail = Open it to import games.
collection-deleted = “{ $name }” is deleted.
    .detail = Undo delete, or Ctrl+Z, brings it back.
collection-restored = “{ $name }” is back in the list.
collection-empty = This collection has no games yet.
    .detail = Import adds those of a PGN file, plain or packed as .zst.
collection-offer = This file has many games
    .detail = As a collection they can be sorted and searched, by position too. The file itself stays as it is.
collection-make = Make a collection
collection-edited = Your changes are saved in “{ $name }”.
collection-not-edited = “{ $name }” was not changed.
    .detail = { $cause } Your version goes to My games.
job-search = The search for games
job-fetch = The fetching of games
thousands-separator = ,

## Why a collection could not do something. A $cause is a whole sentence.

collection-failed = That did not work for “{ $name }”.
    .detail = { $cause }
collection-missing = There is no such collection any more.
collection-foreign = The file is not a collection of Tura’s.
collection-damaged = The file is damaged: { $cause }.
collection-busy = Another program is using the file.
collection-no-game = The game is no longer in the collection.
collection-game-changed = The game has been changed there since you opened it.
collection-bad-name = A name has 1 to 80 letters, and none of / \ : * ? " < > |
collection-cancelled = It was cancelled.

## Online games

fetch-ellipsis = Online games…
fetch-title = Fetch online games
fetch = Fetch
fetch-new = Fetch new games
fetch-site = Site
fetch-name = User name
    .detail = Or the address of the profile
fetch-own = These are my games
    .detail = They count for your reviews and weak spots.
fetch-note = Tura connects to the site only when you ask, and sends it nothing but this name.
fetch-progress = Fetching from { $site }… Games so far: { $count }
fetch-waiting = { $site } has asked for a pause: { $seconds } s left
fetch-variants = { $variants ->
    [0] { "" }
   *[other] { " " }Other variants, left out: { $variants }.
}
fetch-done = The games of { $name } are fetched.
    .detail = { $counts }{ fetch-variants }
fetch-nothing-new = { $name } has no new games.{ fetch-variants }
fetch-cancelled = The fetch was cancelled. The next one gets the rest.
    .detail = { $counts }
fetch-failed = The games of { $name } could not be fetched.
    .detail = { $cause }
fetch-stopped = Only some games of { $name } were fetched.
    .detail = { $cause } { $counts }
fetch-bad-name = A user name has only Latin letters, digits, - and _.
fetch-unknown-name = { $site } has no such player.
fetch-too-many = { $site } asks for fewer requests. Try again in a minute.
fetch-unreachable = { $site } cannot be reached: { $cause }.
fetch-cut = The connection broke off. Fetch again for the rest.
fetch-status = { $site } answered with error { $status }.
fetch-bad-answer = The answer from { $site } could not be read: { $cause }.

## The table of games

column-white = White
column-white-rating = Elo
    .detail = White’s rating
column-black = Black
column-black-rating = Elo
    .detail = Black’s rating
column-result = Result
column-date = Date
column-event = Event
column-opening = Opening
column-length = Moves
column-sort = Sort by: { $column }
column-ascending = { $column }: ascending
column-descending = { $column }: descending
search-table = Table of games.
    .detail = The arrows move, Enter opens a game, and Space ticks it.
search-tick = Tick
search-ticked = Ticked
search-tick-all = Tick all

## Filters

search-player = Player
    .detail = Type a part of the name
search-player-title = Whose games?
search-choose = Choose
search-anyone = Anyone
search-any-player = Any player
search-either-color = Either colour
search-as-white = As White
search-as-black = As Black
search-result = Result
search-filters = Filters
search-opening = Opening
    .detail = Opening or code
search-least-rating = Lowest rating
    .detail = Elo from
search-most-rating = Highest rating
    .detail = Elo to
search-first-date = First date
    .detail = From date
search-last-date = Last date
    .detail = To date
search-position = Position
    .detail = Only games that reach the position on the board
search-kind = Kind of game
search-clear = Clear the filters
search-bad-rating = “{ $text }” is not a rating.
    .detail = Type a whole number, such as 1500.
search-bad-date = “{ $text }” is not a date.
    .detail = Type it as 2024, 2024-03 or 2024-03-15.
empty-because = { $reason }
    .detail = Games that came to this filter: { $count }.
empty-kind = No game is of this kind.
empty-words = No game has all of these words.
empty-player = This player is in none of the games.
empty-color = The player had this colour in none of the games.
empty-outcome = No game has this result.
empty-rating = No game has ratings in this range.
empty-date = No game was played between these dates.
empty-opening = No game has this opening.
empty-position = No game reaches this position.

## A player’s page

player-openings = Openings
player-score = scores { $score }
player-is-me = This is me
    .detail = Have these games count for your reviews and weak spots.
tally-player = Wins: { $wins }, draws: { $draws }, losses: { $losses }
tally-sides = White won { $wins }, drawn { $draws }, Black won { $losses }

## The opening tree

tree-source = Opening tree
tree-model = What people play
tree-hidden = No opening tree
tree-rating = Their rating
tree-estimate = A model’s estimate for this rating
tree-mean-rating = Mean rating: { $rating }
tree-no-games = None of these games reaches this position.
tree-ends-here = No game goes on from here.
tree-show-games = { $count ->
    [one] Show the game
   *[other] Show the { $figure } games
}

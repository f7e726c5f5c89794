### Home and profiles.

## The first question

welcome = Welcome! How well do you play?
welcome-never = I have never played
    .detail = Learn the moves by playing with the pieces
welcome-rules = I know the rules
    .detail = A game against { home-opponent }, with a coach
welcome-regular = I play regularly
    .detail = A game against { home-opponent }, rated about { $rating }

## Playing

# As it stands after "Play" and "against". It may hold a preposition.
home-opponent = { $level ->
    [12] Tura
   *[other] the { level-name }
}
home-play = Play { home-opponent }
home-strength = { $level ->
    [12] Level 12 · Full strength
   *[other] Level { $level } · rating { $rating }
}
home-change = Change
home-at-this-board = At this board
home-network = A friend’s computer
home-board-is-set = The pieces are ready
home-continue = Continue the game
home-continue-against = Continue against { home-opponent }
home-continue-analysis = Continue the analysis
home-last-game = Last game
home-move = move { $move }

## The tiles

home-learn = Learn
home-lessons = { $done } of { $count } lessons
home-puzzles = Find the winning move
home-progress = Results and weak spots
home-analysis = Board, engine and notes
home-games = Yours, and from files

## Today

today = Today
today-done = All done for today!
today-streak = { $count } days in a row
today-start = Start
today-task-done = Done: { $task }
today-repeat = { $count ->
    [one] Repeat { $count } puzzle
   *[other] Repeat { $count } puzzles
}
today-repeat-why = Another try at what you missed
today-puzzles = Solve { $count } puzzles
today-puzzles-solved = { $count ->
    [0] Chosen for your strength
   *[other] Solved so far: { $count }
}
today-remedy-why = { $mistake }: { $count } of { $total } games
today-lesson-why = Stage: { $stage }
today-course-game = Game: { $title }
today-game = Play a game to the end
today-game-against = Against { home-opponent }
today-game-begun = One is waiting for you

## Profiles

profiles = Profiles
profiles-open = Add or change profiles
profiles-explained = Each profile has its own lessons, puzzles, ratings and games. If you play alone, you need no other.
profile-button = Profile: { $name }
profile-unnamed = Player
profile-in-use = Playing now
profile-switch = Click to switch
profile-edit = Change the name or face: { $name }
profile-delete = Delete the profile: { $name }
profile-deleted = Deleted
profile-restore = Bring back
profile-new = A new profile
profile-editing = Change the profile
profile-name = Name
    .detail = What is your name?
profile-name-blank = This profile needs a name
profile-name-taken = Another profile has this name: type a different one
profile-face = Face
profile-add = Add: { $name }
profile-refused-network = The profile cannot be switched during a network game.
    .detail = Finish the game first.
profile-refused-busy = The profile cannot be switched yet.
    .detail = Still under way: { $job }.
profile-refused-unsaved = The profile cannot be switched until everything is saved.
    .detail = { $cause }

//! Which puzzle comes onto the board, and when.

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_coach::puzzle::{
    Collection, History, Puzzle, RECENT, Wish,
    ladder::{self, STEP_LENGTH},
    rush::Rush,
};
use chess_core::Record;
use chess_store::games::GameDetails;

use super::{Current, LastRush, Mode, Pick, PuzzleCommand, PuzzleHistory, Puzzles, collection};
use crate::{
    base::{
        Closed, Go, Navigation, Notice, Notices, Screen,
        jobs::{Job, Jobs},
        storage::{Folder, Stored},
        text::{Strings, say},
    },
    board::exercise::{ExerciseBoard, ExerciseCommand},
    game::analysis::EditCommand,
    player::today,
};

#[derive(SystemParam)]
pub(super) struct Solving<'w> {
    puzzles: ResMut<'w, Puzzles>,
    history: Res<'w, Stored<PuzzleHistory>>,
    board: Res<'w, ExerciseBoard>,
    navigation: Res<'w, Navigation>,
    notices: ResMut<'w, Notices>,
    jobs: Res<'w, Jobs>,
    folder: Res<'w, Folder>,
    strings: Res<'w, Strings>,
    time: Res<'w, Time<Real>>,
    exercises: MessageWriter<'w, ExerciseCommand>,
    edits: MessageWriter<'w, EditCommand>,
    go: MessageWriter<'w, Go>,
}

pub(super) fn run_commands(
    (mut commands, mut closed): (MessageReader<PuzzleCommand>, MessageReader<Closed>),
    mut solving: Solving,
) {
    if closed.read().any(|it| it.0 == Screen::Puzzle) {
        solving.puzzles.current = None;
    }
    for command in commands.read().cloned() {
        solving.run(command);
    }
    solving.take_pick();
    solving.keep_board();
}

impl Solving<'_> {
    fn run(&mut self, command: PuzzleCommand) {
        match command {
            PuzzleCommand::Choose(theme) => self.choose(theme.map(str::to_owned)),
            PuzzleCommand::ChooseTheme(theme) => self.choose(Some(theme)),
            PuzzleCommand::Repeat => {
                self.puzzles.results.clear();
                self.puzzles.recent.clear();
                self.repeat();
            }
            PuzzleCommand::Ladder => match self.history.next_on_ladder() {
                Some(index) => self.climb(index),
                None => {
                    self.go.write(Go::To(Screen::Ladder));
                }
            },
            PuzzleCommand::Climb(step) => {
                let unsolved = self.history.step_results(step).position(|it| it.is_none());
                self.climb(step * STEP_LENGTH + unsolved.unwrap_or(0));
            }
            PuzzleCommand::Rush => self.pick(|history| Pick::Rush(Rush::new(history, fastrand::u64(..)))),
            PuzzleCommand::LookAgain(index) => {
                let tried = self.puzzles.last_rush.as_ref().and_then(|it| it.rush.tried().nth(index));
                if let Some((puzzle, _)) = tried {
                    self.begin(puzzle.clone(), Mode::AfterRush);
                }
            }
            PuzzleCommand::Next => self.next(),
            PuzzleCommand::Analyse => self.analyse(),
            _ => {}
        }
    }

    fn next(&mut self) {
        match self.puzzles.current.as_ref().map(|it| it.mode.clone()) {
            Some(Mode::Rated(theme)) => self.pick_rated(theme),
            Some(Mode::Repeat) => self.repeat(),
            Some(Mode::Ladder(index)) if (index + 1).is_multiple_of(STEP_LENGTH) => {
                self.leave_for(Screen::Ladder);
            }
            Some(Mode::Ladder(index)) => self.climb(index + 1),
            Some(Mode::AfterRush) => self.leave_for(Screen::Rush),
            // A rush goes on by itself.
            Some(Mode::Rush) | None => {}
        }
    }

    fn choose(&mut self, theme: Option<String>) {
        self.puzzles.results.clear();
        self.pick_rated(theme);
    }

    fn pick_rated(&mut self, theme: Option<String>) {
        let (collection, recent) = (Collection::new(self.folder.puzzles()), self.puzzles.recent.clone());
        self.pick(move |history| {
            let wish = Wish { theme: theme.as_deref(), recent: &recent, ..Wish::of(history) };
            match collection.pick(wish, fastrand::u64(..)) {
                Ok(Some(puzzle)) => Pick::Puzzle(puzzle, Mode::Rated(theme)),
                Ok(None) => Pick::Failed(Notice::refusal(say("puzzles-none"))),
                Err(error) => Pick::Failed(collection::unreadable(&error)),
            }
        });
    }

    fn repeat(&mut self) {
        if let Some(puzzle) = self.history.next_due(today(), &self.puzzles.recent, fastrand::u64(..)) {
            return self.begin(puzzle.clone(), Mode::Repeat);
        }
        if self.history.due(today()) == 0 {
            self.notices.show(Notice::info(say("puzzles-repeated")));
        }
        self.go.write(Go::Forget(Screen::Puzzle));
    }

    fn climb(&mut self, index: usize) {
        if let Some(puzzle) = ladder::puzzles().get(index) {
            self.begin(puzzle.clone(), Mode::Ladder(index));
        }
    }

    /// Off the frame thread, as it may read the disk.
    fn pick(&mut self, pick: impl FnOnce(&History) -> Pick + Send + 'static) {
        let (history, screen) = (History::clone(&self.history), self.navigation.screen());
        self.puzzles.picking = self.jobs.compute(say("job-puzzles"), move |_| (screen, pick(&history)));
    }

    fn take_pick(&mut self) {
        // A player who has gone elsewhere meanwhile is not pulled back.
        match self.puzzles.picking.poll().filter(|(screen, _)| *screen == self.navigation.screen()) {
            Some((_, Pick::Puzzle(puzzle, mode))) => self.begin(puzzle, mode),
            Some((_, Pick::Rush(rush))) => {
                let best_before = self.history.best_rush();
                self.puzzles.last_rush = Some(LastRush { rush, best_before, goes_on_at: None });
                self.rush_on();
            }
            Some((_, Pick::Failed(notice))) => self.notices.show(notice),
            None => {}
        }
    }

    fn rush_on(&mut self) {
        let Some(last) = &mut self.puzzles.last_rush else { return };
        last.goes_on_at = None;
        match last.rush.puzzle().cloned() {
            Some(puzzle) => self.begin(puzzle, Mode::Rush),
            None => self.leave_for(Screen::Rush),
        }
    }

    fn keep_board(&mut self) {
        if self.navigation.screen() != Screen::Puzzle {
            return;
        }
        let goes_on_at = self.puzzles.last_rush.as_ref().and_then(|it| it.goes_on_at);
        match &self.puzzles.current {
            None => {
                self.go.write(Go::Forget(Screen::Puzzle));
            }
            Some(Current { mode: Mode::Rush, .. })
                if goes_on_at.is_some_and(|at| self.time.elapsed_secs_f64() >= at) =>
            {
                self.rush_on();
            }
            // A lesson has had the board meanwhile.
            Some(Current { puzzle, .. }) if self.board.owner() != Screen::Puzzle => {
                self.exercises.write(ExerciseCommand::Begin(Screen::Puzzle, Box::new(puzzle.exercise())));
            }
            Some(_) => {}
        }
    }

    fn begin(&mut self, puzzle: Puzzle, mode: Mode) {
        self.exercises.write(ExerciseCommand::Begin(Screen::Puzzle, Box::new(puzzle.exercise())));
        self.notices.current = None;
        let puzzles = &mut *self.puzzles;
        puzzles.picking = Job::default();
        puzzles.recent.drain(..puzzles.recent.len().saturating_sub(RECENT - 1));
        puzzles.recent.push(puzzle.clone());
        puzzles.current = Some(Current { puzzle, mode, first_try: None, change: 0 });
    }

    fn leave_for(&mut self, screen: Screen) {
        self.go.write_batch([Go::Forget(Screen::Puzzle), Go::To(screen)]);
    }

    fn analyse(&mut self) {
        let Some(Current { puzzle, .. }) = self.puzzles.current.as_ref().filter(|it| it.can_be_analysed())
        else {
            return;
        };
        let mut record = Record::from_position(puzzle.position);
        for &mv in &puzzle.moves {
            if record.add_move(record.end().id(), mv).is_err() {
                break;
            }
        }
        record.set_tag("Event", &self.strings.get(&say("puzzle"))).expect("a standard tag");
        // With its moves given, it goes into My games only once the player adds to it.
        GameDetails { is_analysis: true, given_plies: puzzle.moves.len(), ..default() }.write_to(&mut record);
        self.edits.write(EditCommand::OpenAt(Box::new(record.into()), puzzle.solver(), 1));
    }
}

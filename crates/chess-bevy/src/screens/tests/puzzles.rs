//! The puzzles' screens, clicked through.

use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use chess_coach::{
    Ply,
    puzzle::{Collection, Difficulty, THEMES, ladder::STEPS},
};

use super::*;
use crate::{board::exercise::ExerciseState, player::puzzles::PuzzleHistory};

fn wait_for_board(display: &mut Display) {
    display.wait_for(|world| !world.resource::<Puzzles>().is_picking());
    let began = std::time::Instant::now();
    while display.app.world().resource::<ExerciseBoard>().is_busy() {
        assert!(began.elapsed().as_secs() < 120, "the board never came to rest");
        display.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(300)));
        display.app.update();
        display.app.insert_resource(TimeUpdateStrategy::Automatic);
        std::thread::yield_now();
    }
    display.input(vec![]);
}

fn solve(display: &mut Display) {
    wait_for_board(display);
    let puzzle = display.app.world().resource::<Puzzles>().current.as_ref().unwrap().puzzle.clone();
    for mv in puzzle.moves.iter().skip(1).step_by(2) {
        display.send(ExerciseCommand::Play(Ply { from: mv.from(), to: mv.to(), promotion: mv.promotion() }));
        wait_for_board(display);
    }
    assert_eq!(*display.app.world().resource::<ExerciseBoard>().state(), ExerciseState::Solved);
}

/// Visits each screen before and after something is solved.
pub(super) fn tour(display: &mut Display, check: &mut impl FnMut(&Display)) {
    let pages = |display: &mut Display, check: &mut dyn FnMut(&Display)| {
        for screen in [Screen::Puzzles, Screen::Ladder, Screen::Rush] {
            display.send(Go::To(screen));
            display.wait_for(|world| world.resource::<Puzzles>().counts.is_some());
            check(display);
        }
    };
    pages(display, check);
    display.send(PuzzleCommand::SetDifficulty(Difficulty::Hardest));
    let own = Collection::shipped().iter().find(|it| it.length() == 1).cloned();
    display.send(PuzzleCommand::AddOwn(own.into_iter().collect()));
    let themes =
        ["own", "mateIn3", "backRankMate", "discoveredAttack"].map(|it| PuzzleCommand::Choose(Some(it)));
    for command in themes.into_iter().chain([PuzzleCommand::Climb(4), PuzzleCommand::Rush]) {
        display.send(command);
        wait_for_board(display);
        check(display);
        solve(display);
        check(display);
    }
    pages(display, check);
}

#[test]
fn the_puzzles_screens_fit_in_every_language() {
    let (mut flaws, mut display) = (std::collections::BTreeSet::new(), Display::new(900, 600));
    for locale in Locale::all() {
        display.set(|settings| settings.language = Some(locale));
        tour(&mut display, &mut |display| flaws.extend(display.flaws()));
        for step in 0..STEPS.len() {
            display.send(PuzzleCommand::Climb(step));
            flaws.extend(display.flaws());
        }
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn every_theme_and_step_has_words_of_its_own() {
    for strings in Locale::all().map(Strings::new) {
        let ideas = THEMES.iter().map(|theme| say("theme-idea").with("theme", theme));
        let names = THEMES.iter().map(|theme| say("theme").with("theme", theme));
        let steps = STEPS.iter().map(|step| say("ladder-step").with("step", step.name));
        for phrases in [ideas.collect::<Vec<_>>(), names.collect(), steps.collect()] {
            let texts: std::collections::HashSet<_> = phrases.iter().map(|it| strings.get(it)).collect();
            assert_eq!(texts.len(), phrases.len(), "{texts:?}");
        }
    }
}

#[test]
fn a_mate_in_one_says_its_goal_and_then_that_it_is_reached() {
    let mut display = Display::new(900, 600);
    display.send(Go::To(Screen::Puzzles));
    display.click(&["Mate in one"]);
    wait_for_board(&mut display);
    let is_shown = |display: &Display, text| display.texts.iter().any(|(it, _)| it.text() == text);
    assert!(is_shown(&display, "Give mate in one move"));
    solve(&mut display);
    assert!(is_shown(&display, "You gave mate in one move") && !is_shown(&display, "Give mate in one move"));
    display.click(&["Open on the analysis board"]);
    assert_eq!(display.app.world().resource::<Navigation>().screen(), Screen::Analysis);
    assert_eq!(display.app.world().resource::<Stored<PuzzleHistory>>().solved(), 1);
}

//! The course's screens: what they say, where they lead, and that they fit.

use chess_coach::{
    Ply,
    lesson::{self, Answer},
};

use super::*;
use crate::{base::storage::Stored, player::course::Progress};

impl Display {
    fn open_exercise(&mut self, lesson: &str, exercise: usize) {
        self.send(Bookmark { exercise, ..Bookmark::of_lesson(lesson).unwrap() });
        self.wait_for_exercise();
    }

    fn play_exercise(&mut self, moves: &str) {
        for text in moves.split(' ') {
            let promotion = text.chars().nth(4).and_then(chess_core::Piece::from_char).map(|it| it.kind());
            let (from, to) = (text[..2].parse().unwrap(), text[2..4].parse().unwrap());
            self.send(ExerciseCommand::Play(Ply { from, to, promotion }));
            self.wait_for_exercise();
        }
    }

    fn wait_for_exercise(&mut self) {
        self.wait_for(|world| !world.resource::<ExerciseBoard>().is_busy());
        self.input(vec![]);
    }

    fn course_screen(&self) -> Screen {
        self.app.world().resource::<Navigation>().screen()
    }
}

#[test]
fn a_remark_says_why_in_words_that_have_been_taught() {
    let mut display = Display::new(900, 600);
    for (lesson, exercise, moves, remark) in [
        ("rook", 2, "b2b3 b3b4 b4c4 c4c7 c7g7", "Done!\nYou took 5 moves. For three stars, do it in 2."),
        ("development", 0, "g1h3", "Done!\nBut a knight at the edge"),
        ("promotion", 0, "e7e8n", "Done!\nBut a queen would be much stronger"),
        ("check", 3, "e4f6", "You would lose your knight.\n"),
        ("mate", 1, "h1h2", "That is not even check."),
        ("mate", 0, "a7a8", "Check, but the king gets away.\nNow Black can move the king to "),
    ] {
        display.open_exercise(lesson, exercise);
        display.play_exercise(moves);
        display.node(remark);
        assert_eq!(display.flaws(), [""; 0]);
    }
    display.open_exercise("castling-allowed", 1);
    display.send(ExerciseCommand::Answer(Answer::Yes));
    display.node("Well done!\nNeither piece has moved");
}

#[test]
fn a_lesson_ends_with_its_stars_and_leads_to_a_retry_and_to_the_next() {
    let mut display = Display::new(1280, 800);
    display.send(Go::To(Screen::Learn));
    display.click(&["Never played before?"]);
    for moves in ["d2d7", "a1a6 a6f6 f6f3", "b2b3 b3b7 b7g7", "a1a4 a4c4 c4c8 h1h6 h6f6"] {
        display.play_exercise(moves);
        display.click(&["Next"]);
    }
    display.node("Lesson complete!");
    display.node("Stars: 2 of 3");
    display.click(&["Exercise 3"]);
    display.play_exercise("b2b7 b7g7");
    display.click(&["Next"]);
    display.node("Stars: 3 of 3");
    display.click(&["Next lesson: The bishop", "Back"]);
    assert_eq!(display.course_screen(), Screen::Learn);
    display.node("The rook. Stars: 3 of 3");
}

#[test]
fn every_lesson_fits_in_large_print() {
    let (mut display, mut flaws) = (Display::new(1280, 800), Vec::new());
    for locale in Locale::all() {
        display.set(|settings| settings.language = Some(locale));
        for (lesson, _) in lesson::lessons().enumerate().filter(|(_, it)| it.whole_game().is_none()) {
            display.send(Bookmark { lesson, exercise: 0 });
            flaws.extend(display.flaws());
        }
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn every_stage_and_every_lessons_end_fits_in_every_language() {
    let mut flaws = std::collections::BTreeSet::new();
    // The tall window has nothing scrolled out of sight.
    for (width, height) in [(900, 600), (900, 1400), (1280, 800)] {
        let mut display = Display::new(width, height);
        for locale in Locale::all() {
            display.set(|settings| settings.language = Some(locale));
            let mut progress = Progress::default();
            for (index, lesson) in lesson::lessons().enumerate() {
                // What holds for a whole stage is looked at once.
                let opens_a_stage = lesson::stages().iter().any(|stage| stage.span.start == index);
                if height > 800 && !opens_a_stage {
                    lesson.exercises.iter().for_each(|task| progress.award(task, 2));
                    display.app.insert_resource(Stored::from(progress.clone()));
                    continue;
                }
                display.app.insert_resource(Bookmark { lesson: index, exercise: 0 });
                if opens_a_stage {
                    display.send(Go::Instead(Screen::LessonEnd));
                    flaws.extend(display.flaws());
                }
                display.send(Go::Instead(Screen::Learn));
                flaws
                    .extend(display.flaws().into_iter().filter(|it| height > 600 || !it.ends_with("window")));
                lesson.exercises.iter().for_each(|task| progress.award(task, 1 + index as u8 % 3));
                display.app.insert_resource(Stored::from(progress.clone()));
                display.send(Go::Instead(Screen::LessonEnd));
                flaws.extend(display.flaws());
            }
            display.app.insert_resource(Stored::<Progress>::default());
        }
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}

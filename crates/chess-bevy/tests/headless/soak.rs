//! Seeded random commands on every screen. Each frame checks the piece entities against the position.
//!
//! `TURA_SOAK_COMMANDS` and `TURA_SOAK_SEED` make it longer and different.

use bevy::prelude::*;
use chess_bevy::{
    Screen,
    analysis::{ReviewCommand, Tab},
    board::{Gesture, Ink, Stage, Stroke},
    computer::Question,
    desk::DeskCommand,
    editor::{EditorCommand, Tool},
    learn::Bookmark,
    library::{Library, LibraryCommand},
    network::NetworkCommand,
    session::{GameCommand, Seek, Study},
    settings::Settings,
    storage::{FileCommand, Format, Source},
    terms::{Opponent, TimeControl, Within},
    text::Locale,
    training::TrainingCommand,
};
use chess_coach::{Ply, lesson::Answer};
use chess_core::{Color, Piece, Position, Square};
use fastrand::Rng;

use crate::table::{START, Table, computer_as};

const STARTS: [&str; 4] = [
    START,
    "r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R w KQkq d6",
    "7k/5K2/8/6Q1/8/8/8/8 w",
    "rk5r/8/8/8/8/8/8/RK5R b HAha",
];
const TEXTS: [&str; 7] = [
    "e4",
    "O-O",
    "Кf3",
    "",
    "1. e4 -- 2. d4 {a} (2. c4) e5",
    "1. f3 e5 2. g4 Qh4#\n\n1. e5 *\n\n1. d4 1-0",
    STARTS[1],
];
const SCREENS: [Screen; 14] = [
    Screen::Menu,
    Screen::NewGame,
    Screen::Game,
    Screen::Game,
    Screen::Game,
    Screen::Open,
    Screen::Library,
    Screen::Records,
    Screen::Settings,
    Screen::Help,
    Screen::Learn,
    Screen::Thinking,
    Screen::Puzzles,
    Screen::Network,
];

struct Monkey {
    table: Table,
    rng: Rng,
}

impl Monkey {
    fn pick<T>(&mut self, options: impl IntoIterator<Item = T>) -> T {
        self.rng.choice(options.into_iter().collect::<Vec<_>>()).unwrap()
    }

    fn send_any<M: Message>(&mut self, options: impl IntoIterator<Item = M>) {
        let message = self.pick(options);
        self.table.send(message);
    }

    fn step(&mut self) {
        let (square, text, seconds) =
            (self.pick(Square::all()), self.pick(TEXTS), self.pick([0.1, 1.0, 40.0]));
        match self.rng.u8(..100) {
            0..30 => self.legal_move(),
            30..40 => self.send_any([
                Gesture::Press(Some(square)),
                Gesture::Release(Some(square)),
                Gesture::Adjust(square),
                Gesture::Press(None),
                Gesture::Cancel,
            ]),
            40..42 => self.send_any([Stroke::Begin(square, Ink::Red), Stroke::End(Some(square))]),
            42..52 => self.answer_as_computer(),
            52..64 => self.game_command(text),
            64..71 => self.study(text),
            71..77 => self.exercise(square, text),
            77..81 => self.edit(square, text),
            81..83 => self.file(text),
            83..85 => self.change_settings(),
            85..87 => self.start(),
            87..93 => self.table.wait(seconds),
            _ => {
                let screen = self.pick(SCREENS);
                self.table.show(screen);
            }
        }
    }

    fn legal_move(&mut self) {
        match self.rng.choice(self.table.get::<Stage>().board().plies()) {
            Some(Ply { from, to, .. }) => self.table.drag(&from.to_string(), &to.to_string()),
            None => self.start(),
        }
    }

    fn answer_as_computer(&mut self) {
        if let Some(request) = self.table.mind.requests.try_iter().last() {
            let (revision, moves) = (request.revision, request.game.position().legal_moves());
            let answer = match (request.question, self.rng.choice(moves.iter().copied())) {
                (Question::Move, Some(mv)) => GameCommand::ComputerMove { revision, mv },
                (Question::Hint, Some(mv)) => GameCommand::HintFound { revision, mv },
                (Question::Draw, _) => GameCommand::AnswerDraw { revision, accepts: self.rng.bool() },
                _ => GameCommand::Coached { revision, blunder: None },
            };
            self.table.mind.replies.send((request.ticket, answer)).unwrap();
        }
        self.table.frame();
    }

    fn start(&mut self) {
        let start = Box::new(Position::from_fen(self.pick(STARTS)).unwrap());
        let opponent = self.pick([Opponent::Friend, computer_as(Color::White), computer_as(Color::Black)]);
        let clock = self.pick([None, Some(TimeControl::new(60, 1))]);
        self.table.send(GameCommand::Start { start, opponent, clock });
    }

    fn game_command(&mut self, text: &str) {
        use GameCommand::*;
        let (revision, ply) = (self.table.session().revision(), self.rng.usize(..9));
        let seeks = [
            self::Seek::Start,
            self::Seek::Back,
            self::Seek::Forward,
            self::Seek::End,
            self::Seek::End,
            self::Seek::Ply(ply),
        ];
        let others = [
            Undo,
            Hint,
            Pause,
            Resign,
            OfferDraw,
            ClaimDraw,
            Flip,
            Proceed,
            DropOpponent,
            Restart,
            Typed(text.into()),
            AnswerDraw { revision, accepts: true },
            AnswerDiscard(true),
            Challenge("Nobody".into()),
            Network(NetworkCommand::Reconnect(None)),
            Network(NetworkCommand::Act(chess_net::Action::Resign)),
        ];
        self.send_any(seeks.map(Seek).into_iter().chain(others));
    }

    fn study(&mut self, text: &str) {
        let (session, tab) = (self.table.session(), if self.rng.bool() { Tab::Review } else { Tab::Engine });
        let go = Study::Go(session.serial(), session.record().end().id());
        let studies = [
            Study::Open,
            Study::Open,
            Study::Open,
            go,
            Study::Promote,
            Study::Delete,
            Study::Annotate,
            Study::Comment(text.into()),
        ];
        self.table.app.insert_resource(tab);
        match self.rng.u8(..8) {
            0 => self.send_any([ReviewCommand::Show, ReviewCommand::Cancel, ReviewCommand::Retry(0)]),
            _ => {
                self.send_any(
                    studies.map(GameCommand::Study).into_iter().chain([GameCommand::StartAnalysis]),
                );
            }
        }
    }

    fn exercise(&mut self, square: Square, text: &str) {
        use DeskCommand::*;
        match self.rng.u8(..4) {
            0 => self.send_any(Bookmark::all()),
            1 => self.send_any([
                TrainingCommand::Next,
                TrainingCommand::Choose(Some("own")),
                TrainingCommand::Choose(None),
            ]),
            _ => self.send_any([
                Hint,
                Undo,
                Restart,
                Point(square),
                Answer(self::Answer::Yes),
                Write([text.into(), text.into()]),
            ]),
        }
    }

    fn edit(&mut self, square: Square, text: &str) {
        use EditorCommand::*;
        let piece = Piece::from_char(self.pick("KkQrPp".chars())).unwrap();
        self.send_any([
            Open(Box::default()),
            Choose(Tool::Place(piece)),
            Carry(piece),
            Remove(square),
            Clear,
            Flip,
            Read(text.into()),
            Finish,
        ]);
    }

    fn file(&mut self, text: &str) {
        let (path, pasted) = (self.table.path("game"), Source::Pasted(text.into()));
        let kept = self
            .rng
            .choice(&self.table.get::<Library>().games)
            .map_or(path.clone(), |kept| kept.file.clone());
        if self.rng.bool() {
            let opens = [pasted, Source::File(kept), Source::File(path.clone())]
                .map(|source| FileCommand::Open(source, None));
            self.send_any(
                opens.into_iter().chain([FileCommand::Pick(1), FileCommand::Write(path, Format::Save)]),
            );
        } else {
            use LibraryCommand::*;
            self.send_any([
                Delete(kept.clone()),
                Restore,
                Import(pasted),
                Export(vec![kept], path),
                CancelTransfer,
            ]);
        }
    }

    fn change_settings(&mut self) {
        let (language, mut flag) = (Some(self.pick(Locale::ALL)), || self.rng.bool());
        let mut settings = Settings {
            language,
            premove: flag(),
            touch_move: flag(),
            auto_flip: flag(),
            claim_draws: flag(),
            coach: flag(),
            ..default()
        };
        (settings.analysis.is_paused, settings.analysis.lines) = (flag(), Within::clamped(5));
        self.table.set(|old| *old = settings);
    }
}

#[test]
fn random_commands_cause_no_panic_and_leave_nothing_behind() {
    let number = |name, default| std::env::var(name).map_or(default, |text| text.parse().expect("a number"));
    let mut monkey = Monkey { table: Table::new(), rng: Rng::with_seed(number("TURA_SOAK_SEED", 1)) };
    let entities = |table: &mut Table| {
        // A file that is still being read would replace the new game.
        table.settle();
        table.send(GameCommand::new_game(Opponent::Friend));
        table.cues.clear();
        table.app.world().entities().count_spawned()
    };
    let at_first = entities(&mut monkey.table);
    for thousands in 1..=number("TURA_SOAK_COMMANDS", 4_000).div_ceil(1_000) {
        (0..1_000).for_each(|_| monkey.step());
        assert_eq!(entities(&mut monkey.table), at_first, "after {thousands} thousand");
    }
    assert!(monkey.table.kept_games().len() > 10, "the commands reached the game");
}

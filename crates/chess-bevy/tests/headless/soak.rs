//! Seeded random commands on every screen. Each frame checks the piece entities against the position.
//!
//! `TURA_SOAK_COMMANDS` and `TURA_SOAK_SEED` make it longer and different.

use std::{collections::BTreeSet, fs};

use bevy::prelude::*;
use chess_bevy::{
    base::{Screen, settings::Settings, storage::Stored, text::Locale},
    board::{
        BoardView, Gesture, Ink, Stroke,
        exercise::ExerciseCommand,
        position_editor::{SetupCommand, Tool},
    },
    game::{
        NetworkCommand, Seek,
        analysis::EditCommand,
        computer::Task,
        files::{FileCommand, Listing},
        session::{GameCommand, NewGame},
    },
    player::{
        collections::CollectionCommand,
        course::Bookmark,
        games::{MyGames, MyGamesCommand},
        profiles::ProfileCommand,
        puzzles::PuzzleCommand,
        repertoires::{DrillCommand, LineCommand, RepertoireCommand, Repertoires},
        review::{ReviewCommand, Reviewer},
        search::{GameSet, TableCommand},
        worksheet::SheetCommand,
    },
    screens::analysis::Tab,
};
use chess_coach::{Ply, lesson::Answer};
use chess_core::{Color, Piece, Position, Record, Square};
use chess_store::{
    Bounded,
    game_setup::{Opponent, TimeControl},
    games::{Format, Source},
    profiles::Profiles,
};
use fastrand::Rng;

use crate::harness::{START, TestApp, computer_as};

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
const REPERTOIRE: &str = include_str!("../fixtures/app/repertoire.pgn");
const SCREENS: [Screen; 26] = [
    Screen::Engines,
    Screen::Collections,
    Screen::Collection,
    Screen::Worksheet,
    Screen::Profiles,
    Screen::Opponents,
    Screen::Openings,
    Screen::Positions,
    Screen::Menu,
    Screen::NewGame,
    Screen::Game,
    Screen::Game,
    Screen::Game,
    Screen::Open,
    Screen::MyGames,
    Screen::Results,
    Screen::Settings,
    Screen::Help,
    Screen::Learn,
    Screen::LessonEnd,
    Screen::Thinking,
    Screen::Puzzles,
    Screen::Ladder,
    Screen::Rush,
    Screen::Repertoires,
    Screen::Network,
];

struct Monkey {
    app: TestApp,
    rng: Rng,
    /// The notes that edits have made, and no edit has removed.
    made: BTreeSet<String>,
    /// How many removals of notes were reversed.
    reversed: usize,
}

/// Each comment, and each move of a variation, with the moves that lead to it.
fn notes_of(record: &Record) -> BTreeSet<String> {
    let (mut notes, mut pending) = (BTreeSet::new(), vec![(record.root(), record.start().fen(), false)]);
    while let Some((node, path, is_variation)) = pending.pop() {
        let words = chess_coach::comment::words(node.comment());
        notes.extend((!words.is_empty()).then(|| format!("{path} {{{words}}}")));
        notes.extend(is_variation.then(|| path.clone()));
        for (index, child) in node.children().enumerate() {
            pending.push((child, format!("{path} {:?}", child.mv()), is_variation || index > 0));
        }
    }
    notes
}

impl Monkey {
    fn pick<T>(&mut self, options: impl IntoIterator<Item = T>) -> T {
        self.rng.choice(options.into_iter().collect::<Vec<_>>()).unwrap()
    }

    fn send_any<M: Message>(&mut self, options: impl IntoIterator<Item = M>) {
        let message = self.pick(options);
        self.app.send(message);
    }

    fn step(&mut self) {
        let (square, text, seconds) =
            (self.pick(Square::all()), self.pick(TEXTS), self.pick([0.1, 1.0, 40.0]));
        match self.rng.u8(..105) {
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
            64..71 => (0..3).for_each(|_| self.study(text)),
            71..77 => self.exercise(square, text),
            77..81 => self.edit(square, text),
            81..83 => self.file(text),
            83..85 => self.change_settings(),
            85..87 => self.start(),
            87..92 => self.app.wait(seconds),
            92 => self.collection(text),
            93..96 => self.repertoire(text),
            96 => self.worksheet(),
            97 => self.profile(),
            _ => {
                let screen = self.pick(SCREENS);
                self.app.show(screen);
            }
        }
    }

    fn legal_move(&mut self) {
        match self.rng.choice(self.app.get::<BoardView>().board().plies()) {
            Some(ply) if self.app.screen() == Screen::Analysis => self.edit_record(EditCommand::Play(ply)),
            Some(Ply { from, to, .. }) => self.app.drag(&from.to_string(), &to.to_string()),
            None => self.start(),
        }
    }

    fn answer_as_computer(&mut self) {
        if let Some(request) = self.app.channel.requests.try_iter().last() {
            let (revision, moves) = (request.revision, request.game.position().legal_moves());
            let answer = match (request.task, self.rng.choice(moves.iter().copied())) {
                (Task::Move, Some(mv)) => GameCommand::ComputerMove { revision, mv },
                (Task::Hint, Some(mv)) => GameCommand::HintFound { revision, mv, merit: None },
                (Task::Draw, _) => GameCommand::AnswerDraw { revision, accepts: self.rng.bool() },
                _ => GameCommand::Coached { revision, blunder: None },
            };
            self.app.channel.replies.send((request.ticket, answer)).unwrap();
        }
        self.app.frame();
    }

    fn start(&mut self) {
        let start = Box::new(Position::from_fen(self.pick(STARTS)).unwrap());
        let opponent = self.pick([Opponent::Friend, computer_as(Color::White), computer_as(Color::Black)]);
        let clock = self.pick([None, Some(TimeControl::new(60, 1))]);
        self.app.send(GameCommand::Start(NewGame { start, opponent, clock, ..Default::default() }));
    }

    fn game_command(&mut self, text: &str) {
        use GameCommand::*;
        let (revision, ply) = (self.app.session().revision(), self.rng.usize(..9));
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
            Redo,
            Challenge("Nobody".into()),
            Network(NetworkCommand::Reconnect(None)),
            Network(NetworkCommand::Act(chess_net::Action::Resign)),
        ];
        let command = self.pick(seeks.map(Seek).into_iter().chain(others));
        self.app.confirm(command);
    }

    fn study(&mut self, text: &str) {
        use EditCommand::*;
        let (analysis, tab) =
            (self.app.analysis(), [Tab::Review, Tab::Engine, Tab::Tree][self.rng.usize(..3)]);
        let (node, record) = (analysis.cursor().node, analysis.record());
        let words = format!("{text} note {}", self.rng.u32(..));
        let mut commands = vec![
            Go(analysis.revision(), record.end().id()),
            Comment(node, words.clone()),
            Comment(node, words),
        ];
        commands.extend([
            OpenGame,
            OpenGame,
            OpenGame,
            New,
            Resume,
            Promote,
            Delete,
            Undo,
            Redo,
            Seek(self::Seek::Back),
        ]);
        commands.extend(self.app.get::<Reviewer>().review().cloned().map(Annotate));
        self.app.bevy.insert_resource(tab);
        match self.rng.u8(..12) {
            0 => self.send_any([ReviewCommand::Show, ReviewCommand::Cancel, ReviewCommand::Retry(0)]),
            _ => {
                let command = self.pick(commands);
                self.edit_record(command);
            }
        }
    }

    /// An edit may remove notes, if the opposite command then brings them back.
    fn edit_record(&mut self, command: EditCommand) {
        // A file that is still being read would replace the record between an edit and its undoing.
        self.app.wait_until(|app| !app.get::<Listing>().is_reading());
        // The keys of one comment are one edit, and this ends any that is under way.
        self.app.send(EditCommand::Flip);
        let (before, opening) = (notes_of(self.app.analysis().record()), self.app.analysis().generation());
        self.app.send(command.clone());
        let after = notes_of(self.app.analysis().record());
        if self.app.analysis().generation() != opening {
            return;
        }
        if !before.is_subset(&after) {
            let [back, again] = match command {
                EditCommand::Undo => [EditCommand::Redo, EditCommand::Undo],
                _ => [EditCommand::Undo, EditCommand::Redo],
            };
            self.app.send(back);
            assert_eq!(notes_of(self.app.analysis().record()), before, "reversing {command:?}");
            self.app.send(again);
            assert_eq!(notes_of(self.app.analysis().record()), after, "repeating {command:?}");
            self.reversed += 1;
        }
        self.made.retain(|note| !before.contains(note));
        self.made.extend(after);
    }

    /// Every note that an edit has left is in some file, if only in the trash.
    fn check_notes_on_disk(&mut self) {
        self.app.settle();
        let files = ["data/games", "data/deleted"]
            .into_iter()
            .flat_map(|it| fs::read_dir(self.app.path(it)))
            .flatten();
        // The trash has collections too.
        let saves = files
            .map(|file| file.unwrap().path())
            .filter(|path| path.extension().is_none_or(|it| it != "turadb"));
        let records = saves.map(|path| {
            Record::parse(fs::read(&path).unwrap()).unwrap_or_else(|error| panic!("{path:?}: {error}"))
        });
        let kept: BTreeSet<_> = records.flat_map(|record| notes_of(&record)).collect();
        let lost: Vec<_> = self.made.difference(&kept).collect();
        assert!(lost.is_empty(), "{lost:#?}");
    }

    fn exercise(&mut self, square: Square, text: &str) {
        use ExerciseCommand::*;
        match self.rng.u8(..4) {
            0 => self.send_any(Bookmark::all()),
            1 => self.send_any([
                PuzzleCommand::Next,
                PuzzleCommand::Choose(Some("own")),
                PuzzleCommand::Choose(None),
                PuzzleCommand::Repeat,
                PuzzleCommand::Ladder,
                PuzzleCommand::Rush,
                PuzzleCommand::LookAgain(0),
                PuzzleCommand::Analyse,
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
        use SetupCommand::*;
        let piece = Piece::from_char(self.pick("KkQrPp".chars())).unwrap();
        self.send_any([
            Open(Box::default()),
            Choose(Tool::Place(piece)),
            Carry(piece),
            Remove(square),
            Clear,
            Flip,
            Undo,
            Redo,
            Read(text.into()),
            Finish,
        ]);
    }

    fn file(&mut self, text: &str) {
        let (path, pasted) = (self.app.path("game"), Source::Pasted(text.into()));
        let listed = self.rng.choice(self.app.get::<MyGames>().games.iter()).map(|kept| kept.file.clone());
        let kept = listed.clone().unwrap_or(path.clone());
        if self.rng.bool() {
            let opens = [pasted, Source::File(kept), Source::File(path.clone())]
                .map(|source| FileCommand::Open(source, None));
            self.send_any(
                opens.into_iter().chain([FileCommand::Pick(1), FileCommand::Write(path, Format::Save)]),
            );
        } else {
            use MyGamesCommand::*;
            let others = [Restore, Import(pasted), Export(vec![kept], path), CancelTransfer];
            self.send_any(listed.map(Delete).into_iter().chain(others));
        }
    }

    /// No game of a collection is opened, since its notes would go there and not to a file.
    fn collection(&mut self, text: &str) {
        use CollectionCommand::*;
        let (name, other) = (self.pick(["a", "b"]).to_owned(), self.pick(["a", "b", "?"]).to_owned());
        if self.rng.bool() {
            let import = Import(Source::Pasted(text.into()), Some(name.clone()));
            self.send_any([
                Create(other.clone()),
                import,
                Rename(name.clone(), other),
                Delete(name),
                Restore,
            ]);
        } else {
            self.send_any([
                TableCommand::ShowCollection(name),
                TableCommand::ShowFound(GameSet::MyGames, default()),
                TableCommand::Delete,
                TableCommand::Restore,
            ]);
        }
    }

    fn repertoire(&mut self, text: &str) {
        use RepertoireCommand::*;
        let side = self.pick(Color::ALL);
        let Some(id) = self.rng.choice(self.app.get::<Stored<Repertoires>>().iter()).map(|it| it.id) else {
            return self.app.send(New(side));
        };
        match self.rng.u8(..3) {
            0 => self.send_any([
                New(side),
                Import(Source::Pasted(text.into()), Some(id)),
                Import(Source::Pasted(REPERTOIRE.into()), None),
                SetSide(id, side),
                Delete(id),
            ]),
            1 => self.send_any([LineCommand::Open(id, vec![]), LineCommand::RemoveLast]),
            _ => self.send_any([
                DrillCommand::Due(None),
                DrillCommand::From(id, Box::default()),
                DrillCommand::Reveal,
                DrillCommand::Next,
            ]),
        }
    }

    fn worksheet(&mut self) {
        use SheetCommand::*;
        let index = self.rng.usize(..4);
        self.send_any([OpenLesson(index), AddShown, AddShown, Replace(index, None), Clear]);
    }

    fn profile(&mut self) {
        use ProfileCommand::*;
        let (name, profiles) =
            (self.pick(["Ada", "Bo"]), Profiles::clone(self.app.get::<Stored<Profiles>>()));
        let id = self.pick(&profiles.all).id.clone();
        let newcomer = profiles.named(name).is_none().then(|| Add(profiles.draft(name)));
        self.send_any([Switch(id.clone()), Delete(id.clone()), Restore(id)].into_iter().chain(newcomer));
    }

    fn change_settings(&mut self) {
        let (language, mut flag) = (Some(self.pick(Locale::all())), || self.rng.bool());
        let mut settings = Settings {
            language,
            premove: flag(),
            touch_move: flag(),
            auto_flip: flag(),
            claim_draws: flag(),
            coach: flag(),
            ..default()
        };
        (settings.analysis.is_paused, settings.analysis.lines) = (flag(), Bounded::clamped(5));
        self.app.set(|old| *old = settings);
    }
}

#[test]
fn random_commands_cause_no_panic_lose_no_note_and_leave_nothing_behind() {
    let number = |name, default| std::env::var(name).map_or(default, |text| text.parse().expect("a number"));
    let mut monkey = Monkey {
        app: TestApp::new(),
        rng: Rng::with_seed(number("TURA_SOAK_SEED", 1)),
        made: default(),
        reversed: 0,
    };
    let entities = |app: &mut TestApp| {
        // A file that is still being read would replace the new game.
        app.settle();
        app.send(GameCommand::new_game(Opponent::Friend));
        app.cues.clear();
        app.bevy.world().entities().count_spawned()
    };
    let at_first = entities(&mut monkey.app);
    for thousands in 1..=number("TURA_SOAK_COMMANDS", 4_000).div_ceil(1_000) {
        (0..1_000).for_each(|_| monkey.step());
        assert_eq!(entities(&mut monkey.app), at_first, "after {thousands} thousand");
        monkey.check_notes_on_disk();
    }
    assert!(monkey.app.kept_games().len() > 10, "the commands reached the game");
    assert!(monkey.made.len() > 5 && monkey.reversed > 2, "the commands made and removed notes");
}

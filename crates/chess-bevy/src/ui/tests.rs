//! The interface with no window: egui is given input by hand, and is read back through AccessKit and
//! the text that it paints.

use std::sync::LazyLock;

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiClipboard, EguiContext, EguiPrimaryContextPass,
    egui::{self, Key, accesskit},
};
use chess_ai::Level;
use chess_coach::{
    Board, Refusal, help,
    lesson::{Exercise, Goal},
    review::Review,
};
use chess_core::{Color as Side, IllegalReason, Language, PieceKind, Position, Record};
use chess_net::{Code, Offer, Peer, Status};
use tempfile::TempDir;

use crate::{
    Screen,
    analysis::{ReviewCommand, Tab},
    computer::{Computer, Mind},
    desk::{Desk, DeskCommand},
    editor::EditorCommand,
    learn::Bookmark,
    library::{Library, LibraryCommand},
    logic_plugin,
    network::{Lobby, Network, NetworkCommand},
    notice::{Notice, Notices},
    records::Records,
    session::{GameCommand, Opened, Opponent, Session, TimeControl},
    settings::{Mode, NotationStyle, Program, Settings, SideChoice, StartChoice},
    storage::{DataFolder, FileCommand, Listing, Source, Versioned, Writer},
    text::{Locale, Strings, say},
    training::TrainingCommand,
    window::layout::{self, Layout},
};

pub(super) struct Display {
    pub(super) app: App,
    pub(super) ctx: egui::Context,
    size: egui::Vec2,
    pub(super) nodes: Vec<(accesskit::NodeId, accesskit::Node)>,
    /// Each painted text and its place.
    pub(super) texts: Vec<(std::sync::Arc<egui::Galley>, egui::Rect)>,
    _keep: (Mind, TempDir),
}

impl Display {
    pub(super) fn new(width: u32, height: u32) -> Display {
        let ((computer, mind), home) = (Computer::with_mind(), TempDir::new().unwrap());
        let mut app = App::new();
        app.add_plugins(MinimalPlugins)
            .insert_resource(DataFolder(home.path().to_owned()))
            .insert_resource(computer)
            .init_resource::<EguiClipboard>()
            .add_plugins((logic_plugin, layout::plugin, super::plugin));
        let mut context = EguiContext::default();
        let ctx = context.get_mut().clone();
        ctx.enable_accesskit();
        app.world_mut().spawn(context);
        app.world_mut().spawn((Window { resolution: (width, height).into(), ..default() }, PrimaryWindow));
        let size = egui::vec2(width as f32, height as f32);
        let mut display = Display { app, ctx, size, nodes: vec![], texts: vec![], _keep: (mind, home) };
        display.input(vec![]);
        display
    }

    /// Gives egui the events, and runs until their effect shows.
    pub(super) fn input(&mut self, mut events: Vec<egui::Event>) {
        for _ in 0..3 {
            self.app.update();
            let zoom = self.app.world().resource::<Layout>().zoom;
            let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, self.size / zoom));
            let input = egui::RawInput { screen_rect, events: std::mem::take(&mut events), ..default() };
            let mut output =
                self.ctx.run_ui(input, |_| self.app.world_mut().run_schedule(EguiPrimaryContextPass));
            self.nodes = output.platform_output.accesskit_update.take().unwrap().nodes;
            let text = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
                egui::Shape::Text(text) => {
                    // What is scrolled out of sight lies on nothing.
                    let rect = text.visual_bounding_rect();
                    let seen = egui::Rect::from_x_y_ranges(
                        rect.x_range(),
                        rect.y_range().intersection(clipped.clip_rect.y_range()),
                    );
                    let is_scrolled = clipped.clip_rect != self.ctx.viewport_rect();
                    (!is_scrolled || seen.is_positive())
                        .then(|| (text.galley.clone(), if is_scrolled { seen } else { rect }))
                }
                _ => None,
            };
            self.texts = output.shapes.iter().filter_map(text).collect();
            output.drop_without_applying_deltas();
        }
    }

    pub(super) fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.input(vec![]);
    }

    pub(super) fn wait_for(&mut self, is_done: impl Fn(&World) -> bool) {
        let began = std::time::Instant::now();
        while !is_done(self.app.world()) {
            assert!(began.elapsed().as_secs() < 120, "the work never ended");
            self.app.update();
        }
        self.input(vec![]);
    }

    pub(super) fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut());
        self.input(vec![]);
    }

    pub(super) fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            let event = |pressed| egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: default(),
            };
            self.input(vec![event(true), event(false)]);
        }
    }

    pub(super) fn node(&self, start: &str) -> accesskit::NodeId {
        let is_named =
            |node: &accesskit::Node| node.label().or(node.value()).is_some_and(|it| it.starts_with(start));
        self.nodes
            .iter()
            .find(|(_, node)| is_named(node))
            .unwrap_or_else(|| panic!("nothing is named {start}"))
            .0
    }

    /// Clicks controls by their names, as a screen reader does.
    pub(super) fn click(&mut self, names: &[&str]) {
        for name in names {
            self.click_node(self.node(name));
        }
    }

    fn click_node(&mut self, target_node: accesskit::NodeId) {
        self.input(vec![egui::Event::AccessKitActionRequest(accesskit::ActionRequest {
            action: accesskit::Action::Click,
            target_tree: accesskit::TreeId::ROOT,
            target_node,
            data: None,
        })]);
    }

    pub(super) fn session(&self) -> &Session {
        self.app.world().resource()
    }

    /// Whatever text is cut short, lacks a glyph, leaves the window or lies on another.
    pub(super) fn flaws(&self) -> Vec<String> {
        let mut flaws = Vec::new();
        let is_help = *self.app.world().resource::<Screen>() == Screen::Help;
        for (index, (galley, rect)) in
            self.texts.iter().enumerate().filter(|(_, (it, _))| !it.text().is_empty())
        {
            let text = galley.text().replace('\n', " ");
            let lacks_glyph =
                text.chars().filter(|c| !c.is_ascii()).any(|c| self.draws_alike(c, '\u{10fffd}'));
            let checks = [
                (galley.elided, "is cut short"),
                (lacks_glyph, "lacks a glyph"),
                // Help scrolls, and its lines of mixed styles share their bounds.
                (!is_help && !self.ctx.viewport_rect().contains_rect(*rect), "leaves the window"),
                (
                    !is_help && self.texts[..index].iter().any(|(_, other)| other.intersects(*rect)),
                    "overlaps",
                ),
            ];
            flaws.extend(
                checks.iter().filter(|(fails, _)| *fails).map(|(_, flaw)| format!("“{text}” {flaw}")),
            );
        }
        flaws
    }

    fn draws_alike(&self, a: char, b: char) -> bool {
        let [a, b] = [a, b].map(|c| {
            let galley =
                self.ctx.fonts_mut(|it| it.layout_no_wrap(c.into(), super::theme::regular(16.0), default()));
            galley.rows[0].glyphs[0].uv_rect
        });
        a == b
    }
}

#[test]
fn the_text_of_every_screen_fits_in_every_language() {
    let mut flaws = std::collections::BTreeSet::new();
    for (width, height) in [(900, 600), (1920, 1080)] {
        let mut display = Display::new(width, height);
        for locale in Locale::ALL {
            display.set(|settings| *settings = Settings { language: Some(locale), ..default() });
            tour(&mut display, |display| {
                flaws.extend(display.flaws().into_iter().map(|flaw| format!("{width}: {flaw}")));
            });
        }
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn no_help_page_is_wider_than_the_smallest_window() {
    // Tall, so that nothing is scrolled out of sight, and narrower by the scroll bar that this saves.
    let mut display = Display::new(888, 9000);
    display.send(super::Action::Show(Screen::Help));
    let edge = display.app.world().resource::<Layout>().panel.max.x - 23.0;
    for locale in Locale::ALL {
        display.set(|settings| settings.language = Some(locale));
        for page in chess_coach::help::pages(locale.language()) {
            display.click(&[page.title]);
            let too_wide = display.texts.iter().filter(|(_, rect)| rect.max.x > edge);
            let too_wide: Vec<_> = too_wide.map(|(it, _)| it.text()).collect();
            assert!(too_wide.is_empty() && display.flaws().is_empty(), "{too_wide:?} {:?}", display.flaws());
        }
    }
}

/// Visits My games, Open and Records, empty and full.
fn tour_lists(display: &mut Display, check: &mut impl FnMut(&Display)) {
    let fixture = include_str!("../../tests/fixtures/records-version-1.ron");
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("records.ron"), fixture).unwrap();
    for records in [Records::default(), Records::read(&DataFolder(home.path().to_owned())).unwrap()] {
        display.app.insert_resource(records);
        display.send(super::Action::Show(Screen::Records));
        check(display);
    }
    let games = Source::Pasted("1. e4 c5 1/2-1/2\n\n1. e5 *\n\n1. d4 *".into());
    display.send(FileCommand::Open(games.clone(), None));
    display.wait_for(|world| {
        *world.resource::<Screen>() == Screen::Open && !world.resource::<Listing>().is_reading()
    });
    check(display);

    // Rows that scroll out of sight would count as flaws, so the list is kept short.
    let folder = display.app.world().resource::<DataFolder>().games();
    display.app.world().resource::<Writer>().barrier()();
    std::fs::remove_dir_all(folder).ok();
    let is_done = |world: &World| {
        let library = world.resource::<Library>();
        !library.is_listing && library.transfer.is_none()
    };
    display.send(super::Action::Show(Screen::Library));
    display.wait_for(is_done);
    check(display);
    display.send(LibraryCommand::Import(games));
    display.wait_for(is_done);
    check(display);
    for label in [say("library-kind-imported"), say("library-kind-computer"), say("library-kind-any")] {
        let label = display.app.world().resource::<Strings>().get(&label);
        display.click(&[&label]);
        check(display);
    }
}

/// Hosts on loopback, and has a guest come, make offers and leave.
fn tour_network(display: &mut Display, check: &mut impl FnMut(&Display)) {
    for is_joining in [true, false] {
        display.app.world_mut().resource_mut::<Lobby>().is_joining = is_joining;
        display.send(super::Action::Show(Screen::Network));
        check(display);
    }
    let (code, terms) = (Code::random(), Box::new(Settings::default().new_game.terms()));
    display.send(GameCommand::Network(NetworkCommand::Host(([127, 0, 0, 1], 0).into(), code, terms)));
    check(display);
    let address = display.app.world().resource::<Network>().peer().unwrap().address().to_owned();
    let guest = std::cell::RefCell::new(Peer::join(&address, code, "Bo", std::sync::Arc::new(|| {})));
    display.wait_for(|_| {
        guest.borrow_mut().poll(default()).is_empty() && guest.borrow().status() == Status::Connected
    });
    assert!(guest.borrow_mut().act(chess_net::Action::Offer(Offer::Draw)));
    display.wait_for(|world| world.resource::<Network>().offer().is_some());
    check(display);
    for command in [GameCommand::Typed("e4".into()), GameCommand::Undo] {
        display.send(command);
        check(display);
    }
    drop(guest);
    display.wait_for(|world| world.resource::<Session>().link() == Some(Status::Left));
    check(display);
}

/// Visits the review, the analysis board, the puzzles and the engines.
fn tour_coach(display: &mut Display, check: &mut impl FnMut(&Display)) {
    static REVIEWED: LazyLock<Record> = LazyLock::new(|| {
        let mut record = Record::parse(
            "1. e4 e5 2. Nf3 {Good} (2. f4) Nc6 3. Bc4 Nf6 4. Ng5 d6 5. Nxf7 Qd7 6. Bb5 Qg4 7. f3",
        )
        .unwrap();
        Review::run(&record, 3_000, &Default::default(), &|_| {}).unwrap().store(&mut record);
        record
    });
    let program = Program { name: "Stockfish 15.1".into(), path: "/usr/games/stockfish".into() };
    display.set(|settings| (settings.analysis.is_paused, settings.engines) = (true, vec![program]));
    display.send(GameCommand::Open(Box::new(Opened {
        record: REVIEWED.clone(),
        file: None,
        opponent: None,
    })));
    display.send(ReviewCommand::Show);
    for flaw in Review::stored(&REVIEWED).unwrap().flaws() {
        display.send(GameCommand::Seek(crate::session::Seek::Ply(flaw.ply + 1)));
        check(display);
    }
    display.send(ReviewCommand::Retry(0));
    check(display);
    display.send(GameCommand::StartAnalysis);
    check(display);
    display.app.insert_resource(Tab::Engine);
    for screen in [Screen::Analysis, Screen::Engines, Screen::Puzzles] {
        display.send(super::Action::Show(screen));
        check(display);
    }
    for theme in [None, Some("backRankMate"), Some("discoveredAttack")] {
        display.send(TrainingCommand::Choose(theme));
        check(display);
    }
}

/// Visits every screen, with the choices that make its text longest.
fn tour(display: &mut Display, mut check: impl FnMut(&Display)) {
    let level = Level::new(10).unwrap();
    let clock = Some(TimeControl::new(5400, 30));
    for (mode, start, clock) in [
        (Mode::Computer, StartChoice::Standard, None),
        (Mode::Computer, StartChoice::Standard, Some(TimeControl::new(90, 30))),
        (Mode::TwoPlayers, StartChoice::Chess960, clock),
        (Mode::Computer, StartChoice::Custom, clock),
    ] {
        display.set(|Settings { new_game, scale_percent, .. }| {
            (new_game.mode, new_game.start, new_game.clock, new_game.side) =
                (mode, start, clock, SideChoice::Random);
            new_game.set_level(level);
            *scale_percent = crate::settings::Within::clamped(if clock.is_some() { 130 } else { 100 });
        });
        for screen in [Screen::Menu, Screen::NewGame, Screen::Settings, Screen::Help, Screen::Learn] {
            display.send(super::Action::Show(screen));
            check(display);
        }
    }
    display.set(|settings| settings.scale_percent = Settings::default().scale_percent);
    tour_lists(display, &mut check);
    tour_coach(display, &mut check);
    tour_network(display, &mut check);
    display.send(EditorCommand::Open(Box::default()));
    check(display);
    for text in ["R3k3/8/8/8/8/8/8/4K3 w", "4k3/8/8/8/8/8/8/4K3 w"] {
        display.send(EditorCommand::Read(text.into()));
        check(display);
    }
    let computer = Opponent::Computer { side: Side::Black, level };
    for (opponent, clock, notation) in [
        (computer, None, NotationStyle::Short),
        (computer, clock, NotationStyle::Short),
        (Opponent::Friend, None, NotationStyle::Figurine),
        (Opponent::Friend, clock, NotationStyle::Long),
    ] {
        display.set(|settings| settings.notation = notation);
        let start = Box::new(Position::from_fen("r3k3/1P6/8/8/1b6/2N5/8/4K3 w - - 0 1").unwrap());
        let typed = |text: &str| GameCommand::Typed(text.into());
        for command in [
            GameCommand::Start { start, opponent, clock },
            typed("Ne4"),
            typed("bxa8=Q"),
            GameCommand::Pause,
            GameCommand::Seek(crate::session::Seek::Start),
            GameCommand::OfferDraw,
            GameCommand::Resign,
        ] {
            display.send(command);
            check(display);
        }
    }
}

#[test]
fn seeded_clicks_on_any_control_cause_no_panic() {
    let (mut display, mut rng, mut screens) =
        (Display::new(900, 600), fastrand::Rng::with_seed(1), Vec::new());
    // These would open a socket or a file dialog, or change the names of the others.
    let left_alone =
        ["Invite", "Connect", "Open", "Save", "Export", "Import", "Browse", "Укр", "Рус", "System"];
    for _ in 0..1_200 {
        let is_fair = |node: &accesskit::Node| {
            let name = node.label().unwrap_or_default();
            node.supports_action(accesskit::Action::Click)
                && !left_alone.iter().any(|it| name.starts_with(it))
        };
        // The squares outnumber all else, so most are passed over.
        let is_square = |node: &accesskit::Node| node.label().is_some_and(|it| it.get(2..4) == Some(", "));
        let nodes =
            display.nodes.iter().filter(|(_, node)| is_fair(node) && (!is_square(node) || rng.u8(..16) == 0));
        let targets: Vec<_> = nodes.map(|(id, _)| *id).collect();
        match rng.choice(targets).filter(|_| rng.u8(..20) > 0) {
            Some(target) => display.click_node(target),
            None => display.send(super::Action::Menu),
        }
        screens.push(*display.app.world().resource::<Screen>() as u8);
    }
    screens.sort_unstable();
    screens.dedup();
    assert!(screens.len() >= 12, "only {} screens were reached", screens.len());
}

#[test]
fn a_screen_reader_sets_up_a_game_plays_it_and_hears_the_moves() {
    let mut display = Display::new(1280, 800);
    display.click(&["Choose the names", "3 min + 2 s", "Time for each side: more", "Start the game"]);
    assert_eq!(display.session().clock().unwrap().control, TimeControl::new(240, 2));
    display.click(&["g1, white knight", "f3, empty, a possible move"]);
    let heard = display.node("white knight from g1 to f3. Black to move");
    assert!(
        display.nodes.iter().any(|(id, node)| *id == heard && node.live() == Some(accesskit::Live::Polite))
    );
    display.click(&["Undo", "Menu", "Settings", "Touch-move", "Українська", "Назад"]);
    display.node("Грати вдвох, 4 хв + 2 с");
    assert!(display.app.world().resource::<Settings>().touch_move);
}

#[test]
fn back_leads_to_the_menu_once_the_game_on_the_board_is_deleted() {
    let mut display = Display::new(1280, 800);
    display.send(GameCommand::new_game(Opponent::Friend));
    display.send(GameCommand::Typed("e4".into()));
    display.send(super::Action::Show(Screen::Library));
    display.wait_for(|world| !world.resource::<Library>().is_listing);
    display.click(&["Delete"]);
    display.wait_for(|world| world.resource::<Session>().is_placeholder());
    display.click(&["Back"]);
    assert_eq!(*display.app.world().resource::<Screen>(), Screen::Menu);
}

#[test]
fn the_keyboard_alone_starts_a_game_and_moves_on_the_board() {
    let mut display = Display::new(1280, 800);
    display.press(&[Key::Tab, Key::Tab, Key::Tab, Key::Enter]);
    display.press(&[Key::Tab, Key::Space, Key::ArrowUp, Key::ArrowUp, Key::Enter]);
    display.send(GameCommand::Flip);
    display.press(&[Key::ArrowRight, Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::Space]);
    display.press(&[Key::ArrowUp, Key::ArrowUp, Key::Space]);
    assert_eq!(display.session().line().written, ["e4", "d5"]);
}

#[test]
fn every_exercise_fits_the_smallest_window_with_its_longest_remark() {
    let (mut display, mut flaws) = (Display::new(900, 600), Vec::new());
    for locale in Locale::ALL {
        display.set(|settings| settings.language = Some(locale));
        for place in Bookmark::all() {
            display.send(place);
            flaws.extend(display.flaws());
            // An illegal pawn move has the longest message, and a link.
            let refusal = Refusal {
                reason: IllegalReason::WrongPattern,
                piece: Some(PieceKind::Pawn),
                blame: None,
                culprit: None,
            };
            if place.content().1.exercise.goal.takes_moves() {
                display.app.world_mut().resource_mut::<Notices>().show(Notice::illegal(&refusal));
            } else {
                display.wait_for(|world| world.resource::<Desk>().is_open());
                display.send(DeskCommand::Write(["Ke1 Kh4".into(), String::new()]));
            }
            display.input(vec![]);
            flaws.extend(display.flaws());
        }
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn an_illegal_move_links_to_its_rule_whose_diagram_takes_moves_and_the_clock_waits() {
    let mut display = Display::new(1280, 800);
    let start = Box::new(Position::from_fen("4k3/8/b7/8/8/8/8/4K2R b K").unwrap());
    display.send(GameCommand::Start {
        start,
        opponent: Opponent::Friend,
        clock: Some(TimeControl::new(600, 0)),
    });
    for text in ["Bc4", "O-O"] {
        display.send(GameCommand::Typed(text.into()));
    }
    display.click(&["Read the rule"]);
    display.input(vec![]);
    assert_eq!(display.session().clock().unwrap().running, None);
    let place = help::place_of("castling-through-check").unwrap();
    let title = help::pages(Language::English)[place.page].sections[place.section].title;
    assert!(display.texts.iter().any(|(text, rect)| text.text() == title && rect.min.y < 400.0), "{title}");

    let rook = help::examples()["rook"].frames[1].last.unwrap();
    display.send(super::Action::ReadRule("rook"));
    for square in [rook.from, rook.to] {
        display.click_node(egui::Id::new(("rook", square.index())).accesskit_id());
    }
    display.node(&format!("You played {}–{}", rook.from, rook.to));
    display.send(super::Action::Back);
    assert_eq!(display.session().clock().unwrap().running, Some(Side::White));
}

#[test]
fn a_move_is_written_with_a_letter_button_and_corrected() {
    let mut display = Display::new(900, 600);
    display.set(|settings| settings.language = Some(Locale::Ukrainian));
    let (board, lead_in) = (Board::Chess(Position::new()), Position::new().parse_move("Nf3").ok());
    display.send(DeskCommand::Begin(
        Screen::Lesson,
        Box::new(Exercise { board, lead_in, goal: Goal::WriteMove, arrows: vec![] }),
    ));
    display.wait_for(|world| world.resource::<Desk>().is_open());
    display.click(&["кінь"]);
    display.input(vec![egui::Event::Text("f4".into())]);
    display.click(&["Перевірити"]);
    display.node("Є помилка.\nПогляньте на поле ще раз: вертикаль f, горизонталь 3.");
    display.press(&[Key::Backspace]);
    display.input(vec![egui::Event::Text("3".into())]);
    display.press(&[Key::Enter]);
    display.node("Чудово!");
}

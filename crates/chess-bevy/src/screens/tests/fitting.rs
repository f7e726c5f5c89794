//! No text is cut short, overlaps or lacks a glyph, on any screen and in any language.

use super::*;
use crate::player::review::Reviewer;

#[test]
fn the_text_of_every_screen_fits_in_every_language() {
    let mut flaws = std::collections::BTreeSet::new();
    for (width, height) in [(900, 600), (1920, 1080)] {
        let mut display = Display::new(width, height);
        for locale in Locale::all() {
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
    display.send(Go::To(Screen::Help));
    let edge = display.app.world().resource::<Layout>().panel.max.x - 23.0;
    for locale in Locale::all() {
        display.set(|settings| settings.language = Some(locale));
        for page in chess_coach::help::pages(locale) {
            display.click(&[page.title]);
            let too_wide = display.texts.iter().filter(|(_, rect)| rect.max.x > edge);
            let too_wide: Vec<_> = too_wide.map(|(it, _)| it.text()).collect();
            assert!(too_wide.is_empty() && display.flaws().is_empty(), "{too_wide:?} {:?}", display.flaws());
        }
    }
}

/// Visits My games, the collections, Open and the results, empty and full.
fn tour_lists(display: &mut Display, check: &mut impl FnMut(&Display)) {
    let fixture = include_str!("../../../tests/fixtures/records-version-1.ron");
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("records.ron"), fixture).unwrap();
    for records in [Results::default(), Results::read(&DataFolder::new(home.path().to_owned())).unwrap()] {
        display.app.insert_resource(Stored::from(records));
        display.send(Go::To(Screen::Results));
        check(display);
    }
    let games = Source::Pasted("1. e4 c5 1/2-1/2\n\n1. e5 *\n\n1. d4 *".into());
    display.send(FileCommand::Open(games.clone(), None));
    display.wait_for(|world| {
        world.resource::<Navigation>().screen() == Screen::Open && !world.resource::<Listing>().is_reading()
    });
    check(display);

    // Rows that scroll out of sight would count as flaws, so the list is kept short.
    let folder = display.app.world().resource::<Folder>().games();
    display.app.world().resource::<Writer>().barrier()();
    std::fs::remove_dir_all(folder).ok();
    let is_done = |world: &World| {
        let library = world.resource::<MyGames>();
        !library.is_listing() && library.transfer().is_none()
    };
    display.send(Go::To(Screen::MyGames));
    collections::wait_for_rows(display);
    check(display);
    display.send(MyGamesCommand::Import(games));
    display.wait_for(is_done);
    collections::wait_for_rows(display);
    check(display);
    for label in [say("search-filters"), say("search-tick-all"), say("collections")] {
        let label = display.app.world().resource::<Strings>().get(&label);
        display.click(&[&label]);
        check(display);
    }
}

/// Hosts on loopback, and has a guest come, make offers and leave.
fn tour_network(display: &mut Display, check: &mut impl FnMut(&Display)) {
    for is_joining in [true, false] {
        display.app.world_mut().resource_mut::<Lobby>().is_joining = is_joining;
        display.send(Go::To(Screen::Network));
        check(display);
    }
    let (code, terms) = (Code::random(), Box::new(Settings::default().new_game.network_terms()));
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
    let program =
        Program { name: "Stockfish 15.1".into(), path: "/usr/games/stockfish".into(), ..Program::default() };
    display.set(|settings| (settings.analysis.is_paused, settings.engines) = (true, vec![program]));
    display.send(GameCommand::Open(Box::new(Opened {
        record: REVIEWED.clone(),
        file: None,
        opponent: None,
    })));
    display.send(ReviewCommand::Show);
    display.wait_for(|world| world.resource::<Reviewer>().review().is_some());
    check(display);
    for flaw in Review::stored(&REVIEWED).unwrap().flaws() {
        display.send(EditCommand::Seek(Seek::Ply(flaw.ply + 1)));
        check(display);
    }
    display.send(ReviewCommand::Retry(0));
    check(display);
    display.send(EditCommand::New);
    check(display);
    display.app.insert_resource(Tab::Engine);
    for screen in [Screen::Analysis, Screen::Engines] {
        display.send(Go::To(screen));
        check(display);
    }
    super::puzzles::tour(display, check);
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
            *scale_percent = Bounded::clamped(if clock.is_some() { 130 } else { 100 });
        });
        for screen in [
            Screen::Menu,
            Screen::Profiles,
            Screen::Opponents,
            Screen::NewGame,
            Screen::Settings,
            Screen::Help,
            Screen::Learn,
        ] {
            display.send(Go::To(screen));
            check(display);
        }
    }
    display.set(|settings| settings.scale_percent = Settings::default().scale_percent);
    for level in Level::all() {
        display.set(|settings| settings.new_game.set_level(level));
        display.send(GameCommand::new_game(Opponent::Computer { side: Side::Black, level }));
        for screen in [Screen::Menu, Screen::Opponents] {
            display.send(Go::To(screen));
            check(display);
        }
    }
    tour_lists(display, &mut check);
    tour_coach(display, &mut check);
    tour_network(display, &mut check);
    display.send(SetupCommand::Open(Box::default()));
    check(display);
    for text in ["R3k3/8/8/8/8/8/8/4K3 w", "4k3/8/8/8/8/8/8/4K3 w"] {
        display.send(SetupCommand::Read(text.into()));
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
            GameCommand::Start(NewGame { start, opponent, clock, ..Default::default() }),
            typed("Ne4"),
            typed("bxa8=Q"),
            GameCommand::Pause,
            GameCommand::Seek(Seek::Start),
            GameCommand::OfferDraw,
            GameCommand::Resign,
        ] {
            display.send(command);
            display.send(Reply::Choice(0));
            check(display);
        }
    }
}

#[test]
fn every_exercise_fits_the_smallest_window_with_its_longest_remark() {
    let (mut display, mut flaws) = (Display::new(900, 600), Vec::new());
    for locale in Locale::all() {
        display.set(|settings| settings.language = Some(locale));
        for place in Bookmark::all().filter(|place| place.content().0.whole_game().is_none()) {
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
                display.wait_for(|world| world.resource::<ExerciseBoard>().is_open());
                display.send(ExerciseCommand::Write(["Ke1 Kh4".into(), String::new()]));
            }
            display.input(vec![]);
            flaws.extend(display.flaws());
        }
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}

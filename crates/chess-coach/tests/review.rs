//! Grades, explanations, and the review as it is stored and printed.

use chess_ai::Stop;
use chess_coach::{
    Analyst, Opinion,
    puzzle::Puzzle,
    review::{self, Flaw, Grade, Review},
};
use chess_core::{Color, Game, Language, Move, Notation, Position, Record};
use chess_text::Locale;

const SCHOLAR: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {[%clk 0:01:00] Oops} 4. Qxf7#";

fn reviewed(record: &Record) -> Review {
    Review::run(record, 4_000, &Stop::new(), &|_| {}).unwrap()
}

fn line(position: &Position, text: &str) -> Vec<Move> {
    let mut game = Game::from_position(*position);
    text.split(' ')
        .map(|word| game.play_text(word).unwrap_or_else(|error| panic!("{word}: {error}")))
        .collect()
}

/// A flaw with given lines, so that the wording is tested apart from the engine. A line that ends
/// in `#` has a mate's score.
fn flaw(fen: &str, played: &str, better: &str) -> Flaw {
    let position = Position::from_fen(fen).unwrap();
    let opinion = |text: &str, score: i32| Opinion {
        score: if text.ends_with('#') { 9_995 * score.signum() } else { score },
        line: line(&position, text),
    };
    Flaw {
        ply: 0,
        grade: Grade::Blunder,
        position,
        played: opinion(played, -100),
        better: opinion(better, 100),
    }
}

#[test]
fn the_scale_is_that_of_lichess() {
    assert_eq!([0, 100, -300].map(|it| (review::win_percent(it) * 10.0).round()), [500.0, 591.0, 249.0]);
    assert_eq!([0.0, 10.0, 100.0].map(|it| review::accuracy(it).round()), [100.0, 65.0, 0.0]);
    let [inaccuracy, mistake, blunder] = Grade::ALL.map(Some);
    assert_eq!([4.9, 5.0, 9.9, 10.0, 15.0].map(Grade::of), [None, inaccuracy, inaccuracy, mistake, blunder]);
}

#[test]
fn each_motif_is_named_with_its_pieces_in_every_language() {
    for (fen, played, better, expected) in [
        (
            "k7/8/1K6/8/8/8/8/2Q5 w",
            "Qc7",
            "Qc8#",
            "This gives stalemate, which is a draw; better was 1. Qc8#.",
        ),
        (
            "r5k1/8/8/8/8/8/5PPP/3R2K1 w",
            "Rd7 Ra1+ Rd1 Rxd1#",
            "h3 Kf7",
            "This allows mate in 2, beginning with 1... Ra1+.",
        ),
        ("6k1/5ppp/8/8/8/8/8/R5K1 w", "Kf1 h6", "Ra8#", "This misses mate in one: 1. Ra8#."),
        (
            "4k3/p7/4p3/8/8/2N5/P7/4K3 w",
            "Nd5 exd5 Kd2",
            "Kd2 Kd7",
            "This hangs the knight on d5: 1... exd5 takes it.",
        ),
        (
            "4k3/p7/4p3/3p4/8/2N5/P7/4K3 w",
            "Nxd5 exd5 Kd2",
            "Kd2 Kd7",
            "This loses the knight on d5 for a pawn: 1... exd5.",
        ),
        (
            "4k3/p7/2b5/8/8/8/P5P1/4KR2 w",
            "Rf3 Bxf3 gxf3 Kd7",
            "Kf2 Kd7",
            "This loses the exchange: 1... Bxf3 wins a rook for a bishop.",
        ),
        (
            "4k3/p7/8/8/3n4/8/P6P/R3K3 w",
            "h3 Nc2+ Kd2 Nxa1 h4",
            "Kd2 Kd7",
            "This allows a fork: after 1... Nc2+, the knight on c2 attacks both the king on e1 and the rook on a1.",
        ),
        (
            "r3k3/p6p/8/3N4/8/8/P7/4K3 w",
            "a3 Kd7",
            "Nc7+ Kd7 Nxa8 h6",
            "This misses a fork: after 1. Nc7+, the knight on c7 attacks both the king on e8 and the rook on a8.",
        ),
        (
            "r5k1/7p/8/8/4N3/8/7P/4K3 w",
            "h3 Re8 h4 Rxe4+ Kf2 h6",
            "Kf2 Kf7",
            "This runs into a pin: after 1... Re8, the rook on e8 pins the knight on e4 to the king on e1.",
        ),
        (
            "r5k1/7p/8/8/8/8/7P/4K2R w",
            "h3 Ra1+ Kf2 Rxh1 h4",
            "Kf2 Kf7",
            "This allows a skewer: after 1... Ra1+, the rook on a1 attacks the king on e1, and through it the rook on h1.",
        ),
        (
            "3r2k1/7p/8/3n4/8/8/7P/3Q2K1 w",
            "Kg2 Nf4+ Kf3 Rxd1 Kxf4 h6",
            "h3 Kf7",
            "This allows a discovered attack: after 1... Nf4+, the rook on d8 attacks the queen on d1.",
        ),
        (
            "5rk1/6P1/8/p7/8/8/P7/4K3 b",
            "a4 gxf8=N Kxf8 Kd2",
            "Kxg7 Kd2",
            "This allows a pawn to promote: 2. gxf8=N.",
        ),
        (
            "6k1/8/8/8/8/p7/7P/2K5 w",
            "h3 a2 h4 a1=Q+ Kc2 Kf7",
            "Kb1 Kf7",
            "This allows a pawn to promote: 1... a2 2. h4 a1=Q+.",
        ),
    ] {
        let flaw = flaw(fen, played, better);
        assert_eq!(flaw.explain(Locale::ENGLISH, Notation::short(Language::English)), expected);
        for locale in ["uk", "ru"].map(|code| Locale::from_code(code).unwrap()) {
            let sentence = flaw.explain(locale, Notation::short(locale.letters()));
            assert!(sentence.ends_with('.') && !sentence.contains(['{', 'T', 'N']), "{sentence}");
        }
    }
}

#[test]
fn a_pattern_with_no_gain_or_a_gain_with_no_difference_is_not_named() {
    for (what, fen, played, better) in [
        (
            "a skewer that only trades queens",
            "r1b1kbnr/pppp1ppp/8/4N1q1/2BnP3/8/PPPP1PPP/RNBQK2R w KQkq",
            "Nxf7 Qxg2 d3 Qxh1+ Kd2 Qxd1+ Kxd1 d5",
            "Bxf7+ Kd8 O-O Qxe5",
        ),
        ("an even trade", "4k3/p7/5n2/8/4P3/2N5/P7/4K3 w", "Nd5 Nxd5 exd5 Kd7", "Kd2 Kd7"),
        ("a fork whose piece is taken", "4k3/p7/8/8/3n4/3B4/P6P/R3K3 w", "h3 Nc2+ Bxc2 Kd7", "Kd2 Kd7"),
        ("a piece won back at once", "4k2r/p7/4p3/8/8/2N5/PB6/4K3 w", "Nd5 exd5 Bxh8 Kd7", "Kd2 Kd7"),
        (
            "a pawn won back late",
            "4k3/p6p/4p3/8/3P4/8/P7/4K2R w",
            "d5 exd5 Kd2 Kd7 Kd3 Kd6 a3 a6 Rxh7 a5",
            "Kd2 Kd7",
        ),
        (
            "a piece that is lost either way",
            "4k3/p7/8/8/1b6/2N5/P6P/4K3 w",
            "h3 Bxc3+ Ke2 Kd7",
            "a3 Bxc3+ Ke2 Kd7",
        ),
    ] {
        let sentence = flaw(fen, played, better).explain(Locale::ENGLISH, Notation::short(Language::English));
        assert!(sentence.starts_with("Better was"), "{what}: {sentence}");
    }
}

#[test]
fn a_review_finds_the_blunder_and_is_stored_with_its_game_only() {
    let mut record = Record::parse(SCHOLAR).unwrap();
    let review = reviewed(&record);
    let flaw = review.flaw_at(5).unwrap();
    assert_eq!(
        flaw.explain("uk".parse().unwrap(), Notation::FIGURINE),
        "Цей хід допускає мат одним ходом: 4. ♕xf7#."
    );
    assert!(review.accuracy(Color::White) > review.accuracy(Color::Black));
    assert_eq!(review.chances().last(), Some(100.0));
    assert_eq!(Color::ALL.map(|side| Puzzle::of_blunders(&review, side).count()), [0, 1]);

    review.store(&mut record);
    let mut read = Record::parse(record.to_ron().unwrap()).unwrap();
    let stored = Review::stored(&read).unwrap();
    assert!(stored.flaws() == review.flaws() && stored.chances().eq(review.chances()));
    read.remove(read.end().id());
    assert_eq!(Review::stored(&read), None);
    record.set_extension("review", "lines", Some("e2e5"));
    assert_eq!(Review::stored(&record), None);
}

#[test]
fn annotating_keeps_the_comments_and_adds_nothing_the_second_time() {
    let mut record = Record::parse(SCHOLAR).unwrap();
    let review = reviewed(&record);
    review.annotate(&mut record, Locale::ENGLISH).unwrap();
    let blunder = record.main_line().nth(5).unwrap();
    assert_eq!(blunder.comment(), "[%eval #1] [%clk 0:01:00] Oops This allows mate in one: 4. Qxf7#.");
    assert_eq!((blunder.marks(), blunder.parent().unwrap().children().count()), (&[4][..], 2));
    let once = record.clone();
    review.annotate(&mut record, Locale::ENGLISH).unwrap();
    assert_eq!(record, once);
}

#[test]
fn odd_games_are_reviewed_and_a_stopped_review_gives_nothing() {
    let repetition = "Nf3 Nf6 Ng1 Ng8 ".repeat(5);
    for text in [
        "[Event \"?\"]\n\n*",
        "1. e4 -- 2. d4 e5",
        &repetition,
        "[Variant \"Chess960\"]\n[FEN \"1k6/8/8/8/8/8/8/5KR1 w G - 0 1\"]\n1. O-O Ka7",
    ] {
        let mut record = Record::parse(text).unwrap();
        let review = reviewed(&record);
        assert_eq!(review.chances().len(), record.main_line().count() + 1);
        review.store(&mut record);
        assert!(Review::stored(&record).is_some(), "{text}");
    }
    let stop = Stop::new();
    stop.request();
    assert_eq!(Review::run(&Record::parse(SCHOLAR).unwrap(), 4_000, &stop, &|_| {}), None);
}

#[test]
fn one_move_is_checked() {
    let game = Record::parse("1. e4 e5 2. Nf3 Nc6").unwrap().to_game().unwrap();
    let grade = |text| {
        review::check(&game, game.position().parse_move(text).unwrap(), &mut Analyst::default())
            .map(|it| it.grade)
    };
    assert_eq!(["Bb5", "Bc4", "Ng5"].map(grade), [None, None, Some(Grade::Blunder)]);
}

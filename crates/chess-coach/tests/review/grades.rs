//! Accuracy, and what each move is called.

use chess_ai::Stop;
use chess_coach::review::{self, Grade, Options, Review, accuracy_of_moves};
use chess_core::{Color, Game, Record};
use chess_text::{Locale, Strings};

use crate::{RANDOM_MOVER, SCHOLAR, checked, given_twice, kind, reviewed};

#[test]
fn the_scale_is_that_of_lichess() {
    let tenths = |centipawns| (review::win_percent(centipawns) * 10.0).round();
    assert_eq!([0, 100, -300, 1_000, 9_999].map(tenths), [500.0, 591.0, 249.0, 975.0, 975.0]);
    assert_eq!([0.0, 10.0, 100.0].map(|it| review::accuracy(it).round()), [100.0, 65.0, 0.0]);
    let [inaccuracy, mistake, blunder] = Grade::FLAWS.map(Some);
    assert_eq!([4.9, 5.0, 9.9, 10.0, 15.0].map(Grade::of), [None, inaccuracy, inaccuracy, mistake, blunder]);
}

#[test]
fn accuracy_is_halfway_between_the_weighted_and_the_harmonic_mean() {
    // Windows of two: the weights are 0.5 and 10, and the moves' accuracies 100 and 41.02.
    let weighted = (0.5 * 100.0 + 10.0 * 41.02) / 10.5;
    let harmonic = 2.0 / (1.0 / 100.0 + 1.0 / 41.02);
    let found = accuracy_of_moves(&[50.0, 50.0, 50.0, 30.0], [(0, 0.0), (2, 20.0)]).unwrap();
    assert!((found - (weighted + harmonic) / 2.0).abs() < 0.01, "{found}");

    // Thirty half-moves have windows of three, and the first move shares the second's.
    let mut chances = [50.0; 31];
    chances[2] = 80.0;
    let found = accuracy_of_moves(&chances, [(0, 100.0), (10, 0.0)]).unwrap();
    assert!((found - (0.5 * 100.0 / 12.5 + 2.0 / 1.01) / 2.0).abs() < 0.01, "{found}");
    assert_eq!(accuracy_of_moves(&chances, []), None);
}

#[test]
fn book_moves_end_at_the_first_flaw_and_a_mate_is_best() {
    let review = reviewed(&Record::parse("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Ba3 5. bxa3").unwrap());
    assert_eq!(review.grades()[..8], [[Grade::Book; 7].as_slice(), &[Grade::Blunder]].concat());
    assert!(matches!(review.grades()[8], Grade::Best | Grade::Good));
    assert_eq!(review.opening().unwrap().english_family(), "Ruy Lopez");
    // The catalogue has a name for this, too.
    let review = reviewed(&Record::parse("1. f3 e5 2. g4 Qh4#").unwrap());
    assert_eq!(review.grades()[2..], [Grade::Blunder, Grade::Best]);
}

#[test]
fn the_only_good_move_is_great_if_few_would_find_it() {
    let grade = |fen: &str, mv: &str| {
        let record = Record::parse(format!("[FEN \"{fen}\"]\n{mv} *")).unwrap();
        let options = Options { ratings: [Some(800); 2], ..Options::default() };
        Review::run_with(&record, &options, &Stop::new(), &|_| {}).unwrap().grades()[0]
    };
    // The queen steps in front of a knight, and mates. Taking the knight would only be level.
    assert_eq!(grade("5k2/6pp/p1qN4/1p1p4/3P4/2PKP2Q/PP3r2/3R4 b - - 0 35", "35... Qc4+"), Grade::Great);
    // As fine a mate, but moving either knight wins too.
    assert_eq!(grade("2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 25", "Qg6"), Grade::Best);
    // Anyone takes a free queen.
    assert_eq!(grade("rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3", "Nxh4"), Grade::Best);
}

#[test]
fn a_move_is_not_marked_when_the_better_one_is_no_better_on_a_deeper_look() {
    let grade = |deeper| {
        let flaw =
            given_twice("4k3/p7/8/8/8/8/P7/4K3 w", ["Kd1 Kd7"; 2], [("Kd2 Kd7", 200), ("Kd2 Ke7", deeper)]);
        flaw.map(|flaw| flaw.grade)
    };
    assert_eq!([200, -90].map(grade), [Some(Grade::Blunder), None]);
}

#[test]
fn a_lopsided_game_is_judged_like_any_other() {
    let grade = |fen, mv| checked(fen, mv).map(|flaw| flaw.grade);
    let far_ahead = "4k3/pp3ppp/4p3/8/8/2N5/PPQ2PPP/R1B1K2R w KQ";
    assert_eq!(["Nd5", "O-O"].map(|mv| grade(far_ahead, mv)), [Some(Grade::Blunder), None]);
    assert_eq!(kind(&checked(far_ahead, "Nd5").unwrap()), "hanging-piece");
    let far_behind = "r1bqk2r/pp3ppp/4p3/8/8/2N5/PP3PPP/6K1 w kq";
    assert_eq!(["Nd5", "h3"].map(|mv| grade(far_behind, mv)), [Some(Grade::Blunder), None]);
    // A slower mate still wins, and a queen given for mate is no gift.
    assert_eq!(grade("7k/8/8/8/8/8/R7/1R4K1 w", "Kf2"), None);
    assert_eq!(grade("r6k/6pp/7N/3Q4/8/8/5PPP/6K1 w", "Qxa8#"), None);
}

#[test]
fn the_result_is_the_same_on_any_number_of_threads() {
    let record = Record::parse(RANDOM_MOVER).unwrap();
    let on = |threads| {
        Review::run_with(
            &record,
            &Options { nodes: 500, threads, ..Options::default() },
            &Stop::new(),
            &|_| {},
        )
    };
    assert!(on(1).is_some_and(|review| Some(review) == on(3)));
}

#[test]
fn odd_games_are_reviewed_and_a_stopped_review_gives_nothing() {
    let repetition = "Nf3 Nf6 Ng1 Ng8 ".repeat(5);
    for text in [
        "[Event \"?\"]\n\n*",
        "1. e4 -- 2. Ba6 e5",
        &repetition,
        "[Variant \"Chess960\"]\n[FEN \"1k6/8/8/8/8/8/8/5KR1 w G - 0 1\"]\n1. O-O Ka7",
    ] {
        let mut record = Record::parse(text).unwrap();
        let review = reviewed(&record);
        assert_eq!(review.chances().len(), record.main_line().count() + 1);
        review.store(&mut record);
        assert_eq!(Review::stored(&record), Some(review), "{text}");
    }
    let stop = Stop::new();
    stop.request();
    assert_eq!(Review::run(&Record::parse(SCHOLAR).unwrap(), 4_000, &stop, &|_| {}), None);
}

/// Random play and shallow searches give lines of every odd shape.
#[test]
fn every_flaw_of_random_games_has_legal_lines_and_words_in_each_language() {
    let (mut random, mut flaws) = (fastrand::Rng::with_seed(14), 0);
    for _ in 0..12 {
        let (mut game, mut record) = (Game::new(), Record::new());
        while game.outcome().is_none() && game.moves().len() < 160 {
            let mv = random.choice(game.position().legal_moves()).unwrap();
            game.play(mv).unwrap();
            record.add_move(record.end().id(), mv).unwrap();
        }
        let review = Review::run(&record, 150, &Stop::new(), &|_| {}).unwrap();
        for flaw in review.flaws() {
            flaws += 1;
            for evidence in [flaw.evidence(), flaw.refutation(), flaw.better_line()] {
                assert!(evidence.focus <= evidence.line.len(), "{flaw:?}");
                evidence.line.iter().try_fold(flaw.position, |position, &mv| position.play(mv)).unwrap();
            }
            assert_eq!(flaw.refutation().line[0], flaw.mv());
            for locale in ["en", "uk", "ru"].map(|code| Locale::from_code(code).unwrap()) {
                let text = Strings::new(locale).get(&flaw.explain(Some(Color::White)));
                assert!(text.ends_with('.') && !text.contains(['{', '\n']) && !text.contains("  "), "{text}");
                assert_eq!(
                    text.contains("the "),
                    locale == Locale::ENGLISH && text.contains("the "),
                    "{text}"
                );
            }
        }
        review.store(&mut record);
        assert_eq!(Review::stored(&record), Some(review));
    }
    assert!(flaws > 300, "{flaws}");
}

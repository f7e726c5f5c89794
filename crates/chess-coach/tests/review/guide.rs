//! Key moments, the summary, the coach and hints.

use chess_coach::{
    Analyst, Arrow,
    review::{self, Grade, Moment},
};
use chess_core::{Color, GameResult, Notation, Record, Square};
use chess_text::{Locale, Strings};

use crate::{RANDOM_MOVER, SCHOLAR, english, game, reviewed};

#[test]
fn a_key_moment_has_a_title_a_text_arrows_and_a_lesson() {
    let review =
        reviewed(&Record::parse("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Qe7 6. dxc6").unwrap());
    let moments = review.key_moments(Color::Black);
    let [moment @ Moment::Flaw(flaw)] = moments[..] else { panic!("{moments:?}") };
    assert_eq!(english(&moment.title(Notation::SAN)), "5... Qe7: Ignored threat");
    assert_eq!(moment.lesson(), Some("save-piece"));
    assert_eq!(flaw.arrows(), [Arrow { from: Square::D5, to: Square::C6 }, Arrow::circle(Square::C6)]);
    for (code, expected) in [
        (
            "en",
            "The pawn on d5 was already attacking your knight on c6, and now it can take it. It was better to",
        ),
        ("uk", "Пішак на d5 і далі нападає на вашого коня на c6 й тепер може його взяти. Краще було піти"),
        (
            "ru",
            "Пешка на d5 по-прежнему нападает на вашего коня на c6 и теперь может его взять. Лучше было пойти",
        ),
    ] {
        let text = Strings::new(Locale::from_code(code).unwrap()).get(&moment.explain(Some(Color::Black)));
        assert!(text.starts_with(expected), "{text}");
    }
    let praise = *review.key_moments(Color::White).last().unwrap();
    let expected = "It was right to take the knight on c6 with the pawn. The knight on c6 is worth more than your pawn on d5.";
    assert_eq!((praise.ply(), english(&praise.explain(Some(Color::White))).as_str()), (10, expected));
}

#[test]
fn key_moments_are_few_and_the_mistakes_come_first() {
    let review = reviewed(&Record::parse(RANDOM_MOVER).unwrap());
    for side in Color::ALL {
        let moments = review.key_moments(side);
        assert!((2..=6).contains(&moments.len()));
        assert!(moments.iter().all(|moment| review.line().positions[moment.ply()].turn() == side));
        assert!(moments.is_sorted_by_key(|moment| matches!(moment, Moment::Praise(_))));
    }
}

#[test]
fn a_mistake_that_such_a_player_would_avoid_comes_before_a_natural_one() {
    // 5. Nxf7 costs more, but it is the move that most would play. Few would play 7. Be6.
    let record =
        Record::parse("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qf6 6. Nxh8 Nh6 7. Be6").unwrap();
    let review = reviewed(&record);
    let plies: Vec<_> = review.key_moments(Color::White).iter().map(|moment| moment.ply()).collect();
    assert!(review.drop(8) > review.drop(12) && plies[0] == 12 && plies.contains(&8), "{plies:?}");
}

#[test]
fn the_summary_speaks_to_one_player() {
    let review = reviewed(&Record::parse(SCHOLAR).unwrap());
    let summary = |side| english(&review.summary(side, Some(GameResult::Win(Color::White))));
    let accuracy = review.accuracy(Color::Black).unwrap().round();
    let expected = format!(
        "Your accuracy was {accuracy}%. You were in the game until move 3. You made 1 serious mistake."
    );
    assert_eq!(summary(Color::Black), expected);
    let clean = english(&reviewed(&Record::parse("1. e4 e5").unwrap()).summary(Color::White, None));
    assert!(clean.ends_with("%. You made no serious mistake."), "{clean}");

    let review = reviewed(&Record::parse(RANDOM_MOVER).unwrap());
    let summary = english(&review.summary(Color::White, Some(GameResult::Win(Color::Black))));
    assert!(
        summary.contains("You were winning until move 45.") && summary.contains("“Left to be taken”"),
        "{summary}"
    );
    assert_eq!(
        english(&reviewed(&Record::new()).summary(Color::White, None)),
        "You have not made a move yet."
    );
}

#[test]
fn one_move_is_checked() {
    let game = Record::parse("1. e4 e5 2. Nf3 Nc6").unwrap().to_game().unwrap();
    let check =
        |text| review::check(&game, game.position().parse_move(text).unwrap(), &mut Analyst::default());
    let grades = ["Bb5", "Bc4", "Ng5"].map(|text| check(text).map(|flaw| (flaw.ply, flaw.grade)));
    assert_eq!(grades, [None, None, Some((4, Grade::Blunder))]);
}

#[test]
fn a_hint_says_why() {
    for (fen, mv, expected) in [
        ("6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8", "It was better to move the rook to a8. That is checkmate."),
        (
            "r3k3/p6p/8/3N4/8/8/P6P/4K3 w",
            "Nc7",
            "It was better to move the knight to c7. That is a fork: your knight on c7 attacks both the king on e8 and the rook on a8.",
        ),
        (
            "r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4",
            "d3",
            "It was better to move the pawn to d3. That saves your pawn on e4.",
        ),
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
            "Nf3",
            "It was better to move the knight to f3. That brings your knight on g1 into play.",
        ),
        (
            "3r2k1/5ppp/8/8/8/8/5PPP/2B3K1 w",
            "Kf1",
            "It was better to move the king to f1. That stops the checkmate on d1.",
        ),
    ] {
        let game = game(fen);
        let advice =
            review::advise(&game, game.position().parse_move(mv).unwrap(), &mut Analyst::default()).unwrap();
        let text = english(&advice.as_better(Some(Color::White)));
        assert!(text.starts_with(expected), "{text}");
    }
}

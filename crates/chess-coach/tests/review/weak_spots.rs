//! Many games added up.

use chess_coach::{
    lesson,
    review::{Kind, Phase, Practice},
    weak_spots::{Digest, LEAST_GAMES, Mistake, PhaseFigures, Place, RECENT_GAMES, Score, Trend, WeakSpots},
};
use chess_core::{Color, GameResult, Record};
use chess_text::{Locale, Strings, say};

use crate::{SCHOLAR, english, reviewed};

/// A game with White of ten moves in the opening and twenty after it.
fn digest(opening: &str, score: Score, kinds: &[Kind]) -> Digest {
    let mistake =
        |(index, &kind)| Mistake { ply: 20 + 2 * index, kind: Some(kind), phase: Phase::Middlegame };
    Digest {
        is_white: true,
        score: Some(score),
        opening: Some(opening.to_owned()),
        accuracy: 70.0,
        phases: vec![
            PhaseFigures { phase: Phase::Opening, accuracy: 90.0, moves: 10 },
            PhaseFigures { phase: Phase::Middlegame, accuracy: 60.0, moves: 20 },
        ],
        mistakes: kinds.iter().enumerate().map(mistake).collect(),
    }
}

#[test]
fn a_digest_holds_one_side_of_a_game_and_can_be_stored() {
    let review = reviewed(&Record::parse(SCHOLAR).unwrap());
    let digest = Digest::of(&review, Color::Black, Some(GameResult::Win(Color::White))).unwrap();
    assert_eq!(digest.mistakes, [Mistake { ply: 5, kind: Some(Kind::AllowedMate), phase: Phase::Opening }]);
    assert_eq!((digest.score, digest.opening.as_deref()), (Some(Score::Lost), Some("Bishop's Opening")));
    assert_eq!(digest.phases, [PhaseFigures { phase: Phase::Opening, accuracy: digest.accuracy, moves: 3 }]);
    let text = ron::to_string(&digest).unwrap();
    assert!(text.contains("\"allowed-mate\""), "{text}");
    assert_eq!(ron::from_str(&text), Ok(digest));
    assert_eq!(Digest::of(&reviewed(&Record::parse("1. e4").unwrap()), Color::Black, None), None);
}

#[test]
fn nothing_is_said_of_too_few_games_and_no_trend_of_a_few_more() {
    let games = vec![digest("Italian Game", Score::Won, &[Kind::Fork]); LEAST_GAMES];
    assert_eq!(WeakSpots::of(&games[1..]), None);
    assert_eq!(WeakSpots::of(&games).unwrap().habits[0].trend, None);
}

#[test]
fn habits_phases_and_openings_are_added_up() {
    use Kind::{Fork, HangingPiece, Pin, Stalemate};
    let mut games = vec![digest("Italian Game", Score::Lost, &[HangingPiece, HangingPiece, Pin]); 6];
    games.extend(vec![digest("Italian Game", Score::Won, &[Pin, Fork]); 5]);
    games.push(digest("Bird Opening", Score::Drawn, &[Pin, Stalemate, Stalemate]));
    games[0].mistakes.pop();
    let spots = WeakSpots::of(&games).unwrap();

    let habits: Vec<_> =
        spots.habits.iter().map(|it| (it.kind, it.places.len(), it.trend.unwrap())).collect();
    assert_eq!(
        habits,
        [(HangingPiece, 12, Trend::Rarer), (Pin, 11, Trend::Steady), (Fork, 5, Trend::Commoner)]
    );
    assert_eq!(spots.habits[0].places[..2], [Place { game: 5, ply: 22 }, Place { game: 5, ply: 20 }]);
    assert_eq!(spots.habits[2].practice(), [Practice::Lesson("fork"), Practice::Puzzles("fork")]);

    let phases: Vec<_> = spots.phases.iter().map(|it| (it.phase, it.accuracy, it.places.len())).collect();
    assert_eq!(phases, [(Phase::Opening, 90.0, 0), (Phase::Middlegame, 60.0, 30)]);
    let [italian] = &spots.openings[..] else { panic!("{:?}", spots.openings) };
    assert_eq!((italian.won, italian.drawn, italian.lost, italian.games[0]), (5, 0, 6, 10));
}

#[test]
fn old_games_are_left_out() {
    let mut games = vec![digest("Italian Game", Score::Lost, &[Kind::Fork]); 3];
    games.extend(vec![digest("Italian Game", Score::Won, &[]); RECENT_GAMES]);
    let spots = WeakSpots::of(&games).unwrap();
    assert_eq!((spots.games, spots.habits.len(), spots.openings[0].lost), (RECENT_GAMES, 0, 0));
}

#[test]
fn every_kind_has_a_name_of_its_own_and_practice_that_exists() {
    for code in ["en", "uk", "ru"] {
        let strings = Strings::new(Locale::from_code(code).unwrap());
        let names: std::collections::BTreeSet<_> =
            Kind::all().map(|kind| strings.get(&kind.name())).collect();
        assert_eq!(names.len(), Kind::all().count(), "{code}");
    }
    for kind in Kind::all() {
        assert_eq!(Kind::try_from(kind.id().to_owned()), Ok(kind));
        for practice in kind.practice() {
            match practice {
                Practice::Lesson(id) => assert!(lesson::lessons().any(|lesson| lesson.id == id), "{id}"),
                Practice::Puzzles(theme) => {
                    assert_ne!(english(&say("theme").with("theme", theme)), "Puzzles");
                }
            }
        }
    }
}

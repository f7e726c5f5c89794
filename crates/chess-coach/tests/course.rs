//! Stars, the coach's corrections and the mini-games.

use chess_coach::{
    Analyst, Board, Ply,
    lesson::{
        self, Attempt, Blemish, Exercise, Fault, Goal, Mistake, Objection, Question, Shortfall, Tally, Turn,
        Verdict, Vocabulary,
    },
};
use chess_core::{Piece, PieceKind, Position, Setup, Square};
use chess_text::{Locale, Strings};

fn ply(text: &str) -> Ply {
    let promotion = text.chars().nth(4).and_then(Piece::from_char).map(Piece::kind);
    Ply { from: text[..2].parse().unwrap(), to: text[2..4].parse().unwrap(), promotion }
}

/// A first move in the exercise with this id, judged with the words that its lesson may use.
fn turn(id: &str, text: &str) -> Turn {
    let tasks =
        |(index, it): (usize, &'static lesson::Lesson)| it.exercises.iter().map(move |task| (index, task));
    let (index, task) =
        lesson::lessons().enumerate().flat_map(tasks).find(|(_, task)| task.id() == id).unwrap();
    Attempt::new(&task.exercise)
        .play_coached(ply(text), Vocabulary::at(index), &mut Analyst::default())
        .unwrap()
}

fn mistake(id: &str, text: &str) -> Mistake {
    match turn(id, text).verdict {
        Verdict::Wrong(mistake) => *mistake,
        other => panic!("{id} {text}: {other:?}"),
    }
}

#[test]
fn extra_moves_errors_and_hints_cost_stars() {
    let stars = |moves, errors, hints| Tally { moves, errors, hints, blemish: None }.stars(Some(2));
    assert_eq!(
        [stars(2, 0, 0), stars(3, 0, 0), stars(2, 1, 1), stars(5, 0, 0), stars(2, 3, 0)],
        [3, 2, 2, 1, 1]
    );
    let slow = Tally { moves: 5, ..Tally::default() };
    assert_eq!(slow.shortfalls(Some(2)).collect::<Vec<_>>(), [Shortfall::Moves { made: 5, par: 2 }]);
    assert_eq!(slow.stars(None), 3);
}

#[test]
fn a_move_that_meets_the_goal_poorly_has_a_blemish() {
    for (id, text, blemish) in [
        ("development-1", "g1h3", Some(Blemish::KnightOnEdge)),
        ("development-1", "f1d3", Some(Blemish::BlocksPawn)),
        ("development-1", "g1f3", None),
        ("promotion-1", "e7e8n", Some(Blemish::Underpromotion)),
        ("promotion-1", "e7e8q", None),
        ("promotion-5", "f7f8n", None),
    ] {
        let turn = turn(id, text);
        assert!(matches!(turn.verdict, Verdict::Solved), "{id} {text}");
        assert_eq!(turn.blemish, blemish, "{id} {text}");
    }
}

#[test]
fn a_correction_names_the_lost_piece_and_has_the_coachs_reason_with_an_arrow() {
    let knight = mistake("check-4", "e4f6");
    assert_eq!(knight.lost, Some(PieceKind::Knight));
    assert!(knight.arrows.iter().any(|arrow| arrow.to == Square::F6), "{:?}", knight.arrows);

    let bishop = mistake("keep-guard-1", "d1e1");
    let reason = Strings::new(Locale::ENGLISH).whole(&bishop.reason.unwrap());
    assert!(reason.contains("no longer guards your bishop on d4"), "{reason}");
}

#[test]
fn the_right_answer_to_a_question_has_its_grounds() {
    let grounds = |fen, question: Question| question.grounds(&Position::from_fen(fen).unwrap());
    assert_eq!(grounds("7k/8/5KQ1/8/8/8/8/8 b", Question::Status), [Objection::NoCheck, Objection::NoMove]);
    assert_eq!(grounds("4k3/8/8/8/8/8/8/4K2R w K", Question::ShortCastling), [Objection::MayCastle]);
    assert!(matches!(
        grounds("4k3/8/8/8/8/8/8/4K2R w -", Question::ShortCastling)[..],
        [Objection::Refused(_)]
    ));
}

#[test]
fn a_mini_game_is_won_by_getting_across_or_leaving_no_move_and_lost_likewise() {
    for (fen, text, expected) in [
        ("8/P6p/8/8/8/8/8/8 w", "a7a8", None),
        ("8/7p/8/8/8/8/8/7Q w", "h1h7", None),
        ("8/8/p7/8/P7/8/8/8 w", "a4a5", None),
        ("8/8/8/8/8/P7/7p/8 w", "a3a4", Some(Fault::Outrun)),
        ("8/8/8/1p6/8/P7/8/8 w", "a3a4", Some(Fault::NoMoveLeft)),
    ] {
        let board = Board::Duel(Setup::from_fen(fen).unwrap());
        let exercise = Exercise { board, lead_in: None, goal: Goal::Duel(3), arrows: Vec::new() };
        let fault = match Attempt::new(&exercise).play(ply(text), &mut Analyst::default()).unwrap().verdict {
            Verdict::Solved => None,
            Verdict::Wrong(mistake) => Some(mistake.fault),
            Verdict::GoOn(_) => panic!("{fen} goes on"),
        };
        assert_eq!(fault, expected, "{fen}");
    }
}

#[test]
fn taking_something_else_is_not_taking_back() {
    assert_eq!(mistake("king-shelter-2", "d5c4").fault, Fault::OffTask);
}

#[test]
fn the_hints_of_lucenas_position_build_the_bridge() {
    let task = lesson::lessons().flat_map(|it| &it.exercises).find(|task| task.id() == "lucena-3").unwrap();
    let (mut attempt, analyst) = (Attempt::new(&task.exercise), &mut Analyst::default());
    for text in ["c1d1", "d1d4", "b8c7"] {
        assert_eq!(attempt.hint(analyst), Some(ply(text)));
        let Verdict::GoOn(next) = attempt.play(ply(text), analyst).unwrap().verdict else { panic!("{text}") };
        attempt = *next;
    }
}

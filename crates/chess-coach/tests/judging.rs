//! Right and wrong answers, and false content that the proof must catch.

use chess_coach::{
    Analyst, Board, Ply,
    lesson::{
        Answer, Attempt, Escape, Exercise, Goal, Objection, Question, Verdict,
        writing::{check_move, check_side},
    },
    proof,
};
use chess_core::{Color, Language, Position, Square};

/// The verdict on a first move, with the reply to a wrong one.
fn verdict(fen: &str, goal: &Goal, squares: &str) -> String {
    let exercise =
        Exercise { board: Board::from_fen(fen).unwrap(), lead_in: None, goal: goal.clone(), arrows: vec![] };
    let ply = Ply { from: squares[..2].parse().unwrap(), to: squares[2..].parse().unwrap(), promotion: None };
    match Attempt::new(&exercise).play(ply, &mut Analyst::default()).map(|turn| turn.verdict) {
        Err(refusal) => refusal.reason.code().to_owned(),
        Ok(Verdict::Solved) => "solved".to_owned(),
        Ok(Verdict::GoOn(_)) => "go on".to_owned(),
        Ok(Verdict::Wrong(mistake)) => {
            let reply = mistake.reply.map(|(position, mv)| format!(" {}", position.san(mv)));
            format!("{:?}{}", mistake.fault, reply.unwrap_or_default())
        }
    }
}

#[test]
fn any_move_that_meets_the_goal_is_accepted_and_a_wrong_one_is_refuted() {
    let (two_mates, fork) = ("6k1/5ppp/8/8/8/8/8/RR2K3 w", "r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w");
    let (pawn, checked) = ("8/8/4k3/8/4K3/8/4P3/8 w", "4r1k1/8/8/8/B7/8/8/4K2N w");
    for (fen, goal, squares, expected) in [
        (two_mates, Goal::Mate(1), "a1a8", "solved"),
        (two_mates, Goal::Mate(1), "b1b8", "solved"),
        ("6k1/5ppp/8/8/4b3/8/8/R3K3 w", Goal::Mate(1), "a1a8", "Escaped(Capture) Bxa8"),
        ("6k1/5pp1/7p/8/8/8/8/R3K3 w", Goal::Mate(1), "a1a8", "Escaped(Move) Kh7"),
        (two_mates, Goal::Mate(1), "a1a7", "NoCheck"),
        ("7k/8/5K2/8/8/8/8/6Q1 w", Goal::Mate(1), "g1g6", "Drawn(Stalemate)"),
        ("3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w", Goal::Mate(2), "e2e8", "go on"),
        (fork, Goal::Win(5), "d5c7", "go on"),
        (fork, Goal::Win(5), "d5f4", "Mated(1) Ra1#"),
        (fork, Goal::Win(5), "d5d6", "wrong-pattern"),
        ("6k1/8/8/8/8/8/8/K2Q4 w", Goal::Check, "d1d8", "solved"),
        ("6k1/8/8/8/8/8/8/K4Q2 w", Goal::Check, "f1f7", "Loses(9) Kxf7"),
        ("6k1/8/8/8/8/8/8/K2Q4 w", Goal::Check, "d1d2", "OffTask"),
        (checked, Goal::Escape(Escape::Capture), "a4e8", "solved"),
        (checked, Goal::Escape(Escape::Capture), "e1d1", "OffTask"),
        (checked, Goal::Escape(Escape::Move), "h1g3", "still-in-check"),
        (pawn, Goal::Queen, "e2e3", "go on"),
        (pawn, Goal::Queen, "e4e3", "Defended K"),
        ("8/8/8/8/8/2p5/1P6/8 w", Goal::CaptureAll, "b2c3", "solved"),
        ("8/8/8/8/2p5/8/1P6/8 w", Goal::CaptureAll, "b2b3", "go on"),
        ("8/8/8/8/8/2p5/1P6/8 w", Goal::CaptureAll, "b2b3", "Stranded"),
        ("8/8/1p6/8/8/2p5/1P6/8 w", Goal::CaptureAll, "b2b3", "Stranded"),
    ] {
        let found = verdict(fen, &goal, squares);
        assert!(found.starts_with(expected), "{fen} {squares}: {found}");
    }
}

#[test]
fn a_wrong_answer_meets_the_fact_that_it_overlooks() {
    let objection =
        |fen, question: Question, answer| question.objection(&Position::from_fen(fen).unwrap(), answer);
    let stalemate = "7k/8/5KQ1/8/8/8/8/8 b";
    assert_eq!(objection(stalemate, Question::Status, Answer::Stalemate), None);
    assert_eq!(objection(stalemate, Question::Status, Answer::Mate), Some(Objection::NoCheck));
    assert_eq!(objection(stalemate, Question::Status, Answer::NoneOfThem), Some(Objection::NoMove));
    assert_eq!(objection(stalemate, Question::Lead, Answer::Ahead(None)), Some(Objection::Totals([9, 0])));
    let crossed = objection("4k3/8/8/8/2b5/8/8/R3K2R w KQ", Question::ShortCastling, Answer::Yes);
    assert!(matches!(crossed, Some(Objection::Refused(refusal)) if refusal.blame == Some(Square::C4)));
    assert_eq!(objection("4k3/8/8/8/2b5/8/8/R3K2R w KQ", Question::LongCastling, Answer::Yes), None);
}

#[test]
fn a_written_move_has_its_first_slip_pointed_out() {
    use Language::{English, Russian, Ukrainian};
    let position = Position::from_fen("r3k3/1P6/8/3p4/4P3/8/8/RN2KN1R w Q").unwrap();
    for (san, text, language, expected) in [
        ("Nc3", "Nc3", English, "Ok(())"),
        ("Nc3", "Nb1 – c3", English, "Ok(())"),
        ("Nc3", "Kс3", Ukrainian, "Ok(())"),
        ("Nc3", "Nc3", Ukrainian, "Err(Letter(Knight))"),
        ("Nc3", "Kc4+", English, "Err(Letter(Knight))"),
        ("Nc3", "Крc3", Russian, "Err(Letter(Knight))"),
        ("Nc3", "Nc4+", English, "Err(Target(c3))"),
        ("Nc3", "Nxc3", English, "Err(Capture(false))"),
        ("Nc3", "Nc3+", English, "Err(Mark(None))"),
        ("Nc3", "N", English, "Err(Target(c3))"),
        ("Nbd2", "Nd2", English, "Err(Origin(b1))"),
        ("Ke2", "Kpe2", Russian, "Ok(())"),
        ("Rh8+", "Лh8+", Ukrainian, "Err(Letter(Rook))"),
        ("Rh8+", "Тh8", Ukrainian, "Err(Mark(Some('+')))"),
        ("exd5", "ed", Russian, "Ok(())"),
        ("exd5", "e4:d5", Ukrainian, "Ok(())"),
        ("exd5", "ed5", English, "Err(Capture(true))"),
        ("e5", "Pe5", English, "Err(Letter(Pawn))"),
        ("e5", "ї😀", English, "Err(Target(e5))"),
        ("bxa8=Q+", "b7:a8Ф+", Russian, "Ok(())"),
        ("bxa8=Q+", "bxa8+", English, "Err(Promotion(Some(Queen)))"),
    ] {
        let found = check_move(&position, position.parse_move(san).unwrap(), text, language);
        assert_eq!(format!("{found:?}"), expected, "{text}");
    }
    let position = Position::from_fen("4k3/8/8/8/8/8/8/4K2R w K").unwrap();
    let castle = |text| check_move(&position, position.parse_move("O-O").unwrap(), text, English);
    assert!(
        castle("0–0").is_ok() && castle("O-O").is_ok() && castle("O-O-O").is_err() && castle("Kg1").is_err()
    );
}

#[test]
fn a_written_position_has_its_first_slip_pointed_out() {
    let position = Position::from_fen("4k3/8/8/8/3P4/8/8/R3K3 w").unwrap();
    for (text, language, expected) in [
        ("White: Ke1, Ra1; pawn d4.", Language::English, "Ok"),
        ("d4 Т а1 Kр е1", Language::Ukrainian, "Ok"),
        ("Ke1, Ra1; d4", Language::Russian, "Err(Holds(e1, Some("),
        ("Ke1, Rb1, Qz9", Language::English, "Err(Holds(b1, None"),
        ("Ke1, Qz9", Language::English, "Err(Unreadable(\"Qz9\""),
        ("Ke1, Ke1", Language::English, "Err(Twice(e1"),
        ("Ke1, Ra1, Ke8", Language::English, "Err(Holds(e8, Some("),
        ("Ke1", Language::English, "Err(Missing(a1"),
    ] {
        let found = format!("{:?}", check_side(&position, Color::White, text, language));
        assert!(found.starts_with(expected), "{text}: {found}");
    }
}

#[test]
fn the_proof_catches_false_content() {
    let text = r#""course-rook""#;
    let lesson = |fen: &str, goal: &str| {
        let exercise = format!(r#"(fen: "{fen}", goal: {goal}, task: {text}),"#);
        format!(
            r#"(id: "a", title: {text}, text: {text}, picture: "R", exercises: [{}])"#,
            exercise.repeat(3)
        )
    };
    let diagram = |fen: &str, moves: &str, claim: &str| {
        format!(r#"{{"a": (fen: "{fen}", moves: "{moves}", claim: {claim})}}"#)
    };
    let (rook, level) = ("6k1/5pp1/7p/8/8/8/8/R3K3 w", "r3k3/5ppp/8/8/8/8/5PPP/1R4K1 w");
    for (file, fault) in [
        (lesson(rook, "Mate(1)"), "no move meets the goal"),
        (lesson(level, "Win(5)"), "the hints"),
        (lesson("8/8/8/8/8/8/8/B7", r#"Collect("a2")"#), "no move meets the goal"),
        (lesson("8/8/8/8/8/4k3/4P3/K7 w", "Queen"), "TooLate"),
        (lesson("k7/8/8/8/8/8/8/Q3K3 w", "Check"), "line 1"),
        (diagram(rook, "Ra8+", r#"Ends("checkmate")"#), "it ends in check"),
        (diagram(rook, "Ra8+ Kf8", "Legal"), "Kf8 is illegal"),
        (diagram(rook, "Ra8+", r#"Refused("pinned")"#), "not refused"),
        (diagram("6k1/5pp1/7p/8/8/8/5PPP/R3K3 w", "Ra7", "Drawn"), "score is"),
        (diagram(level, "Rb7 Rb8 Rxb8+", "Wins(5)"), "refutes"),
        (diagram(rook, "", "Zugzwang"), "by passing"),
    ] {
        let faults = proof::file(&file, &mut Analyst::default());
        assert!(faults.first().is_some_and(|first| first.contains(fault)), "{file}: {faults:?}");
    }
}

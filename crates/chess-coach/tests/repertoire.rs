//! Repertoires: merging, drilling, gaps, and where a game leaves them.

use chess_ai::Stop;
use chess_coach::{
    PlayedLine,
    repertoire::{
        Aim, Drill, Import, MOST_POSITIONS, NEW_A_DAY, Repertoire, TooLarge, departure, likely_replies,
    },
    review::write_line,
};
use chess_core::{Color, Language, Move, Notation, Position, Reader, Record};

const ITALIAN: &str = "[Event \"My White repertoire\"]\n\n1. e4 e5 (1... c5 2. c3 d5 (2... Nf6 3. e5 Nd5) 3. exd5) \
    (1... e6 2. d4 d5 3. e5) (1... c6 2. d4 d5 3. e5) 2. Nf3 Nc6 3. Bc4 Bc5 (3... Nf6 4. d3) 4. c3 *";
const DAY: u32 = 20_000;

fn blank() -> Repertoire {
    Repertoire::new(1, "file", Color::White, Aim::at(1400))
}

fn import_counting(pgn: &str) -> (Repertoire, usize) {
    let mut import = Import::onto(blank());
    Reader::new(pgn.as_bytes()).for_each(|game| import.add(&game.unwrap()).unwrap());
    import.finish_as_new()
}

fn import(pgn: &str) -> Repertoire {
    import_counting(pgn).0
}

fn line(moves: &str) -> PlayedLine {
    PlayedLine::of(&Record::parse(moves).unwrap())
}

fn after(moves: &str) -> Position {
    *line(moves).positions.last().unwrap()
}

fn written(moves: &[Move]) -> String {
    write_line(&Position::new(), moves, Notation::short(Language::English))
}

/// Answers all that is due, at first wrongly after these lines, and returns the lines asked.
fn drill(repertoire: &mut Repertoire, day: u32, missed: &[&str]) -> Vec<String> {
    let (mut drill, mut lines) = (Drill::of_due([&*repertoire], day), Vec::new());
    while drill.advance(std::slice::from_ref(repertoire)) {
        let asked = drill.asked().unwrap().clone();
        lines.push(written(&asked.line.moves));
        let is_missed = !asked.is_repeat && missed.contains(&lines[lines.len() - 1].as_str());
        let wrong = asked.position().parse_move("h3").ok().filter(|_| is_missed);
        for mv in wrong.into_iter().chain([asked.answers[0]]) {
            if let Some(is_right) = drill.attempt(Some(mv)) {
                repertoire.note_answer(asked.position(), is_right, day);
            }
        }
    }
    lines
}

/// Lines of so many half-moves, with one move for White and twelve for Black at each turn.
fn tree(plies: usize) -> Record {
    let mut record = Record::new();
    let mut pending = vec![(record.root().id(), Position::new(), plies)];
    while let Some((node, position, left)) = pending.pop() {
        let width = if position.turn() == Color::Black { 12 } else { 1 };
        for &mv in position.legal_moves().iter().take(if left == 0 { 0 } else { width }) {
            pending.push((record.add_move(node, mv).unwrap(), position.play_unchecked(mv), left - 1));
        }
    }
    record
}

#[test]
fn a_missed_position_returns_in_the_sitting_and_first_on_the_next_day() {
    let (mut repertoire, missed) = (import(ITALIAN), "1. e4 e6 2. d4 d5");
    assert_eq!((repertoire.name(), repertoire.side()), ("My White repertoire", Color::White));
    let asked = drill(&mut repertoire, DAY, &[missed]);
    assert_eq!(asked[..3], ["", "1. e4 e5", "1. e4 e5 2. Nf3 Nc6"]);
    assert_eq!((asked.len(), asked[12].as_str()), (13, missed));
    assert_eq!((repertoire.due(DAY), repertoire.learnt(), repertoire.days_to_wait(DAY)), (0, 11, Some(1)));

    // Even before a line that is new, and before the others when they are due too.
    repertoire.add(&line("1. e4 e5 2. Nf3 d6 3. d4")).unwrap();
    assert_eq!(drill(&mut repertoire.clone(), DAY + 1, &[]), [missed, "1. e4 e5 2. Nf3 d6"]);
    assert_eq!(drill(&mut repertoire, DAY + 9, &[])[..2], [missed, ""]);
    assert_eq!(repertoire.learnt(), 13);
}

#[test]
fn practice_on_the_same_day_does_not_forgive_a_miss() {
    let mut repertoire = import(ITALIAN);
    drill(&mut repertoire, DAY, &["1. e4 c6"]);
    repertoire.note_answer(&after("1. e4 c6"), true, DAY);
    assert_eq!(drill(&mut repertoire, DAY + 5, &[])[0], "1. e4 c6");
}

#[test]
fn a_large_repertoire_is_learnt_a_part_a_day_and_a_huge_one_is_refused() {
    let mut repertoire = import(&tree(5).to_pgn());
    assert!(repertoire.size() > 5 * NEW_A_DAY);
    assert_eq!(drill(&mut repertoire, DAY, &[]).len(), NEW_A_DAY);
    assert_eq!([repertoire.due(DAY), repertoire.due(DAY + 1)], [0, NEW_A_DAY]);

    let (mut import, mut rng) = (Import::onto(blank()), fastrand::Rng::with_seed(1));
    let mut random_game = || {
        let mut record = Record::new();
        for _ in 0..40 {
            let end = record.end();
            let moves: Vec<_> = end.position().legal_moves().iter().copied().collect();
            let (end, Some(mv)) = (end.id(), rng.choice(moves)) else { break };
            record.add_move(end, mv).unwrap();
        }
        record
    };
    assert_eq!((0..MOST_POSITIONS / 20).try_for_each(|_| import.add(&random_game())), Err(TooLarge));
}

#[test]
fn transpositions_are_one_position_and_a_cycle_ends() {
    let mut repertoire = import("1. d4 d5 (1... e6 2. c4 d5 3. Nc3 Bb4 4. e3) 2. c4 e6 3. Nc3 Nf6 4. Bg5 *");
    let met = after("1. d4 d5 2. c4 e6 3. Nc3");
    assert_eq!((repertoire.size(), repertoire.branches(&met).len()), (6, 2));
    assert_eq!(drill(&mut repertoire, DAY, &[]).len(), 6);

    let before = repertoire.clone();
    repertoire.remove(&after("1. d4"), line("1. d4 d5").moves[1]);
    assert_eq!((repertoire.size(), repertoire.learnt()), (5, 5));
    assert_eq!(written(&repertoire.line_to(&met)), "1. d4 e6 2. c4 d5 3. Nc3");
    repertoire.restore(&before);
    assert_eq!(repertoire, before);

    let circle = import("[Orientation \"white\"]\n\n1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 *");
    assert_eq!((circle.size(), circle.main_line(&Position::new()).len()), (2, 4));
    assert_eq!(circle.to_record().unwrap().main_line().count(), 4);
    assert!(circle.coverage(&Stop::new()).unwrap().share < 0.1);
}

#[test]
fn a_studys_chapters_are_merged_wherever_they_begin() {
    let chapter = |fen: &str, moves: &str| {
        let site = "[Site \"https://lichess.org/study/a/b\"]";
        format!(
            "[Event \"Caro-Kann: A chapter\"]\n{site}\n[Orientation \"black\"]\n[FEN \"{fen}\"]\n\n{moves} *\n\n"
        )
    };
    let (start, middle) = (Position::new().fen(), after("1. e4 c6 2. d4 d5").fen());
    let study = [
        chapter(&middle, "3. e5 Bf5 {[%clk 0:01:00] Before e6. [%cal Ge7e6]} (3... e6? 4. Nf3 c5)"),
        chapter(&start, "1. e4 c6 {Solid.} 2. d4 d5 3. Nc3 dxe4 4. -- e5"),
        chapter("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "1. e4"),
        chapter(&start, "1. e4 c6 {Slow.} 2. Nf3 d5"),
    ];
    let (repertoire, detached) = import_counting(&study.concat());
    assert_eq!((repertoire.name(), repertoire.side()), ("Caro-Kann", Color::Black));
    assert_eq!((repertoire.size(), detached), (5, 1));
    assert_eq!(repertoire.branches(&after("1. e4"))[0].comment, "Solid. Slow.");
    let advance = after("1. e4 c6 2. d4 d5 3. e5");
    assert_eq!(repertoire.branches(&advance)[0].comment, "[%cal Ge7e6] Before e6.");
    assert_eq!((repertoire.branches(&advance).len(), repertoire.answers(&advance).len()), (2, 1));

    let mut twice = repertoire.clone();
    twice.merge(&repertoire).unwrap();
    assert_eq!(twice, repertoire);
    assert_eq!(import(&repertoire.to_record().unwrap().to_pgn()), repertoire);
}

#[test]
fn the_side_is_the_one_with_fewer_choices_or_else_the_last_to_move() {
    for (pgn, side) in [
        ("1. e4 (1. d4 d5) (1. c4 e5) c5 2. Nf3", Color::Black),
        ("1. e4 e5 (1... c5) 2. Nf3 Nc6", Color::White),
        ("1. e4 c5 2. Nf3 d6", Color::Black),
        ("[Orientation \"white\"]\n\n1. e4 c5 2. Nf3 d6", Color::White),
    ] {
        assert_eq!((import(pgn).side(), import(pgn).name()), (side, "file"), "{pgn}");
    }
}

#[test]
fn it_is_stored_whole_and_a_damaged_one_names_the_move() {
    let mut repertoire = import(ITALIAN);
    repertoire.rename("  \"Quoted\"\n{name}\\ ");
    drill(&mut repertoire, DAY, &["1. e4 c5"]);
    let text = ron::to_string(&repertoire).unwrap();
    assert_eq!(ron::from_str::<Repertoire>(&text).unwrap(), repertoire);
    assert_eq!(import(&repertoire.to_record().unwrap().to_pgn()).name(), "\"Quoted\" {name}\\");
    for (old, new, words) in
        [("\"Bc4\"", "\"Bc5\"", "Bc5 in r1bqkbnr"), ("\"Bc4\"", "\"Bb5\"", "no line leads")]
    {
        let error = ron::from_str::<Repertoire>(&text.replace(old, new)).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn answering_the_likeliest_gap_covers_its_share_of_games() {
    let mut repertoire = import(ITALIAN);
    repertoire.aim.moves = 2;
    let before = repertoire.coverage(&Stop::new()).unwrap();
    let e4 = after("1. e4");
    let answered = likely_replies(&line("1. e4").moves, 1400).into_iter();
    let answered = answered.filter(|&(mv, _)| ["e5", "c5", "e6", "c6"].contains(&e4.san(mv).as_str()));
    assert!((before.share - answered.map(|(_, chance)| chance).sum::<f32>()).abs() < 1e-4);
    assert_eq!(written(&before.gaps[0].line), "1. e4 d5");

    repertoire.add(&line("1. e4 d5 2. exd5")).unwrap();
    let later = repertoire.coverage(&Stop::new()).unwrap();
    assert!((later.share - before.share - before.gaps[0].share).abs() < 1e-4);
    repertoire.aim.moves = 4;
    assert!(repertoire.coverage(&Stop::new()).unwrap().share < later.share / 2.0);
    assert_eq!(blank().coverage(&Stop::new()).map(|it| (it.share, it.gaps.len())), Some((0.0, 0)));
}

#[test]
fn a_game_leaves_at_its_last_known_position() {
    let repertoires = [import(ITALIAN), import("1. e4 c6 2. d4 d5 3. e5 Bf5 (3... e6? 4. Nf3 c5)")];
    for (game, side, expected) in [
        ("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6", Some(Color::White), Some((4, Some("Bb5")))),
        ("1. e4 e5 2. Nf3 d6 3. d4", Some(Color::White), Some((3, Some("d6")))),
        ("1. Nf3 Nc6 2. e4 e5 3. Bc4 h6", Some(Color::White), Some((5, Some("h6")))),
        ("1. e4 e6 2. d4 d5 3. e5 c5", Some(Color::White), Some((5, None))),
        ("1. e4 c6 2. d4 d5 3. e5 e6 4. Nf3", Some(Color::Black), Some((5, Some("e6")))),
        ("1. d4 d5", Some(Color::Black), Some((0, Some("d4")))),
        ("1. d4 d5", None, None),
    ] {
        let found = departure(&repertoires, &line(game), side);
        let found = found.map(|it| (it.plies, it.mv.map(|mv| it.position.san(mv))));
        assert_eq!(found, expected.map(|(plies, mv)| (plies, mv.map(str::to_owned))), "{game}");
    }
}

//! Pictures and worksheets, read back.

use chess_coach::{Analyst, lesson};
use chess_core::{Color, Position, Record};
use chess_print::{Ask, Colors, Diagram, Material, Picture, Problem, Shape, Worksheet};
use chess_text::Locale;

fn picture(bottom: Color, shapes: &[&str], caption: &str) -> Picture {
    let position = Position::from_fen("7k/8/8/8/8/8/8/K7 w - - 0 1").unwrap();
    let shapes = shapes.iter().map(|text| text.parse().unwrap()).collect();
    Picture {
        diagram: Diagram { bottom, shapes, ..Diagram::of(&position) },
        colors: Colors::default(),
        caption: caption.into(),
    }
}

fn pixel(picture: &Picture, x: usize, y: usize) -> [u8; 3] {
    let ([width, _], pixels) = picture.rgba();
    pixels[(y * width + x) * 4..][..3].try_into().unwrap()
}

fn problem(pgn: &str, ask: Ask, language: &str) -> Problem {
    let problem = Material::of_game(&Record::parse(pgn).unwrap()).problem(ask, language.parse().unwrap());
    Problem { solution: problem.solution.replace('\u{a0}', " "), ..problem }
}

#[test]
fn pieces_squares_and_arrows_are_where_they_belong_from_either_side() {
    let (white, black) = (picture(Color::White, &["Ra3d3"], ""), picture(Color::Black, &["Ra3d3"], ""));
    assert!(pixel(&white, 50, 784)[1] > 200 && pixel(&black, 50, 784)[1] < 100);
    assert_eq!(pixel(&white, 750, 750), Colors::default().light);
    let is_red = |[red, green, _]: [u8; 3]| red > 160 && green < 100;
    assert!(
        is_red(pixel(&white, 150, 550))
            && is_red(pixel(&black, 650, 250))
            && !is_red(pixel(&black, 150, 550))
    );
}

#[test]
fn a_caption_stays_text() {
    let svg = picture(Color::White, &[], "</text><script>&\u{1b}шах").svg();
    let document = resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    let text = document.descendants().find(|node| node.has_tag_name("text")).unwrap();
    assert_eq!(text.text(), Some("</text><script>& шах"));
}

#[test]
fn shapes_are_read_from_a_comment_and_bad_ones_passed_over() {
    let record = Record::parse("{[%csl Rd5][%cal Ge2e4, Yg1f3,Ge2e9,Ge2e4 bb1c3,Oa2a3]} 1. e4 *").unwrap();
    let shapes: Vec<_> = Shape::all_in(record.root().comment()).iter().map(Shape::to_string).collect();
    assert_eq!(shapes, ["Rd5", "Ge2e4", "Yg1f3", "Bb1c3", "Ga2a3"]);
}

#[test]
fn each_exercise_has_its_answer_in_the_sheets_language() {
    let pgn = "[Event \"Мат\"]\n[FEN \"6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 30\"]\n\n30. Rd8# 1-0";
    let solve = problem(pgn, Ask::Solve, "uk");
    assert_eq!((&*solve.caption, solve.turn), ("Мат", Some(Color::White)));
    assert!(solve.solution.starts_with("30. Тd8"), "{}", solve.solution);
    assert!(problem(pgn, Ask::WriteMoves, "ru").solution.starts_with("1. Лd1–d8"));
    let written = problem(pgn, Ask::WritePosition, "uk").solution;
    assert!(written.contains("Крg1, Тd1") && written.contains("f7, g7, h7"), "{written}");
}

#[test]
fn moves_to_write_end_before_an_arrow_that_would_hide_another() {
    assert_eq!(problem("1. e4 e5 2. Nf3 Nc6 3. Bb5", Ask::WriteMoves, "en").diagram.shapes.len(), 4);
    assert_eq!(problem("1. Nf3 e5 2. Ng1 d5", Ask::WriteMoves, "en").diagram.shapes.len(), 2);
}

#[test]
fn there_are_six_problems_to_a_page_and_solutions_take_the_pages_that_they_need() {
    let pages = |count| {
        let problems = vec![problem("[Event \"棋 (a) \\\\\"]\n\n1. e4 *", Ask::Solve, "en"); count];
        let pdf = Worksheet { title: String::new(), locale: Locale::ENGLISH, problems }.pdf();
        pdf.windows(9).filter(|bytes| bytes == b"/MediaBox").count()
    };
    assert_eq!([1, 6, 7, 60].map(pages), [2, 2, 3, 12]);
}

#[test]
fn the_lessons_of_the_first_stages_are_solved_to_the_end() {
    let lessons = lesson::stages()[..2].iter().flat_map(|stage| &stage.lessons);
    for lesson in lessons.filter(|lesson| chess_print::is_printable(lesson)) {
        for problem in chess_print::problems_of_lesson(lesson, Locale::ENGLISH, &mut Analyst::default()) {
            assert!(
                !problem.solution.is_empty() && !problem.solution.ends_with('…'),
                "{}: {problem:?}",
                lesson.id
            );
        }
    }
}

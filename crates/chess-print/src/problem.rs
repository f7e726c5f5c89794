//! One diagram of a worksheet, and what it is made from.

use chess_coach::{
    Arrow, Ply,
    puzzle::Puzzle,
    review::{Flaw, write_line},
};
use chess_core::{Color, Move, Notation, PieceKind, Position, Record, Setup};
use chess_text::{Locale, Strings, say};

use crate::{Diagram, Ink, Shape};

/// More arrows than this are hard to follow.
const MOST_MOVES_TO_WRITE: usize = 4;
/// Of the better line, in half-moves.
const BETTER_LINE: usize = 3;

/// What the pupil is to do with a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ask {
    /// Find the moves.
    #[default]
    Solve,
    WritePosition,
    /// Write down the moves that the arrows show.
    WriteMoves,
}

/// A position and the moves that follow.
#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    pub position: Position,
    pub line: Vec<Move>,
    pub caption: String,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub diagram: Diagram,
    pub caption: String,
    /// `None` where it does not matter.
    pub turn: Option<Color>,
    /// Each arrow bears its place in the order.
    pub has_numbered_arrows: bool,
    pub answer_lines: usize,
    /// Empty if there is none.
    pub solution: String,
}

impl Material {
    /// A game's start, with its event as the caption.
    pub fn of_game(record: &Record) -> Material {
        Material {
            position: *record.start(),
            line: record.main_line().map(|node| node.mv()).collect(),
            caption: record.tag("Event").filter(|event| event.trim() != "?").unwrap_or_default().to_owned(),
            shapes: Shape::all_in(record.root().comment()),
        }
    }

    pub fn of_puzzle(puzzle: &Puzzle, locale: Locale) -> Material {
        let aim = say("puzzle-aim").with("aim", puzzle.aim().id()).number("moves", puzzle.length());
        Material {
            position: from_move_one(&puzzle.start()),
            line: puzzle.moves[1..].to_vec(),
            caption: Strings::new(locale).get(&aim),
            shapes: Vec::new(),
        }
    }

    pub fn of_mistake(flaw: &Flaw, locale: Locale) -> Material {
        let played = numbered(&flaw.position, &[flaw.mv()], Notation::short(locale.letters()));
        Material {
            position: flaw.position,
            line: flaw.better.line.iter().copied().take(BETTER_LINE).collect(),
            caption: Strings::new(locale).get(&say("sheet-mistake").with("move", played)),
            shapes: Vec::new(),
        }
    }

    /// With no move to write down, the position is to be written instead.
    pub fn problem(&self, ask: Ask, locale: Locale) -> Problem {
        let Material { position, line, caption, shapes } = self;
        let (strings, letters) = (Strings::new(locale), locale.letters());
        let mut problem = Problem::new(Diagram::of(position), caption.clone());
        problem.turn = Some(position.turn());
        let drawn: Vec<_> =
            line.iter().copied().take_while(|mv| !mv.is_null()).take(MOST_MOVES_TO_WRITE).collect();
        match ask {
            Ask::Solve => {
                problem.diagram.shapes.clone_from(shapes);
                problem.solution = numbered(position, line, Notation::short(letters));
            }
            Ask::WriteMoves if !drawn.is_empty() => {
                let drawn = legible(position, &drawn);
                problem.caption = strings.get(&say("sheet-write-moves").number("count", drawn.len()));
                let shape = |&(_, arrow): &(Move, Arrow)| Shape { arrow, ink: Ink::Green };
                problem.diagram.shapes = drawn.iter().map(shape).collect();
                problem.has_numbered_arrows = drawn.len() > 1;
                let (start, moves) = (from_move_one(position), &line[..drawn.len()]);
                let [long, short] =
                    [Notation::long(letters), Notation::short(letters)].map(|it| numbered(&start, moves, it));
                problem.solution = strings.get(&say("sheet-either").with("long", long).with("short", short));
            }
            Ask::WriteMoves | Ask::WritePosition => {
                problem.caption = strings.get(&say("sheet-write-position"));
                problem.answer_lines = 4;
                problem.solution = position.piece_list(letters).replace('\n', " ");
            }
        }
        problem
    }
}

impl Problem {
    pub(crate) fn new(diagram: Diagram, caption: String) -> Problem {
        Problem {
            diagram,
            caption,
            turn: None,
            has_numbered_arrows: false,
            answer_lines: 2,
            solution: String::new(),
        }
    }
}

/// Nothing on a diagram gives the move's number.
fn from_move_one(position: &Position) -> Position {
    let mut setup = Setup::from(position);
    setup.set_move_number(1);
    setup.to_position().unwrap_or(*position)
}

/// The first moves with their arrows, up to one that an arrow would not show: one that begins where
/// an earlier one does or runs back along it, or any but the first that promotes to other than a queen.
fn legible(start: &Position, moves: &[Move]) -> Vec<(Move, Arrow)> {
    let (mut position, mut drawn) = (*start, Vec::<(Move, Arrow)>::new());
    for &mv in moves {
        let arrow = Ply::of(&position, mv).arrow();
        let is_covered =
            |(_, it): &(Move, Arrow)| it.from == arrow.from || (it.to, it.from) == (arrow.from, arrow.to);
        let is_unusual = mv.promotion().is_some_and(|kind| kind != PieceKind::Queen);
        if drawn.iter().any(is_covered) || (is_unusual && !drawn.is_empty()) {
            break;
        }
        drawn.push((mv, arrow));
        position = position.play_unchecked(mv);
    }
    drawn
}

/// Moves with their numbers, from which the end of a line does not part them.
pub(crate) fn numbered(start: &Position, line: &[Move], notation: Notation) -> String {
    write_line(start, line, notation).replace(". ", ".\u{a0}")
}

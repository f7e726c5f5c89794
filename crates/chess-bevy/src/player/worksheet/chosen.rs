//! The positions that have been put on the worksheet, kept in `worksheet.ron`.

use chess_coach::{PlayedLine, uci};
use chess_core::{Move, Position, Record};
use chess_print::Material;
use chess_store::Versioned;
use serde::{Deserialize, Serialize};

use crate::{
    board::{Shape, Sketch},
    game::analysis::Analysis,
};

/// In half-moves.
const LONGEST_ANSWER: usize = 40;
/// A line that goes on beyond this is a game's, and not one that was entered as an answer.
const LONGEST_WHOLE_ANSWER: usize = 11;
const USUAL_ANSWER: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ChosenPositions {
    pub positions: Vec<Chosen>,
}

impl Versioned for ChosenPositions {
    const NAME: &'static str = "worksheet";
    const VERSION: u64 = 1;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chosen {
    pub position: Position,
    /// Those that follow, in UCI.
    moves: String,
    /// How many of them are the answer.
    pub length: usize,
    pub caption: String,
    /// Such as `Ge2e4`.
    shapes: Vec<String>,
}

impl Chosen {
    pub fn of(Material { position, line, caption, shapes }: Material) -> Chosen {
        let line: Vec<_> = line.into_iter().take_while(|mv| !mv.is_null()).take(LONGEST_ANSWER).collect();
        Chosen {
            position,
            moves: uci::write_line(&position, &line),
            length: if line.len() > LONGEST_WHOLE_ANSWER { USUAL_ANSWER } else { line.len() },
            caption,
            shapes: shapes.iter().map(ToString::to_string).collect(),
        }
    }

    /// The longest that its answer can be.
    pub fn moves_known(&self) -> usize {
        self.moves.split_whitespace().count()
    }

    pub fn material(&self) -> Material {
        let mut line = uci::read_whole_line(&self.position, &self.moves).unwrap_or_default();
        line.truncate(self.length);
        let shapes = self.shapes.iter().filter_map(|text| text.parse().ok()).collect();
        Material { position: self.position, line, caption: self.caption.clone(), shapes }
    }
}

/// The engine's and the coach's arrows are left out, since they give the answer away.
pub(super) fn on_analysis_board(analysis: &Analysis, sketch: &Sketch) -> Material {
    let cursor = analysis.cursor();
    let line = match &cursor.preview {
        Some((line, shown)) => line[*shown..].to_vec(),
        None => analysis.record().node(cursor.node).continuation().map(|node| node.mv()).collect(),
    };
    Material {
        position: *cursor.position(),
        line,
        caption: String::new(),
        shapes: printed_shapes(&sketch.shapes),
    }
}

pub(super) fn in_game(record: &Record, position: Position, sketch: &Sketch) -> Material {
    let PlayedLine { positions, moves } = PlayedLine::of(record);
    let line: Vec<Move> =
        positions.iter().position(|it| *it == position).map_or(Vec::new(), |ply| moves[ply..].to_vec());
    Material { position, line, caption: String::new(), shapes: printed_shapes(&sketch.shapes) }
}

/// Each once.
pub fn printed_shapes<'a>(shapes: impl IntoIterator<Item = &'a Shape>) -> Vec<chess_print::Shape> {
    let mut printed = Vec::new();
    for shape in shapes.into_iter().copied().map(chess_print::Shape::from) {
        if !printed.contains(&shape) {
            printed.push(shape);
        }
    }
    printed
}

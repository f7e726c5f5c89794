use super::parser::Parsed;
use crate::{
    board::Move,
    game::GameResult,
    position::Position,
    record::{Node, ReadWarning, Record},
};

/// A game without its comments and variations, from [`Reader::main_lines`](crate::Reader::main_lines).
#[derive(Clone, Debug)]
pub struct MainLine {
    /// Only its start, tags, result and warnings count.
    header: Record,
    moves: Vec<Move>,
    end: Position,
}

impl MainLine {
    pub(super) fn new(Parsed { record, main_line, .. }: Parsed) -> MainLine {
        let (moves, end) = main_line
            .unwrap_or_else(|| (record.main_line().map(Node::mv).collect(), record.end().position()));
        MainLine { header: record, moves, end }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        self.header.start()
    }

    /// The moves, each legal or [a pass](Move::NULL).
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(*self.start()), move |position| {
            Some(position.play_recorded(*moves.next()?))
        })
    }

    /// The position after the last move.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// The result, or `None` for an unfinished game.
    pub fn result(&self) -> Option<GameResult> {
        self.header.result()
    }

    /// A tag's value, as [`Record::tag`] gives it.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.header.tag(name)
    }

    /// Every tag's name and value, in the order read.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.header.tags()
    }

    /// What the reader repaired. Faults in variations are not among these.
    pub fn warnings(&self) -> &[ReadWarning] {
        self.header.warnings()
    }
}

//! How the analysis looks on the board.

use bevy::prelude::*;
use chess_coach::{
    Board, Frame, Ply,
    review::{Flaw, Moment},
};
use chess_core::{Move, Position};

use super::{Lines, Tab, guide::Guide};
use crate::{
    board::{BoardView, Ink, Scene, Shape},
    game::analysis::{Analysis, Cursor},
    player::review::Reviewer,
};

pub(super) fn show(
    (analysis, reviewer, lines, tab): (Res<Analysis>, Res<Reviewer>, Res<Lines>, Res<Tab>),
    (guide, mut board_view): (Res<Guide>, ResMut<BoardView>),
) {
    let (cursor, position) = (analysis.cursor(), analysis.cursor().position());
    let shapes = match *tab {
        Tab::Review => match reviewer.moment_shown(cursor).filter(|_| !guide.shows_summary(cursor)) {
            Some(Moment::Flaw(flaw)) => flaw_shapes(flaw, cursor),
            Some(Moment::Praise(praise)) => vec![Shape::of(praise.advice.arrow(), Ink::Green)],
            None => Vec::new(),
        },
        Tab::Tree => Vec::new(),
        Tab::Engine => {
            let ink = |rank| if rank == 0 { Ink::Green } else { Ink::Blue };
            let shape =
                |(rank, line): (usize, &chess_coach::Opinion)| Some(arrow(position, line.best()?, ink(rank)));
            lines.found.iter().enumerate().rev().filter_map(shape).collect()
        }
    };
    let last = cursor.path.moves.last().filter(|mv| !mv.is_null());
    let last = last.map(|mv| Ply { from: mv.from(), to: mv.to(), promotion: mv.promotion() });
    let frame = Frame { board: Board::Chess(*position), last };
    board_view.set_if_neq(BoardView {
        shapes,
        ..BoardView::new(Scene::Analysis(analysis.generation()), frame, analysis.bottom())
    });
}

fn arrow(position: &Position, mv: Move, ink: Ink) -> Shape {
    Shape::of(Ply::of(position, mv).arrow(), ink)
}

/// At the move itself, the better move and the punishment. In its line, the pattern or the next move.
fn flaw_shapes(flaw: &Flaw, cursor: &Cursor) -> Vec<Shape> {
    let Some((line, shown)) = &cursor.preview else {
        let faults = flaw.arrows().into_iter().map(|arrow| Shape::of(arrow, Ink::Red));
        return faults.chain([Shape::of(flaw.advice.arrow(), Ink::Green)]).collect();
    };
    let (evidence, ink) =
        if line[0] == flaw.mv() { (flaw.refutation(), Ink::Red) } else { (flaw.better_line(), Ink::Green) };
    if *shown == evidence.focus && !evidence.arrows.is_empty() {
        evidence.arrows.iter().map(|&arrow| Shape::of(arrow, ink)).collect()
    } else {
        Vec::from_iter(line.get(*shown).map(|&mv| arrow(cursor.position(), mv, Ink::Blue)))
    }
}

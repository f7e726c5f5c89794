//! How the analysis looks on the board.

use bevy::prelude::*;
use chess_coach::{Board, Frame, Ply, review::Flaw};
use chess_core::{Move, Position};

use super::{Lines, Tab};
use crate::{
    board::{BoardView, Ink, Scene, Shape},
    game::analysis::{Analysis, Cursor},
    player::review::Reviewer,
};

pub(super) fn show(
    (analysis, reviewer, lines, tab): (Res<Analysis>, Res<Reviewer>, Res<Lines>, Res<Tab>),
    mut board_view: ResMut<BoardView>,
) {
    let (cursor, position) = (analysis.cursor(), analysis.cursor().position());
    let shapes = match *tab {
        Tab::Review => reviewer.flaw_shown(cursor).map(|flaw| flaw_shapes(flaw, cursor)).unwrap_or_default(),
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
        ..BoardView::new(Scene::Analysis(analysis.opening()), frame, analysis.bottom())
    });
}

fn arrow(position: &Position, mv: Move, ink: Ink) -> Shape {
    Shape::of(Ply::of(position, mv).arrow(), ink)
}

/// At the move itself, the better move and the punishment. In its line, the pattern or the next move.
fn flaw_shapes(flaw: &Flaw, cursor: &Cursor) -> Vec<Shape> {
    let (evidence, position) = (flaw.evidence(), cursor.position());
    let ink = if evidence.line[0] == flaw.mv() { Ink::Red } else { Ink::Green };
    match &cursor.preview {
        None => {
            let reply = flaw.threat().map(|mv| arrow(position, mv, ink));
            reply.into_iter().chain([arrow(&flaw.position, flaw.better.line[0], Ink::Green)]).collect()
        }
        Some((line, shown))
            if line[0] == evidence.line[0] && *shown == evidence.focus && !evidence.arrows.is_empty() =>
        {
            evidence.arrows.iter().map(|&it| Shape::of(it, ink)).collect()
        }
        Some((line, shown)) => Vec::from_iter(line.get(*shown).map(|&mv| arrow(position, mv, Ink::Blue))),
    }
}

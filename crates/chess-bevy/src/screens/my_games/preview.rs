//! The board and the details of the game at the cursor.

use bevy_egui::egui::{Align2, Rect, Ui};
use chess_coach::review::write_line;
use chess_core::Color as Side;

use super::cells::{Cells, accuracy};
use crate::{
    board::Mark,
    player::{
        review::Accuracies,
        search::{GameTable, Who},
    },
    ui::{
        View,
        kit::{
            diagram::Diagram,
            widgets::{self, cut_top},
        },
        theme,
    },
};

const LINE_HEIGHT: f32 = 23.0;
/// How many half-moves are written out.
const PLIES: usize = 12;

pub fn show(ui: &Ui, view: &View, rect: Rect, table: &GameTable, accuracies: &Accuracies) {
    let Some(game @ (row, listed)) = table.rows.found().and_then(|found| found.row(table.cursor)) else {
        return;
    };
    widgets::card(ui, rect);
    let (mut rest, colors, mut cells) = (rect.shrink(8.0), theme::of(ui), Cells::of(view, game, accuracies));
    let is_black = match &table.search.who {
        Who::Named(name) => row.names[1].is_some_and(|it| it.to_lowercase() == name.to_lowercase()),
        _ => listed.and_then(|it| it.facts.side_of(view.in_use.profile())) == Some(Side::Black),
    };
    let side = rest.width().min(rest.height() - 2.0 * LINE_HEIGHT - 8.0);
    if side < 80.0 {
        return;
    }
    let place = Rect::from_center_size(cut_top(&mut rest, side, 8.0).center(), [side, side].into());
    let board = Diagram {
        rect: place,
        bottom: if is_black { Side::Black } else { Side::White },
        colors: view.board_colors(),
    };
    let preview = table.rows.preview();
    if listed.is_none() {
        cells.accuracy = preview.and_then(|it| accuracy(view, accuracies.of(it.fingerprint)?, None));
    }
    let last = preview.and_then(|it| it.line.moves[..it.plies].last()).filter(|mv| !mv.is_null());
    let marks: Vec<_> =
        last.iter().flat_map(|mv| [mv.from(), mv.to()]).map(|at| (at, Mark::LastMove)).collect();
    let piece_at = |at| preview.and_then(|it| it.line.positions[it.plies].piece_at(at));
    board.show_marked(ui, piece_at, &marks, &[]);
    board.describe(ui, &view.strings, piece_at);

    rest = rest.shrink2([4.0, 0.0].into());
    let names =
        cells.title.clone().map_or_else(|| Side::ALL.map(|side| cells.player(side)).to_vec(), |it| vec![it]);
    for name in names {
        widgets::line(
            ui,
            cut_top(&mut rest, LINE_HEIGHT, 0.0),
            Align2::LEFT_CENTER,
            &name,
            theme::bold(15.0),
            colors.text,
        );
    }
    // From the position that was searched for, or else from the start.
    let moves = preview.map(|it| {
        let from = if table.search.position.is_some() { it.plies } else { 0 };
        let end = it.line.moves.len().min(from + PLIES);
        write_line(&it.line.positions[from], &it.line.moves[from..end], view.notation())
    });
    rest.min.y += 4.0;
    let details = cells.details(view).into_iter().map(|text| (text, colors.dim_text));
    for (text, ink) in details.chain(moves.map(|text| (text, colors.text))) {
        let galley = ui.painter().layout(text, theme::regular(15.0), ink, rest.width());
        if galley.size().y <= rest.height() {
            ui.painter().galley(cut_top(&mut rest, galley.size().y, 4.0).min, galley, ink);
        }
    }
}

//! Scores, moves, boards and running text, as every tab shows them.

use bevy_egui::egui::{Color32, Rect, Ui, text::LayoutJob};
use chess_coach::thinking::Score;
use chess_core::{Color as Side, Move, Position};

use crate::{
    base::text::say,
    ui::{
        View,
        kit::{diagram::Diagram, widgets},
        theme,
    },
};

/// The grounds that stand for White and for Black, in either interface.
pub fn side_color(side: Side) -> Color32 {
    if side == Side::White {
        Color32::from_rgb(0xf2, 0xee, 0xe6)
    } else {
        Color32::from_rgb(0x12, 0x11, 0x10)
    }
}

/// `+0.35`, in pawns, or `−mate 2`.
pub fn score(view: &View, score: Score) -> String {
    let sign = match score.0 {
        ..0 => "−",
        0 => "",
        _ => "+",
    };
    let size = score.0.unsigned_abs();
    let amount = match score.mate_in() {
        Some(moves) => say("thinking-mate").number("moves", moves),
        None => {
            let hundredths = format!("{:02}", size % 100);
            say("thinking-pawns").with("whole", size / 100).with("hundredths", hundredths)
        }
    };
    format!("{sign}{}", view.text(amount))
}

pub fn written(view: &View, position: &Position, mv: Move) -> String {
    position.write_move(mv, view.notation())
}

/// A small board with the last move marked. A screen reader reads its pieces.
pub fn board(ui: &Ui, rect: Rect, view: &View, position: &Position, last: Option<Move>, bottom: Side) {
    let colors = view.board_colors();
    Diagram { rect, bottom, colors }.show_tinted(
        ui,
        |square| position.piece_at(square),
        |square, ground| match last {
            Some(mv) if mv.from() == square || mv.to() == square => colors.last_move.over(ground),
            _ => ground,
        },
    );
    widgets::describe(ui, rect, &position.piece_list(view.strings.locale.letters()));
}

/// Wrapped text at the top of `rest`, which shrinks. Returns its place.
pub fn prose(ui: &Ui, rest: &mut Rect, text: &str, color: Color32) -> Rect {
    const LINE_HEIGHT: f32 = 20.0;
    let mut job = LayoutJob::simple(text.to_owned(), theme::regular(15.0), color, rest.width());
    job.wrap.max_rows = ((rest.height() / LINE_HEIGHT) as usize).max(1);
    let galley = ui.painter().layout_job(job);
    let place = widgets::cut_top(rest, galley.size().y, 6.0);
    ui.painter().galley(place.min, galley, color);
    place
}

/// [`prose`] that a screen reader can read too.
pub fn paragraph(ui: &Ui, rest: &mut Rect, text: &str, color: Color32) {
    widgets::describe(ui, prose(ui, rest, text, color), text);
}

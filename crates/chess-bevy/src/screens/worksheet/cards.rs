//! One problem of the worksheet. A chosen position's caption and answer can be changed here.

use bevy_egui::egui::{Color32, FontId, Rect, Ui, text::LayoutJob, vec2};
use chess_print::{Ask, Problem};
use egui_phosphor::regular as icon;

use crate::{
    base::text::say,
    board::{Ink, Shape},
    player::worksheet::{Chosen, SheetCommand},
    ui::{
        View,
        kit::{
            controls,
            diagram::Diagram,
            stars,
            widgets::{self, cut_top},
        },
        theme,
    },
};

pub(super) const HEIGHT: f32 = 144.0;
const LONGEST_CAPTION: usize = 180;
const LINE_HEIGHT: f32 = 21.0;

pub(super) fn show(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    (index, problem): (usize, &Problem),
    chosen: Option<&Chosen>,
    ask: Ask,
) {
    widgets::card(ui, rect);
    let (inside, colors) = (rect.shrink(8.0), theme::of(ui));
    let (square, mut rest) = inside.split_left_right_at_x(inside.min.x + inside.height());
    rest.min.x += 14.0;
    board(ui, view, square, &problem.diagram);
    if let Some(chosen) = chosen {
        edit(ui, view, cut_top(&mut rest, controls::HEIGHT, 6.0), (index, chosen), ask);
    }
    if chosen.is_none() || ask != Ask::Solve {
        let caption = format!("{}. {}", index + 1, problem.caption);
        let most = if chosen.is_some() { 1 } else { 3 };
        lines(ui, &mut rest, &caption, (theme::bold(15.0), colors.text), most);
    }
    if let Some(turn) = problem.turn {
        let words = if turn == chess_core::Color::White {
            say("sheet-white-to-move")
        } else {
            say("sheet-black-to-move")
        };
        lines(ui, &mut rest, &view.text(words), (theme::regular(15.0), colors.text), 1);
    }
    let answer = match problem.solution.as_str() {
        "" => say("sheet-no-answer"),
        solution => say("sheet-answer").with("answer", solution),
    };
    let most = (rest.height() / LINE_HEIGHT) as usize;
    lines(ui, &mut rest, &view.text(answer), (theme::regular(15.0), colors.dim_text), most.max(1));
}

fn board(ui: &Ui, view: &View, rect: Rect, printed: &chess_print::Diagram) {
    let diagram = Diagram { rect, bottom: printed.bottom, colors: view.board_colors() };
    // On paper they have no colour.
    let shapes: Vec<_> = printed.shapes.iter().map(|shape| Shape::of(shape.arrow, Ink::Green)).collect();
    diagram.show_marked(ui, |square| printed.setup.piece_at(square), &[], &shapes);
    diagram.describe(ui, &view.strings, |square| printed.setup.piece_at(square));
    for square in printed.stars {
        stars::star(ui, diagram.rect_of(ui, square).center(), 6.5, true);
    }
}

/// Wrapped text of at most so many lines, off the top of `rest`.
fn lines(ui: &Ui, rest: &mut Rect, text: &str, (font, ink): (FontId, Color32), most: usize) {
    let mut job = LayoutJob::simple(text.to_owned(), font, ink, rest.width());
    job.wrap.max_rows = most;
    let galley = ui.painter().layout_job(job);
    let place = cut_top(rest, galley.size().y, 1.0);
    ui.painter().galley(place.min, galley, ink);
    widgets::describe(ui, place, text);
}

fn edit(ui: &mut Ui, view: &mut View, mut row: Rect, (index, chosen): (usize, &Chosen), ask: Ask) {
    let mut changed = chosen.clone();
    let mut is_clicked = |label, symbol, is_enabled| {
        let place =
            Rect::from_min_size(row.right_top() - vec2(row.height(), 0.0), vec2(row.height(), row.height()));
        row.max.x = place.min.x - 4.0;
        view.button(label).id((index, symbol)).icon(symbol).enabled(is_enabled).show(ui, place).clicked()
    };
    let is_removed = is_clicked(say("sheet-remove"), icon::TRASH, true);
    if ask != Ask::WritePosition {
        changed.length +=
            usize::from(is_clicked(say("sheet-longer"), icon::PLUS, chosen.length < chosen.moves_known()));
        changed.length -= usize::from(is_clicked(say("sheet-shorter"), icon::MINUS, chosen.length > 1));
    }
    if ask == Ask::Solve {
        let name = view.text(say("sheet-caption"));
        controls::named_field(
            ui,
            row,
            &format!("caption {index}"),
            [&name, &name],
            &mut changed.caption,
            LONGEST_CAPTION,
        );
    }
    if is_removed || changed != *chosen {
        view.send(SheetCommand::Replace(index, (!is_removed).then(|| Box::new(changed))));
    }
}

//! The review's tab: the players and the graph, a card about the move shown, the way on, and the moves.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_coach::review::Review;
use chess_core::Color as Side;
use chess_store::games::GameDetails;

use super::{columns::Columns, graph, guide::Guide, moment::MomentCard, summary::SummaryCard};
use crate::{
    base::text::{chess, say},
    game::{Seek, analysis::EditCommand},
    player::review::{ReviewCommand, Reviewer},
    ui::{
        View,
        kit::widgets::{self, Fill, cut_bottom, cut_top},
        players, repertoire_note,
        theme::{self, GAP},
    },
};

const PLAYERS_HEIGHT: f32 = 44.0;
const PADDING: f32 = 10.0;
const SPACE: f32 = 8.0;
/// Where there is room, the card is at least this tall, so that the button under it keeps its place.
const CARD_HEIGHT: f32 = 252.0;

/// What stands in the tab until there is a review. It takes its place off the top of `rest`.
pub fn invitation(ui: &Ui, view: &mut View, reviewer: &Reviewer, rest: &mut Rect) {
    let place = cut_top(rest, 52.0, GAP);
    if let Some(share) = reviewer.progress() {
        let label = view.text(say("review-progress").number("percent", (share * 100.0) as u8));
        if widgets::progress(ui, place, &label, share, view.button(say("cancel"))) {
            view.send(ReviewCommand::Cancel);
        }
    } else if !reviewer.is_reading() {
        let has_moves = view.analysis.record().main_line().next().is_some();
        if view.button(say("review-begin")).fill(Fill::Accent).enabled(has_moves).show(ui, place).clicked() {
            view.send(ReviewCommand::Show);
        }
    }
}

/// What stands in the tab while the board shows a variation. It takes its place off the top of `rest`.
pub fn way_back(ui: &Ui, view: &mut View, rest: &mut Rect) {
    if view.button(say("review-return")).fill(Fill::Accent).show(ui, cut_top(rest, 42.0, SPACE)).clicked() {
        let played = view.analysis.record().main_line().map(|node| node.mv());
        let shared = played.zip(&view.analysis.cursor().path.moves).take_while(|(a, b)| a == *b).count();
        view.send(EditCommand::Seek(Seek::Ply(shared)));
    }
    widgets::paragraph(ui, cut_top(rest, 44.0, SPACE), &view.text(say("review-variation")));
}

enum ReviewCard<'a> {
    Summary(SummaryCard),
    Moment(MomentCard<'a>),
}

pub fn show(
    ui: &mut Ui,
    view: &mut View,
    mut rest: Rect,
    (reviewer, review): (&Reviewer, &Review),
    (guide, columns): (&mut Guide, &mut Columns),
) {
    let (side, is_roomy) = (reviewer.reader().unwrap_or(view.analysis.bottom()), rest.height() > 600.0);
    let card =
        match view.analysis.cursor().main_move().filter(|_| !guide.shows_summary(view.analysis.cursor())) {
            Some(ply) => {
                ReviewCard::Moment(MomentCard::new(ui, view, rest.width(), (reviewer, review), side, ply))
            }
            None => ReviewCard::Summary(SummaryCard::new(ui, view, rest.width(), (reviewer, review), side)),
        };
    let needed = match &card {
        ReviewCard::Summary(card) => card.height(),
        ReviewCard::Moment(card) => card.height(),
    };
    // In a small window the button stands at the bottom, and the words come before the graph and the moves.
    let low_button = (!is_roomy && rest.height() > 36.0).then(|| cut_bottom(&mut rest, 36.0, SPACE));
    let is_summary = matches!(card, ReviewCard::Summary(_));
    let kept = if is_roomy { needed.max(CARD_HEIGHT) + 42.0 + 2.0 * SPACE } else { needed };
    repertoire_note::show(ui, view, &mut rest, kept, reviewer.reader(), is_summary);
    let spare = rest.height() - needed - SPACE - PLAYERS_HEIGHT - 2.0 * PADDING;
    if spare >= 0.0 {
        let graph_height = [70.0, 40.0, 0.0].into_iter().skip(usize::from(!is_roomy)).find(|&it| it <= spare);
        let height = PLAYERS_HEIGHT + 2.0 * PADDING + graph_height.unwrap_or(0.0);
        overview(ui, view, cut_top(&mut rest, height, SPACE), review);
    }
    if rest.height() >= needed {
        let place = cut_top(&mut rest, if is_roomy { needed.max(CARD_HEIGHT) } else { needed }, SPACE);
        match card {
            ReviewCard::Summary(card) => card.show(ui, view, place, (reviewer, review)),
            ReviewCard::Moment(card) => card.show(ui, view, place),
        }
    }
    if let Some(place) = low_button.or_else(|| is_roomy.then(|| cut_top(&mut rest, 42.0, SPACE))) {
        guide.button(ui, view, place, review, side);
    }
    columns.show(ui, view, rest, review);
}

/// Who played, how well, and the course of the game.
fn overview(ui: &Ui, view: &mut View, rect: Rect, review: &Review) {
    widgets::card(ui, rect);
    let mut rest = rect.shrink(PADDING);
    let row = cut_top(&mut rest, PLAYERS_HEIGHT, 4.0).translate(vec2(0.0, -2.0));
    let is_wide = row.width() > 340.0;
    let [left, right] = widgets::columns(row, if is_wide { 48.0 } else { 8.0 });
    player(ui, view, left, review, Side::White, is_wide);
    player(ui, view, right, review, Side::Black, is_wide);
    if let Some(result) = view.analysis.record().result() {
        let text = chess::result_sign(result);
        let place = if is_wide { row } else { row.with_max_y(row.center().y + 2.0) };
        widgets::label(ui, place, Align2::CENTER_CENTER, &text, theme::bold(15.0), theme::of(ui).text);
    }
    if rest.height() > 20.0
        && let Some(plies) = graph::show(ui, view, rest, review)
    {
        view.send(EditCommand::Seek(Seek::Ply(plies)));
    }
}

fn player(ui: &Ui, view: &View, rect: Rect, review: &Review, side: Side, is_wide: bool) {
    let (colors, record, size) = (theme::of(ui), view.analysis.record(), if is_wide { 36.0 } else { 30.0 });
    let (opponent, beside) = (GameDetails::of(record).opponent, size + 6.0);
    let (align, text) = match side {
        Side::White => (Align2::LEFT_CENTER, rect.with_min_x(rect.min.x + beside)),
        Side::Black => (Align2::RIGHT_CENTER, rect.with_max_x(rect.max.x - beside)),
    };
    players::portrait(ui, view, align.align_size_within_rect(vec2(size, size), rect), opponent, side);
    let (upper, lower) = text.split_top_bottom_at_fraction(0.5);
    // In a narrow panel the result stands between the names.
    let room = vec2(upper.width() - if is_wide { 0.0 } else { 20.0 }, upper.height());
    let (name, _) = players::name_and_detail(view, record, opponent, side);
    widgets::label(
        ui,
        align.align_size_within_rect(room, upper),
        align,
        &name,
        theme::bold(15.0),
        colors.text,
    );
    if let Some(percent) = review.accuracy(side).map(|it| it.round() as u8) {
        let whole = view.text(say("review-accuracy").number("percent", percent));
        let font = theme::regular(15.0);
        let fits = widgets::width_of(ui, &whole, font.clone()) <= lower.width();
        let shown = if fits { whole.clone() } else { format!("{percent}%") };
        widgets::describe(ui, widgets::line(ui, lower, align, &shown, font, colors.dim_text), &whole);
    }
}

//! The card on which a review opens.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use chess_coach::review::{Grade, Review};
use chess_core::Color as Side;

use crate::{
    base::text::say,
    game::{Seek, analysis::EditCommand},
    player::review::{ReviewCommand, Reviewer},
    ui::{
        View,
        kit::{paragraphs::Paragraphs, widgets, widgets::cut_bottom},
        theme,
    },
};

const COUNTS_HEIGHT: f32 = 34.0;
const BUTTON_HEIGHT: f32 = 36.0;
const COUNTED: [Grade; 5] = [Grade::Great, Grade::Best, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

pub(super) struct SummaryCard {
    words: Paragraphs,
    side: Side,
    has_retry: bool,
}

impl SummaryCard {
    pub fn new(
        ui: &Ui,
        view: &View,
        width: f32,
        (reviewer, review): (&Reviewer, &Review),
        side: Side,
    ) -> SummaryCard {
        let (ink, mut words) = (theme::of(ui).text, Paragraphs::new(width));
        let who = if reviewer.reader().is_some() { "person" } else { chess_text::side_key(side) };
        words.add(ui, view.text(say("review-summary").with("who", who)), theme::bold(18.0), ink);
        let summary = review.summary(side, view.analysis.record().result());
        words.add(ui, view.text(summary), theme::regular(15.0), ink);
        SummaryCard { words, side, has_retry: !reviewer.mistakes().is_empty() }
    }

    pub fn height(&self) -> f32 {
        self.words.height() + COUNTS_HEIGHT + if self.has_retry { BUTTON_HEIGHT + 6.0 } else { 0.0 }
    }

    pub fn show(self, ui: &Ui, view: &mut View, rect: Rect, (reviewer, review): (&Reviewer, &Review)) {
        let mut rest = self.words.show(ui, rect, theme::of(ui).panel, "explanation");
        let label = if reviewer.reader().is_some() { say("review-retry") } else { say("review-retry-both") };
        let retry = view.button(label.number("count", reviewer.mistakes().len()));
        if self.has_retry && retry.show(ui, cut_bottom(&mut rest, BUTTON_HEIGHT, 6.0)).clicked() {
            view.send(ReviewCommand::Retry(0));
        }
        let places = widgets::columns::<5>(cut_bottom(&mut rest, COUNTS_HEIGHT, 0.0), 2.0);
        for (grade, place) in COUNTED.into_iter().zip(places) {
            let plies: Vec<_> =
                review.plies_of(self.side).filter(|&ply| review.grades()[ply] == grade).collect();
            if count(ui, view, place, grade, plies.len()) {
                view.send(EditCommand::Seek(Seek::Ply(plies[0] + 1)));
            }
        }
    }
}

/// Returns whether it was clicked, which a count of none cannot be.
fn count(ui: &Ui, view: &View, rect: Rect, grade: Grade, count: usize) -> bool {
    let (colors, spoken) = (theme::of(ui), format!("{}: {count}", view.text(grade.name())));
    let response =
        ui.interact(rect, ui.id().with(grade), if count == 0 { Sense::hover() } else { Sense::click() });
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, count > 0, &spoken));
    widgets::surface(ui, &response, colors.panel, 6.0);
    super::badge::paint(ui, rect.center() - vec2(12.0, 0.0), 13.0, grade);
    let place = rect.with_min_x(rect.center().x + 5.0);
    let ink = if count == 0 { colors.dim_text } else { colors.text };
    widgets::line(ui, place, Align2::LEFT_CENTER, &count.to_string(), theme::bold(15.0), ink);
    response.on_hover_text(spoken).clicked() && count > 0
}

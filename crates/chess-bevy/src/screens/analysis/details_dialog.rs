//! The dialog for a game's name, players, event and result.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_core::{Color as Side, GameResult, Record};

use crate::{
    base::text::{Phrase, say},
    game::analysis::{Details, EditCommand, Field},
    ui::{
        View,
        dialog::{self, Answer},
        kit::{controls, controls::Form, widgets},
        theme::{self, GAP},
    },
};

const ROW_HEIGHT: f32 = 72.0;
const LONGEST_TEXT: usize = 255;

pub struct DetailsDialog {
    details: Details,
    objection: Option<Phrase>,
    /// The field that is yet to be given the keyboard.
    to_focus: Option<Field>,
}

impl DetailsDialog {
    pub fn new(record: &Record) -> DetailsDialog {
        DetailsDialog { details: Details::of(record), objection: None, to_focus: Some(Field::Title) }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, view: &mut View) -> bool {
        dialog::show(view, say("details-title"), say("save"), self, Self::fields, |dialog, view| match dialog
            .details
            .tidied(view.analysis.record())
        {
            Ok(details) => {
                view.send(EditCommand::Details(Box::new(details)));
                true
            }
            Err((field, cause)) => {
                dialog.to_focus = Some(field);
                dialog.objection = Some(cause);
                false
            }
        })
    }

    fn fields(&mut self, ui: &mut Ui, view: &View) -> Answer {
        // Each field has its share of the row.
        let rows = [
            vec![(Field::Title, say("details-name"), 1.0)],
            vec![
                (Field::White, say("details-white"), 0.35),
                (Field::WhiteRating, say("details-white-rating"), 0.15),
                (Field::Black, say("details-black"), 0.35),
                (Field::BlackRating, say("details-black-rating"), 0.15),
            ],
            vec![(Field::Event, say("details-event"), 0.5), (Field::Site, say("details-site"), 0.5)],
            vec![(Field::Date, say("details-date"), 0.35), (Field::Round, say("details-round"), 0.15)],
        ];
        let (mut answer, mut rest) = (Answer::None, Rect::NOTHING);
        for row in rows {
            rest = ui.allocate_space(vec2(dialog::WIDTH, ROW_HEIGHT)).1;
            for (field, name, share) in row {
                let place = rest.with_max_x(rest.min.x + share * (dialog::WIDTH + GAP) - GAP);
                rest.min.x = place.max.x + GAP;
                if self.field(Form { ui, strings: &view.strings, rest: place }, field, name) {
                    answer = Answer::Agreed;
                }
            }
        }
        let results = [
            (Some(GameResult::Win(Side::White)), "1–0".to_owned()),
            (Some(GameResult::Draw), "½–½".to_owned()),
            (Some(GameResult::Win(Side::Black)), "0–1".to_owned()),
            (None, view.text(say("details-no-result"))),
        ];
        let mut form = Form { ui, strings: &view.strings, rest };
        form.worded_choice(say("details-result"), &results, &mut self.details.result);
        let (_, place) = ui.allocate_space(vec2(dialog::WIDTH, 22.0));
        if let Some(text) = self.objection.clone().map(|cause| view.text(cause)) {
            widgets::line(ui, place, Align2::LEFT_CENTER, &text, theme::regular(15.0), theme::of(ui).refusal);
            widgets::announce(ui, place, "objection", &text);
        }
        answer
    }

    /// Returns whether Enter was pressed in it.
    fn field(&mut self, mut form: Form, field: Field, name: Phrase) -> bool {
        let (rect, text) = (form.row(&name, controls::HEIGHT), self.details.text_mut(field));
        let limit = LONGEST_TEXT.max(text.chars().count());
        let response = controls::field(form.ui, rect, form.strings, &name, text, limit);
        if self.to_focus == Some(field) && response.has_focus() {
            self.to_focus = None;
        } else if self.to_focus == Some(field) {
            response.request_focus();
        }
        if response.changed() {
            self.objection = None;
        }
        controls::is_entered(&response)
    }
}

//! Help: the list of pages or of search results, beside the page.

mod list;
mod live;
mod page;

use bevy::prelude::*;
use bevy_egui::egui;
use chess_coach::help::{self, Hit, Place};
use chess_text::Locale;
use egui_phosphor::regular as icon;

use crate::{
    base::{Go, ReadRule, Screen, Step, text::say},
    ui::{
        AddView, View,
        kit::{controls, widgets, widgets::cut_top},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Help, show)
        .init_resource::<Reading>()
        .add_systems(OnExit(Screen::Help), |mut reading: ResMut<Reading>| reading.query.clear())
        .add_systems(Update, read_rule.in_set(Step::Command));
}

#[derive(Resource, Default)]
struct Reading {
    place: Place,
    /// The frames for which the page still scrolls to the place. Its text settles only in the second.
    seeks_left: u8,
    query: String,
    /// The last search, so that it is not made again in each frame.
    searched: Option<(Locale, String)>,
    hits: Vec<Hit>,
}

impl Reading {
    fn go_to(&mut self, place: Place) {
        self.place = place;
        self.seeks_left = 2;
    }

    fn search(&mut self, locale: Locale) {
        let wanted = Some((locale, self.query.clone()));
        if self.searched != wanted {
            self.hits = help::search(locale, &self.query);
            self.searched = wanted;
        }
    }
}

fn read_rule(mut requests: MessageReader<ReadRule>, mut reading: ResMut<Reading>, mut go: MessageWriter<Go>) {
    for ReadRule(diagram) in requests.read() {
        reading.query.clear();
        reading.go_to(help::place_of(diagram).unwrap_or_default());
        go.write(Go::To(Screen::Help));
    }
}

fn show(mut view: View, mut reading: ResMut<Reading>, mut page_view: Local<page::PageView>) {
    let ui = &mut view.root("help");
    let mut rest = view.page_header(ui, &view.text(say("help")), 0.0);
    view.urgent_notices(ui, &mut rest);
    let (mut contents, page) = rest.split_left_right_at_x(rest.min.x + 236.0);
    let mut row = cut_top(&mut contents, controls::HEIGHT, 10.0);
    let clear = row.with_min_x(row.max.x - controls::HEIGHT);
    if !reading.query.is_empty() {
        row.max.x = clear.min.x - 4.0;
    }
    let field = controls::field(ui, row, &view.strings, &say("help-search"), &mut reading.query, 60);
    if !reading.query.is_empty() && view.button(say("help-clear")).icon(icon::X).show(ui, clear).clicked() {
        reading.query.clear();
    }
    reading.search(view.strings.locale);
    if let Some(&best) = reading.hits.first().filter(|_| field.changed()) {
        reading.go_to(best.place);
    }
    let area = egui::ScrollArea::vertical().id_salt(&reading.query).auto_shrink(false);
    area.show(&mut widgets::region(ui, "help contents", contents), |ui| {
        let chosen = match reading.hits.is_empty() {
            true if reading.query.trim().is_empty() => {
                list::contents(ui, &view, reading.place, reading.seeks_left > 0)
            }
            true => {
                widgets::paragraph(ui, contents, &view.text(say("help-nothing-found")));
                None
            }
            false => list::hits(ui, &view, &reading.hits, reading.place),
        };
        if let Some(place) = chosen {
            reading.go_to(place);
        }
    });
    let wanted = (reading.seeks_left > 0).then_some(reading.place.section);
    reading.seeks_left = reading.seeks_left.saturating_sub(1);
    page_view.show(ui, &view, page.with_min_x(page.min.x + 16.0), reading.place.page, wanted);
}

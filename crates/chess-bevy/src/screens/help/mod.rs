//! Help: the list of pages or of search results, beside the page.

mod live;
mod page;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use chess_coach::help::{self, Place};

use crate::{
    base::{Go, ReadRule, Screen, Step, text::say},
    ui::{
        AddView, View,
        kit::{
            controls, widgets,
            widgets::{Button, Fill, cut_top},
        },
        theme,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Help, show)
        .init_resource::<Reading>()
        .add_systems(Update, read_rule.in_set(Step::Command));
}

#[derive(Resource, Default)]
struct Reading {
    place: Place,
    /// The frames for which the page still scrolls to the place. Its text settles only in the second.
    seeks_left: u8,
    query: String,
}

impl Reading {
    fn go_to(&mut self, place: Place) {
        (self.place, self.seeks_left) = (place, 2);
    }
}

fn read_rule(mut requests: MessageReader<ReadRule>, mut reading: ResMut<Reading>, mut go: MessageWriter<Go>) {
    for ReadRule(diagram) in requests.read() {
        reading.query.clear();
        reading.go_to(help::place_of(diagram).unwrap_or_default());
        go.write(Go::To(Screen::Help));
    }
}

fn show(mut view: View, mut reading: ResMut<Reading>, mut shown: Local<page::Shown>) {
    let ui = &mut view.root("help");
    let rest = view.page_header(ui, &view.text(say("help")), 0.0);
    let (mut contents, page) = rest.split_left_right_at_x(rest.min.x + 236.0);
    let row = cut_top(&mut contents, controls::HEIGHT, 10.0);
    let field = controls::field(ui, row, &view.strings, &say("help-search"), &mut reading.query, 60);
    let found = help::search(view.strings.locale, &reading.query);
    if let Some(&(best, _)) = found.first().filter(|_| field.changed()) {
        reading.go_to(best);
    }
    let area = egui::ScrollArea::vertical().id_salt(&reading.query).auto_shrink(false);
    area.show(&mut widgets::region(ui, "help contents", contents), |ui| {
        let chosen = match found.is_empty() {
            true if reading.query.trim().is_empty() => pages(ui, &view, reading.place),
            true => {
                widgets::paragraph(ui, contents, &view.text(say("help-nothing-found")));
                None
            }
            false => results(ui, &view, &found, reading.place),
        };
        if let Some(place) = chosen {
            reading.go_to(place);
        }
    });
    let wanted = (reading.seeks_left > 0).then_some(reading.place.section);
    reading.seeks_left = reading.seeks_left.saturating_sub(1);
    shown.show(ui, &view, page.with_min_x(page.min.x + 16.0), reading.place.page, wanted);
}

fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

fn pages(ui: &mut Ui, view: &View, place: Place) -> Option<Place> {
    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 4.0;
    for (page, content) in help::pages(view.strings.locale).iter().enumerate() {
        let (entry, rect) = (Button::new(content.title.to_owned()).fill(Fill::Panel), row(ui, 34.0));
        if entry.selected(page == place.page).show(ui, rect).clicked() {
            chosen = Some(Place { page, section: 0 });
        }
    }
    chosen
}

fn results(ui: &mut Ui, view: &View, found: &[(Place, &help::Section)], shown: Place) -> Option<Place> {
    let (colors, pages) = (theme::of(ui), help::pages(view.strings.locale));
    let mut chosen = None;
    for &(place, section) in found {
        let width = ui.available_width() - 24.0;
        let title = ui.painter().layout(section.title.to_owned(), theme::bold(15.0), colors.text, width);
        let rect = row(ui, title.size().y + 34.0);
        let response = ui.interact(rect, ui.id().with(place), Sense::click());
        let name = format!("{}, {}", section.title, pages[place.page].title);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, place == shown, &name));
        widgets::surface(ui, &response, if place == shown { colors.accent_panel } else { colors.panel }, 8.0);
        let inside = rect.shrink2(vec2(12.0, 6.0));
        ui.painter().galley(inside.min, title, colors.text);
        widgets::line(
            ui,
            inside,
            Align2::LEFT_BOTTOM,
            pages[place.page].title,
            theme::regular(15.0),
            colors.dim_text,
        );
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        chosen = chosen.or(response.clicked().then_some(place));
    }
    chosen
}

//! The tiles that lead to the rest of Tura.

use bevy_egui::egui::{Rect, Ui};
use chess_coach::lesson::{self, Role};
use egui_phosphor::regular as icon;

use crate::{
    base::{
        Go, Screen,
        text::{Phrase, say},
    },
    game::analysis::EditCommand,
    player::{plan::Planner, today},
    ui::{
        View,
        kit::{
            tile::{Picture, Tile},
            widgets::{columns, cut_top},
        },
        theme::Tint,
    },
};

type Place = (&'static str, Tint, Phrase, Phrase, fn(&mut View));

pub(super) fn show(ui: &Ui, view: &mut View, mut rest: Rect, gap: f32, planner: &Planner) {
    let lessons = say("home-lessons")
        .number("done", planner.progress.lessons_done())
        .number("count", lesson::lessons().filter(|it| it.role == Role::Lesson).count());
    let puzzles = match planner.history.tried() {
        0 => say("home-puzzles"),
        _ => say("records-rating").number("rating", planner.history.rating()),
    };
    let openings = match view.repertoires.due(today()) {
        0 => say("home-repertoire"),
        due => say("repertoire-due").number("count", due),
    };
    let places: [Place; 6] = [
        (icon::GRADUATION_CAP, Tint::Gold, say("home-learn"), lessons, |view| {
            view.send(Go::To(Screen::Learn));
        }),
        (icon::PUZZLE_PIECE, Tint::Green, say("puzzles"), puzzles, |view| view.send(Go::To(Screen::Puzzles))),
        (icon::CHART_LINE_UP, Tint::Pink, say("records"), say("home-progress"), |view| {
            view.send(Go::To(Screen::Results));
        }),
        (icon::MAGNIFYING_GLASS, Tint::Blue, say("analysis"), say("home-analysis"), |view| {
            view.send(EditCommand::Resume);
        }),
        (icon::TREE_STRUCTURE, Tint::Violet, say("repertoires"), openings, |view| {
            view.send(Go::To(Screen::Repertoires));
        }),
        (icon::BOOKS, Tint::Orange, say("library"), say("home-games"), |view| {
            view.send(Go::To(Screen::MyGames));
        }),
    ];
    let height = (rest.height() - gap) / 2.0;
    let rects = [(); 2].map(|()| columns::<3>(cut_top(&mut rest, height, gap), gap));
    for ((icon, tint, title, detail, go), rect) in places.into_iter().zip(rects.into_iter().flatten()) {
        let picture = Picture::Icon(icon, Some(tint));
        if (Tile { picture, title: view.text(title), detail: view.text(detail) }).show(ui, rect).clicked() {
            go(view);
        }
    }
}

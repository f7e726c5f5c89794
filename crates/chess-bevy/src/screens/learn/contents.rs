//! The stages, and beside them the lessons and games of one.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use chess_coach::lesson::{self as course, Role, Stage};

use super::cards;
use crate::{
    base::{Go, Screen, storage::Stored, text::say},
    player::{
        course::{Bookmark, Progress},
        worksheet::SheetCommand,
    },
    ui::{
        AddView, View,
        kit::{
            stars,
            widgets::{self, Fill, cut_top},
        },
        theme::{self, GAP},
    },
};

const TILE: egui::Vec2 = vec2(140.0, 142.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenStage>()
        .add_view(Screen::Learn, show)
        .add_systems(OnEnter(Screen::Menu), |mut chosen: ResMut<ChosenStage>| chosen.0 = None)
        .add_systems(OnEnter(Screen::LessonEnd), follow_the_lesson)
        .add_systems(OnExit(Screen::Lesson), follow_the_lesson);
}

/// `None` is the stage of the next lesson.
#[derive(Resource, Default)]
struct ChosenStage(Option<usize>);

fn follow_the_lesson(
    bookmark: Res<Bookmark>,
    progress: Res<Stored<Progress>>,
    mut chosen: ResMut<ChosenStage>,
) {
    let stage = course::stage_of(bookmark.lesson);
    chosen.0 = progress.first_open_among(course::stages()[stage].span.clone()).map(|_| stage);
}

fn show(
    mut view: View,
    (progress, mut chosen): (Res<Stored<Progress>>, ResMut<ChosenStage>),
    mut open: MessageWriter<Bookmark>,
) {
    let ui = &mut view.root("learn");
    let mut rest = header(ui, &mut view, &progress);
    view.notices(ui, &mut rest);
    let (stages, next) = (course::stages(), progress.first_open_for(view.in_use.profile().experience));
    let shown = chosen.0.unwrap_or_else(|| next.map_or(0, |place| course::stage_of(place.lesson)));
    if view.worksheet_button(ui, view.layout.panel.max.x) {
        let mut lessons = stages[shown].span.clone().zip(&stages[shown].lessons);
        let first = lessons.find(|(_, lesson)| chess_print::is_printable(lesson));
        view.send(SheetCommand::OpenLesson(first.map_or(0, |(index, _)| index)));
    }
    let is_roomy = rest.width() >= 1100.0;
    let (left, mut right) = rest.split_left_right_at_x(rest.min.x + if is_roomy { 312.0 } else { 232.0 });
    right.min.x += 16.0;

    // The stage's own next lesson, so that one who knows the rules can begin anywhere.
    let next = progress.first_open_among(stages[shown].span.clone()).or(next);
    let banner = cut_top(&mut right, if rest.height() >= 640.0 { 156.0 } else { 100.0 }, GAP);
    match next {
        Some(place) => {
            let is_first = place == Bookmark::default();
            let caption = if is_first { say("learn-begin") } else { cards::caption(place.content().0) };
            open.write_batch(cards::banner(ui, &view, banner, place, caption).then_some(place));
        }
        None => {
            if view.button(say("learn-finished")).fill(Fill::Accent).show(ui, banner).clicked() {
                view.send(Go::To(Screen::Opponents));
            }
        }
    }
    let height = ((left.height() + GAP) / stages.len() as f32 - GAP).clamp(56.0, 96.0).floor();
    egui::ScrollArea::vertical().auto_shrink(false).show(&mut widgets::region(ui, "stages", left), |ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        for (index, stage) in stages.iter().enumerate() {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            if cards::stage(ui, &view, &progress, rect, (index, stage), index == shown) {
                chosen.0 = Some(index);
            }
        }
    });
    let area = egui::ScrollArea::vertical().id_salt(shown).auto_shrink(false);
    area.show(&mut widgets::region(ui, "course", right), |ui| {
        let clicked = lessons(ui, &view, &progress, &stages[shown], next.map(|place| place.lesson));
        open.write_batch(clicked.map(|lesson| progress.entrance(lesson)));
    });
}

/// Returns the space under it.
fn header(ui: &Ui, view: &mut View, progress: &Progress) -> Rect {
    const THINKING_WIDTH: f32 = 240.0;
    const PRINTER_WIDTH: f32 = 44.0 + GAP;
    const STARS_WIDTH: f32 = 150.0;
    let rest = view.page_header(ui, &view.text(say("learn")), THINKING_WIDTH + STARS_WIDTH + PRINTER_WIDTH);
    let thinking = view.header_corner(THINKING_WIDTH);
    let thinking = thinking.translate(vec2(-PRINTER_WIDTH, 0.0));
    if view.button(say("thinking")).show(ui, thinking).clicked() {
        view.send(Go::To(Screen::Thinking));
    }
    let place =
        Rect::from_x_y_ranges(thinking.min.x - STARS_WIDTH..=thinking.min.x - 24.0, thinking.y_range());
    let total = view.text(say("learn-stars").number("count", progress.stars()));
    let words =
        widgets::label(ui, place, Align2::RIGHT_CENTER, &total, theme::bold(16.0), theme::of(ui).text);
    stars::star(ui, words.left_center() - vec2(20.0, 0.0), 12.0, true);
    rest
}

/// A stage's tiles, and under them its games. Returns the index of the one that was clicked.
fn lessons(
    ui: &mut Ui,
    view: &View,
    progress: &Progress,
    stage: &Stage,
    next: Option<usize>,
) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = GAP;
    let (tiles, games): (Vec<_>, Vec<_>) =
        stage.span.clone().zip(&stage.lessons).partition(|(_, lesson)| lesson.role == Role::Lesson);
    let (width, mut clicked) = (ui.available_width(), None);
    let per_row = (((width + GAP) / (TILE.x + GAP)) as usize).max(1);
    for lessons in tiles.chunks(per_row) {
        let (_, row) = ui.allocate_space(vec2(width, TILE.y));
        for (&(index, lesson), rect) in lessons.iter().zip(widgets::split(row, per_row, GAP)) {
            if cards::tile(ui, view, progress, rect, lesson, next == Some(index)) {
                clicked = Some(index);
            }
        }
    }
    let is_wide = width >= 780.0;
    for games in games.chunks(if is_wide { 3 } else { 2 }) {
        let (_, row) = ui.allocate_space(vec2(width, if is_wide { 220.0 } else { 124.0 }));
        for (&(index, lesson), rect) in games.iter().zip(widgets::split(row, games.len(), GAP)) {
            if cards::game(ui, view, progress, rect, lesson, next == Some(index)) {
                clicked = Some(index);
            }
        }
    }
    clicked
}

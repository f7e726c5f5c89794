//! The course's contents, and the panel of a lesson.

mod answers;
mod lesson;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use chess_ai::Level;
use chess_coach::{lesson as course, lesson::Lesson};
use chess_core::Color as Side;
use chess_store::terms::Opponent;
use egui_phosphor::regular as icon;

use crate::{
    base::{Go, Screen, storage::Stored, text::say},
    game::session::GameCommand,
    player::course::{Bookmark, Progress},
    ui::{
        AddView, View,
        kit::widgets::{self, Button, Fill, columns, cut_top},
        theme::{self, GAP},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Learn, show).add_view(Screen::Lesson, lesson::show);
}

fn show(mut view: View, progress: Res<Stored<Progress>>, mut open: MessageWriter<Bookmark>) {
    const THINKING_WIDTH: f32 = 260.0;
    let ui = &mut view.root("learn");
    let mut rest = view.page_header(ui, &view.text(say("learn")), THINKING_WIDTH);
    let corner = Rect::from_min_size(
        view.layout.panel.right_top() - vec2(THINKING_WIDTH, 0.0),
        vec2(THINKING_WIDTH, 44.0),
    );
    open.write_batch(lead_on(ui, &mut view, &progress, cut_top(&mut rest, 68.0, GAP)));
    if view.button(say("thinking")).show(ui, corner).clicked() {
        view.send(Go::To(Screen::Thinking));
    }
    view.notices(ui, &mut rest);
    egui::ScrollArea::vertical().auto_shrink(false).show(&mut widgets::region(ui, "course", rest), |ui| {
        let (language, mut first) = (view.strings.locale, 0);
        for chapter in course::chapters() {
            let (_, heading) = ui.allocate_space(vec2(ui.available_width(), 36.0));
            let (title, ink) = (chapter.title.get(language), theme::of(ui).text);
            widgets::label(ui, heading, Align2::LEFT_BOTTOM, &title, theme::bold(18.0), ink);
            for lessons in chapter.lessons.chunks(3) {
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), 44.0));
                for ((index, lesson), rect) in (first..).zip(lessons).zip(columns::<3>(row, 6.0)) {
                    if entry(ui, &view, &progress, lesson, rect) {
                        open.write(
                            progress
                                .first_open(Some(index))
                                .unwrap_or(Bookmark { lesson: index, exercise: 0 }),
                        );
                    }
                }
                first += lessons.len();
            }
        }
    });
}

/// The way on: the first exercise left, or at the end a real game.
fn lead_on(ui: &Ui, view: &mut View, progress: &Progress, rect: Rect) -> Option<Bookmark> {
    let next = progress.first_open(None);
    let label = match next {
        Some(place) => {
            let label = if place == Bookmark::default() { say("learn-begin") } else { say("learn-continue") };
            label.with("title", place.content().0.title.get(view.strings.locale))
        }
        None => say("learn-finished"),
    };
    let label = label.number("done", progress.lessons_done()).number("count", course::lessons().count());
    let is_clicked = view.button(label).id("lead on").fill(Fill::Accent).show(ui, rect).clicked();
    if is_clicked && next.is_none() {
        view.send(GameCommand::new_game(Opponent::Computer { side: Side::Black, level: Level::MIN }));
    }
    next.filter(|_| is_clicked)
}

/// A lesson's button, with a bar that fills as it is solved.
fn entry(ui: &Ui, view: &View, progress: &Progress, lesson: &Lesson, rect: Rect) -> bool {
    let (title, solved, count) =
        (lesson.title.get(view.strings.locale), progress.solved_in(lesson), lesson.exercises.len());
    let label = if solved == count { format!("{} {title}", icon::CHECK) } else { title.clone() };
    let spoken = say("learn-entry").with("title", title).number("done", solved).number("count", count);
    let response =
        Button::new(label).id(&lesson.id).spoken(view.text(spoken)).fill(Fill::Panel).show(ui, rect);
    let size = vec2((rect.width() - 16.0) * solved as f32 / count as f32, 3.0);
    ui.painter().rect_filled(
        Rect::from_min_size(rect.left_bottom() + vec2(8.0, -6.0), size),
        1.5,
        theme::of(ui).accent,
    );
    response.clicked()
}

//! The page at the end of a lesson or a game of the course: its stars, and the way on.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use chess_coach::lesson::{self as course, Lesson, MOST_STARS, Role};

use super::cards;
use crate::{
    base::{
        Go, Screen,
        storage::Stored,
        text::{Phrase, say},
    },
    board::Cue,
    player::course::{Bookmark, Progress},
    ui::{
        AddView, View,
        confetti::Confetti,
        kit::{
            stars,
            widgets::{self, cut_bottom, cut_top},
        },
        lesson_pictures,
        theme::{self, GAP},
    },
};

const LARGEST: egui::Vec2 = vec2(780.0, 720.0);

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::LessonEnd, show).add_systems(OnEnter(Screen::LessonEnd), celebrate);
}

fn celebrate(place: Res<Bookmark>, progress: Res<Stored<Progress>>, mut cues: MessageWriter<Cue>) {
    cues.write_batch(progress.is_done(place.content().0).then_some(Cue::Win));
}

fn show(
    mut view: View,
    (place, progress): (Res<Bookmark>, Res<Stored<Progress>>),
    (confetti, time): (Res<Confetti>, Res<Time<Real>>),
    mut open: MessageWriter<Bookmark>,
) {
    let ui = &mut view.root("lesson end");
    let (page, (lesson, _)) = (view.layout.panel, place.content());
    let mut rest = Rect::from_center_size(page.center(), LARGEST.min(page.size()));
    view.notices(ui, &mut rest);
    let is_roomy = rest.height() >= 680.0;

    let buttons = cut_bottom(&mut rest, 44.0, GAP);
    let banner = cut_bottom(&mut rest, if is_roomy { 140.0 } else { 100.0 }, GAP);
    if let Some(next) = progress.first_open_after(place.lesson + 1) {
        let is_entered = view.is_entered(ui);
        if cards::banner(ui, &view, banner, next, cards::caption(next.content().0)) || is_entered {
            open.write(next);
        }
    } else if view.button(say("learn-finished")).fill(widgets::Fill::Accent).show(ui, banner).clicked() {
        view.send(Go::Instead(Screen::Opponents));
    }
    let [contents, again] = widgets::columns(buttons, GAP);
    if view.button(say("lesson-contents")).show(ui, contents).clicked() {
        view.send(Go::Instead(Screen::Learn));
    }
    if view.button(say("lesson-again")).show(ui, again).clicked() {
        view.send(Go::Back);
        open.write(Bookmark { exercise: 0, ..*place });
    }

    widgets::card(ui, rest);
    let mut rest = rest.shrink(if is_roomy { 20.0 } else { 14.0 });
    stage_line(ui, &view, &progress, cut_bottom(&mut rest, 32.0, 12.0), place.lesson);
    let row = cut_bottom(&mut rest, if is_roomy { 164.0 } else { 132.0 }, 12.0);
    match lesson.opponent().filter(|_| lesson.role == Role::Final) {
        Some(level) => {
            widgets::face(ui, Rect::from_center_size(row.center(), egui::Vec2::splat(row.height())), level);
        }
        None => {
            let clicked = exercises(ui, &view, &progress, row, lesson);
            open.write_batch(clicked.map(|exercise| Bookmark { exercise, ..*place }));
        }
    }
    verdict(ui, &view, &progress, rest, lesson);
    confetti.show(
        ui,
        Rect::from_center_size(page.center(), LARGEST.min(page.size())),
        time.elapsed_secs_f64(),
    );
}

/// The large stars and the words under them.
fn verdict(ui: &Ui, view: &View, progress: &Progress, mut rest: Rect, lesson: &Lesson) {
    let (colors, earned) = (theme::of(ui), progress.stars_in(lesson));
    let heading = match (earned, lesson.role) {
        (0, _) => say("end-unfinished")
            .number("done", progress.solved_in(lesson))
            .number("count", lesson.exercises.len()),
        (_, Role::Lesson) => say("end-lesson"),
        (_, Role::MiniGame | Role::Final) => say("end-game"),
    };
    let advice = match earned {
        0 => say("end-go-back"),
        MOST_STARS => say("end-flawless"),
        _ if lesson.role == Role::Final => say("end-unaided"),
        _ => say("end-more-stars"),
    };
    let line = |rect, text: &str, font, ink| widgets::label(ui, rect, Align2::CENTER_CENTER, text, font, ink);
    line(
        cut_top(&mut rest, 26.0, 0.0),
        &lesson.title.get(view.strings.locale),
        theme::bold(18.0),
        colors.dim_text,
    );
    line(cut_bottom(&mut rest, 24.0, 0.0), &view.text(advice), theme::regular(16.0), colors.dim_text);
    line(cut_bottom(&mut rest, 44.0, 0.0), &view.text(heading), theme::bold(30.0), colors.text);
    let place = Rect::from_center_size(rest.center(), vec2(rest.width(), rest.height().clamp(0.0, 120.0)));
    stars::awarded(ui, place, earned, view.settings.animation);
    widgets::announce(ui, place, "lesson stars", &view.text(stars_in_words(earned)));
}

fn stars_in_words(count: u8) -> Phrase {
    say("stars-of-three").number("count", count)
}

/// Each exercise with its stars. Returns the one that was clicked, to be tried again.
fn exercises(ui: &Ui, view: &View, progress: &Progress, row: Rect, lesson: &Lesson) -> Option<usize> {
    let count = lesson.exercises.len();
    let width = (count as f32 * (row.height() - 24.0 + GAP) - GAP).min(row.width());
    let (row, mut clicked) = (Rect::from_center_size(row.center(), vec2(width, row.height())), None);
    for ((index, task), rect) in lesson.exercises.iter().enumerate().zip(widgets::split(row, count, GAP)) {
        let earned = progress.stars_of(task);
        let title = view.text(say("exercise-number").number("number", index + 1));
        let name = say("learn-entry-done").with("title", title).nest("stars", stars_in_words(earned));
        if cards::blank(view.text(name)).id(index).fill(widgets::Fill::Raised).show(ui, rect).clicked() {
            clicked = Some(index);
        }
        let mut inside = rect.shrink(6.0);
        stars::row(ui, cut_bottom(&mut inside, 22.0, 2.0), earned);
        let side = inside.size().min_elem();
        lesson_pictures::board(ui, view, Rect::from_center_size(inside.center(), vec2(side, side)), task);
    }
    clicked
}

/// How far the lesson's stage has come.
fn stage_line(ui: &Ui, view: &View, progress: &Progress, mut rect: Rect, lesson: usize) {
    let (stage, ink) = (&course::stages()[course::stage_of(lesson)], theme::of(ui).text);
    let (done, count) = (cards::done_in(progress, stage), stage.lessons.len());
    cards::bar(ui, cut_bottom(&mut rect, 7.0, 3.0), done as f32 / count as f32);
    let words = if done == count { say("end-stage-done") } else { say("end-stage") };
    let words = words
        .with("title", stage.heading.title.get(view.strings.locale))
        .number("done", done)
        .number("count", count);
    let [left, right] = [rect.with_max_x(rect.max.x - 140.0), rect.with_min_x(rect.max.x - 140.0)];
    widgets::label(ui, left, Align2::LEFT_CENTER, &view.text(words), theme::regular(15.0), ink);
    let total = view.text(say("learn-stars").number("count", progress.stars()));
    let total = widgets::label(ui, right, Align2::RIGHT_CENTER, &total, theme::bold(15.0), ink);
    stars::star(ui, total.left_center() - vec2(15.0, 0.0), 9.0, true);
}

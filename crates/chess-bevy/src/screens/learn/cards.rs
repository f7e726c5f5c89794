//! The cards that lead to a stage, a lesson or a game. Each returns whether it was clicked.

use bevy_egui::egui::{Align, Align2, Color32, FontId, Rect, Ui, text::LayoutJob, vec2};
use chess_coach::lesson::{Lesson, Role, Stage};
use egui_phosphor::regular as icon;

use crate::{
    base::text::{Phrase, say},
    player::course::{Bookmark, Progress},
    ui::{
        View,
        kit::{
            stars,
            widgets::{self, Button, Fill, cut_bottom, cut_top},
        },
        lesson_pictures, theme,
    },
};

const STAR_ROW: f32 = 20.0;

pub(super) fn stage(
    ui: &Ui,
    view: &View,
    progress: &Progress,
    rect: Rect,
    (index, stage): (usize, &Stage),
    is_chosen: bool,
) -> bool {
    let (colors, locale) = (theme::of(ui), view.strings.locale);
    let title = format!("{}. {}", index + 1, stage.heading.title.get(locale));
    let (done, count) = (done_in(progress, stage), stage.lessons.len());
    let name = say("learn-entry").with("title", &title).number("done", done).number("count", count);
    let button = blank(view.text(name)).id(("stage", index)).selected(is_chosen);
    let is_clicked = button.show(ui, rect).clicked();

    let is_roomy = rect.height() >= 80.0 && rect.width() >= 300.0;
    let mut rest = rect.shrink2(vec2(12.0, 11.0));
    let picture = widgets::cut_square(&mut rest, if is_roomy { 48.0 } else { 36.0 }, 12.0);
    lesson_pictures::corner(ui, view, picture, &stage.heading.picture, false);
    bar(ui, cut_bottom(&mut rest, 6.0, 4.0), done as f32 / count as f32);
    if is_roomy {
        let (place, summary) = (cut_bottom(&mut rest, 22.0, 0.0), stage.heading.summary.get(locale));
        widgets::line(ui, place, Align2::LEFT_TOP, &summary, theme::regular(14.0), colors.dim_text);
    }
    widgets::line(
        ui,
        rest,
        Align2::LEFT_CENTER,
        &title,
        theme::bold(if is_roomy { 16.0 } else { 15.0 }),
        colors.text,
    );
    if done == count {
        let centre = picture.right_bottom() - vec2(3.0, 3.0);
        ui.painter().circle_filled(centre, 10.0, colors.accent);
        ui.painter().text(centre, Align2::CENTER_CENTER, icon::CHECK, theme::regular(14.0), colors.on_accent);
    }
    is_clicked
}

pub(super) fn done_in(progress: &Progress, stage: &Stage) -> usize {
    stage.lessons.iter().filter(|lesson| progress.is_done(lesson)).count()
}

pub(super) fn bar(ui: &Ui, track: Rect, share: f32) {
    widgets::meter(ui, track, share, 3.0, theme::of(ui).hovered);
}

/// The screen's main action: the way on.
pub(super) fn banner(ui: &Ui, view: &View, rect: Rect, place: Bookmark, caption: Phrase) -> bool {
    let ((lesson, task), ink) = (place.content(), theme::of(ui).on_accent);
    let (caption, title) = (view.text(caption), lesson.title.get(view.strings.locale));
    let button = blank(format!("{caption}: {title}")).id("lead on").fill(Fill::Accent);
    let is_clicked = button.show(ui, rect).clicked();

    let is_roomy = rect.height() >= 130.0;
    let mut rest = rect.shrink(if is_roomy { 14.0 } else { 10.0 });
    let side = rest.height();
    let picture = widgets::cut_square(&mut rest, side, 18.0);
    match lesson.opponent().filter(|_| lesson.role == Role::Final) {
        Some(level) => widgets::face(ui, picture, level),
        None => lesson_pictures::board(ui, view, picture, task),
    }
    widgets::line(ui, rest, Align2::RIGHT_CENTER, icon::CARET_RIGHT, theme::regular(30.0), ink);
    rest.max.x -= 40.0;
    let mut lines = vec![
        (caption, theme::regular(15.0), ink),
        (title, theme::bold(if is_roomy { 28.0 } else { 22.0 }), ink),
    ];
    lines.extend(is_roomy.then(|| (gist(view, lesson), theme::regular(15.0), ink)));
    stack(ui, rest, lines);
    is_clicked
}

pub(super) fn caption(lesson: &Lesson) -> Phrase {
    match lesson.role {
        Role::Lesson => say("lesson-next"),
        Role::MiniGame => say("learn-mini-game"),
        Role::Final => say("learn-final"),
    }
}

pub(super) fn tile(
    ui: &Ui,
    view: &View,
    progress: &Progress,
    rect: Rect,
    lesson: &Lesson,
    is_next: bool,
) -> bool {
    let colors = theme::of(ui);
    let is_clicked = lesson_button(view, progress, lesson, is_next).show(ui, rect).clicked();
    let mut rest = rect.shrink2(vec2(6.0, 8.0));
    let picture = Align2::CENTER_TOP.align_size_within_rect(vec2(66.0, 66.0), cut_top(&mut rest, 66.0, 2.0));
    lesson_pictures::corner(ui, view, picture, &lesson.picture, !is_next && progress.solved_in(lesson) == 0);
    stars_or_count(ui, view, progress, cut_bottom(&mut rest, STAR_ROW, 3.0), lesson, is_next);

    // Smaller print is better than a word broken in two.
    let title = lesson.title.get(view.strings.locale);
    let fits = |word: &str| {
        ui.painter().layout_no_wrap(word.to_owned(), theme::bold(15.0), colors.text).size().x <= rest.width()
    };
    let font = theme::bold(if title.split(' ').all(fits) { 15.0 } else { 14.0 });
    let mut job = LayoutJob::simple(title, font, colors.text, rest.width());
    job.halign = Align::Center;
    job.sections[0].format.line_height = Some(17.0);
    let galley = ui.painter().layout_job(job);
    ui.painter().galley((rest.center() - vec2(0.0, galley.size().y / 2.0)).round(), galley, colors.text);
    is_clicked
}

/// A mini-game, or the game that closes the stage.
pub(super) fn game(
    ui: &Ui,
    view: &View,
    progress: &Progress,
    rect: Rect,
    lesson: &Lesson,
    is_next: bool,
) -> bool {
    let colors = theme::of(ui);
    let is_clicked = lesson_button(view, progress, lesson, is_next).show(ui, rect).clicked();
    let mut rest = rect.shrink(12.0);
    let is_wide = rect.width() >= 380.0;
    let is_upright = !is_wide && rect.height() >= 200.0;
    let picture = match is_upright {
        true => Align2::CENTER_TOP.align_size_within_rect(vec2(128.0, 128.0), cut_top(&mut rest, 128.0, 4.0)),
        false => widgets::cut_square(&mut rest, if is_wide { 128.0 } else { 80.0 }, 14.0),
    };
    match (lesson.role, lesson.opponent(), lesson.exercises.last()) {
        (Role::Final, Some(level), _) => widgets::face(ui, picture, level),
        (.., Some(task)) => lesson_pictures::board(ui, view, picture, task),
        _ => {}
    }
    if is_upright {
        stars_or_count(ui, view, progress, cut_bottom(&mut rest, STAR_ROW, 2.0), lesson, false);
        let (place, title) = (cut_top(&mut rest, 20.0, 0.0), lesson.title.get(view.strings.locale));
        let caption = view.text(caption(lesson));
        widgets::line(ui, place, Align2::CENTER_CENTER, &caption, theme::regular(14.0), colors.dim_text);
        widgets::line(ui, rest, Align2::CENTER_CENTER, &title, theme::bold(15.0), colors.text);
        return is_clicked;
    }
    let mut lines = vec![
        (view.text(caption(lesson)), theme::regular(14.0), colors.dim_text),
        (lesson.title.get(view.strings.locale), theme::bold(if is_wide { 18.0 } else { 15.0 }), colors.text),
    ];
    lines.extend(is_wide.then(|| (gist(view, lesson), theme::regular(15.0), colors.text)));
    let text = stack(ui, rest.with_max_y(rest.max.y - STAR_ROW - 2.0), lines);
    let place = Rect::from_min_size(text.left_bottom() + vec2(0.0, 2.0), vec2(3.0 * STAR_ROW, STAR_ROW));
    stars_or_count(ui, view, progress, place, lesson, false);
    is_clicked
}

/// A button whose content the caller paints.
pub(super) fn blank(name: String) -> Button {
    Button::blank().named(name).fill(Fill::Panel)
}

fn lesson_button(view: &View, progress: &Progress, lesson: &Lesson, is_next: bool) -> Button {
    let name = match progress.stars_in(lesson) {
        0 => say("learn-entry")
            .number("done", progress.solved_in(lesson))
            .number("count", lesson.exercises.len()),
        stars => say("learn-entry-done").nest("stars", say("stars-of-three").number("count", stars)),
    };
    blank(view.text(name.with("title", lesson.title.get(view.strings.locale))))
        .id(&lesson.id)
        .selected(is_next)
}

/// A lesson's stars, or how far it has come.
fn stars_or_count(ui: &Ui, view: &View, progress: &Progress, rect: Rect, lesson: &Lesson, is_next: bool) {
    let (solved, count) = (progress.solved_in(lesson), lesson.exercises.len());
    let words = match solved {
        0 if is_next => say("learn-up-next"),
        _ if solved == 0 || solved == count => return stars::row(ui, rect, progress.stars_in(lesson)),
        _ => say("learn-part").number("done", solved).number("count", count),
    };
    widgets::line(
        ui,
        rect,
        Align2::CENTER_CENTER,
        &view.text(words),
        theme::bold(15.0),
        theme::of(ui).accent_text,
    );
}

/// The first sentence of its text, and for a lesson those that follow while they are short.
fn gist(view: &View, lesson: &Lesson) -> String {
    let most = if lesson.role == Role::Lesson { 130 } else { 50 };
    let text = lesson.text.get(view.strings.locale);
    let mut gist = String::new();
    for sentence in text.split_inclusive(['.', '!', '?']) {
        if !gist.is_empty() && gist.chars().count() + sentence.chars().count() > most {
            break;
        }
        gist += sentence;
    }
    gist
}

/// Wrapped texts, one under another, in the middle of the height of `rect`. Returns their place.
pub(super) fn stack(ui: &Ui, rect: Rect, lines: Vec<(String, FontId, Color32)>) -> Rect {
    let lay_out = |(text, font, ink)| (ui.painter().layout(text, font, ink, rect.width()), ink);
    let galleys: Vec<_> = lines.into_iter().map(lay_out).collect();
    let height = galleys.iter().map(|(galley, _)| galley.size().y).sum();
    let place = Align2::LEFT_CENTER.align_size_within_rect(vec2(rect.width(), height), rect);
    let mut rest = place;
    for (galley, ink) in galleys {
        ui.painter().galley(cut_top(&mut rest, galley.size().y, 0.0).min.round(), galley, ink);
    }
    place
}

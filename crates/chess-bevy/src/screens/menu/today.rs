//! The card with today's plan and the days in a row.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_coach::{
    lesson::{Role, stage_of, stages},
    review::Practice,
};
use egui_phosphor::regular as icon;

use crate::{
    base::{
        Go, Screen,
        settings::Mode,
        text::{Phrase, exercise, say},
    },
    player::{
        course::Bookmark,
        plan::{Item, PUZZLES_A_DAY, Planner, Task},
        puzzles::PuzzleCommand,
        repertoires::DrillCommand,
        today,
    },
    ui::{
        View,
        kit::{
            tile::Picture,
            widgets::{self, Button, Fill, cut_top},
        },
        lesson_pictures,
        theme::{self, Tint},
    },
};

const BUTTON_SIZE: [f32; 2] = [84.0, 40.0];

pub(super) fn show(ui: &Ui, view: &mut View, rect: Rect, planner: &Planner) {
    widgets::card(ui, rect);
    let (mut rest, plan) = (rect.shrink2(vec2(16.0, 10.0)), planner.plan());
    let heading = if plan.iter().all(|item| item.is_done) { say("today-done") } else { say("today") };
    let (top, ink) = (cut_top(&mut rest, 32.0, 2.0), theme::of(ui).text);
    widgets::label(ui, top, Align2::LEFT_CENTER, &view.text(heading), theme::bold(19.0), ink);
    let streak = planner.diary.streak(today());
    if streak > 1 {
        let days = view.text(say("today-streak").number("count", streak));
        let words = widgets::label(ui, top, Align2::RIGHT_CENTER, &days, theme::bold(15.0), ink);
        Picture::Icon(icon::FIRE, Some(Tint::Orange)).show(
            ui,
            &mut top.with_min_x(words.min.x - 30.0),
            24.0,
            0.0,
        );
    }
    let height = (rest.height() / 3.0).min(72.0);
    let foremost = plan.iter().position(|item| !item.is_done).filter(|_| planner.is_learning_the_rules());
    for (index, item) in plan.into_iter().enumerate() {
        if row(ui, view, cut_top(&mut rest, height, 0.0), (index, foremost == Some(index)), item) {
            begin(view, item.task, planner);
        }
    }
}

/// Returns whether the player wants to start it.
fn row(
    ui: &Ui,
    view: &View,
    mut rect: Rect,
    (index, is_foremost): (usize, bool),
    Item { task, is_done }: Item,
) -> bool {
    let (colors, (picture, title, detail)) = (theme::of(ui), describe(view, task));
    let (title, side) = (view.text(title), (rect.height() - 8.0).min(54.0));
    let frame = Align2::LEFT_CENTER.align_size_within_rect(vec2(side, side), rect);
    rect.min.x += side + 12.0;
    let mut icon_place = frame.with_min_x(frame.center().x - 15.0);
    if is_done {
        Picture::Icon(icon::CHECK_CIRCLE, Some(Tint::Green)).show(ui, &mut icon_place, 30.0, 0.0);
        widgets::line(ui, rect, Align2::LEFT_CENTER, &title, theme::regular(16.0), colors.dim_text);
        widgets::describe(ui, rect, &view.text(say("today-task-done").with("task", title)));
        return false;
    }
    match task {
        Task::Lesson(place) if place.content().0.role == Role::Lesson => {
            lesson_pictures::corner(ui, view, frame, &place.content().0.picture, false);
        }
        _ => picture.show(ui, &mut icon_place, 30.0, 0.0),
    }
    let place = Align2::RIGHT_CENTER.align_size_within_rect(BUTTON_SIZE.into(), rect);
    let (words, detail) = (rect.with_max_x(place.min.x - 8.0), view.text(detail));
    widgets::two_lines(ui, words, (&title, 16.0), &detail, [colors.text, colors.dim_text]);
    let button = Button::new(view.text(say("today-start"))).id(("today", index));
    let button = if is_foremost { button.fill(Fill::Accent) } else { button };
    button.named(format!("{title}, {detail}")).show(ui, place).clicked()
}

fn describe(view: &View, task: Task) -> (Picture, Phrase, Phrase) {
    let puzzle = Picture::Icon(icon::PUZZLE_PIECE, Some(Tint::Green));
    let cap = Picture::Icon(icon::GRADUATION_CAP, Some(Tint::Gold));
    let lesson = |place: Bookmark| {
        say("review-lesson").with("title", place.content().0.title.get(view.strings.locale))
    };
    match task {
        Task::Repeat(count) => (puzzle, say("today-repeat").number("count", count), say("today-repeat-why")),
        Task::Puzzles(solved) => (
            puzzle,
            say("today-puzzles").number("count", PUZZLES_A_DAY),
            say("today-puzzles-solved").number("count", solved),
        ),
        Task::Openings(count) => (
            Picture::Icon(icon::TREE_STRUCTURE, Some(Tint::Violet)),
            if count == 0 {
                say("today-openings-done")
            } else {
                say("today-openings").number("count", count)
            },
            say("today-openings-why"),
        ),
        Task::Remedy { practice, kind, games: (count, total) } => {
            let why = say("today-remedy-why")
                .nest("mistake", kind.name())
                .number("count", count)
                .number("total", total);
            match practice {
                Practice::Lesson(id) => (cap, lesson(Bookmark::of_lesson(id).unwrap_or_default()), why),
                Practice::Puzzles(theme) => {
                    (puzzle, say("progress-puzzles").nest("theme", exercise::theme(Some(theme))), why)
                }
            }
        }
        Task::Lesson(place) => {
            let (content, stage) = (place.content().0, &stages()[stage_of(place.lesson)]);
            let title = match content.role {
                Role::Lesson => lesson(place),
                _ => say("today-course-game").with("title", content.title.get(view.strings.locale)),
            };
            (cap, title, say("today-lesson-why").with("stage", stage.heading.title.get(view.strings.locale)))
        }
        Task::Game => (
            Picture::Icon(icon::SWORD, Some(Tint::Pink)),
            say("today-game"),
            match view.session.is_under_way() {
                true => say("today-game-begun"),
                false => say("today-game-against").number("level", view.chosen_level().number()),
            },
        ),
    }
}

fn begin(view: &mut View, task: Task, planner: &Planner) {
    match task {
        Task::Repeat(_) => view.send(PuzzleCommand::Repeat),
        Task::Openings(_) => view.send(DrillCommand::Due(None)),
        Task::Puzzles(_) => view.send(planner.fresh_puzzles()),
        Task::Remedy { practice: Practice::Puzzles(theme), .. } => {
            view.send(PuzzleCommand::Choose(Some(theme)));
        }
        Task::Remedy { practice: Practice::Lesson(id), .. } => {
            let first = Bookmark::of_lesson(id).unwrap_or_default();
            view.send(planner.progress.entrance(first.lesson));
        }
        Task::Lesson(place) => view.send(place),
        Task::Game if view.session.is_under_way() => view.send(Go::To(Screen::Game)),
        Task::Game => view.start_chosen(Mode::Computer),
    }
}

//! The panel beside a lesson's board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, RichText, Ui};
use chess_coach::{
    lesson as course,
    lesson::{Goal, Lesson},
};
use chess_text::side_key;
use egui_phosphor::regular as icon;

use super::{answers, cards};
use crate::{
    base::{
        Go, Navigation, ReadRule, Screen,
        storage::Stored,
        text::{Phrase, say},
    },
    board::exercise::{ExerciseBoard, ExerciseCommand, ExerciseState},
    player::course::{Bookmark, Progress},
    ui::{
        View, exercise_panel,
        kit::{
            stars,
            widgets::{self, Banner, Button, Fill, cut_bottom, cut_top},
        },
        lesson_pictures,
        theme::{self, GAP},
    },
};

pub(super) fn show(
    mut view: View,
    (exercise_board, place, progress): (Res<ExerciseBoard>, Res<Bookmark>, Res<Stored<Progress>>),
    (mut commands, mut open): (MessageWriter<ExerciseCommand>, MessageWriter<Bookmark>),
    navigation: Res<Navigation>,
    mut answer_form: Local<answers::AnswerForm>,
) {
    let ui = &mut view.root("lesson");
    let ((lesson, task), language) = (place.content(), view.strings.locale);
    let mut rest = view.layout.panel;
    let (header, colors) = (cut_top(&mut rest, 38.0, 6.0), theme::of(ui));
    let is_roomy = exercise_panel::is_roomy(&view);
    title(ui, &view, &mut rest, lesson);
    let buttons = cut_bottom(&mut rest, 42.0, GAP);
    if view.notices.current.is_none() {
        exercise_panel::remark(ui, &view, &exercise_board, &mut rest);
    }
    view.notices(ui, &mut rest);

    // The lesson's text gives way, by scrolling, to what the player needs in order to answer.
    let phrase = prompt(&exercise_board).with("text", task.text.get(language));
    let card = Banner::new(ui, &view.strings, &phrase, rest.width(), [colors.panel, colors.text]);
    let answers_height = answers::height(&exercise_board.exercise().goal);
    let text = lesson.text.get(language);
    let font = theme::regular(if is_roomy { 18.0 } else { 16.0 });
    let needed = ui.painter().layout(text.clone(), font.clone(), colors.text, rest.width()).size().y;
    let room = (rest.height() - card.height() - answers_height - 2.0 * GAP).max(0.0);
    let text_rect = cut_top(&mut rest, room.min(needed + 2.0), GAP);
    egui::ScrollArea::vertical()
        .id_salt(&lesson.id)
        .min_scrolled_height(0.0)
        .show(&mut widgets::region(ui, "lesson text", text_rect), |ui| {
            ui.label(RichText::new(text).font(font).color(colors.text))
        });
    let mut card_rect = cut_top(&mut rest, card.height(), GAP);
    card.show_at_bottom(ui, &mut card_rect, "task");
    commands.write_batch(answer_form.show(
        ui,
        &view,
        &exercise_board,
        rest.with_max_y(rest.min.y + answers_height),
    ));

    // An exercise that was opened from the lesson's end leads back there.
    let next = place.next().filter(|_| navigation.previous() != Screen::LessonEnd);
    let is_solved = *exercise_board.state() == ExerciseState::Solved;
    let onward = if is_solved { say("exercise-next") } else { say("exercise-skip") };
    if exercise_panel::buttons(ui, &view, &exercise_board, buttons, onward, &mut commands) {
        match next {
            Some(next) => drop(open.write(next)),
            None => view.send(Go::Instead(Screen::LessonEnd)),
        }
    }
    open.write_batch(heading(ui, &mut view, header, *place, lesson, &progress));
}

/// The lesson's name beside its opponent or, where there is room, its picture.
fn title(ui: &Ui, view: &View, rest: &mut Rect, lesson: &Lesson) {
    let (is_roomy, opponent) = (exercise_panel::is_roomy(view), lesson.opponent());
    let mut row = match (is_roomy, opponent) {
        (true, _) => cut_top(rest, 82.0, 2.0).shrink2(egui::vec2(0.0, 8.0)),
        (false, Some(_)) => cut_top(rest, 40.0, 6.0),
        (false, None) => cut_top(rest, 30.0, 2.0),
    };
    let side = row.height();
    match opponent {
        Some(level) => widgets::face(ui, widgets::cut_square(&mut row, side, GAP), level),
        None if is_roomy => {
            lesson_pictures::corner(
                ui,
                view,
                widgets::cut_square(&mut row, side, 14.0),
                &lesson.picture,
                false,
            );
        }
        None => {}
    }
    let (name, ink) = (lesson.title.get(view.strings.locale), theme::of(ui).text);
    if is_roomy {
        let place = cards::stack(ui, row, vec![(name.clone(), theme::bold(23.0), ink)]);
        widgets::announce(ui, place, "title", &name);
    } else {
        let font = theme::bold(if opponent.is_some() { 17.0 } else { 19.0 });
        widgets::label(ui, row, Align2::LEFT_CENTER, &name, font, ink);
    }
}

/// The task, and under it what is asked right now.
fn prompt(exercise_board: &ExerciseBoard) -> Phrase {
    let par = exercise_board.teaching().and_then(|it| it.par).unwrap_or_default();
    match (exercise_board.wanted_square(), &exercise_board.exercise().goal) {
        (Some(square), _) => say("task-square").with("square", square),
        _ if *exercise_board.state() == ExerciseState::Solved => say("task"),
        _ if par > 1 => say("task-par").number("made", exercise_board.moves_made()).number("par", par),
        (_, &Goal::Hold(moves)) => {
            say("task-hold").number("count", usize::from(moves).saturating_sub(exercise_board.moves_made()))
        }
        (_, Goal::Find(_) | Goal::Collect(_) | Goal::CaptureAll | Goal::WriteMove | Goal::WritePosition) => {
            say("task")
        }
        (_, Goal::Ask(course::Question::Lead) | Goal::Duel(_)) => say("task"),
        _ => say("task-side").with("side", side_key(exercise_board.board().turn())),
    }
}

/// Back, a button for each exercise, and the way to the help.
fn heading(
    ui: &Ui,
    view: &mut View,
    rect: Rect,
    place: Bookmark,
    lesson: &'static Lesson,
    progress: &Progress,
) -> Option<Bookmark> {
    let count = lesson.exercises.len();
    let mut buttons = vec![view.button(say("back")).icon(icon::ARROW_LEFT)];
    buttons.extend((0..count).map(|exercise| {
        let is_solved = progress.stars_of(&lesson.exercises[exercise]) > 0;
        let spoken = if is_solved { say("exercise-solved") } else { say("exercise-number") };
        let label = if is_solved { String::new() } else { (exercise + 1).to_string() };
        let button = Button::new(label).id(exercise).spoken(view.text(spoken.number("number", exercise + 1)));
        button.fill(Fill::Panel).selected(exercise == place.exercise)
    }));
    buttons.extend(lesson.help.as_ref().map(|_| view.button(say("lesson-help")).icon(icon::BOOK_OPEN)));
    let responses = widgets::button_row(ui, rect, 4.0, buttons);
    for (task, response) in lesson.exercises.iter().zip(&responses[1..]) {
        if progress.stars_of(task) > 0 {
            stars::star(ui, response.rect.center(), 10.0, true);
        }
    }
    match (responses.iter().position(egui::Response::clicked)?, &lesson.help) {
        (0, _) => view.send(Go::Back),
        (index, Some(diagram)) if index > count => view.send(ReadRule(diagram)),
        (index, _) => return Some(Bookmark { exercise: index - 1, ..place }),
    }
    None
}

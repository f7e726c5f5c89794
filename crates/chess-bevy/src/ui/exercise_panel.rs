//! What the panel of any exercise has: the word on the last try, and the buttons.

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{self, Rect, Ui};
use chess_coach::lesson::{Goal, MOST_STARS, Term};
use egui_phosphor::regular as icon;

use super::{View, theme};
use crate::{
    base::text::{Phrase, chess, exercise, say},
    board::exercise::{ExerciseBoard, ExerciseCommand, ExerciseState},
    ui::kit::{
        stars,
        widgets::{self, Banner, Fill},
    },
};

/// A whole panel: a title, and cards under it. Returns whether the player wants to go `onward`.
pub fn show(
    ui: &Ui,
    view: &mut View,
    exercise_board: &ExerciseBoard,
    (title, cards): (Phrase, Vec<Phrase>),
    onward: Phrase,
    commands: &mut MessageWriter<ExerciseCommand>,
) -> bool {
    let (mut rest, colors) = (view.layout.panel, theme::of(ui));
    let back = header(ui, &mut rest, &view.text(title));
    let row = widgets::cut_bottom(&mut rest, 42.0, theme::GAP);
    if view.notices.current.is_none() {
        remark(ui, view, exercise_board, &mut rest);
    }
    view.notices(ui, &mut rest);
    for phrase in cards {
        let card = Banner::new(ui, &view.strings, &phrase, rest.width(), [colors.panel, colors.text]);
        if card.height() <= rest.height() {
            let mut place = widgets::cut_top(&mut rest, card.height(), theme::GAP);
            card.show_at_bottom(ui, &mut place, phrase.id);
        }
    }
    let goes_on = buttons(ui, view, exercise_board, row, onward, commands);
    view.back_arrow(ui, back);
    goes_on
}

/// Shows a title at the top of `rest`, which shrinks, and returns the place of the Back button.
pub fn header(ui: &Ui, rest: &mut Rect, title: &str) -> Rect {
    let row = widgets::cut_top(rest, 38.0, theme::GAP);
    let words = row.with_min_x(row.min.x + 54.0);
    widgets::label(ui, words, egui::Align2::LEFT_CENTER, title, theme::bold(19.0), theme::of(ui).text);
    row.with_max_x(row.min.x + 42.0)
}

/// Whether the panel can afford large print and pictures.
pub fn is_roomy(view: &View) -> bool {
    view.layout.panel.height() >= 740.0 && view.layout.panel.width() >= 360.0
}

/// Shows it at the bottom of `rest`, which shrinks.
pub fn remark(ui: &Ui, view: &View, exercise_board: &ExerciseBoard, rest: &mut Rect) {
    let colors = theme::of(ui);
    let goal = &exercise_board.exercise().goal;
    let language = view.strings.locale.letters();
    let wrong = [colors.refusal_panel, colors.refusal];
    let (phrase, tones) = match exercise_board.state() {
        ExerciseState::Solved => return praise(ui, view, exercise_board, rest),
        ExerciseState::Refuted(mistake) => (exercise::mistake(goal, mistake), wrong),
        ExerciseState::Corrected(it) => {
            (exercise::correction(it, exercise_board.board().position(), language), wrong)
        }
        ExerciseState::Open => match hint(view, exercise_board) {
            Some(phrase) => (phrase, [colors.panel, colors.text]),
            None if exercise_board.moves_made() > 0
                && matches!(goal, Goal::Mate(_) | Goal::Win(_) | Goal::Line(_)) =>
            {
                (say("exercise-go-on"), [colors.panel, colors.accent_text])
            }
            None => return,
        },
    };
    Banner::new(ui, &view.strings, &phrase, rest.width(), tones).show_at_bottom(ui, rest, "remark");
}

/// In the course it has the stars, the reason for fewer than three, and why an answer is right.
fn praise(ui: &Ui, view: &View, exercise_board: &ExerciseBoard, rest: &mut Rect) {
    const STAR: f32 = 26.0;
    let (colors, earned) = (theme::of(ui), exercise_board.stars());
    let heading = match earned {
        _ if exercise_board.has_mated() => say("exercise-mate"),
        _ if exercise_board.exercise().goal.opponent().is_some() => say("exercise-won"),
        Some((count, _)) if count < MOST_STARS => say("exercise-done"),
        _ => say("exercise-right"),
    };
    let position = exercise_board.board().position().copied().unwrap_or_default();
    let grounds = exercise_board.grounds().into_iter().map(|it| exercise::objection(&it, &position));
    let shortfall = earned.and_then(|(_, shortfall)| shortfall).map(exercise::shortfall);
    let remarks: Vec<_> = grounds.chain(shortfall).map(|phrase| view.strings.whole(&phrase)).collect();
    let phrase = match remarks.is_empty() {
        true => heading,
        false => say("exercise-remarks").nest("heading", heading).with("text", remarks.join(" ")),
    };
    let banner =
        Banner::new(ui, &view.strings, &phrase, rest.width(), [colors.accent_panel, colors.accent_text]);
    let card = banner.show_at_bottom(ui, rest, "remark");
    if let Some((count, _)) = earned {
        let place = match is_roomy(view) {
            true => widgets::cut_bottom(rest, 64.0, theme::GAP),
            false => Rect::from_min_size(
                card.right_top() + egui::vec2(-3.0 * STAR - 14.0, 8.0),
                egui::vec2(3.0 * STAR, STAR),
            ),
        };
        stars::awarded(ui, place, count, view.settings.animation);
        widgets::announce(ui, place, "stars", &view.text(say("stars-of-three").number("count", count)));
    }
}

/// Says in words what the board marks, or gives a written answer away.
fn hint(view: &View, exercise_board: &ExerciseBoard) -> Option<Phrase> {
    let (exercise, language) = (exercise_board.exercise(), view.strings.locale.letters());
    let written = match exercise.goal {
        _ if !exercise_board.has_asked_for_hint() => return None,
        Goal::WritePosition => exercise_board.board().position()?.piece_list(language),
        Goal::WriteMove => {
            exercise.board.position()?.write_move(exercise.lead_in?, chess_core::Notation::short(language))
        }
        _ => {
            let (ply, shows_move) = exercise_board.hint()?;
            if exercise_board.teaching().is_some_and(|it| !it.known.has(Term::Squares)) {
                return Some(if shows_move {
                    say("exercise-hint-arrow")
                } else {
                    say("exercise-hint-circle")
                });
            }
            let kind = exercise_board.board().piece_at(ply.from).map(|piece| piece.kind());
            return Some(match shows_move {
                true => exercise::hint_move(kind, ply.from, ply.to),
                false => say("exercise-hint-piece").nest("mover", chess::kind_on(kind, ply.from)),
            });
        }
    };
    Some(say("exercise-hint-text").with("text", written))
}

/// Returns whether the player wants to go `onward`. Enter presses the accented button.
pub fn buttons(
    ui: &Ui,
    view: &View,
    exercise_board: &ExerciseBoard,
    rect: Rect,
    onward: Phrase,
    commands: &mut MessageWriter<ExerciseCommand>,
) -> bool {
    let is_entered = view.is_entered(ui);
    let restart = view.button(say("exercise-restart")).icon(icon::ARROW_COUNTER_CLOCKWISE);
    let onward = view.button(onward).id("onward");
    let (mut buttons, mut meanings) = (vec![restart], vec![Some(ExerciseCommand::Restart)]);
    let mut add = |button, meaning| {
        buttons.push(button);
        meanings.push(meaning);
    };
    match exercise_board.state() {
        ExerciseState::Solved => add(onward.fill(Fill::Accent), None),
        ExerciseState::Refuted(_) => {
            add(
                view.button(say("exercise-retry")).id("onward").fill(Fill::Accent),
                Some(ExerciseCommand::Undo),
            );
        }
        ExerciseState::Open | ExerciseState::Corrected(_) => {
            add(
                view.button(say("undo")).icon(icon::ARROW_U_UP_LEFT).enabled(exercise_board.can_undo()),
                Some(ExerciseCommand::Undo),
            );
            add(view.button(say("hint")).enabled(exercise_board.can_hint()), Some(ExerciseCommand::Hint));
            add(onward, None);
        }
    }
    let accented = (is_entered && buttons.len() == 2).then_some(1);
    let clicked = widgets::button_row(ui, rect, 6.0, buttons).iter().position(egui::Response::clicked);
    match clicked.or(accented).map(|index| meanings.swap_remove(index)) {
        Some(Some(command)) => {
            commands.write(command);
            false
        }
        chosen => chosen.is_some(),
    }
}

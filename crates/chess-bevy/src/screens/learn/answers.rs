//! The controls of an exercise that is answered in words: choices, or fields to write in.

use bevy_egui::egui::{self, Rect, Ui, text::CCursor, text_selection::CCursorRange};
use chess_coach::lesson::{Goal, Question};
use chess_core::PieceKind;

use crate::{
    base::{
        Revision,
        text::{Phrase, chess, say},
    },
    board::exercise::{ExerciseBoard, ExerciseCommand, ExerciseState},
    ui::{
        View,
        kit::{
            controls, widgets,
            widgets::{Button, Fill, cut_top},
        },
    },
};

const ROW: f32 = controls::HEIGHT + controls::GAP;

pub(super) fn height(goal: &Goal) -> f32 {
    match goal {
        Goal::Ask(Question::Status) | Goal::WriteMove => 2.0 * ROW,
        Goal::Ask(_) => ROW,
        Goal::WritePosition => 3.0 * ROW,
        _ => 0.0,
    }
}

/// What has been written for the exercise since this beginning.
#[derive(Default)]
pub(super) struct AnswerForm {
    beginning: Revision,
    texts: [String; 2],
    /// The field that the piece letters go into.
    active: usize,
}

impl AnswerForm {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &View,
        exercise_board: &ExerciseBoard,
        rect: Rect,
    ) -> Option<ExerciseCommand> {
        let is_new = self.beginning != exercise_board.beginning();
        if is_new {
            *self = AnswerForm { beginning: exercise_board.beginning(), ..AnswerForm::default() };
        }
        match exercise_board.exercise().goal {
            Goal::Ask(question) => choices(ui, view, exercise_board, question, rect),
            Goal::WriteMove => self.fields(ui, view, exercise_board, &[say("write-move")], rect, is_new),
            Goal::WritePosition => {
                self.fields(ui, view, exercise_board, &[say("write-white"), say("write-black")], rect, is_new)
            }
            _ => None,
        }
    }

    fn fields(
        &mut self,
        ui: &mut Ui,
        view: &View,
        exercise_board: &ExerciseBoard,
        names: &[Phrase],
        mut rest: Rect,
        is_new: bool,
    ) -> Option<ExerciseCommand> {
        let (mut fields, mut is_entered) = (Vec::new(), false);
        for (index, name) in names.iter().enumerate() {
            let row = cut_top(&mut rest, controls::HEIGHT, controls::GAP);
            let field = controls::field(ui, row, &view.strings, name, &mut self.texts[index], 120);
            self.active = if field.has_focus() { index } else { self.active };
            is_entered |= controls::is_entered(&field);
            fields.push(field);
        }
        // Letters on buttons spare a switch of keyboard layout in the middle of a move.
        let language = view.strings.locale.letters();
        let kinds: Vec<_> =
            PieceKind::ALL.into_iter().rev().filter(|&kind| kind != PieceKind::Pawn).collect();
        let letter =
            |&kind| Button::new(language.letter(kind).to_owned()).spoken(view.text(chess::kind(Some(kind))));
        let mut buttons: Vec<_> = kinds.iter().map(letter).collect();
        let is_written = self.texts.iter().any(|text| !text.trim().is_empty());
        buttons.push(
            view.button(say("write-check"))
                .fill(Fill::Accent)
                .enabled(exercise_board.is_open() && is_written),
        );
        let row = cut_top(&mut rest, controls::HEIGHT, 0.0);
        let clicked = widgets::button_row(ui, row, 4.0, buttons).iter().position(egui::Response::clicked);
        let typed = clicked.and_then(|index| kinds.get(index));
        if let Some(&kind) = typed {
            insert(ui, fields[self.active].id, &mut self.texts[self.active], language.letter(kind));
        }
        let moves_on = is_entered && self.active + 1 < names.len() && self.texts[self.active + 1].is_empty();
        self.active += usize::from(moves_on);
        // The field keeps the keyboard until the answer is right, and then Enter leads on.
        if *exercise_board.state() == ExerciseState::Solved {
            fields[self.active].surrender_focus();
        } else if is_new || is_entered || clicked.is_some() {
            fields[self.active].request_focus();
        }
        let is_handed_in = is_entered && !moves_on || clicked.is_some() && typed.is_none();
        (is_written && is_handed_in).then(|| ExerciseCommand::Write(self.texts.clone()))
    }
}

/// Types into a field at its cursor.
fn insert(ui: &Ui, field: egui::Id, text: &mut String, letters: &str) {
    let mut state = egui::TextEdit::load_state(ui.ctx(), field).unwrap_or_default();
    let at = state
        .cursor
        .char_range()
        .map_or(usize::MAX, |range| range.primary.index.into())
        .min(text.chars().count());
    text.insert_str(text.char_indices().nth(at).map_or(text.len(), |(byte, _)| byte), letters);
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(at + letters.chars().count()))));
    state.store(ui.ctx(), field);
}

fn choices(
    ui: &Ui,
    view: &View,
    exercise_board: &ExerciseBoard,
    question: Question,
    mut rest: Rect,
) -> Option<ExerciseCommand> {
    let mut chosen = None;
    for answers in question.answers().chunks(if question == Question::Status { 2 } else { 3 }) {
        let buttons =
            answers.iter().map(|&answer| view.button(answer.phrase()).enabled(exercise_board.is_open()));
        let row = widgets::button_row(
            ui,
            cut_top(&mut rest, controls::HEIGHT, controls::GAP),
            controls::GAP,
            buttons.collect(),
        );
        chosen = chosen.or(row.iter().position(egui::Response::clicked).map(|index| answers[index]));
    }
    chosen.map(ExerciseCommand::Answer)
}

//! A diagram that plays its example and takes the reader's own moves.

use bevy_egui::egui::{self, Rect, Sense, Ui, vec2};
use chess_coach::{Frame, Ply, Refusal, help::Example};
use chess_core::{Color as Side, Square};
use chess_text::side_key;
use egui_phosphor::regular as icon;

use crate::{
    base::text::{Phrase, chess, exercise, say},
    board::{Gesture, Ink, Mark, Selection, Shape, plain_marks},
    ui::{
        View,
        kit::{
            diagram::Diagram,
            squares::{SquareCursor, Squares},
            widgets::{self, Fill, cut_bottom, cut_top},
        },
        theme,
    },
};

const BOARD_SIZE: f32 = 288.0;
const SECONDS_A_MOVE: f64 = 1.1;

pub(super) struct LiveDiagram {
    name: &'static str,
    example: &'static Example,
    /// How many of the example's moves have been shown.
    step: usize,
    /// The reader's own moves from there.
    tried: Vec<Frame>,
    refused: Option<(Ply, Refusal)>,
    /// When the example's next move is due, while it plays.
    due: Option<f64>,
    /// When the last move began to glide.
    moved_at: Option<f64>,
    selection: Selection,
    cursor: SquareCursor,
}

impl LiveDiagram {
    pub fn new(name: &'static str, example: &'static Example) -> LiveDiagram {
        let (selection, cursor) = (Selection::Empty, SquareCursor::default());
        LiveDiagram {
            name,
            example,
            step: 0,
            tried: Vec::new(),
            refused: None,
            due: None,
            moved_at: None,
            selection,
            cursor,
        }
    }

    /// The boards from the start to the one shown.
    fn history(&self) -> impl DoubleEndedIterator<Item = &Frame> {
        self.example.frames.iter().take(self.step + 1).chain(&self.tried)
    }

    fn frame(&self) -> &Frame {
        self.history().next_back().unwrap_or(&self.example.frames[0])
    }

    fn seek(&mut self, step: usize, now: f64) {
        let refused = self.example.refused.filter(|_| step == self.example.length());
        let glides = step == self.step + 1 && self.tried.is_empty() && refused.is_none();
        let fresh = LiveDiagram::new(self.name, self.example);
        *self = LiveDiagram { step, refused, moved_at: glides.then_some(now), cursor: self.cursor, ..fresh };
    }

    fn feed(&mut self, gesture: Gesture, now: f64) {
        if gesture.pressed().is_some() {
            self.due = None;
            self.refused = None;
        }
        let board = self.frame().board.clone();
        let Some(ply) = self.selection.feed(gesture, &board) else { return };
        match board.play(ply) {
            Ok(frame) => {
                self.tried.push(frame);
                self.moved_at = gesture.pressed().map(|_| now);
            }
            Err(refusal) => self.refused = Some((ply, refusal)),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View, caption: &str) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), BOARD_SIZE + 12.0));
        let (board, side) = rect.shrink2(vec2(0.0, 6.0)).split_left_right_at_x(rect.min.x + BOARD_SIZE);
        let now = ui.input(|input| input.time);
        self.play_on(ui, now);
        let bottom = if self.example.is_flipped { Side::Black } else { Side::White };
        let diagram = Diagram { rect: board, bottom, colors: view.board_colors() };
        self.take_input(ui, view, diagram, now);
        let mut rest = side.with_min_x(side.min.x + 14.0);
        self.buttons(ui, view, cut_bottom(&mut rest, 34.0, 8.0), now);
        if !ui.is_rect_visible(rect) {
            return;
        }
        self.paint(ui, view, diagram, now);
        let (colors, width) = (theme::of(ui), rest.width());
        let (phrase, ink) = match self.refused {
            Some((_, refusal)) => (chess::refusal(&refusal), colors.refusal),
            None => (self.status(view), colors.accent_text),
        };
        let status = ui.painter().layout(view.strings.whole(&phrase), theme::regular(15.0), ink, width);
        let place = cut_bottom(&mut rest, status.size().y, 6.0);
        widgets::announce(ui, place, self.name, status.text());
        ui.painter().galley(place.min, status, ink);
        let caption = ui.painter().layout(caption.to_owned(), theme::regular(16.0), colors.text, width);
        widgets::describe(ui, cut_top(&mut rest, caption.size().y, 0.0), caption.text());
        ui.painter().galley(egui::pos2(rest.min.x, side.min.y), caption, colors.text);
    }

    fn play_on(&mut self, ui: &Ui, now: f64) {
        if self.due.is_some_and(|due| now >= due) {
            self.seek(self.step + 1, now);
            self.due = (self.step < self.example.length()).then_some(now + SECONDS_A_MOVE);
        }
        if self.due.is_some() {
            ui.ctx().request_repaint();
        }
    }

    fn take_input(&mut self, ui: &Ui, view: &View, diagram: Diagram, now: f64) {
        // Dragging a piece must not drag the page.
        ui.interact(diagram.rect, egui::Id::new((self.name, "board")), Sense::DRAG);
        let (frame, selection) = (self.frame().clone(), self.selection);
        let marks = plain_marks(&frame, selection);
        let squares =
            Squares { name: self.name, diagram, strings: &view.strings, marks: &marks, holds_escape: false };
        let mut gestures =
            squares.show(ui, &mut self.cursor, |square| selection.piece_offered(&frame.board, square));
        let pointer = ui.ctx().pointer_latest_pos().filter(|_| ui.rect_contains_pointer(diagram.rect));
        let square = pointer.and_then(|pointer| diagram.square_at(ui, pointer));
        ui.input(|input| {
            gestures.extend(
                (input.pointer.primary_pressed() && square.is_some()).then_some(Gesture::Press(square)),
            );
            gestures.extend(input.pointer.primary_released().then_some(Gesture::Release(square)));
        });
        gestures.into_iter().for_each(|gesture| self.feed(gesture, now));
    }

    fn buttons(&mut self, ui: &Ui, view: &View, rect: Rect, now: f64) {
        let (length, is_own) = (self.example.length(), !self.tried.is_empty());
        let has_left_start = self.step > 0 || is_own;
        let (label, picture) = if self.due.is_some() {
            (say("diagram-pause"), icon::PAUSE)
        } else {
            (say("diagram-play"), icon::PLAY)
        };
        let mut buttons = vec![
            view.button(say("diagram-reset")).icon(icon::ARROW_COUNTER_CLOCKWISE).enabled(has_left_start),
            view.button(say("diagram-back")).icon(icon::CARET_LEFT).enabled(has_left_start),
        ];
        if length > 0 {
            buttons.push(
                view.button(say("diagram-forward")).icon(icon::CARET_RIGHT).enabled(self.step < length),
            );
            buttons.push(view.button(label).id("play").icon(picture).fill(Fill::Accent));
        }
        match widgets::button_row(ui, rect, 6.0, buttons).iter().position(egui::Response::clicked) {
            Some(0) => self.seek(0, now),
            Some(1) if is_own => {
                self.tried.pop();
                self.refused = None;
                self.moved_at = None;
                self.selection = Selection::Empty;
            }
            Some(1) => self.seek(self.step - 1, now),
            Some(2) => self.seek(self.step + 1, now),
            Some(_) if self.due.is_some() => self.due = None,
            Some(_) if is_own || self.step == length => {
                self.seek(0, now);
                self.due = Some(now + SECONDS_A_MOVE / 2.0);
            }
            Some(_) => self.due = Some(now),
            None => {}
        }
    }

    fn status(&self, view: &View) -> Phrase {
        let mut history = self.history().rev();
        let (Some(frame), Some(before)) = (history.next(), history.next()) else {
            return say("diagram-invitation").with("side", side_key(self.frame().board.turn()));
        };
        let written = frame.last.map(|ply| {
            let in_notation = before.board.position().and_then(|position| {
                Some(position.write_move(ply.in_position(position).ok()?, view.notation()))
            });
            in_notation.unwrap_or_else(|| format!("{}–{}", ply.from, ply.to))
        });
        let phrase = if self.tried.is_empty() { say("diagram-move") } else { say("diagram-own-move") };
        let phrase = phrase.number("step", self.step).number("count", self.example.length());
        phrase.with("move", written.unwrap_or_default()).with("state", exercise::state_of(frame))
    }

    fn paint(&self, ui: &Ui, view: &View, diagram: Diagram, now: f64) {
        let frame = self.frame();
        let mut marks = plain_marks(frame, self.selection);
        marks.extend(self.refused.and_then(|(_, refusal)| refusal.blame).map(|square| (square, Mark::Blame)));
        let progress = self.moved_at.map_or(1.0, |began| (now - began) / view.settings.animation.seconds());
        let centre = |square| diagram.rect_of(ui, square).center();
        // The piece that is off its square, and where it is.
        let lifted: Option<(Square, egui::Pos2)> = match (self.selection, frame.last) {
            (Selection::Dragging { from, .. }, _) => {
                ui.ctx().pointer_latest_pos().map(|at| (from, diagram.rect.clamp(at)))
            }
            (_, Some(ply)) if progress < 1.0 => {
                ui.ctx().request_repaint();
                Some((ply.to, centre(ply.from).lerp(centre(ply.to), progress as f32)))
            }
            _ => None,
        };
        let is_lifted = |square| lifted.is_some_and(|(home, _)| home == square);
        let is_untouched = self.step == 0 && self.tried.is_empty() && self.selection == Selection::Empty;
        let arrows = self.example.arrows.iter().filter(|_| is_untouched);
        let arrows = arrows.map(|&arrow| Shape::of(arrow, Ink::Green));
        let shapes: Vec<_> =
            arrows.chain(self.refused.map(|(ply, _)| Shape::of(ply.arrow(), Ink::Red))).collect();
        diagram.show_marked(
            ui,
            |square| self.selection.piece_offered(&frame.board, square).filter(|_| !is_lifted(square)),
            &marks,
            &shapes,
        );
        diagram.coordinates(ui);
        if let Some((piece, (_, at))) = lifted.and_then(|(home, _)| frame.board.piece_at(home)).zip(lifted) {
            widgets::piece(ui, Rect::from_center_size(at, diagram.rect_of(ui, Square::A1).size()), piece);
        }
        self.cursor.outline(ui, diagram);
    }
}

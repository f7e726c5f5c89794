//! The place in a search, and the buttons, keys and timer that move it.

use std::time::{Duration, Instant};

use bevy_egui::egui::{Key, Rect, Ui};
use chess_coach::thinking::{Cursor, Search};
use egui_phosphor::regular as icon;

use crate::{
    base::{jobs::Jobs, text::say},
    ui::{
        View,
        kit::widgets::{self, Fill},
    },
};

/// The time that playing gives each step.
const PACE: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub struct Playback {
    pub cursor: Cursor,
    /// When the next step is due, while it plays.
    due: Option<Instant>,
    /// The last of egui's passes in which it was on the screen.
    last_pass: u64,
}

impl Playback {
    /// Goes there and pauses.
    pub fn go(&mut self, cursor: Cursor) {
        self.cursor = cursor;
        self.due = None;
    }

    pub fn show(&mut self, ui: &Ui, rect: Rect, view: &View, search: &Search, jobs: &Jobs) {
        self.keep_playing(ui, search, jobs);
        let (step, end) = (self.cursor.step, search.last_step());
        let (can_go_back, can_go_on) = (step > 0, step < end);
        let toggle = match self.due {
            Some(_) => view.button(say("thinking-pause")).icon(icon::PAUSE),
            None => view.button(say("thinking-play")).icon(icon::PLAY),
        };
        let buttons = vec![
            view.button(say("thinking-to-start")).icon(icon::CARET_LINE_LEFT).enabled(can_go_back),
            view.button(say("thinking-step-back")).icon(icon::CARET_LEFT).enabled(can_go_back),
            view.button(say("thinking-step-on"))
                .icon(icon::CARET_RIGHT)
                .fill(Fill::Accent)
                .enabled(can_go_on),
            view.button(say("thinking-skip")).icon(icon::CARET_DOUBLE_RIGHT).enabled(can_go_on),
            view.button(say("thinking-to-end")).icon(icon::CARET_LINE_RIGHT).enabled(can_go_on),
            toggle.id("play").enabled(end > 0),
        ];
        let effects = [
            (Key::Home, Some(search.at_step(0))),
            (Key::ArrowLeft, Some(search.at_step(step.saturating_sub(1)))),
            (Key::ArrowRight, Some(search.at_step(step + 1))),
            (Key::PageDown, Some(search.next_first_move(step))),
            (Key::End, Some(search.at_step(end))),
            (Key::Space, None),
        ];
        let has_focus = ui.memory(|memory| memory.focused().is_some());
        for (response, (key, target)) in widgets::button_row(ui, rect, 4.0, buttons).iter().zip(effects) {
            // With a control in focus, the arrows and Space are egui's.
            let is_taken = has_focus && matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::Space);
            if response.clicked() || (!is_taken && ui.input(|input| input.key_pressed(key))) {
                match target {
                    Some(cursor) => self.go(cursor),
                    None if self.due.is_some() => self.due = None,
                    None => self.play(if can_go_on { step + 1 } else { 0 }, search, jobs),
                }
            }
        }
    }

    fn keep_playing(&mut self, ui: &Ui, search: &Search, jobs: &Jobs) {
        let pass = ui.ctx().cumulative_pass_nr();
        let was_away = pass > std::mem::replace(&mut self.last_pass, pass) + 1;
        if was_away {
            self.due = None;
        } else if self.due.is_some_and(|due| due <= Instant::now()) {
            self.play(self.cursor.step + 1, search, jobs);
        }
    }

    fn play(&mut self, step: usize, search: &Search, jobs: &Jobs) {
        self.go(search.at_step(step));
        if step < search.last_step() {
            let due = Instant::now() + PACE;
            self.due = Some(due);
            // A delayed repaint from egui would have Bevy draw every frame until then.
            jobs.wake_at("teaching search", due);
        }
    }
}

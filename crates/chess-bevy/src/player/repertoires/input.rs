//! What the player does at a repertoire's board, by mouse or by keys.

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_coach::Board;
use chess_core::{Move, Position};

use crate::{
    base::{Navigation, Notice, Notices, Screen, Tone},
    board::{Gesture, Selection},
    game::BoardCommand,
};

#[derive(SystemParam)]
pub(super) struct BoardInput<'w, 's> {
    gestures: MessageReader<'w, 's, Gesture>,
    commands: MessageReader<'w, 's, BoardCommand>,
    pub navigation: Res<'w, Navigation>,
    selection: ResMut<'w, Selection>,
    pub notices: ResMut<'w, Notices>,
}

impl BoardInput<'_, '_> {
    /// The legal move that was made on this screen, if it takes one, and the other commands. An
    /// illegal one is explained.
    pub fn read(&mut self, screen: Screen, position: Option<&Position>) -> (Option<Move>, Vec<BoardCommand>) {
        let is_shown = self.navigation.screen() == screen;
        let gestures: Vec<_> = self.gestures.read().copied().filter(|_| is_shown).collect();
        let commands: Vec<_> = self.commands.read().filter(|_| is_shown).cloned().collect();
        let Some(position) = position else { return (None, commands) };
        let mut attempt = None;
        for gesture in gestures {
            if gesture.pressed().is_some() {
                self.notices.clear_refusal();
            }
            if let Some(ply) = self.selection.feed(gesture, &Board::Chess(*position)) {
                attempt = Some(ply.in_position(position).map_err(|refusal| Notice::illegal(&refusal)));
            }
        }
        for command in &commands {
            if let BoardCommand::Typed(text) = command {
                let found = position.parse_move(text);
                attempt = Some(found.map_err(|error| Notice::not_a_move(&error, text, position)));
            }
        }
        if let Some(Err(notice)) = &attempt {
            self.notices.show(notice.clone());
        }
        (attempt.and_then(Result::ok), commands)
    }

    /// For when the position changes.
    pub fn let_go(&mut self) {
        *self.selection = Selection::Empty;
        self.notices.current.take_if(|notice| notice.tone != Tone::Failure);
    }
}

//! Which sound the game calls for.

use bevy::prelude::*;
use chess_core::Color;
use chess_store::games::RecordId;

use super::{BoardView, Scene};
use crate::{base::Step, board::exercise::Solved, game::session::Session};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_systems(Update, (listen, listen_to_exercise).in_set(Step::Follow));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Move,
    Capture,
    Check,
    /// A piece has picked up a star.
    Star,
    Solved,
    LowTime,
    GameEnd,
    /// The one person at the board has won.
    Win,
}

/// The game as it was a frame ago.
#[derive(Clone, Copy)]
struct Heard {
    game: RecordId,
    plies: usize,
    is_over: bool,
    is_low: [bool; 2],
}

fn listen(session: Res<Session>, mut cues: MessageWriter<Cue>, mut heard: Local<Option<Heard>>) {
    let line = session.line();
    let is_low =
        |side| Some(side) != session.opponent().side() && session.clock().is_some_and(|it| it.is_low(side));
    let now = Heard {
        game: session.id(),
        plies: line.moves.len(),
        is_over: line.outcome.is_some(),
        is_low: Color::ALL.map(is_low),
    };
    // Opening a game and taking a move back are silent.
    let before = heard.replace(now).filter(|before| before.game == now.game && before.plies <= now.plies);
    let Some(before) = before else { return };
    if now.plies > before.plies {
        let takes = line.positions[now.plies - 1].captured(line.moves[now.plies - 1]).is_some();
        cues.write(if line.end().is_check() && !now.is_over {
            Cue::Check
        } else if takes {
            Cue::Capture
        } else {
            Cue::Move
        });
    }
    if now.is_over && !before.is_over {
        let winner = line.outcome.and_then(|outcome| outcome.winner());
        cues.write(if winner.is_some() && winner == session.opponent().person_side() {
            Cue::Win
        } else {
            Cue::GameEnd
        });
    } else if now.is_low.iter().zip(before.is_low).any(|(&is, was)| is && !was) {
        cues.write(Cue::LowTime);
    }
}

fn listen_to_exercise(
    board_view: Res<BoardView>,
    mut solved: MessageReader<Solved>,
    mut cues: MessageWriter<Cue>,
    mut heard: Local<BoardView>,
) {
    if solved.read().count() > 0 {
        cues.write(Cue::Solved);
    }
    if !board_view.is_changed() {
        return;
    }
    let before = std::mem::replace(&mut *heard, board_view.clone());
    let follows = |ply| before.board().play(ply).is_ok_and(|frame| frame == board_view.frame);
    if !matches!(board_view.scene, Scene::Game(_))
        && before.scene == board_view.scene
        && board_view.frame.last.is_some_and(follows)
    {
        cues.write(if board_view.board().check().is_some() {
            Cue::Check
        } else if board_view.stars.len() < before.stars.len() {
            Cue::Star
        } else if board_view.board().pieces().count() < before.board().pieces().count() {
            Cue::Capture
        } else {
            Cue::Move
        });
    }
}

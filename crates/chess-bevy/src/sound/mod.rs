//! Which sound the game calls for, and the sounds themselves.

mod synthesis;

use bevy::prelude::*;
use chess_core::Color;

use crate::{
    Screen, Step,
    board::{Scene, Stage},
    desk::Solved,
    session::Session,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_systems(Update, (listen, listen_to_exercise).in_set(Step::Follow));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Move,
    Capture,
    Check,
    LowTime,
    GameEnd,
}

/// The game as it was a frame ago.
#[derive(Clone, Copy, Default)]
struct Heard {
    serial: u64,
    plies: usize,
    is_over: bool,
    is_low: [bool; 2],
}

fn listen(
    (session, screen): (Res<Session>, Res<Screen>),
    mut cues: MessageWriter<Cue>,
    mut heard: Local<Option<Heard>>,
) {
    let line = session.line();
    let is_low =
        |side| Some(side) != session.opponent().side() && session.clock().is_some_and(|it| it.is_low(side));
    let now = Heard {
        serial: session.serial(),
        plies: line.moves.len(),
        is_over: line.outcome.is_some(),
        is_low: Color::ALL.map(is_low),
    };
    // Opening a game and taking a move back are silent.
    let before = heard.replace(now).filter(|before| before.serial == now.serial && before.plies <= now.plies);
    let Some(before) = before.filter(|_| *screen != Screen::Analysis) else { return };
    if now.plies > before.plies {
        let takes = line.positions[now.plies - 1].captured(line.moves[now.plies - 1]).is_some();
        cues.write(match () {
            () if line.end().is_check() && !now.is_over => Cue::Check,
            () if takes => Cue::Capture,
            () => Cue::Move,
        });
    }
    if now.is_over && !before.is_over {
        cues.write(Cue::GameEnd);
    } else if now.is_low.iter().zip(before.is_low).any(|(&is, was)| is && !was) {
        cues.write(Cue::LowTime);
    }
}

fn listen_to_exercise(
    stage: Res<Stage>,
    mut solved: MessageReader<Solved>,
    mut cues: MessageWriter<Cue>,
    mut heard: Local<Stage>,
) {
    if solved.read().count() > 0 {
        cues.write(Cue::GameEnd);
    }
    if !stage.is_changed() {
        return;
    }
    let before = std::mem::replace(&mut *heard, stage.clone());
    let follows = |ply| before.board().play(ply).is_ok_and(|frame| frame == stage.frame);
    if !matches!(stage.scene, Scene::Game(_))
        && before.scene == stage.scene
        && stage.frame.last.is_some_and(follows)
    {
        cues.write(match () {
            () if stage.board().check().is_some() => Cue::Check,
            () if stage.board().pieces().count() < before.board().pieces().count() => Cue::Capture,
            () => Cue::Move,
        });
    }
}

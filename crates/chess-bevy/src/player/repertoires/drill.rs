//! The drill on the board: Tura makes the other side's move, and the player recalls the answer.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use chess_coach::{
    Arrow, comment,
    repertoire::{Asked, Drill, Repertoire},
};
use chess_core::{Move, Position};

use super::{RepertoireStore, Repertoires, frame_of, input::BoardInput};
use crate::{
    base::{Go, Notice, Revision, Screen, jobs::Jobs, text::say},
    board::{BoardView, Cue, Ink, Scene, Shape},
    game::{AidGate, BoardCommand, Seek},
    player::today,
};

/// Seconds for which a move is seen before the next.
const PAUSE: f64 = 0.6;

#[derive(Message, Clone, Debug)]
pub enum DrillCommand {
    /// What is due in the repertoire with this id, or in all.
    Due(Option<u32>),
    /// Every move of a repertoire from a position on.
    From(u32, Box<Position>),
    /// Gives up, and shows the move.
    Reveal,
    /// Goes on once a comment has been read.
    Next,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// A new line is on the board, and the other side is about to make its last move.
    Replying,
    Asking,
    Answered,
    #[default]
    Done,
}

#[derive(Resource, Default)]
pub struct DrillBoard {
    pub drill: Drill,
    pub phase: Phase,
    /// The last try, if it was wrong.
    pub wrong: Option<Move>,
    /// The comment on the move that was just recalled. The drill waits while it is read.
    pub comment: String,
    /// When the phase ends by itself, on the clock of real time.
    goes_on_at: f64,
    is_flipped: bool,
    scene: Revision,
}

impl DrillBoard {
    /// How many half-moves of the question's line are on the board.
    pub fn plies(&self) -> usize {
        self.drill.asked().map_or(0, |it| it.line.moves.len() - usize::from(self.phase == Phase::Replying))
    }

    fn advance(&mut self, repertoires: &Repertoires, now: f64) {
        let before = self.drill.asked().map(|asked| asked.line.moves.clone());
        self.wrong = None;
        self.comment = String::new();
        self.goes_on_at = now + PAUSE;
        if !self.drill.advance(repertoires) {
            self.phase = Phase::Done;
            return;
        }
        let led_by = self.drill.asked().and_then(|asked| asked.line.moves.split_last()).map(|(_, rest)| rest);
        let goes_on = led_by.is_some() && led_by == before.as_deref();
        self.phase = if goes_on || led_by.is_none() { Phase::Asking } else { Phase::Replying };
        if !goes_on {
            self.scene.advance();
        }
    }

    /// `None` gives up.
    fn attempt(&mut self, mv: Option<Move>, store: &mut RepertoireStore, now: f64) {
        let (counted, today) = (self.drill.attempt(mv), today());
        let Some(asked) = self.drill.asked() else { return };
        let position = *asked.position();
        if let Some(is_right) = counted {
            store.edit(asked.repertoire, move |it| it.note_answer(&position, is_right, today));
        }
        self.wrong = mv.filter(|_| !asked.is_answered);
        if asked.is_answered {
            let branch =
                store.all.with_id(asked.repertoire).zip(mv).and_then(|(it, mv)| it.branch(&position, mv));
            self.comment = branch.map(|branch| comment::words(&branch.comment)).unwrap_or_default();
            self.phase = Phase::Answered;
            self.goes_on_at = now + PAUSE;
        }
    }

    fn goes_on_by_itself(&self) -> bool {
        self.phase == Phase::Replying || (self.phase == Phase::Answered && self.comment.is_empty())
    }
}

pub(super) fn run_commands(
    mut commands: MessageReader<DrillCommand>,
    (mut drill_board, mut store): (ResMut<DrillBoard>, RepertoireStore),
    mut input: BoardInput,
    (time, jobs): (Res<Time<Real>>, Res<Jobs>),
    (mut gate, mut go, mut cues): (AidGate, MessageWriter<Go>, MessageWriter<Cue>),
) {
    let (now, before) = (time.elapsed_secs_f64(), drill_board.phase);
    let asked = drill_board.drill.asked().filter(|_| before == Phase::Asking);
    let (played, keys) = input.read(Screen::Drill, asked.map(Asked::position));
    if played.is_some() {
        input.let_go();
        drill_board.attempt(played, &mut store, now);
    }
    drill_board.is_flipped ^= keys.iter().any(|key| matches!(key, BoardCommand::Flip));
    let forward = keys.iter().any(|key| matches!(key, BoardCommand::Seek(Seek::Forward)));
    for command in commands.read().cloned().chain(forward.then_some(DrillCommand::Next)) {
        let drill = match command {
            DrillCommand::Due(id) => {
                let is_wanted = |it: &&Repertoire| id.is_none_or(|id| id == it.id);
                Drill::of_due(store.all.iter().filter(is_wanted), today())
            }
            DrillCommand::From(id, position) => {
                store.all.with_id(id).map(|it| Drill::from_position(it, &position)).unwrap_or_default()
            }
            DrillCommand::Reveal if drill_board.phase == Phase::Asking => {
                drill_board.attempt(None, &mut store, now);
                continue;
            }
            DrillCommand::Next if drill_board.phase == Phase::Answered => {
                drill_board.advance(&store.all, now);
                continue;
            }
            DrillCommand::Reveal | DrillCommand::Next => continue,
        };
        match gate.ask(Some(&Position::new())) {
            Err(refusal) => input.notices.show(Notice::refusal(refusal)),
            Ok(()) if drill.total() == 0 => input.notices.show(Notice::refusal(say("drill-nothing"))),
            Ok(()) => {
                *drill_board = DrillBoard { drill, scene: drill_board.scene, ..default() };
                drill_board.advance(&store.all, now);
                go.write(Go::To(Screen::Drill));
            }
        }
    }
    if input.navigation.screen() != Screen::Drill {
        return;
    }
    if drill_board.goes_on_by_itself() && now >= drill_board.goes_on_at {
        match drill_board.phase {
            Phase::Replying => drill_board.phase = Phase::Asking,
            _ => drill_board.advance(&store.all, now),
        }
    }
    if drill_board.phase == Phase::Done && before != Phase::Done {
        cues.write(Cue::Solved);
    }
    if drill_board.goes_on_by_itself() {
        jobs.wake_at(
            "drill",
            Instant::now() + Duration::from_secs_f64((drill_board.goes_on_at - now).max(0.0)),
        );
    }
}

/// After a miss, the right move is a green arrow and the wrong one a red.
pub(super) fn show(
    drill_board: Res<DrillBoard>,
    mut board_view: ResMut<BoardView>,
    mut go: MessageWriter<Go>,
) {
    let Some(asked) = drill_board.drill.asked() else {
        go.write(Go::Forget(Screen::Drill));
        return;
    };
    let right = asked.answers.first().copied().filter(|_| asked.first_try.is_some() && !asked.is_answered);
    let arrow = |(mv, ink): (Option<Move>, Ink)| Some(Shape::of(Arrow::of(mv?), ink));
    let shapes = [(drill_board.wrong, Ink::Red), (right, Ink::Green)].into_iter().filter_map(arrow).collect();
    let side = asked.position().turn();
    let bottom = if drill_board.is_flipped { !side } else { side };
    let plain =
        BoardView::new(Scene::Drill(drill_board.scene), frame_of(&asked.line, drill_board.plies()), bottom);
    board_view.set_if_neq(BoardView { shapes, ..plain });
}

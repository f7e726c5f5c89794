//! The drill on the board: Tura makes the other side's move, and the player recalls the answer.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use chess_coach::{
    Arrow, comment,
    repertoire::{Asked, Drill, Repertoire},
};
use chess_core::{Move, Position};

use super::{Hands, Repertoires, Shelf, frame_of};
use crate::{
    base::{Go, Notice, Revision, Screen, jobs::Jobs, text::say},
    board::{BoardView, Cue, Ink, Scene, Shape},
    game::{AidGate, BoardCommand, Seek},
    player::puzzles::today,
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
pub struct Sitting {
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

impl Sitting {
    /// How many half-moves of the question's line are on the board.
    pub fn plies(&self) -> usize {
        self.drill.asked().map_or(0, |it| it.line.moves.len() - usize::from(self.phase == Phase::Replying))
    }

    fn advance(&mut self, repertoires: &Repertoires, now: f64) {
        let before = self.drill.asked().map(|asked| asked.line.moves.clone());
        (self.wrong, self.comment, self.goes_on_at) = (None, String::new(), now + PAUSE);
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
    fn attempt(&mut self, mv: Option<Move>, shelf: &mut Shelf, now: f64) {
        let (counted, today) = (self.drill.attempt(mv), today());
        let Some(asked) = self.drill.asked() else { return };
        let position = *asked.position();
        if let Some(is_right) = counted {
            shelf.edit(asked.repertoire, move |it| it.note_answer(&position, is_right, today));
        }
        self.wrong = mv.filter(|_| !asked.is_answered);
        if asked.is_answered {
            let branch =
                shelf.all.with_id(asked.repertoire).zip(mv).and_then(|(it, mv)| it.branch(&position, mv));
            self.comment = branch.map(|branch| comment::words(&branch.comment)).unwrap_or_default();
            (self.phase, self.goes_on_at) = (Phase::Answered, now + PAUSE);
        }
    }

    fn goes_on_by_itself(&self) -> bool {
        self.phase == Phase::Replying || (self.phase == Phase::Answered && self.comment.is_empty())
    }
}

pub(super) fn run_commands(
    mut commands: MessageReader<DrillCommand>,
    (mut sitting, mut shelf): (ResMut<Sitting>, Shelf),
    mut hands: Hands,
    (time, jobs): (Res<Time<Real>>, Res<Jobs>),
    (mut gate, mut go, mut cues): (AidGate, MessageWriter<Go>, MessageWriter<Cue>),
) {
    let (now, before) = (time.elapsed_secs_f64(), sitting.phase);
    let asked = sitting.drill.asked().filter(|_| before == Phase::Asking);
    let (played, keys) = hands.read(Screen::Drill, asked.map(Asked::position));
    if played.is_some() {
        hands.let_go();
        sitting.attempt(played, &mut shelf, now);
    }
    sitting.is_flipped ^= keys.iter().any(|key| matches!(key, BoardCommand::Flip));
    let forward = keys.iter().any(|key| matches!(key, BoardCommand::Seek(Seek::Forward)));
    for command in commands.read().cloned().chain(forward.then_some(DrillCommand::Next)) {
        let drill = match command {
            DrillCommand::Due(id) => {
                let is_wanted = |it: &&Repertoire| id.is_none_or(|id| id == it.id);
                Drill::of_due(shelf.all.iter().filter(is_wanted), today())
            }
            DrillCommand::From(id, position) => {
                shelf.all.with_id(id).map(|it| Drill::from_position(it, &position)).unwrap_or_default()
            }
            DrillCommand::Reveal if sitting.phase == Phase::Asking => {
                sitting.attempt(None, &mut shelf, now);
                continue;
            }
            DrillCommand::Next if sitting.phase == Phase::Answered => {
                sitting.advance(&shelf.all, now);
                continue;
            }
            DrillCommand::Reveal | DrillCommand::Next => continue,
        };
        match gate.ask(Some(&Position::new())) {
            Err(refusal) => hands.notices.show(Notice::refusal(refusal)),
            Ok(()) if drill.total() == 0 => hands.notices.show(Notice::refusal(say("drill-nothing"))),
            Ok(()) => {
                *sitting = Sitting { drill, scene: sitting.scene, ..default() };
                sitting.advance(&shelf.all, now);
                go.write(Go::To(Screen::Drill));
            }
        }
    }
    if hands.navigation.screen() != Screen::Drill {
        return;
    }
    if sitting.goes_on_by_itself() && now >= sitting.goes_on_at {
        match sitting.phase {
            Phase::Replying => sitting.phase = Phase::Asking,
            _ => sitting.advance(&shelf.all, now),
        }
    }
    if sitting.phase == Phase::Done && before != Phase::Done {
        cues.write(Cue::Solved);
    }
    if sitting.goes_on_by_itself() {
        jobs.wake_at("drill", Instant::now() + Duration::from_secs_f64((sitting.goes_on_at - now).max(0.0)));
    }
}

/// After a miss, the right move is a green arrow and the wrong one a red.
pub(super) fn show(sitting: Res<Sitting>, mut board_view: ResMut<BoardView>, mut go: MessageWriter<Go>) {
    let Some(asked) = sitting.drill.asked() else {
        go.write(Go::Forget(Screen::Drill));
        return;
    };
    let right = asked.answers.first().copied().filter(|_| asked.first_try.is_some() && !asked.is_answered);
    let arrow = |(mv, ink): (Option<Move>, Ink)| Some(Shape::of(Arrow::of(mv?), ink));
    let shapes = [(sitting.wrong, Ink::Red), (right, Ink::Green)].into_iter().filter_map(arrow).collect();
    let side = asked.position().turn();
    let bottom = if sitting.is_flipped { !side } else { side };
    let plain = BoardView::new(Scene::Drill(sitting.scene), frame_of(&asked.line, sitting.plies()), bottom);
    board_view.set_if_neq(BoardView { shapes, ..plain });
}

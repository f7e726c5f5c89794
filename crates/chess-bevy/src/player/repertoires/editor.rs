//! The repertoire on the board: the line shown, its edits and their undoing, and its gaps.

use bevy::prelude::*;
use chess_coach::{
    Arrow, PlayedLine,
    repertoire::{Coverage, Repertoire, likely_replies},
};
use chess_core::{Move, Position};

use super::{RepertoireStore, Repertoires, frame_of, input::BoardInput, transfer::too_large};
use crate::{
    base::{
        Go, Notice, Notices, Revision, Screen,
        jobs::{Job, Jobs},
        storage::Stored,
        text::say,
    },
    board::{BoardView, Ink, Scene, Shape},
    game::{AidGate, BoardCommand, Seek},
};

/// Each holds a whole repertoire.
const MOST_UNDONE: usize = 30;

#[derive(Message, Clone, Debug)]
pub enum LineCommand {
    /// Puts the repertoire with this id on the board, after these moves.
    Open(u32, Vec<Move>),
    /// Shows a line from the start, and adds nothing.
    Show(Vec<Move>),
    /// A move from the position shown.
    Remove(Move),
    Prefer(Move),
    /// The move that led to the position shown.
    RemoveLast,
}

/// A repertoire as it was, and the line that was shown.
type Snapshot = (Repertoire, Vec<Move>);

#[derive(Resource, Default)]
pub struct RepertoireEditor {
    id: u32,
    /// The last line visited, of which so many half-moves are shown.
    visited: Vec<Move>,
    plies: usize,
    is_flipped: bool,
    scene: Revision,
    earlier: Vec<Snapshot>,
    undone: Vec<Snapshot>,
    /// The line and the rating for which the model was asked, and what it said.
    chances: (Vec<Move>, u16, Vec<(Move, f32)>),
    coverage: Option<Coverage>,
    covering: Job<Option<Coverage>>,
}

impl RepertoireEditor {
    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn line(&self) -> PlayedLine {
        PlayedLine::along(&Position::new(), self.shown().to_vec())
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// What people play in the position shown, the likeliest first.
    pub fn chances(&self) -> &[(Move, f32)] {
        &self.chances.2
    }

    /// The last that was worked out.
    pub fn coverage(&self) -> Option<&Coverage> {
        self.coverage.as_ref()
    }

    /// The move that Forward makes: back along the last line, or else the main one.
    pub fn next_move(&self, repertoire: &Repertoire) -> Option<Move> {
        let main = || repertoire.branches(&self.position()).first().map(|branch| branch.mv);
        self.visited.get(self.plies).copied().or_else(main)
    }

    /// Lets the next change to a repertoire be undone, if it is the one on the board.
    pub(super) fn remember(&mut self, repertoire: &Repertoire) {
        if repertoire.id == self.id {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE - 1));
            self.earlier.push((repertoire.clone(), self.shown().to_vec()));
            self.undone.clear();
        }
    }

    fn shown(&self) -> &[Move] {
        &self.visited[..self.plies]
    }

    fn position(&self) -> Position {
        self.shown().iter().fold(Position::new(), |position, &mv| position.play_unchecked(mv))
    }

    fn visit(&mut self, line: Vec<Move>) {
        self.plies = line.len();
        self.visited = line;
    }

    fn step(&mut self, moves: &[Move]) {
        if !self.visited[self.plies..].starts_with(moves) {
            self.visited = [self.shown(), moves].concat();
        }
        self.plies += moves.len();
    }

    fn seek(&mut self, seek: Seek, repertoire: &Repertoire) {
        match seek {
            Seek::Start => self.plies = 0,
            Seek::Back => self.plies = self.plies.saturating_sub(1),
            Seek::Ply(plies) => self.plies = plies.min(self.visited.len()),
            Seek::Forward => self.step(self.next_move(repertoire).as_slice()),
            Seek::End => {
                self.plies = self.visited.len();
                self.step(&repertoire.main_line(&self.position()));
            }
        }
    }

    /// Makes a move, and adds it with the whole line that led to it.
    fn play(&mut self, mv: Move, store: &mut RepertoireStore) -> Result<(), Notice> {
        let line = PlayedLine::along(&Position::new(), [self.shown(), &[mv]].concat());
        if let Some(repertoire) = store.all.with_id(self.id).filter(|it| !it.has_line(&line)) {
            repertoire.clone().add(&line).map_err(too_large)?;
            self.remember(repertoire);
            store.edit(self.id, move |it| it.add(&line).unwrap_or_default());
        }
        self.step(&[mv]);
        Ok(())
    }

    /// Returns whether the repertoire had the move.
    fn remove(&mut self, mv: Move, store: &mut RepertoireStore) -> bool {
        let position = self.position();
        self.visited.truncate(self.plies);
        let found = store.all.with_id(self.id).filter(|it| it.branch(&position, mv).is_some());
        let Some(repertoire) = found else { return false };
        self.remember(repertoire);
        store.edit(self.id, move |it| it.remove(&position, mv));
        true
    }

    fn undo(&mut self, is_redo: bool, store: &mut RepertoireStore) {
        let Some(now) = store.all.with_id(self.id).map(|it| (it.clone(), self.shown().to_vec())) else {
            return;
        };
        let (from, to) = if is_redo {
            (&mut self.undone, &mut self.earlier)
        } else {
            (&mut self.earlier, &mut self.undone)
        };
        let Some((state, line)) = from.pop() else { return };
        to.push(now);
        self.visit(line);
        store.edit(self.id, move |it| it.restore(&state));
    }
}

pub(super) fn run_commands(
    mut commands: MessageReader<LineCommand>,
    (mut editor, mut store): (ResMut<RepertoireEditor>, RepertoireStore),
    mut input: BoardInput,
    mut go: MessageWriter<Go>,
) {
    let (before, mut notice) = (editor.position(), None);
    let (played, keys) = input.read(Screen::Repertoire, Some(&before));
    if let Some(mv) = played {
        notice = editor.play(mv, &mut store).err();
    }
    for key in keys {
        match (key, store.all.with_id(editor.id)) {
            (BoardCommand::Seek(seek), Some(repertoire)) => editor.seek(seek, repertoire),
            (BoardCommand::Flip, _) => editor.is_flipped ^= true,
            (BoardCommand::Undo, _) => editor.undo(false, &mut store),
            (BoardCommand::Redo, _) => editor.undo(true, &mut store),
            _ => {}
        }
    }
    for command in commands.read().cloned() {
        let removed = || Notice::info(say("repertoire-removed"));
        match command {
            LineCommand::Open(id, line) => {
                if id != editor.id {
                    *editor = RepertoireEditor { id, scene: editor.scene, ..default() };
                }
                editor.scene.advance();
                editor.visit(line);
                go.write(Go::To(Screen::Repertoire));
            }
            LineCommand::Show(line) => editor.visit(line),
            LineCommand::Remove(mv) => notice = editor.remove(mv, &mut store).then(removed),
            LineCommand::RemoveLast => {
                let Some(&mv) = editor.shown().last() else { continue };
                editor.plies -= 1;
                notice = editor.remove(mv, &mut store).then(removed);
            }
            LineCommand::Prefer(mv) => {
                let (position, Some(repertoire)) = (editor.position(), store.all.with_id(editor.id)) else {
                    continue;
                };
                editor.remember(repertoire);
                store.edit(editor.id, move |it| it.prefer(&position, mv));
            }
        }
    }
    if editor.position() != before {
        input.let_go();
    }
    if let Some(notice) = notice {
        input.notices.show(notice);
    }
}

/// The repertoire's moves are arrows: the player's green, and the replies blue.
pub(super) fn show(
    (editor, repertoires): (Res<RepertoireEditor>, Res<Stored<Repertoires>>),
    (mut board_view, mut notices): (ResMut<BoardView>, ResMut<Notices>),
    (mut gate, mut go): (AidGate, MessageWriter<Go>),
) {
    let (line, position) = (editor.line(), editor.position());
    let permission = gate.ask(Some(&position));
    if let Err(refusal) = &permission {
        notices.show(Notice::refusal(refusal.clone()));
    }
    let Some(repertoire) = repertoires.with_id(editor.id).filter(|_| permission.is_ok()) else {
        go.write(Go::Forget(Screen::Repertoire));
        return;
    };
    let shapes = repertoire.branches(&position).iter().map(|branch| {
        let ink = match position.turn() == repertoire.side() {
            true if branch.is_mistake() => Ink::Red,
            true => Ink::Green,
            false => Ink::Blue,
        };
        Shape::of(Arrow::of(branch.mv), ink)
    });
    let bottom = if editor.is_flipped { !repertoire.side() } else { repertoire.side() };
    let plain = BoardView::new(Scene::Repertoire(editor.scene), frame_of(&line, editor.plies), bottom);
    board_view.set_if_neq(BoardView { shapes: shapes.collect(), ..plain });
}

pub(super) fn consult_model(
    mut editor: ResMut<RepertoireEditor>,
    repertoires: Res<Stored<Repertoires>>,
    jobs: Res<Jobs>,
) {
    let Some(repertoire) = repertoires.with_id(editor.id) else { return };
    let rating = repertoire.aim.rating;
    if editor.chances.0 != editor.shown() || editor.chances.1 != rating {
        editor.chances = (editor.shown().to_vec(), rating, likely_replies(editor.shown(), rating));
    }
    if let Some(Some(coverage)) = editor.covering.poll() {
        editor.coverage = Some(coverage);
    }
    let was_never_asked =
        editor.coverage.is_none() && !editor.covering.is_running() && !editor.covering.has_died();
    if repertoires.is_changed() || was_never_asked {
        let repertoire = repertoire.clone();
        editor.covering = jobs.compute(say("job-gaps"), move |stop| repertoire.coverage(&stop));
    }
}

//! The analysis board's place in the record, and the changes that it makes there.
//!
//! A game's own moves are never changed here: a change to them goes to a copy, which is an analysis.

use std::sync::Arc;

use chess_coach::{Course, Ply, Refusal, comment, review::Review};
use chess_core::{Language, Move, MoveError, Node, NodeId, Position, Record, RecordError};

use super::{Line, Opened, Seek, Session};
use crate::{
    notice::Notice,
    terms::SECTION,
    text::{chess, say},
};

const ANALYSIS: &str = "analysis";

#[derive(Clone, Debug)]
pub enum Study {
    /// Shows the analysis board, at the position that the game shows.
    Open,
    /// A node of the record with this serial.
    Go(u64, NodeId),
    /// Steps through a line that is not in the record. It begins after `from` half-moves of the
    /// main line, and `shown` of its moves are made at once.
    Preview {
        revision: u64,
        from: usize,
        line: Vec<Move>,
        shown: usize,
    },
    /// Moves the variation that is shown up by one level.
    Promote,
    /// Removes the move that is shown, and all after it.
    Delete,
    Comment(String),
    KeepReview(Arc<Review>),
    /// Writes the kept review into the comments and variations.
    Annotate,
}

/// Where the analysis board stands.
#[derive(Clone, Debug)]
pub struct Cursor {
    pub node: NodeId,
    /// A line from that node which is not in the record, and how many of its moves are made.
    pub preview: Option<(Vec<Move>, usize)>,
    /// The way from the start to the position shown.
    pub course: Course,
    /// The node's half-moves from the start, if it is in the main line.
    pub main_plies: Option<usize>,
}

impl Cursor {
    pub(super) fn new(record: &Record, node: NodeId, preview: Option<(Vec<Move>, usize)>) -> Cursor {
        let mut moves: Vec<_> = ancestry(record.node(node)).map(Node::mv).collect();
        let main_plies = branching(record.node(node)).is_none().then_some(moves.len());
        moves.reverse();
        moves.extend(preview.iter().flat_map(|(line, shown)| &line[..*shown]));
        Cursor { node, preview, course: Course::along(record.start(), moves), main_plies }
    }

    pub fn position(&self) -> &Position {
        &self.course.positions[self.course.moves.len()]
    }
}

/// A node and those before it, without the root.
fn ancestry(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(Some(node), |node| node.parent()).filter(|node| node.parent().is_some())
}

/// The first move of the innermost variation that holds a node.
fn branching(node: Node) -> Option<Node> {
    ancestry(node)
        .find(|node| node.parent().and_then(|it| it.children().next()).map(Node::id) != Some(node.id()))
}

/// Whether a record is an analysis, and not a game that was played.
pub fn is_analysis(record: &Record) -> bool {
    record.extension(SECTION, ANALYSIS).is_some()
}

pub(super) fn into_analysis(mut record: Record) -> Opened {
    record.clear_extensions();
    record.set_extension(SECTION, ANALYSIS, Some("yes"));
    record.set_result(None);
    record.remove_tag("Termination");
    Opened { record, file: None, opponent: None }
}

impl Session {
    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// Grows with every change to the record's tree and notes, and with the revision.
    pub fn edition(&self) -> (u64, u64) {
        (self.revision, self.notes_revision)
    }

    /// Whether there is a move to step forward to.
    pub fn can_study_on(&self) -> bool {
        match &self.cursor.preview {
            Some((line, shown)) => *shown < line.len(),
            None => self.record.node(self.cursor.node).children().next().is_some(),
        }
    }

    /// Returns a notice if the change went to a copy.
    pub(super) fn study(&mut self, command: Study, language: Language) -> Result<(), Notice> {
        let (node, is_previewing) = (self.cursor.node, self.cursor.preview.is_some());
        match command {
            Study::Open => {
                self.go_to_ply(self.viewed);
                if self.ongoing().is_some() && !is_analysis(&self.record) && !self.is_placeholder {
                    self.count_hint();
                }
            }
            Study::Go(serial, node) if serial == self.serial => self.go_to(node),
            Study::Preview { revision, from, line, shown } if revision == self.revision => {
                self.go_to_ply(from);
                self.cursor = Cursor::new(&self.record, self.cursor.node, Some((line, shown)));
            }
            Study::Promote => {
                let Some(first) = branching(self.record.node(node)).map(Node::id) else { return Ok(()) };
                return self.revise(|record| record.promote(first).map(|()| node));
            }
            Study::Delete if !is_previewing => {
                let Some(parent) = self.record.node(node).parent().map(Node::id) else { return Ok(()) };
                return self.revise(|record| {
                    record.remove(node);
                    Ok(parent)
                });
            }
            Study::Comment(words) if !is_previewing => {
                let text = comment::join(comment::commands(self.record.node(node).comment()), &words);
                self.record.set_comment(node, &text);
                self.note_change();
            }
            Study::KeepReview(review) if *review.course() == Course::of(&self.record) => {
                review.store(&mut self.record);
                self.note_change();
            }
            Study::Annotate => {
                let Some(review) = Review::stored(&self.record) else { return Ok(()) };
                self.revise(|record| review.annotate(record, language).map(|()| node))?;
                return Err(Notice::info(say("review-annotated")));
            }
            // These are for a record or a place that has changed since.
            Study::Go(..)
            | Study::Preview { .. }
            | Study::Delete
            | Study::Comment(_)
            | Study::KeepReview(_) => {}
        }
        Ok(())
    }

    pub(super) fn study_seek(&mut self, seek: Seek) {
        let node = self.record.node(self.cursor.node);
        let target = match (seek, self.cursor.preview.clone()) {
            (Seek::Back | Seek::Forward | Seek::End, Some((line, shown)))
                if seek != Seek::Back || shown > 1 =>
            {
                let wanted = match seek {
                    Seek::Back => shown - 1,
                    Seek::Forward => line.len().min(shown + 1),
                    _ => line.len(),
                };
                self.cursor = Cursor::new(&self.record, node.id(), Some((line, wanted)));
                return;
            }
            (Seek::Back, Some(_)) => Some(node),
            (Seek::Back, None) => node.parent(),
            (Seek::Forward, _) => node.children().next(),
            (Seek::End, _) => node.continuation().last(),
            (Seek::Start, _) => Some(self.record.root()),
            (Seek::Ply(plies), _) => return self.go_to_ply(plies),
        };
        self.go_to(target.unwrap_or(node).id());
    }

    pub(super) fn study_attempt(&mut self, ply: Ply) -> Result<(), Notice> {
        let mv = ply.in_position(self.cursor.position()).map_err(|refusal| Notice::illegal(&refusal))?;
        self.study_move(mv)
    }

    pub(super) fn study_typed(&mut self, text: &str) -> Result<(), Notice> {
        let position = self.cursor.position();
        self.study_move(position.parse_move(text).map_err(|error| move_notice(&error, text, position))?)
    }

    /// Follows a move that the record has, or else adds it, with any previewed moves before it.
    fn study_move(&mut self, mv: Move) -> Result<(), Notice> {
        let previewed = self.cursor.preview.iter().flat_map(|(line, shown)| &line[..*shown]);
        let (mut node, mut moves) =
            (self.cursor.node, previewed.copied().chain([mv]).collect::<Vec<_>>().into_iter().peekable());
        while let Some(known) =
            self.record.node(node).children().find(|child| Some(&child.mv()) == moves.peek())
        {
            node = known.id();
            moves.next();
        }
        if moves.peek().is_none() {
            self.go_to(node);
            return Ok(());
        }
        self.revise(|record| moves.try_fold(node, |node, mv| record.add_move(node, mv)))
    }

    fn go_to(&mut self, node: NodeId) {
        self.cursor = Cursor::new(&self.record, node, None);
    }

    fn go_to_ply(&mut self, plies: usize) {
        self.go_to(self.record.main_line().take(plies).last().unwrap_or(self.record.root()).id());
    }

    /// Changes the tree, or nothing, and goes to the node that the change returns.
    fn revise(
        &mut self,
        change: impl FnOnce(&mut Record) -> Result<NodeId, RecordError>,
    ) -> Result<(), Notice> {
        let mut record = self.record.clone();
        let node = change(&mut record).map_err(|_| Notice::refusal(say("refused-too-long")))?;
        let line = Line::of(&record);
        let is_copy = line.moves != self.line.moves && !is_analysis(&self.record);
        if is_copy {
            let bottom = self.bottom;
            self.replace_with(Session { bottom, ..Session::open(into_analysis(record)) });
        } else {
            self.revision += u64::from(line.moves != self.line.moves);
            (self.game, self.viewed) = (record.to_game().ok(), self.viewed.min(line.moves.len()));
            (self.record, self.line) = (record, line);
        }
        self.note_change();
        self.go_to(node);
        if is_copy { Err(Notice::info(say("analysis-copied"))) } else { Ok(()) }
    }

    fn note_change(&mut self) {
        self.notes_revision += 1;
        self.needs_saving = true;
    }
}

/// Why a typed or attempted move is not one.
pub(super) fn move_notice(error: &MoveError, text: &str, position: &Position) -> Notice {
    match error {
        MoveError::Illegal(illegal) => Notice::illegal(&Refusal::of(illegal, Some(position))),
        _ => Notice::refusal(chess::move_error(error, text, Some(position))),
    }
}

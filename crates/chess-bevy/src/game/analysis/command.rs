//! What can be asked of the analysis board.

use std::sync::Arc;

use bevy::prelude::*;
use chess_coach::{Ply, review::Review};
use chess_core::{Color, Move, NodeId};

use super::Details;
use crate::{
    base::{Revision, shapes::Shape},
    game::{Opened, Seek, files::CollectionGame},
};

#[derive(Message, Clone, Debug)]
pub enum EditCommand {
    /// Shows the analysis that was left, or else an empty one.
    Resume,
    New,
    Open(Box<Opened>),
    /// Opens it with this side at the bottom, after this many half-moves.
    OpenAt(Box<Opened>, Color, usize),
    /// The same for a game of a collection, to which its edits then go.
    OpenFromCollection(CollectionGame, Box<Opened>, Color, usize),
    /// Shows the session's game, at the position that it shows.
    OpenGame,
    /// Clears the board of an analysis that has been deleted.
    Close,

    /// A node of the record at this revision.
    Go(Revision, NodeId),
    Seek(Seek),
    /// Chooses the next of the moves that lead on from here, or the one before, for the step forward.
    Branch {
        is_next: bool,
    },
    Flip,
    /// Steps through a line that is not in the record. It begins after `from` half-moves of the
    /// main line at that revision, and `shown` of its moves are made at once.
    Preview {
        main_line: Revision,
        from: usize,
        line: Vec<Move>,
        shown: usize,
    },
    /// Goes to the move in place of which the previewed line was shown.
    EndPreview,

    /// Follows a move that the record has, or else adds it.
    Play(Ply),
    /// The same from the opening tree. That alone does not change a game in its collection.
    Explore(Ply),
    /// A move, or a stretch of a score sheet.
    Typed(String),
    /// Adds moves from the position with this key, if it is still the one shown, and stays there.
    AddLine {
        from: u64,
        moves: Vec<Move>,
        /// For the last move, if that has no comment.
        comment: String,
    },
    /// Moves the variation that is shown up by one level.
    Promote,
    /// Moves it up until it is the main line.
    MakeMain,
    /// Removes the move that is shown, and all after it.
    Delete,
    /// The words of the comment on this node, if it is still the one shown.
    Comment(NodeId, String),
    /// Sets this numeric glyph on the move that is shown, or takes it off.
    Mark(u8),
    /// Draws a shape at this node or rubs it out, if the node is still the one shown.
    Draw(NodeId, Shape),
    /// Rubs out every shape of the position shown.
    Erase,
    Details(Box<Details>),
    /// Puts the record into My games, even if nothing was added to it.
    Keep,
    KeepReview(Arc<Review>),
    /// Writes a review into the comments and variations.
    Annotate(Arc<Review>),
    Undo,
    Redo,
}

/// A typed line that was refused, so that it can be corrected and need not be typed again.
#[derive(Message, Clone, Debug)]
pub struct LineRefused {
    pub text: String,
    /// The characters at fault.
    pub slip: std::ops::Range<usize>,
}

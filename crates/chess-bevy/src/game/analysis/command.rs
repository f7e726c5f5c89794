//! What can be asked of the analysis board.

use std::sync::Arc;

use bevy::prelude::*;
use chess_coach::{Ply, review::Review};
use chess_core::{Move, NodeId};

use crate::{
    base::Revision,
    game::{Opened, Seek},
};

#[derive(Message, Clone, Debug)]
pub enum EditCommand {
    /// Shows the analysis that was left, or else an empty one.
    Resume,
    New,
    Open(Box<Opened>),
    /// Shows the session's game, at the position that it shows.
    OpenGame,
    /// Clears the board of an analysis that has been deleted.
    Close,

    /// A node of the record at this revision.
    Go(Revision, NodeId),
    Seek(Seek),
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
    Typed(String),
    /// Moves the variation that is shown up by one level.
    Promote,
    /// Removes the move that is shown, and all after it.
    Delete,
    /// The words of the comment on this node, if it is still the one shown.
    Comment(NodeId, String),
    KeepReview(Arc<Review>),
    /// Writes a review into the comments and variations.
    Annotate(Arc<Review>),
    Undo,
    Redo,
}

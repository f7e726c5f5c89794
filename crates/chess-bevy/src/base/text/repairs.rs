//! Phrases for what the reader of a game repaired.

use chess_core::{MoveError, ReadWarning, ReadWarningKind};
use chess_text::side_key;

use super::{Phrase, chess, say};

/// What was wrong and what was done, with the line and the token.
pub fn repair(warning: &ReadWarning) -> Phrase {
    use ReadWarningKind::*;
    let what = match warning.kind() {
        StrayBracket => say("repair-stray-bracket"),
        UnclosedVariation => say("repair-unclosed-variation"),
        UnclosedComment => say("repair-unclosed-comment"),
        BadVariation(MoveError::Unreadable) => {
            say("repair-bad-variation").nest("cause", say("read-unknown-token"))
        }
        BadVariation(error) => {
            say("repair-bad-variation").nest("cause", chess::move_error(error, warning.token(), None))
        }
        UnplacedVariation => say("repair-unplaced-variation"),
        MisnumberedVariation => say("repair-misnumbered-variation"),
        MovedVariation => say("repair-moved-variation"),
        BadTag => say("repair-bad-tag"),
        ResultConflict(kept) => say("repair-result-conflict").with("result", kept),
        ResultAgainstBoard => say("repair-result-against-board"),
        MoveNumber => say("repair-move-number"),
        Reordered => say("repair-reordered"),
        NextGame => say("repair-next-game"),
        StartAboveTags => say("repair-start-above-tags"),
        Caption => say("repair-caption"),
        Skipped => say("repair-skipped"),
        Encoding(name) => say("repair-encoding").with("name", name),
        ArbitersScore => say("repair-arbiters-score"),
        ZerosAsCastling => say("repair-zeros-as-castling"),
        Turn(side) => say("repair-turn").with("side", side_key(*side)),
        other => say("repair-other").with("cause", other),
    };
    say("repair-at").number("line", warning.line()).with("token", warning.token()).nest("what", what)
}

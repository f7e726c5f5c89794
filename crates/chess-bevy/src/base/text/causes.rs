//! Phrases for why a file or a position could not be read or written.

use std::io;

use chess_coach::{puzzle, uci};
use chess_core::{FenError, ReadError, ReadErrorKind, SetupError, limits};
use chess_net::Fault;
use chess_store::{Unreadable, file_name, games::Source};
use chess_text::side_key;

use super::{Phrase, chess, say};

pub fn io(error: &io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::NotFound => say("io-not-found"),
        io::ErrorKind::PermissionDenied => say("io-permission"),
        io::ErrorKind::ReadOnlyFilesystem => say("io-read-only"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => say("io-full"),
        io::ErrorKind::IsADirectory => say("io-is-folder"),
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => say("io-not-folder"),
        _ => say("io-other").with("cause", error),
    }
}

/// The RON parser quotes with backticks, which the font sets as accents.
fn requoted(cause: impl ToString) -> String {
    cause.to_string().replace('`', "\"")
}

pub fn unreadable(error: &Unreadable) -> Phrase {
    match error {
        Unreadable::Io(error) => io(error),
        Unreadable::Game(error) => read(error),
        Unreadable::Fen(error) => fen(error),
        Unreadable::NoGame => say("read-no-game"),
        Unreadable::NotText => say("read-not-text"),
        Unreadable::Newer(version) => say("file-newer").number("version", *version),
        Unreadable::Damaged { line, cause } => {
            say("file-damaged").number("line", *line).with("cause", requoted(cause))
        }
    }
}

/// That a file or a pasted text could not be opened.
pub fn not_opened(source: &Source, cause: Phrase) -> Phrase {
    match source {
        Source::File(path) => say("open-failed").with("file", file_name(path)),
        Source::Pasted(_) => say("paste-failed"),
    }
    .nest("cause", cause)
}

pub fn not_saved(path: &std::path::Path, error: &io::Error) -> Phrase {
    say("save-failed").with("file", file_name(path)).nest("cause", io(error))
}

/// The cause with its game, line and token.
pub fn read(error: &ReadError) -> Phrase {
    let cause = match error.kind() {
        ReadErrorKind::Io(error) => return io(error),
        ReadErrorKind::NoGame if error.token().is_empty() => return say("read-no-game"),
        ReadErrorKind::NoGame => say("read-no-game"),
        ReadErrorKind::NoGameWithin(bytes) => {
            return say("read-no-game-within").number("line", error.line()).number("size", bytes >> 20);
        }
        ReadErrorKind::SeveralGames => return say("read-several-games"),
        ReadErrorKind::NewerVersion(version) => return say("read-newer").number("version", *version),
        ReadErrorKind::UnknownToken => say("read-unknown-token"),
        ReadErrorKind::Move(cause @ chess_core::MoveError::Illegal(_)) => {
            say("read-illegal-move").nest("cause", chess::move_error(cause, error.token(), None))
        }
        ReadErrorKind::Move(cause) => chess::move_error(cause, error.token(), None),
        ReadErrorKind::BadTag => say("read-bad-tag"),
        ReadErrorKind::Fen(cause) => say("read-bad-start").nest("cause", fen(cause)),
        ReadErrorKind::UnsupportedVariant => say("read-variant"),
        ReadErrorKind::UnclosedComment => say("read-unclosed-comment"),
        ReadErrorKind::UnclosedVariation => say("read-unclosed-variation"),
        ReadErrorKind::StrayBracket => say("read-stray-bracket"),
        ReadErrorKind::MissingStart => say("read-missing-start"),
        ReadErrorKind::MovesAfterResult => say("read-moves-after-result"),
        ReadErrorKind::WrongSide(mover) => say("read-wrong-side").with("side", side_key(*mover)),
        ReadErrorKind::MoveOrder => say("read-move-order"),
        ReadErrorKind::GameTooLarge => say("read-too-large").number("size", limits::MAX_GAME_BYTES >> 20),
        ReadErrorKind::TooManyNotes => say("read-too-many-notes").number("count", limits::MAX_NOTES),
        ReadErrorKind::ResultConflict => say("read-result-conflict"),
        ReadErrorKind::DamagedSave(cause) => say("read-damaged").with("cause", requoted(cause)),
        other => say("read-other").with("cause", other),
    };
    let cause = match error.encoding() {
        Some(name) => say("read-in-encoding").with("name", name).nest("cause", cause),
        None => cause,
    };
    let place = if error.token().is_empty() { say("read-at-line") } else { say("read-at-token") };
    place
        .number("game", error.game())
        .number("line", error.line())
        .with("token", error.token())
        .nest("cause", cause)
}

pub fn fen(error: &FenError) -> Phrase {
    match error {
        FenError::Empty => say("fen-empty"),
        FenError::RankCount(count) => say("fen-rank-count").number("count", *count),
        FenError::RankLength { rank, squares, .. } => {
            say("fen-rank-length").number("rank", *rank).number("count", *squares)
        }
        FenError::UnknownPiece(letter) => say("fen-unknown-piece").with("text", letter),
        FenError::Turn(text) => say("fen-turn").with("text", text),
        FenError::Castling(text) => say("fen-castling").with("text", text),
        FenError::EnPassant(text) => say("fen-en-passant").with("text", text),
        FenError::Counter(text) => say("fen-counter").with("text", text),
        FenError::Trailing(text) => say("fen-trailing").with("text", text),
        FenError::Setup(error) => setup(error),
        other => say("read-other").with("cause", other),
    }
}

pub fn setup(error: &SetupError) -> Phrase {
    match error {
        SetupError::MissingKing(side) => say("setup-no-king").with("side", side_key(*side)),
        SetupError::ExtraKing(side) => say("setup-extra-king").with("side", side_key(*side)),
        SetupError::PawnOnBackRank(square) => say("setup-pawn").with("square", square),
        SetupError::KingsTouch => say("setup-kings-touch"),
        SetupError::WaitingSideInCheck(_) => say("setup-waiting-side-in-check"),
        other => say("read-other").with("cause", other),
    }
}

/// `None` if the engine was only told to stop.
pub fn engine(name: &str, error: &uci::Error) -> Option<Phrase> {
    let phrase = match error {
        uci::Error::Start(error) => say("engine-not-started").nest("cause", io(error)),
        uci::Error::Crashed => say("engine-crashed"),
        uci::Error::Hung => say("engine-hung"),
        uci::Error::Illegal(text) => say("engine-illegal").with("move", text),
        uci::Error::NoChess960 => say("engine-no-chess960"),
        uci::Error::NoScore => say("engine-no-score"),
        uci::Error::Stopped => return None,
    };
    Some(phrase.with("name", name))
}

pub fn puzzles(error: &puzzle::Error) -> Phrase {
    match error {
        puzzle::Error::Io(error) if error.kind() == io::ErrorKind::InvalidData => say("puzzles-damaged"),
        puzzle::Error::Io(error) => io(error),
        puzzle::Error::MissingColumn(name) => say("puzzles-no-column").with("name", name),
        puzzle::Error::NoPuzzles => say("puzzles-none-in-file"),
        puzzle::Error::Cancelled => say("puzzles-cancelled"),
        puzzle::Error::Newer(version) => say("file-newer").number("version", *version),
    }
}

pub fn hosting(address: impl ToString, error: &io::Error) -> Phrase {
    let cause = match error.kind() {
        io::ErrorKind::AddrInUse => say("network-port-taken"),
        io::ErrorKind::AddrNotAvailable => say("network-not-our-address"),
        io::ErrorKind::PermissionDenied => say("network-port-reserved"),
        _ => io(error),
    };
    say("network-cannot-host").with("address", address).nest("cause", cause)
}

pub fn link(fault: Fault) -> Phrase {
    match fault {
        Fault::Unreachable => say("link-unreachable"),
        Fault::NotTura => say("link-not-tura"),
        Fault::Version(theirs) => {
            say("link-version").number("theirs", theirs).number("ours", chess_net::VERSION)
        }
        Fault::WrongCode => say("link-wrong-code"),
        Fault::TooManyCodes => say("link-too-many-codes"),
        Fault::Busy => say("link-busy"),
        Fault::UnknownGame => say("link-unknown-game"),
        Fault::Diverged => say("link-diverged"),
        Fault::IllegalMove => say("link-illegal-move"),
        Fault::OutOfTurn => say("link-out-of-turn"),
        Fault::NotAllowed => say("link-not-allowed"),
        Fault::Oversized => say("link-oversized"),
        Fault::Garbled => say("link-garbled"),
        Fault::Flood => say("link-flood"),
    }
}

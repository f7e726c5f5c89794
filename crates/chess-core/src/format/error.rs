use std::{error::Error, fmt, io};

use crate::{
    board::Color,
    limits,
    notation::{FenError, MoveError, PieceListError, excerpt},
    position::Position,
    record::{ReadWarningKind, RecordError},
};

/// Why a game could not be read, and where.
///
/// ```
/// let error = chess_core::Record::parse("1. e4 e5\n2. Ke3").unwrap_err();
/// assert_eq!((error.game(), error.line(), error.token()), (1, 2, "Ke3"));
/// assert_eq!(error.to_string(), "game 1, line 2, at 2. Ke3: illegal move: a king does not move that way");
/// ```
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ReadErrorKind,
    game: usize,
    line: usize,
    token: String,
    /// The number and side of the move that failed.
    turn: Option<(u32, Color)>,
    encoding: Option<&'static str>,
}

/// The cause of a [`ReadError`].
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input failed. Nothing more is read from it.
    Io(io::Error),
    /// The input holds no game.
    NoGame,
    /// One game was asked for, and the input holds more.
    SeveralGames,
    /// A word among the moves is not a move, a mark or a result.
    UnknownToken,
    /// A move is illegal or ambiguous.
    Move(MoveError),
    /// A line among the tags is not a name and a value.
    BadTag,
    /// The starting position's FEN is bad.
    Fen(FenError),
    /// The starting position's piece list is bad.
    PieceList(PieceListError),
    /// The game is of a variant other than chess and Chess960.
    UnsupportedVariant,
    /// A comment never closes.
    UnclosedComment,
    /// A variation never closes.
    UnclosedVariation,
    /// A bracket has no partner, and the move numbers say that more is wrong.
    StrayBracket,
    /// The moves begin in the middle of a game, and no position is given.
    MissingStart,
    /// The game's moves go on after a result.
    MovesAfterResult,
    /// A save's ending contradicts its moves or its result.
    ResultConflict,
    /// The game is longer than [`limits::MAX_GAME_BYTES`].
    GameTooLarge,
    /// The save is longer than [`limits::MAX_SAVE_BYTES`].
    SaveTooLarge,
    /// A record cannot hold the game.
    Record(RecordError),
    /// The save is damaged, in the way described.
    DamagedSave(String),
    /// The save has this format version, which only a later release can read.
    NewerVersion(u64),
    /// A move's number gives it to the other side, which could also play it, while this side is to move.
    WrongSide(Color),
    /// The move numbers are out of order, and the moves are legal in either order.
    MoveOrder,
    /// The game has more than [`limits::MAX_NOTES`] comments, marks and brackets.
    TooManyNotes,
    /// This many bytes in a row hold no game. Nothing more is read.
    NoGameWithin(usize),
}

impl ReadError {
    /// What is wrong.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.0.kind
    }

    /// The game's number in the input, from 1.
    pub fn game(&self) -> usize {
        self.0.game
    }

    /// The line's number in the input, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The text at fault, shortened if it is long. It is empty if no one piece of text is.
    pub fn token(&self) -> &str {
        &self.0.token
    }

    /// The encoding in which the token was read, if a wrong one may be the cause.
    pub fn encoding(&self) -> Option<&'static str> {
        self.0.encoding
    }

    pub(super) fn read_as(mut self, encoding: Option<&'static str>) -> ReadError {
        self.0.encoding = encoding.filter(|_| !self.0.token.is_ascii());
        self
    }
}

/// An error before it is placed in the input.
pub(super) struct Fault {
    pub(super) kind: ReadErrorKind,
    /// Where it is, as the bytes from there to the end of the text being read.
    pub(super) remaining: usize,
    token: String,
    turn: Option<(u32, Color)>,
}

impl Fault {
    #[cold]
    pub(super) fn new(kind: ReadErrorKind, remaining: usize, token: &str) -> Fault {
        Fault { kind, remaining, token: on_one_line(token), turn: None }
    }

    pub(super) fn in_position(self, position: &Position) -> Fault {
        Fault { turn: Some((position.move_number(), position.turn())), ..self }
    }

    pub(super) fn locate(self, game: usize, line: usize) -> ReadError {
        ReadError(Box::new(Details {
            kind: self.kind,
            game,
            line,
            token: self.token,
            turn: self.turn,
            encoding: None,
        }))
    }
}

/// A warning before it is placed in the input.
pub(super) struct Repair {
    pub(super) kind: ReadWarningKind,
    pub(super) remaining: usize,
    pub(super) token: String,
}

impl Repair {
    #[cold]
    pub(super) fn new(kind: ReadWarningKind, remaining: usize, token: &str) -> Repair {
        Repair { kind, remaining, token: on_one_line(token) }
    }
}

fn on_one_line(token: &str) -> String {
    const ENOUGH_BYTES: usize = 1_000;
    excerpt(&token[..token.floor_char_boundary(ENOUGH_BYTES)].replace(['\n', '\t'], " "))
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { kind, game, line, token, turn, encoding } = &*self.0;
        if matches!(kind, ReadErrorKind::NoGame) && !token.is_empty() {
            return write!(f, "line {line}, at {token}: {kind}");
        }
        if matches!(kind, ReadErrorKind::NoGame | ReadErrorKind::SeveralGames | ReadErrorKind::Io(_)) {
            return kind.fmt(f);
        }
        if let ReadErrorKind::NoGameWithin(_) = kind {
            return write!(f, "line {line}: {kind}");
        }
        write!(f, "game {game}, line {line}")?;
        match turn {
            Some((number, Color::White)) => write!(f, ", at {number}. {token}")?,
            Some((number, Color::Black)) => write!(f, ", at {number}... {token}")?,
            None if token.is_empty() => {}
            None => write!(f, ", at {token}")?,
        }
        write!(f, ": {kind}")?;
        encoding.map_or(Ok(()), |name| write!(f, "; {}", ReadWarningKind::Encoding(name)))
    }
}

impl fmt::Display for ReadErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => write!(f, "reading failed: {error}"),
            Self::NoGame => f.write_str("no game was found: this is not PGN, a score sheet or a save"),
            Self::SeveralGames => f.write_str("there are several games where one was expected"),
            Self::UnknownToken => f.write_str("unknown token: not a move, a mark or a result"),
            Self::Move(error) => error.fmt(f),
            Self::BadTag => f.write_str("a tag must look like [Name \"value\"]"),
            Self::Fen(error) => write!(f, "bad FEN: {error}"),
            Self::PieceList(error) => write!(f, "bad piece list: {error}"),
            Self::UnsupportedVariant => f.write_str("unsupported variant: only chess and Chess960 are read"),
            Self::UnclosedComment => f.write_str("the comment that opens here never closes"),
            Self::UnclosedVariation => f.write_str("the variation that opens here never closes"),
            Self::StrayBracket => {
                f.write_str("this bracket has no partner, and the move numbers are out of step")
            }
            Self::MissingStart => f.write_str("the moves do not begin at move 1, and no position is given"),
            Self::MovesAfterResult => f.write_str("the moves go on after this result"),
            Self::ResultConflict => f.write_str("the result contradicts the rest of the game"),
            Self::GameTooLarge => {
                write!(f, "the game is over the size limit of {} MiB", limits::MAX_GAME_BYTES >> 20)
            }
            Self::SaveTooLarge => {
                write!(f, "the save is over the size limit of {} MiB", limits::MAX_SAVE_BYTES >> 20)
            }
            Self::WrongSide(mover) => {
                write!(f, "the number gives this move to {}, but {mover} is to move", !*mover)
            }
            Self::MoveOrder => {
                f.write_str("the move numbers are out of order, and either order gives a legal game")
            }
            Self::TooManyNotes => {
                write!(f, "the game is over the limit of {} comments, marks and brackets", limits::MAX_NOTES)
            }
            Self::NoGameWithin(bytes) => {
                write!(
                    f,
                    "no game was found within the limit of {} MiB of text, so reading stopped",
                    bytes >> 20
                )
            }
            Self::Record(error) => error.fmt(f),
            Self::DamagedSave(cause) => write!(f, "the save is damaged: {cause}"),
            Self::NewerVersion(version) => {
                write!(f, "the save has format version {version}, which needs a newer version of Tura")
            }
        }
    }
}

impl Error for ReadError {}

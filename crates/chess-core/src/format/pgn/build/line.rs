//! Plays the moves of one line, passing over its variations.

use crate::{
    board::{Color, Move},
    format::{
        ReadErrorKind,
        error::Fault,
        pgn::{
            game_text::{GameText, Number, Token, TokenKind, own_tokens},
            span::Span,
        },
    },
    notation::{Evidence, Language, MoveError, MoveReader, WrittenMove, is_blank},
    position::Position,
};

pub(super) struct Line {
    pub(super) moves: Vec<Move>,
    pub(super) end: Position,
    pub(super) reader: MoveReader,
    /// Whether an `N` that stands apart is a knight, rather than a novelty.
    pub(super) has_loose_knights: bool,
    /// Whether each number names the move after it exactly as the position does.
    pub(super) is_numbered_exactly: bool,
}

/// The word at which a line cannot go on.
pub(super) struct Stumble {
    pub(super) error: MoveError,
    pub(super) span: Span,
    pub(super) position: Position,
}

impl Stumble {
    pub(super) fn fault(self, text: &str) -> Fault {
        match self.error {
            MoveError::Unreadable => self.span.fault(ReadErrorKind::UnknownToken, text),
            error => self.span.fault(ReadErrorKind::Move(error), text).in_position(&self.position),
        }
    }
}

pub(super) type Played = Result<Line, Box<Stumble>>;

/// Plays a main line in the language that its spelling, or else the text around it, points to.
pub(super) fn play_in_own_language(
    game: &GameText,
    tokens: &[Token],
    start: &Position,
    is_among_cyrillic: &dyn Fn() -> bool,
) -> Played {
    let play = |reader| play(game, tokens, start, reader);
    let played = play(MoveReader::from_evidence(game.evidence));
    // No piece letter but `K` gave the language away, so the words around the moves decide.
    let is_undecided = !game.evidence.has(Evidence::ENGLISH) && !game.evidence.has(Evidence::CYRILLIC);
    // Tags say that it is PGN, whose letters are English whatever the names are.
    if !(is_undecided && (played.is_err() || game.tags.is_empty()) && is_among_cyrillic()) {
        return played;
    }
    match (played, play(MoveReader::new(Language::Russian))) {
        (Ok(_), Ok(_)) => play(MoveReader::from_evidence(Evidence::CYRILLIC_HABIT)),
        (english, russian) => russian.or(english),
    }
}

/// A line with a loose `N` must be legal in just one of its two readings, or have other loose letters.
pub(super) fn play(game: &GameText, tokens: &[Token], start: &Position, reader: MoveReader) -> Played {
    let as_novelties = play_as(tokens, start, reader, false);
    let is_loose = |token: &&Token| matches!(token.kind, TokenKind::KnightOrNovelty(_));
    if !game.has_loose_letters || !own_tokens(tokens).any(|(_, token)| is_loose(&token)) {
        return as_novelties;
    }
    match (as_novelties, play_as(tokens, start, reader, true)) {
        (Ok(pawns), Ok(knights)) => {
            let Some(ply) = pawns.moves.iter().zip(&knights.moves).position(|(a, b)| a != b) else {
                return Ok(knights);
            };
            if parts_every_letter(tokens, game.text) {
                return Ok(knights);
            }
            let mut moves = own_tokens(tokens).filter(|(_, token)| token.kind.is_move());
            Err(Box::new(Stumble {
                error: MoveError::KnightOrNovelty,
                span: moves.nth(ply).map(|(_, token)| token.span).unwrap_or_default(),
                position: pawns.moves[..ply].iter().fold(*start, |position, &mv| position.play_recorded(mv)),
            }))
        }
        (Err(first), Err(second)) => Err(if first.span.begins_before(second.span) { second } else { first }),
        (pawns, knights) => pawns.or(knights),
    }
}

/// Whether the line's other piece letters, of which it has some, all stand apart from their squares.
fn parts_every_letter(tokens: &[Token], text: &str) -> bool {
    let moves = own_tokens(tokens).filter(|(_, token)| matches!(token.kind, TokenKind::Move(_)));
    let mut after_letters =
        moves.filter_map(|(_, token)| token.span.of(text).strip_prefix(['K', 'Q', 'R', 'B', 'N'])).peekable();
    after_letters.peek().is_some() && after_letters.all(|rest| rest.starts_with(is_blank))
}

fn play_as(tokens: &[Token], start: &Position, reader: MoveReader, has_loose_knights: bool) -> Played {
    const USUAL_MOVES: usize = 256;
    let mut moves = Vec::with_capacity(tokens.len().min(USUAL_MOVES));
    let (mut position, mut is_numbered_exactly) = (*start, true);
    for (_, token) in own_tokens(tokens) {
        let resolve =
            |written| reader.resolve(&position, written).map_err(|error| stumble(error, token, &position));
        let mv = match token.kind {
            TokenKind::Move(WrittenMove::Plain(plain)) => reader
                .resolve_plain(&position, plain)
                .map_or_else(|| resolve(WrittenMove::Plain(plain)), Ok)?,
            TokenKind::Number(Number { value, is_for_black }) => {
                is_numbered_exactly &=
                    (value == position.move_number()) & (is_for_black == (position.turn() == Color::Black));
                continue;
            }
            TokenKind::KnightOrNovelty(written) if has_loose_knights => resolve(written.by_knight())?,
            TokenKind::Move(written) | TokenKind::KnightOrNovelty(written) => resolve(written)?,
            TokenKind::Unknown => return Err(stumble(MoveError::Unreadable, token, &position)),
            _ => continue,
        };
        moves.push(mv);
        position.advance(mv);
    }
    Ok(Line { moves, end: position, reader, has_loose_knights, is_numbered_exactly })
}

#[cold]
fn stumble(error: MoveError, token: &Token, position: &Position) -> Box<Stumble> {
    Box::new(Stumble { error, span: token.span, position: *position })
}

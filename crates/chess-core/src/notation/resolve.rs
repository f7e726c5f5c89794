//! Finding the legal move that a spelling names.

use super::{
    Cursor, Language, MoveError, PlainMove, is_blank, is_dash,
    letters::{Evidence, Letter},
    lex::{PieceMove, WrittenMove, lex_move},
};
use crate::{
    board::{Move, Piece, PieceKind, Square, SquareSet, geometry},
    position::{IllegalMove, IllegalReason, Position},
};

impl Position {
    /// Reads a move in short or long algebraic notation, UCI, figurines, or Russian or Ukrainian
    /// notation, as people type them.
    ///
    /// Latin `K` is a king in English and a knight in the other two. Here the move's own
    /// spelling decides; a [`MoveReader`] takes the language from elsewhere.
    ///
    /// ```
    /// let start = chess_core::Position::new();
    /// for text in ["Nf3", "nf3", "Ng1-f3", "g1f3", "♘f3", "Кf3", "Kg1 – f3"] {
    ///     assert_eq!(start.uci(start.parse_move(text)?), "g1f3");
    /// }
    /// # Ok::<(), chess_core::MoveError>(())
    /// ```
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        MoveReader::detect([text]).read(self, text)
    }
}

/// Reads moves as [`Position::parse_move`] does, knowing the language of the text they come from.
///
/// ```
/// use chess_core::{Language, MoveReader, Position};
///
/// let start = Position::new();
/// assert!(MoveReader::new(Language::English).read(&start, "Kf3").is_err());
/// assert!(MoveReader::new(Language::Russian).read(&start, "Kf3").is_ok());
/// assert!(MoveReader::detect(["Kf3", "d5", "g3", "Сg4"]).read(&start, "Kf3").is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveReader {
    alphabet: Alphabet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Alphabet {
    Latin,
    Cyrillic,
    /// A `K` may be either piece, and is refused when both could make the move.
    Mixed,
}

impl MoveReader {
    /// A reader for moves known to be in this language.
    pub fn new(language: Language) -> MoveReader {
        MoveReader {
            alphabet: if language == Language::English { Alphabet::Latin } else { Alphabet::Cyrillic },
        }
    }

    /// A reader for the language that these moves are in. With no sign of one it is English.
    pub fn detect<'a>(moves: impl IntoIterator<Item = &'a str>) -> MoveReader {
        let mut evidence = Evidence::NONE;
        for text in moves {
            lex_typed(text, &mut evidence);
        }
        MoveReader::from_evidence(evidence)
    }

    pub(crate) fn from_evidence(evidence: Evidence) -> MoveReader {
        let alphabet = match (evidence.has(Evidence::ENGLISH), evidence.has(Evidence::CYRILLIC)) {
            (true, true) => Alphabet::Mixed,
            (false, true) => Alphabet::Cyrillic,
            (false, false) if evidence.has(Evidence::CYRILLIC_HABIT) => Alphabet::Mixed,
            (_, false) => Alphabet::Latin,
        };
        MoveReader { alphabet }
    }

    /// The legal move that `text` names in `position`.
    pub fn read(&self, position: &Position, text: &str) -> Result<Move, MoveError> {
        let written = lex_typed(text, &mut Evidence::default()).ok_or(MoveError::Unreadable)?;
        if matches!(written, WrittenMove::Null) {
            return Err(MoveError::Null);
        }
        let found = self.resolve(position, written);
        // `bc4` is a bishop's move only when no pawn stands where it could be meant.
        if matches!(&found, Err(MoveError::Illegal(illegal)) if illegal.reason == IllegalReason::NoPiece)
            && let Some(rest) = text.trim().strip_prefix('b')
            && let Some(bishop_move) = lex_whole(&format!("B{rest}"), &mut Evidence::default())
        {
            return self.resolve(position, bishop_move).or(found);
        }
        found
    }

    /// As [`MoveReader::read`], but a pass is returned as [`Move::NULL`] where one is possible.
    pub(crate) fn resolve(&self, position: &Position, written: WrittenMove) -> Result<Move, MoveError> {
        match written {
            WrittenMove::Plain(mv) => self.resolve_piece_move(position, &mv.in_full()),
            WrittenMove::Piece(mv) => self.resolve_piece_move(position, &mv),
            WrittenMove::Castling(wing) => Ok(position.find_castling(wing)?),
            WrittenMove::Null => match position.checkers().first() {
                None => Ok(Move::NULL),
                checker => Err(position.refuse(None, (IllegalReason::StillInCheck, checker)).into()),
            },
        }
    }

    /// A short cut. `None` leaves the move to [`MoveReader::resolve`].
    #[inline(always)]
    pub(crate) fn resolve_plain(&self, position: &Position, mv: PlainMove) -> Option<Move> {
        let is_certain = self.alphabet == Alphabet::Latin || mv.kind != PieceKind::King;
        position.only_plain_move(mv.kind, mv.origins(), mv.to).filter(|_| is_certain)
    }

    fn resolve_piece_move(&self, position: &Position, mv: &PieceMove) -> Result<Move, MoveError> {
        let promotion = mv.promotion.map(|letter| match letter {
            Letter::Certain(kind) => kind,
            Letter::LatinK if self.alphabet == Alphabet::Latin => PieceKind::King,
            Letter::LatinK | Letter::CyrillicK => PieceKind::Knight,
        });
        if let (Some(file), Some(rank), Some(to_rank)) = (mv.from_file, mv.from_rank, mv.to_rank) {
            return resolve_long(
                position,
                mv.letter,
                Square::at(file, rank),
                Square::at(mv.to_file, to_rank),
                promotion,
            );
        }
        let kind = match (mv.letter, self.alphabet) {
            (None, _) => PieceKind::Pawn,
            (Some(Letter::Certain(kind)), _) => kind,
            (Some(Letter::LatinK), Alphabet::Latin) => PieceKind::King,
            (Some(_), Alphabet::Latin | Alphabet::Cyrillic) => PieceKind::Knight,
            (Some(_), Alphabet::Mixed) => {
                let [king, knight] =
                    [PieceKind::King, PieceKind::Knight].map(|k| resolve_short(position, k, mv, None));
                return match (king, knight) {
                    (Ok(_), Ok(_)) => Err(MoveError::KingOrKnight),
                    (Ok(mv), Err(_)) => Ok(mv),
                    (Err(_), knight) => knight,
                };
            }
        };
        resolve_short(position, kind, mv, promotion)
    }
}

/// One move as typed into a box: any case, any spaces, with or without marks.
fn lex_typed(text: &str, evidence: &mut Evidence) -> Option<WrittenMove> {
    lex_whole(text, evidence).or_else(|| {
        let plain: String = text.chars().filter(|&c| !is_blank(c)).flat_map(char::to_lowercase).collect();
        let mut chars = plain.chars();
        let capitalised: String = chars.next()?.to_uppercase().chain(chars).collect();
        let shouted_piece = text.trim_start().starts_with(['B', 'C', 'С', 'В']);
        let spellings = if shouted_piece { [&capitalised, &plain] } else { [&plain, &capitalised] };
        spellings.into_iter().find_map(|spelling| lex_whole(spelling, evidence))
    })
}

fn lex_whole(text: &str, evidence: &mut Evidence) -> Option<WrittenMove> {
    let mut cursor = Cursor::new(text);
    let mut said = *evidence;
    cursor.skip_blanks();
    let written = lex_move(&mut cursor, &mut said)?;
    cursor.eat_while(|c| is_blank(c) || is_dash(c) || "!?+#×=".contains(c));
    cursor.rest.is_empty().then(|| {
        *evidence = said;
        written
    })
}

fn resolve_long(
    position: &Position,
    letter: Option<Letter>,
    from: Square,
    to: Square,
    promotion: Option<PieceKind>,
) -> Result<Move, MoveError> {
    let standing = position.piece_at(from).map(Piece::kind);
    let named = match letter {
        Some(Letter::Certain(kind)) => Some(kind),
        Some(_) if matches!(standing, Some(PieceKind::King | PieceKind::Knight)) => standing,
        Some(Letter::LatinK) => Some(PieceKind::King),
        Some(Letter::CyrillicK) => Some(PieceKind::Knight),
        None => standing,
    };
    if named != standing {
        return Err(no_piece(named, Some(from)));
    }
    Ok(position.find_move(from, to, promotion)?)
}

#[inline]
fn resolve_short(
    position: &Position,
    kind: PieceKind,
    mv: &PieceMove,
    promotion: Option<PieceKind>,
) -> Result<Move, MoveError> {
    let is_pawn = kind == PieceKind::Pawn;
    let from_file = mv.from_file.or((is_pawn && !mv.captures).then_some(mv.to_file));
    let origins = position.occupied_by(position.turn())
        & from_file.map_or(SquareSet::ALL, SquareSet::of_file)
        & mv.from_rank.map_or(SquareSet::ALL, SquareSet::of_rank);
    let piece = Some(Piece::new(position.turn(), kind));

    if let Some(to_rank) = mv.to_rank
        && promotion.is_none()
        && let Some(only) = position.only_plain_move(kind, origins, Square::at(mv.to_file, to_rank))
    {
        return Ok(only);
    }
    let origins = origins.into_iter().filter(|&from| position.piece_at(from) == piece).collect();
    resolve_unusual(position, kind, origins, mv, promotion)
}

/// Promotions, en passant, captures by files alone, a rival that is pinned, and every refusal.
#[cold]
fn resolve_unusual(
    position: &Position,
    kind: PieceKind,
    origins: SquareSet,
    mv: &PieceMove,
    promotion: Option<PieceKind>,
) -> Result<Move, MoveError> {
    let targets = SquareSet::of_file(mv.to_file) & mv.to_rank.map_or(SquareSet::ALL, SquareSet::of_rank);
    let pawn = Some(Piece::new(position.turn(), PieceKind::Pawn));
    let mut legal = Vec::new();
    let mut refusals = Vec::new();
    for from in origins {
        // A pawn that is not next to the target is not the one meant.
        let is_pawn_capture = kind == PieceKind::Pawn && from.file() != mv.to_file;
        for to in if is_pawn_capture { targets & geometry::reach(pawn, from) } else { targets } {
            match position.find_move(from, to, promotion) {
                Ok(found) => legal.push(found),
                Err(refusal) => refusals.push(refusal),
            }
        }
    }
    match legal[..] {
        [only] => Ok(only),
        [] => {
            // The piece that comes closest to making the move is the one that the player meant.
            let distance = |refusal: &IllegalMove| match refusal.reason {
                IllegalReason::WrongPattern => 3,
                IllegalReason::OwnPiece => 2,
                IllegalReason::Blocked => 1,
                _ => 0,
            };
            Err(refusals
                .into_iter()
                .min_by_key(distance)
                .map_or(no_piece(Some(kind), None), MoveError::Illegal))
        }
        _ => Err(MoveError::Ambiguous(legal.into_iter().map(Move::from).collect())),
    }
}

fn no_piece(piece: Option<PieceKind>, culprit: Option<Square>) -> MoveError {
    MoveError::Illegal(IllegalMove { reason: IllegalReason::NoPiece, piece, culprit, culprit_piece: None })
}

//! A diagram's example, and what it claims.

use chess_core::Position;
use serde::Deserialize;

use crate::{Arrow, Board, Frame, Ply, Refusal};

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Claim {
    #[default]
    Legal,
    Ends(String),
    Refused(String),
    ForcesMate,
    Wins(u8),
    Won,
    Lost,
    Drawn,
    Zugzwang,
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "Written")]
pub struct Example {
    /// The start, then the board after each legal move.
    pub frames: Vec<Frame>,
    /// A last move that is not allowed.
    pub refused: Option<(Ply, Refusal)>,
    pub arrows: Vec<Arrow>,
    pub is_flipped: bool,
    pub claim: Claim,
}

impl Example {
    /// The number of moves to show, a refused one included.
    pub fn length(&self) -> usize {
        self.frames.len() - 1 + usize::from(self.refused.is_some())
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    fen: Option<String>,
    moves: String,
    arrows: String,
    flipped: bool,
    claim: Claim,
}

impl TryFrom<Written> for Example {
    type Error = String;

    fn try_from(Written { fen, moves, arrows, flipped, claim }: Written) -> Result<Example, String> {
        let start = fen.map_or(Ok(Board::Chess(Position::new())), |fen| Board::from_fen(&fen))?;
        let (mut frames, mut refused) = (vec![Frame::still(start)], None);
        let mut words = moves.split_whitespace().filter(|word| !word.ends_with('.')).peekable();
        while let Some(word) = words.next() {
            let board = &frames[frames.len() - 1].board;
            let ply = board.read(word)?;
            match board.play(ply) {
                Ok(frame) => frames.push(frame),
                Err(refusal) if words.peek().is_none() && matches!(claim, Claim::Refused(_)) => {
                    refused = Some((ply, refusal));
                }
                Err(refusal) => return Err(format!("{word} is illegal: {}", refusal.reason.code())),
            }
        }
        Ok(Example { frames, refused, arrows: Arrow::read_all(&arrows)?, is_flipped: flipped, claim })
    }
}

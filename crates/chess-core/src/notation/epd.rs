use std::{fmt, str::FromStr};

use super::{Cursor, FenError, excerpt, fen, is_blank};
use crate::position::Position;

pub(super) type Operations = Vec<(String, Vec<String>)>;

/// One line of an EPD file: a position and its operations.
///
/// ```
/// use chess_core::Epd;
///
/// let epd: Epd = r#"6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id "back rank";"#.parse()?;
/// assert_eq!(epd.operands("id").unwrap(), ["back rank"]);
/// assert!(epd.position().parse_move(&epd.operands("bm").unwrap()[0]).is_ok());
/// # Ok::<(), chess_core::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Epd {
    position: Position,
    operations: Operations,
}

impl Epd {
    /// The position. Its counters come from `hmvc` and `fmvn`, where given.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The operands of an operation, without their quotes.
    pub fn operands(&self, opcode: &str) -> Option<&[String]> {
        operands(&self.operations, opcode)
    }

    /// Every operation in the order written.
    pub fn operations(&self) -> impl Iterator<Item = (&str, &[String])> {
        self.operations.iter().map(|(opcode, operands)| (opcode.as_str(), operands.as_slice()))
    }
}

impl FromStr for Epd {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Epd, FenError> {
        let (setup, operations) = fen::read(text, None)?;
        Ok(Epd { position: setup.to_position()?, operations })
    }
}

impl fmt::Display for Epd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.position.fen_without_counters())?;
        for (opcode, operands) in self.operations() {
            write!(f, " {opcode}")?;
            let holds_text = opcode == "id" || matches!(opcode.as_bytes(), [b'c', b'0'..=b'9']);
            for operand in operands {
                if holds_text || operand.is_empty() || operand.contains(|c| ends_operand(c) || is_quote(c)) {
                    write!(f, " \"{operand}\"")?;
                } else {
                    write!(f, " {operand}")?;
                }
            }
            f.write_str(";")?;
        }
        Ok(())
    }
}

pub(super) fn operands<'a>(operations: &'a Operations, opcode: &str) -> Option<&'a [String]> {
    operations.iter().find(|(name, _)| name == opcode).map(|(_, operands)| operands.as_slice())
}

pub(super) fn read_operations(mut cursor: Cursor) -> Result<Operations, FenError> {
    let mut operations = Operations::new();
    loop {
        cursor.eat_while(ends_operand);
        if cursor.rest.is_empty() {
            return Ok(operations);
        }
        let start = cursor;
        let unexpected = || FenError::Trailing(excerpt(start.rest));
        let opcode = cursor.eat_while(|c| !ends_operand(c));
        let is_opcode = opcode.starts_with(|c: char| c.is_ascii_alphabetic())
            && opcode.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let mut operands = Vec::new();
        while cursor.skip_blanks() && cursor.peek().is_some_and(|c| c != ';') {
            let is_quoted = cursor.eat_if(is_quote);
            operands.push(cursor.eat_while(|c| !is_quote(c) && (is_quoted || !ends_operand(c))).to_owned());
            if is_quoted && !cursor.eat_if(is_quote) {
                return Err(unexpected());
            }
        }
        // People leave out the last semicolon, but a lone word or a move list is no operation.
        let is_complete =
            cursor.eat(';') || (cursor.rest.is_empty() && !operands.is_empty() && opcode != "moves");
        if !is_opcode || !is_complete {
            return Err(unexpected());
        }
        operations.push((opcode.to_owned(), operands));
    }
}

fn ends_operand(c: char) -> bool {
    is_blank(c) || c == ';'
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”')
}

//! Options that several commands share.

use anyhow::Context;
use chess_core::{Position, Setup, Variant};
use chess_text::Locale;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// Reads `--lang`, and lists the languages in the help.
pub fn languages() -> impl TypedValueParser<Value = Locale> {
    let values = Locale::all().map(|locale| PossibleValue::new(locale.code()).help(locale.own_name()));
    PossibleValuesParser::new(values).try_map(|code| code.parse::<Locale>())
}

#[derive(clap::Args)]
pub struct Start {
    /// Start from this FEN, X-FEN, Shredder-FEN or EPD
    #[arg(long)]
    fen: Option<String>,
    /// Use Chess960's castling, and write it as the king taking its rook
    #[arg(long)]
    chess960: bool,
}

impl Start {
    pub fn is_given(&self) -> bool {
        self.fen.is_some()
    }

    pub fn position(&self) -> anyhow::Result<Position> {
        match &self.fen {
            Some(fen) if self.chess960 => Position::from_fen_in(fen, Variant::Chess960).context("bad FEN"),
            Some(fen) => Position::from_fen(fen).context("bad FEN"),
            None => self.under_rules(Setup::from(&Position::new())),
        }
    }

    pub fn under_rules(&self, mut setup: Setup) -> anyhow::Result<Position> {
        if self.chess960 {
            setup.set_variant(Variant::Chess960);
        }
        Ok(setup.to_position()?)
    }
}

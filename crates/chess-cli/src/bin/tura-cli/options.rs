//! Options that several commands share.

use anyhow::Context;
use chess_core::{Language, Position, Setup, Variant};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Lang {
    /// English
    En,
    /// Ukrainian
    Uk,
    /// Russian
    Ru,
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Language {
        match lang {
            Lang::En => Language::English,
            Lang::Uk => Language::Ukrainian,
            Lang::Ru => Language::Russian,
        }
    }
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

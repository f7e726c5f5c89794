//! The help pages, and their diagrams.

mod contents;
mod example;
mod page;
mod search;

use std::{collections::BTreeMap, sync::LazyLock};

use chess_core::{IllegalReason, PieceKind};
use chess_text::Locale;
pub use contents::Group;
pub use example::{Claim, Example};
use include_dir::{Dir, include_dir};
pub use page::{Block, Page, Section, pages};
pub use search::{Hit, SearchWords, search};

use crate::{Refusal, content};

static DIAGRAMS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/help/diagrams");

/// A section's place, which is the same in every language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub page: usize,
    pub section: usize,
}

pub fn examples() -> &'static BTreeMap<String, Example> {
    static EXAMPLES: LazyLock<BTreeMap<String, Example>> = LazyLock::new(|| {
        content::files_of(&DIAGRAMS, "ron")
            .into_iter()
            .flat_map(content::embedded::<BTreeMap<_, _>>)
            .collect()
    });
    &EXAMPLES
}

/// The section that shows this diagram.
pub fn place_of(diagram: &str) -> Option<Place> {
    let is_it = |block: &Block| matches!(block, Block::Diagram { name, .. } if *name == diagram);
    sections(Locale::ENGLISH).find(|(_, section)| section.blocks.iter().any(is_it)).map(|(place, _)| place)
}

/// The diagram of the rule that a move breaks.
pub fn rule_of(refusal: &Refusal) -> &'static str {
    match (refusal.reason, refusal.piece) {
        (IllegalReason::NotYourTurn, _) => "turns",
        (IllegalReason::OwnPiece, _) => "capture",
        (IllegalReason::PromotionMissing, _) => "promotion",
        (IllegalReason::NoPiece | IllegalReason::WrongPattern | IllegalReason::Blocked, piece) => match piece
        {
            Some(PieceKind::Pawn) => "pawn",
            Some(PieceKind::Knight) => "knight",
            Some(PieceKind::Bishop) => "bishop",
            Some(PieceKind::Rook) => "rook",
            Some(PieceKind::Queen) => "queen",
            Some(PieceKind::King) => "king",
            None => "turns",
        },
        (reason, _) => reason.code(),
    }
}

pub fn sections(locale: Locale) -> impl Iterator<Item = (Place, &'static Section)> {
    pages(locale).iter().enumerate().flat_map(|(page, content)| {
        content.sections.iter().enumerate().map(move |(section, content)| (Place { page, section }, content))
    })
}

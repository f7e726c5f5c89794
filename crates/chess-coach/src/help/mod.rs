//! The help pages, and their diagrams.

mod example;
mod search;

use std::{collections::BTreeMap, sync::LazyLock};

use chess_core::{IllegalReason, Language, PieceKind};
pub use example::{Claim, Example};
use include_dir::{Dir, File, include_dir};
pub use search::search;

use crate::{Refusal, content};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/help");

#[derive(Debug)]
pub struct Page {
    pub title: &'static str,
    /// The first has the page's title, and holds what comes before any heading.
    pub sections: Vec<Section>,
}

#[derive(Debug)]
pub struct Section {
    pub title: &'static str,
    pub blocks: Vec<Block>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Block {
    Markdown(String),
    Diagram { name: &'static str, caption: &'static str },
}

/// A section's place, which is the same in every language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub page: usize,
    pub section: usize,
}

pub fn pages(language: Language) -> &'static [Page] {
    static PAGES: LazyLock<[Vec<Page>; 3]> = LazyLock::new(|| {
        ["en", "uk", "ru"].map(|code| files(code, "md").map(content::text_of).map(page).collect())
    });
    &PAGES[content::LANGUAGES.iter().position(|&known| known == language).unwrap_or(0)]
}

pub fn examples() -> &'static BTreeMap<String, Example> {
    static EXAMPLES: LazyLock<BTreeMap<String, Example>> =
        LazyLock::new(|| files("diagrams", "ron").flat_map(content::embedded::<BTreeMap<_, _>>).collect());
    &EXAMPLES
}

/// The section that shows this diagram.
pub fn place_of(diagram: &str) -> Option<Place> {
    let is_it = |block: &Block| matches!(block, Block::Diagram { name, .. } if *name == diagram);
    sections(Language::English).find(|(_, section)| section.blocks.iter().any(is_it)).map(|(place, _)| place)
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

pub fn sections(language: Language) -> impl Iterator<Item = (Place, &'static Section)> {
    pages(language).iter().enumerate().flat_map(|(page, content)| {
        content.sections.iter().enumerate().map(move |(section, content)| (Place { page, section }, content))
    })
}

fn files(folder: &str, extension: &str) -> impl Iterator<Item = &'static File<'static>> + use<> {
    FILES.get_dir(folder).map(|folder| content::files_of(folder, extension)).unwrap_or_default().into_iter()
}

fn page(text: &'static str) -> Page {
    let mut lines = text.lines();
    let title = lines.next().unwrap_or_default().trim_start_matches("# ");
    let (mut sections, mut section) = (Vec::new(), Section { title, blocks: Vec::new() });
    for line in lines {
        let diagram = line.strip_prefix("![").and_then(|rest| rest.strip_suffix(')')?.rsplit_once("]("));
        match (line.strip_prefix("## "), diagram, section.blocks.last_mut()) {
            (Some(title), ..) => {
                sections.push(std::mem::replace(&mut section, Section { title, blocks: Vec::new() }));
            }
            (_, Some((caption, name)), _) => section.blocks.push(Block::Diagram { name, caption }),
            (.., Some(Block::Markdown(text))) => text.extend(["\n", line]),
            _ if line.is_empty() => {}
            _ => section.blocks.push(Block::Markdown(line.to_owned())),
        }
    }
    sections.push(section);
    Page { title, sections }
}

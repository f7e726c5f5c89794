//! A language's pages, from the Markdown in its folder.

use std::{collections::BTreeMap, path::Path, sync::Mutex};

use chess_text::Locale;

use super::contents::{self, Group};

#[derive(Debug)]
pub struct Page {
    /// The file's name without its number: `board` for `10-board.md`.
    pub name: &'static str,
    pub group: Group,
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

impl Page {
    /// The names of each section's diagrams.
    fn outline(&self) -> Vec<Vec<&'static str>> {
        let name = |block: &Block| match block {
            Block::Diagram { name, .. } => Some(*name),
            Block::Markdown(_) => None,
        };
        self.sections.iter().map(|section| section.blocks.iter().filter_map(name).collect()).collect()
    }
}

/// The English pages in the order of the contents, each replaced by its translation if that has the same
/// sections and diagrams. So a [`Place`](super::Place) is valid in every language, even one that has
/// fallen behind.
pub fn pages(locale: Locale) -> &'static [Page] {
    static READ: Mutex<BTreeMap<&str, &[Page]>> = Mutex::new(BTreeMap::new());
    let mut read = READ.lock().expect("reading pages does not panic");
    read.entry(locale.code()).or_insert_with(|| read_pages(locale).leak())
}

fn read_pages(locale: Locale) -> Vec<Page> {
    let translations: BTreeMap<_, _> = locale.files("md").into_iter().collect();
    let choose = |(path, text)| {
        let english = parse(path, text);
        let translation = translations.get(path).map(|text| parse(path, text));
        translation.filter(|page| page.outline() == english.outline()).unwrap_or(english)
    };
    let files = Locale::ENGLISH.files("md").into_iter().filter(|(path, _)| path.starts_with("help"));
    let mut pages: Vec<_> = files.map(choose).collect();
    pages.sort_by_key(|page| contents::entry(page.name).0);
    pages
}

fn parse(path: &'static Path, text: &'static str) -> Page {
    let stem = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    let name = stem.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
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
    Page { name, group: contents::entry(name).1, title, sections }
}

//! A repertoire from the games of a PGN file, and as one game.

use std::collections::HashSet;

use chess_core::{Color, Node, Position, Record, RecordError, Variant};
use chess_text::side_key;

use super::{Branch, Key, MOST_POSITIONS, Repertoire, TooLarge};
use crate::comment;

/// Merges games, such as a study's chapters, in any order.
pub struct Import {
    repertoire: Repertoire,
    /// Each game's first position. A game of Chess960 has none that could fit.
    starts: Vec<Option<Key>>,
    name: Option<String>,
    side: Option<Color>,
}

impl Import {
    pub fn onto(repertoire: Repertoire) -> Import {
        Import { repertoire, starts: Vec::new(), name: None, side: None }
    }

    pub fn add(&mut self, record: &Record) -> Result<(), TooLarge> {
        let start = *record.start();
        self.name = self.name.take().or_else(|| name_of(record));
        self.side = self.side.or_else(|| side_of(record));
        self.starts.push((start.variant() == Variant::Standard).then(|| start.hash_key()));
        let mut pending =
            Vec::from_iter((start.variant() == Variant::Standard).then(|| (record.root(), start)));
        while let Some((node, position)) = pending.pop() {
            let children: Vec<_> = node.children().filter(|child| !child.mv().is_null()).collect();
            for &child in &children {
                let branch =
                    Branch { mv: child.mv(), comment: note_on(child), marks: child.marks().to_vec() };
                self.repertoire.link(&position, &branch);
            }
            if self.repertoire.places.len() > MOST_POSITIONS {
                return Err(TooLarge);
            }
            pending.extend(children.into_iter().rev().map(|it| (it, position.play_unchecked(it.mv()))));
        }
        Ok(())
    }

    /// The repertoire, and the number of games that begin where none of its lines lead.
    pub fn finish(mut self) -> (Repertoire, usize) {
        self.repertoire.survey();
        let is_joined =
            |start: &Option<Key>| start.is_some_and(|it| self.repertoire.places.contains_key(&it));
        let detached = self.starts.iter().filter(|start| !is_joined(start)).count();
        (self.repertoire, detached)
    }

    /// The same, with the name and the side that the games give.
    pub fn finish_as_new(mut self) -> (Repertoire, usize) {
        let (name, side) = (self.name.take(), self.side);
        let (mut repertoire, detached) = self.finish();
        repertoire.rename(&name.unwrap_or_default());
        // Lichess calls a chapter White's unless its author has turned the board.
        let side = side.filter(|&side| side == Color::Black).or(repertoire.narrower_side()).or(side);
        repertoire.set_side(side.unwrap_or_else(|| repertoire.last_mover()));
        (repertoire, detached)
    }
}

/// Lichess writes a chapter's event as `Study: Chapter`.
fn name_of(record: &Record) -> Option<String> {
    let is_chapter = record.tag("Site").is_some_and(|site| site.contains("/study/"));
    let event =
        record.tag("Event").map(|it| it.split_once(": ").filter(|_| is_chapter).map_or(it, |it| it.0));
    record.tag("StudyName").or(event).filter(|name| !matches!(name.trim(), "" | "?" | "-")).map(str::to_owned)
}

fn side_of(record: &Record) -> Option<Color> {
    let orientation = record.tag("Orientation")?.trim();
    Color::ALL.into_iter().find(|&side| orientation.eq_ignore_ascii_case(side_key(side)))
}

/// The words and the drawings. Clocks and scores belong to one game.
fn note_on(node: Node) -> String {
    let text = format!("{} {}", node.comment_before(), node.comment());
    let words = comment::words(&text);
    let drawings = comment::commands(&text).filter(|it| it.starts_with("[%cal") || it.starts_with("[%csl"));
    comment::join(drawings, &words)
}

impl Repertoire {
    /// One game with variations. A line that transposes ends where it meets an earlier one.
    pub fn to_record(&self) -> Result<Record, RecordError> {
        let mut record = Record::new();
        record.set_tag("Event", &self.name)?;
        record.set_tag("Orientation", side_key(self.side))?;
        let (mut pending, mut seen) = (vec![(record.root().id(), Position::new())], HashSet::new());
        while let Some((node, position)) = pending.pop() {
            if !seen.insert(position.hash_key()) {
                continue;
            }
            let first = pending.len();
            for branch in self.branches(&position) {
                let child = record.add_move(node, branch.mv)?;
                record.set_comment(child, &branch.comment);
                record.set_marks(child, &branch.marks);
                pending.push((child, position.play_unchecked(branch.mv)));
            }
            pending[first..].reverse();
        }
        Ok(record)
    }

    /// A player picks one move, and prepares for many. A few choices more or less prove nothing.
    fn narrower_side(&self) -> Option<Color> {
        let [white, black] = Color::ALL.map(|side| {
            let own = self.places.values().filter(|place| place.position.turn() == side);
            let sound = own.map(|place| place.branches.iter().filter(|it| !it.is_mistake()).count());
            sound.map(|count| count.saturating_sub(1)).sum::<usize>()
        });
        if black > 2 * white {
            Some(Color::White)
        } else if white > 2 * black + 1 {
            Some(Color::Black)
        } else {
            None
        }
    }

    /// Lines tend to end with the player's move.
    fn last_mover(&self) -> Color {
        let ends = self.places.values().filter(|place| place.branches.is_empty());
        let votes: i32 = ends.map(|end| if end.position.turn() == Color::Black { 1 } else { -1 }).sum();
        if votes >= 0 { Color::White } else { Color::Black }
    }
}

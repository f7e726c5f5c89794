//! A review written into a record, as PGN shows one.

use chess_core::{Node, NodeId, Record, RecordError};
use chess_text::{Locale, Strings};

use super::{Flaw, Review};
use crate::{Opinion, comment};

/// The half-moves of a better line that are written down, unless it mates.
const VARIATION_LENGTH: usize = 8;

impl Review {
    /// Adds scores, marks, explanations and better lines to the record that was reviewed. Earlier
    /// scores and marks of quality are replaced; all else stays.
    pub fn annotate(&self, record: &mut Record, locale: Locale) -> Result<(), RecordError> {
        let nodes: Vec<_> = record.main_line().map(Node::id).collect();
        for (ply, &id) in nodes.iter().enumerate() {
            let (node, flaw) = (record.node(id), self.flaw_at(ply));
            let mut words = comment::words(node.comment());
            if let Some(sentence) = flaw.map(|flaw| Strings::new(locale).get(&flaw.explain(None)))
                && !words.contains(&sentence)
            {
                words = format!("{words} {sentence}");
            }
            let score = Opinion::write_score(self.score(ply + 1)).replace('+', "");
            let score = (!self.line().positions[ply + 1].is_checkmate()).then(|| format!("[%eval {score}]"));
            let others = comment::commands(node.comment()).filter(|command| !command.starts_with("[%eval "));
            let text = comment::join(score.as_deref().into_iter().chain(others), &words);
            let own = self.grades[ply].mark();
            let kept = node.marks().iter().copied().filter(|&mark| own.is_none() || mark > 6);
            let marks: Vec<_> = own.into_iter().chain(kept).collect();
            let parent = node.parent().map_or(id, Node::id);
            record.set_comment(id, &text);
            record.set_marks(id, &marks);
            if let Some(flaw) = flaw {
                add_better_line(record, parent, flaw)?;
            }
        }
        Ok(())
    }
}

fn add_better_line(record: &mut Record, mut at: NodeId, flaw: &Flaw) -> Result<(), RecordError> {
    let length = if flaw.better.mate_in().is_some() { usize::MAX } else { VARIATION_LENGTH };
    for &mv in flaw.better.line.iter().take(length) {
        let known = record.node(at).children().find(|child| child.mv() == mv).map(Node::id);
        at = match known {
            Some(known) => known,
            None => record.add_move(at, mv)?,
        };
    }
    Ok(())
}

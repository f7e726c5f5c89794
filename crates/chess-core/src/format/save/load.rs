//! From the text of one save to a record.

use std::borrow::Cow;

use super::schema::{CHESS960, ENDINGS, Note, Save, VERSION};
use crate::{
    board::Color,
    format::{ReadErrorKind, error::Fault},
    game::{GameResult, Outcome, Termination},
    notation::{Cursor, Evidence, Language, MoveError, MoveReader, excerpt, is_blank, lex_move},
    position::{Position, Variant},
    record::{NodeId, Record},
};

/// The text of one save, and how much input follows it.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) text: &'a str,
    pub(super) following: usize,
}

impl Source<'_> {
    pub(super) fn fault_at(self, offset: usize, kind: ReadErrorKind, token: &str) -> Fault {
        Fault::new(kind, self.following + self.text.len() - offset, token)
    }

    /// A fault placed where `value` is written.
    fn fault_in(self, value: &str, kind: ReadErrorKind, token: &str) -> Fault {
        self.fault_at(self.text.find(&format!("\"{value}\"")).unwrap_or(0), kind, token)
    }

    fn damaged(self, value: &str, cause: &str) -> Fault {
        self.fault_in(value, ReadErrorKind::DamagedSave(cause.to_owned()), value)
    }
}

pub(super) fn load(source: Source) -> Result<Record, Fault> {
    let save: Save = ron::from_str(&with_plain_spaces(source.text)).map_err(|error| {
        let line_starts = source.text.match_indices('\n').map(|(at, _)| at + 1);
        let offset = line_starts.take(error.span.end.line.saturating_sub(1)).last().unwrap_or(0);
        source.fault_at(offset, ReadErrorKind::DamagedSave(excerpt(&error.code.to_string())), "")
    })?;
    if save.version != VERSION {
        let cause = format!("there is no format version {}", save.version);
        return Err(source.fault_at(0, ReadErrorKind::DamagedSave(cause), ""));
    }

    let variant = match save.variant.as_str() {
        "" | "standard" => Variant::Standard,
        CHESS960 => Variant::Chess960,
        other => return Err(source.fault_in(other, ReadErrorKind::UnsupportedVariant, other)),
    };
    let start = Position::from_fen_in(&save.start, variant)
        .map_err(|error| source.fault_in(&save.start, ReadErrorKind::Fen(error), &save.start))?;
    let mut record = Record::from_position(start);
    let lines = replay(&save, source, &mut record)?;
    for note in &save.notes {
        add_note(note, &lines, source, &mut record)?;
    }
    set_ending(&save, source, &mut record)?;
    for (name, value) in save.tags.0 {
        let added = record.add_read_tag(&name, &value);
        added.map_err(|error| source.fault_in(&name, ReadErrorKind::Record(error), &name))?;
    }
    record.extensions = save.extensions;
    Ok(record)
}

/// Mail and chat programs put no-break spaces where RON allows only plain ones.
fn with_plain_spaces(text: &str) -> Cow<'_, str> {
    let is_odd_blank = |c: char| !c.is_ascii() && is_blank(c);
    if text.is_ascii() || !text.contains(is_odd_blank) {
        return Cow::Borrowed(text);
    }
    let (mut in_string, mut is_escaped) = (false, false);
    let plain = |c| {
        in_string = c != '\n' && in_string != (c == '"' && !is_escaped);
        is_escaped = c == '\\' && !is_escaped;
        if !in_string && is_odd_blank(c) { ' ' } else { c }
    };
    text.chars().map(plain).collect()
}

/// A line's moves, each with the node and the position before it.
struct Step {
    node: NodeId,
    parent: NodeId,
    before: Position,
}

fn replay(save: &Save, source: Source, record: &mut Record) -> Result<Vec<Vec<Step>>, Fault> {
    let mut lines = vec![replay_line(&save.moves, NodeId::ROOT, *record.start(), source, record)?];
    for variation in &save.variations {
        let replaced = step_at(&lines, variation.line, variation.ply).ok_or_else(|| {
            source.damaged(&variation.moves, "this variation replaces a move that is not there")
        })?;
        let rows = std::slice::from_ref(&variation.moves);
        let line = replay_line(rows, replaced.parent, replaced.before, source, record)?;
        if line.is_empty() {
            return Err(source.damaged(&variation.moves, "a variation has no moves"));
        }
        lines.push(line);
    }
    Ok(lines)
}

fn step_at(lines: &[Vec<Step>], line: usize, ply: usize) -> Option<&Step> {
    lines.get(line)?.get(ply.checked_sub(1)?)
}

fn replay_line(
    rows: &[String],
    mut parent: NodeId,
    mut position: Position,
    source: Source,
    record: &mut Record,
) -> Result<Vec<Step>, Fault> {
    let mut steps = Vec::new();
    for (row, word) in rows.iter().flat_map(|row| row.split_whitespace().map(move |word| (row, word))) {
        let word =
            word.rsplit_once('.').filter(|(number, _)| is_move_number(number)).map_or(word, |(_, rest)| rest);
        if word.is_empty() {
            continue;
        }
        let fault = |kind| source.fault_in(row, kind, word).in_position(&position);
        let mut cursor = Cursor::new(word);
        let written = lex_move(&mut cursor, &mut Evidence::default()).filter(|_| cursor.rest.is_empty());
        let mv = (written.ok_or(MoveError::Unreadable))
            .and_then(|written| MoveReader::new(Language::English).resolve(&position, written))
            .map_err(|error| fault(ReadErrorKind::Move(error)))?;
        let node = record.attach(parent, mv).map_err(|error| fault(ReadErrorKind::Record(error)))?;
        steps.push(Step { node, parent, before: position });
        (parent, position) = (node, position.play_recorded(mv));
    }
    Ok(steps)
}

fn is_move_number(text: &str) -> bool {
    text.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit())
}

fn add_note(note: &Note, lines: &[Vec<Step>], source: Source, record: &mut Record) -> Result<(), Fault> {
    let Note { line, ply, before, marks, comment } = note;
    let node = if (*line, *ply) == (0, 0) {
        Some(NodeId::ROOT)
    } else {
        step_at(lines, *line, *ply).map(|step| step.node)
    };
    let misplaced =
        |problem| source.damaged(comment, &format!("the note for half-move {ply} of line {line} {problem}"));
    let node = node.ok_or_else(|| misplaced("has no such move"))?;
    let known = record.node(node);
    if !known.comment().is_empty() || !known.comment_before().is_empty() || !known.marks().is_empty() {
        return Err(misplaced("is given twice"));
    }
    record.set_comment(node, comment);
    if !before.is_empty() || !marks.is_empty() {
        record.set_comment_before(node, before);
        record.set_marks(node, marks);
    }
    Ok(())
}

fn set_ending(save: &Save, source: Source, record: &mut Record) -> Result<(), Fault> {
    let results = [GameResult::Win(Color::White), GameResult::Win(Color::Black), GameResult::Draw];
    let result = results.into_iter().find(|result| result.as_str() == save.result);
    if result.is_none() && save.result != "*" {
        return Err(source.damaged(&save.result, "the result is not 1-0, 0-1, 1/2-1/2 or *"));
    }
    record.set_result(result);
    if save.ending.is_empty() {
        return Ok(());
    }
    let ending = ENDINGS.into_iter().find(|ending| ending.code() == save.ending);
    let ending = ending.ok_or_else(|| source.damaged(&save.ending, "there is no such ending"))?;
    if !could_end_by(record, ending) {
        let claim = format!("{} by {}", save.result, save.ending);
        return Err(source.fault_in(&save.ending, ReadErrorKind::ResultConflict, &claim));
    }
    record.termination = Some(ending);
    Ok(())
}

/// Whether the main line and the result bear out this reason for the ending.
fn could_end_by(record: &Record, termination: Termination) -> bool {
    let (status, end) = (record.end().status(), record.end().position());
    let Some(result) = record.result() else { return false };
    match (status.forced_outcome(end.turn()), termination) {
        (Some(forced), _) => forced == Outcome { result, termination },
        // Release 0.1.0 gave the win even to a side that could not mate.
        (None, Termination::Resignation) => {
            result != GameResult::Draw || Color::ALL.into_iter().any(|side| !end.has_mating_material(side))
        }
        (None, Termination::Agreement) => result == GameResult::Draw,
        (None, Termination::Timeout) => true,
        (None, claimed) => result == GameResult::Draw && status.claimable_draw() == Some(claimed),
    }
}

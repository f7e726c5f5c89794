//! The rest of a game as bytes: its tags, and its tree if there is more to it than the main line.

use chess_core::{Node, NodeId, Record};

use super::{
    bytes::{Unread, push_length, push_part},
    line::{Line, MoveCode},
};
use crate::collections::{CollectionError, Result};

const HAS_COMMENT: u8 = 1;
const HAS_COMMENT_BEFORE: u8 = 2;
const HAS_MARKS: u8 = 4;
const HAS_CHILD: u8 = 8;
const HAS_SIBLING: u8 = 16;

pub fn write_tags(record: &Record, bytes: &mut Vec<u8>) {
    push_length(bytes, record.tags().count());
    for (name, value) in record.tags() {
        push_part(bytes, name.as_bytes());
        push_part(bytes, value.as_bytes());
    }
}

fn notes_of(node: Node<'_>) -> [(u8, &[u8]); 3] {
    [
        (HAS_COMMENT, node.comment().as_bytes()),
        (HAS_COMMENT_BEFORE, node.comment_before().as_bytes()),
        (HAS_MARKS, node.marks()),
    ]
}

/// Each node comes before its children, and they before its siblings. So the main line comes first,
/// and its moves are not repeated.
pub fn write_tree(record: &Record, bytes: &mut Vec<u8>) {
    let is_bare = |node: Node| {
        notes_of(node).iter().all(|(_, note)| note.is_empty()) && node.children().nth(1).is_none()
    };
    if is_bare(record.root()) && record.main_line().all(is_bare) {
        return;
    }
    let mut waiting = Vec::new();
    let (mut next, mut is_main) = (Some((record.root(), false)), true);
    while let Some((node, has_sibling)) = next {
        if !is_main {
            bytes.extend(MoveCode::of(node.mv()).0.to_le_bytes());
        }
        let flags_at = bytes.len();
        bytes.push(if has_sibling { HAS_SIBLING } else { 0 });
        for (flag, note) in notes_of(node).into_iter().filter(|(_, note)| !note.is_empty()) {
            bytes[flags_at] |= flag;
            push_part(bytes, note);
        }
        let elder_count = waiting.len();
        waiting.extend(node.children().map(|child| (child, true)));
        waiting[elder_count..].reverse();
        match waiting.get_mut(elder_count) {
            Some((_, youngest_has_sibling)) => {
                *youngest_has_sibling = false;
                bytes[flags_at] |= HAS_CHILD;
            }
            None => is_main = false,
        }
        next = waiting.pop();
    }
}

/// The game, but for its result.
pub fn read(line: &Line, notes: &[u8]) -> Result<Record> {
    let mut record = Record::from_position(line.start.unwrap_or_default());
    let mut unread = Unread(notes);
    for _ in 0..unread.length()? {
        let (name, value) = (unread.text()?, unread.text()?);
        record.set_tag(name, value).map_err(|error| CollectionError::Damaged(error.to_string()))?;
    }
    let (mut node, mut parent) = (record.root().id(), record.root().id());
    if unread.0.is_empty() {
        line.codes().try_fold(node, |last, code| add(&mut record, last, code))?;
        return Ok(record);
    }
    let (mut main_line, mut awaiting_child) = (line.codes(), Vec::new());
    loop {
        let [flags] = unread.array()?;
        if flags & HAS_COMMENT != 0 {
            record.set_comment(node, unread.text()?);
        }
        if flags & HAS_COMMENT_BEFORE != 0 {
            record.set_comment_before(node, unread.text()?);
        }
        if flags & HAS_MARKS != 0 {
            record.set_marks(node, unread.part()?);
        }
        awaiting_child.extend((flags & HAS_SIBLING != 0).then_some(parent));
        awaiting_child.extend((flags & HAS_CHILD != 0).then_some(node));
        let Some(next_parent) = awaiting_child.pop() else { return Ok(record) };
        let code = match main_line.next() {
            Some(code) => code,
            None => MoveCode(u16::from_le_bytes(unread.array()?)),
        };
        node = add(&mut record, next_parent, code)?;
        parent = next_parent;
    }
}

fn add(record: &mut Record, after: NodeId, code: MoveCode) -> Result<NodeId> {
    let mv = code.to_move(|| record.node(after).position());
    mv.and_then(|mv| record.add_move(after, mv).ok())
        .ok_or_else(|| CollectionError::damaged("a move is illegal"))
}

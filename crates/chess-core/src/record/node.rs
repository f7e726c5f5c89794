use std::{fmt, iter, time::Duration};

use super::{Record, Text};
use crate::{board::Move, game::Status, position::Position};

/// Names a node of one [`Record`]. Using it with another record may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    /// The root is nobody's child or sibling, so in those links it stands for "none".
    pub(crate) const ROOT: NodeId = NodeId(0);

    pub(super) fn link(self) -> Option<NodeId> {
        (self != NodeId::ROOT).then_some(self)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) mv: Move,
    /// How many variations deep the node lies.
    pub(super) depth: u8,
    pub(super) parent: NodeId,
    pub(super) first_child: NodeId,
    pub(super) last_child: NodeId,
    pub(super) next_sibling: NodeId,
    pub(super) comment: Text,
    pub(super) rare: Option<Box<RareNotes>>,
}

/// What few moves have, kept out of line so that the others stay small.
#[derive(Clone, Debug, Default)]
pub(super) struct RareNotes {
    pub(super) comment_before: String,
    pub(super) marks: Vec<u8>,
}

impl Slot {
    #[inline]
    pub(super) fn root() -> Slot {
        Slot {
            mv: Move::NULL,
            depth: 0,
            parent: NodeId::ROOT,
            first_child: NodeId::ROOT,
            last_child: NodeId::ROOT,
            next_sibling: NodeId::ROOT,
            comment: Text::default(),
            rare: None,
        }
    }
}

/// A place in a [`Record`]: its start, or a move with its notes.
///
/// ```
/// use std::time::Duration;
///
/// let record = chess_core::Record::parse("1. e4! {[%clk 0:02:59] Sharp} (1. d4) e5")?;
/// let e4 = record.main_line().next().unwrap();
/// assert_eq!(e4.marks(), [1]);
/// assert_eq!(e4.clock(), Some(Duration::from_secs(179)));
/// assert_eq!(record.root().children().count(), 2);
/// # Ok::<(), chess_core::ReadError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) record: &'a Record,
    pub(super) id: NodeId,
}

impl<'a> Node<'a> {
    /// The name by which the record changes this node.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The move that leads here; [`Move::NULL`] for a pass and for the root.
    #[inline]
    pub fn mv(self) -> Move {
        self.slot().mv
    }

    /// The node before this one; `None` for the root.
    pub fn parent(self) -> Option<Node<'a>> {
        self.id.link().map(|_| self.record.node(self.slot().parent))
    }

    /// The moves from here: the main one first, then its variations.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        iter::successors(self.main_child(), |child| child.follow(child.slot().next_sibling))
    }

    /// The main continuation from here, to its end.
    pub fn continuation(self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        iter::successors(self.main_child(), |node| node.main_child())
    }

    /// The position at this node. It is replayed from the start: to walk a long line, play each
    /// node's move instead.
    pub fn position(self) -> Position {
        if self.record.tip.0 == self.id {
            return self.record.tip.1;
        }
        self.moves_from_start().fold(self.record.start, |position, mv| position.play_recorded(mv))
    }

    /// What the board and the line that leads here say about the game.
    pub fn status(self) -> Status {
        let mut position = self.record.start;
        let mut earlier = Vec::new();
        for mv in self.moves_from_start() {
            earlier.push(position);
            position = position.play_recorded(mv);
        }
        Status::of(&position, &earlier)
    }

    /// The comment after the move, or before the game for the root, with any `[%...]` commands
    /// in it. It is empty if there is none.
    pub fn comment(self) -> &'a str {
        &self.slot().comment
    }

    /// The comment before the move, as at the start of a variation.
    pub fn comment_before(self) -> &'a str {
        self.slot().rare.as_ref().map_or("", |notes| &notes.comment_before)
    }

    /// The move's numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on.
    pub fn marks(self) -> &'a [u8] {
        self.slot().rare.as_ref().map_or(&[], |notes| &notes.marks)
    }

    /// The value of a command in the comment: `command("eval")` is `0.15` for `[%eval 0.15]`.
    pub fn command(self, name: &str) -> Option<&'a str> {
        self.comment().split("[%").skip(1).find_map(|command| {
            let (found, value) = command.split_once(']')?.0.split_once(char::is_whitespace)?;
            (found == name).then(|| value.trim())
        })
    }

    /// The mover's time left after the move, from the `[%clk]` command.
    pub fn clock(self) -> Option<Duration> {
        let add_field = |total: f64, field: &str| Some(total * 60.0 + field.parse::<f64>().ok()?);
        let seconds = self.command("clk")?.split(':').try_fold(0.0, add_field)?;
        (0.0..1e12).contains(&seconds).then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
    }

    #[inline]
    pub(crate) fn main_child(self) -> Option<Node<'a>> {
        self.follow(self.slot().first_child)
    }

    pub(super) fn same_tree(self, other: Node) -> bool {
        let mut pending = vec![(self, other)];
        while let Some((a, b)) = pending.pop() {
            let same_notes = a.comment() == b.comment()
                && a.comment_before() == b.comment_before()
                && a.marks() == b.marks();
            if a.mv() != b.mv() || !same_notes || a.children().count() != b.children().count() {
                return false;
            }
            pending.extend(a.children().zip(b.children()));
        }
        true
    }

    fn moves_from_start(self) -> impl Iterator<Item = Move> {
        let path: Vec<_> = iter::successors(Some(self), |node| node.parent()).map(Node::mv).collect();
        path.into_iter().rev().skip(1)
    }

    #[inline]
    fn follow(self, link: NodeId) -> Option<Node<'a>> {
        link.link().map(|id| self.record.node(id))
    }

    #[inline]
    fn slot(self) -> &'a Slot {
        &self.record.slots[self.id.0 as usize]
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node").field("id", &self.id).field("mv", &self.mv()).finish_non_exhaustive()
    }
}

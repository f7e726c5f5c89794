//! Reaching and changing the tree of moves.

use super::{Node, NodeId, Record, RecordError, Text, node::Slot};
use crate::{board::Move, limits::MAX_MOVES, position::IllegalReason};

impl Record {
    /// The node before the first move.
    pub fn root(&self) -> Node<'_> {
        self.node(NodeId::ROOT)
    }

    /// The node with this name.
    #[inline]
    pub fn node(&self, id: NodeId) -> Node<'_> {
        Node { record: self, id }
    }

    /// The moves of the game itself, without variations.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().continuation()
    }

    /// The last node of the main line; the root if there are no moves.
    pub fn end(&self) -> Node<'_> {
        self.main_line().last().unwrap_or(self.root())
    }

    /// Adds a move after a node: as the main continuation if there is none, or else as the last
    /// variation.
    pub fn add_move(&mut self, after: NodeId, mv: Move) -> Result<NodeId, RecordError> {
        let position = self.node(after).position();
        let next = if mv.is_null() {
            position.pass().ok_or_else(|| {
                position.refuse(None, (IllegalReason::StillInCheck, position.checkers().first()))
            })
        } else {
            position.play(mv)
        };
        let next = next.map_err(RecordError::Illegal)?;
        let id = self.attach(after, mv)?;
        self.tip = (id, next);
        self.forget_termination_if_main(id);
        Ok(id)
    }

    /// Removes every move after a node, variations included. The result stays as it was set.
    pub fn truncate(&mut self, after: NodeId) {
        if let Some(removed) = self.node(after).main_child().map(Node::id) {
            self.forget_termination_if_main(removed);
        }
        let slot = self.slot_mut(after);
        (slot.first_child, slot.last_child) = (NodeId::ROOT, NodeId::ROOT);
    }

    /// Sets a node's [comment](Node::comment). It may be any text.
    pub fn set_comment(&mut self, id: NodeId, text: &str) {
        *self.comment_mut(id) = text.into();
    }

    /// Sets the [comment before](Node::comment_before) a node's move.
    pub fn set_comment_before(&mut self, id: NodeId, text: &str) {
        text.clone_into(&mut self.slot_mut(id).rare.get_or_insert_default().comment_before);
    }

    /// Sets a node's [marks](Node::marks). A repeated one is kept once.
    pub fn set_marks(&mut self, id: NodeId, marks: &[u8]) {
        self.slot_mut(id).rare.get_or_insert_default().marks.clear();
        for &mark in marks {
            self.add_mark(id, mark);
        }
    }

    pub(crate) fn add_mark(&mut self, id: NodeId, mark: u8) {
        let marks = &mut self.slot_mut(id).rare.get_or_insert_default().marks;
        if !marks.contains(&mark) {
            marks.push(mark);
        }
    }

    #[inline]
    pub(crate) fn comment_mut(&mut self, id: NodeId) -> &mut Text {
        &mut self.slot_mut(id).comment
    }

    pub(crate) fn reserve_moves(&mut self, moves: usize) {
        self.slots.reserve_exact(moves);
    }

    /// Adds a move that the caller has checked.
    #[inline]
    pub(crate) fn attach(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, RecordError> {
        if self.slots.len() > MAX_MOVES {
            return Err(RecordError::TooManyMoves);
        }
        let id = NodeId(self.slots.len() as u32);
        let slot = self.slot_mut(parent);
        let elder = slot.last_child.link();
        // The depth's type holds exactly `MAX_VARIATION_DEPTH`.
        let depth = slot.depth.checked_add(u8::from(elder.is_some())).ok_or(RecordError::TooDeep)?;
        slot.last_child = id;
        match elder {
            Some(elder) => self.slot_mut(elder).next_sibling = id,
            None => slot.first_child = id,
        }
        self.slots.push(Slot { mv, depth, parent, ..Slot::root() });
        Ok(id)
    }

    /// The reason for an ending belongs to the main line as it stood.
    pub(super) fn forget_termination_if_main(&mut self, changed: NodeId) {
        if self.slot_mut(changed).depth == 0 {
            self.termination = None;
        }
    }

    #[inline]
    pub(super) fn slot_mut(&mut self, id: NodeId) -> &mut Slot {
        &mut self.slots[id.0 as usize]
    }
}

//! Promoting and removing variations.

use super::{Node, NodeId, Record, RecordError};

impl Record {
    /// Makes a move the main one of its position. The move that was the main one becomes the first
    /// variation. The result stays as it was set.
    ///
    /// ```
    /// let mut record = chess_core::Record::parse("1. e4 (1. d4 d5) e5")?;
    /// let d4 = record.root().children().nth(1).unwrap().id();
    /// record.promote(d4)?;
    /// assert!(record.to_pgn().ends_with("1. d4 (1. e4 e5) 1... d5 *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn promote(&mut self, id: NodeId) -> Result<(), RecordError> {
        let Some((parent, mut order)) = self.siblings(id) else { return Ok(()) };
        order.sort_by_key(|&sibling| sibling != id);
        self.relink(parent, &order)
    }

    /// Removes a move and all that follows it. If it was the main one, its first variation takes
    /// its place. The result stays as it was set, and the root cannot be removed.
    ///
    /// ```
    /// let mut record = chess_core::Record::parse("1. e4 (1. d4 d5) e5")?;
    /// let e4 = record.main_line().next().unwrap().id();
    /// record.remove(e4);
    /// assert!(record.to_pgn().ends_with("1. d4 d5 *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove(&mut self, id: NodeId) {
        let Some((parent, mut order)) = self.siblings(id) else { return };
        order.retain(|&sibling| sibling != id);
        self.relink(parent, &order).expect("no move goes deeper when another is removed");
    }

    /// A node's parent and that one's children, if the node is still among them.
    fn siblings(&self, id: NodeId) -> Option<(NodeId, Vec<NodeId>)> {
        let parent = self.node(id).parent()?;
        let children: Vec<_> = parent.children().map(Node::id).collect();
        children.contains(&id).then_some((parent.id(), children))
    }

    /// Gives a node these children in this order, or changes nothing.
    fn relink(&mut self, parent: NodeId, order: &[NodeId]) -> Result<(), RecordError> {
        let mut depths = Vec::new();
        let mut pending = vec![(order.to_vec(), self.slot_mut(parent).depth)];
        while let Some((children, depth)) = pending.pop() {
            for (index, child) in children.into_iter().enumerate() {
                let depth = depth.checked_add(u8::from(index > 0)).ok_or(RecordError::TooDeep)?;
                depths.push((child, depth));
                pending.push((self.node(child).children().map(Node::id).collect(), depth));
            }
        }
        if let Some(main) =
            self.node(parent).main_child().map(Node::id).filter(|main| order.first() != Some(main))
        {
            self.forget_termination_if_main(main);
        }
        for (node, depth) in depths {
            self.slot_mut(node).depth = depth;
        }
        let at = |index: usize| order.get(index).copied().unwrap_or(NodeId::ROOT);
        for (index, &child) in order.iter().enumerate() {
            self.slot_mut(child).next_sibling = at(index + 1);
        }
        let slot = self.slot_mut(parent);
        (slot.first_child, slot.last_child) = (at(0), at(order.len().saturating_sub(1)));
        Ok(())
    }
}

//! Where the nodes of a tree go: all of them if they fit, or else one line and its siblings.

use std::ops::Range;

use bevy_egui::egui::{Rect, pos2, vec2};
use chess_coach::thinking::{NodeId, ROOT, Tree};

const NODE_HEIGHT: f32 = 42.0;
/// From one node's centre to the next, with room for any move in any notation.
const PITCH: f32 = 86.0;
/// The same where that lets the whole tree fit.
const TIGHTEST_PITCH: f32 = 70.0;
const SPACE: f32 = 4.0;
const MORE_WIDTH: f32 = 36.0;

#[derive(Default)]
pub struct Arrangement {
    pub nodes: Vec<(NodeId, Rect)>,
    pub hidden: Vec<Hidden>,
}

/// Siblings for which a row has no room.
pub struct Hidden {
    pub count: usize,
    /// The one beside those that are shown.
    pub nearest: NodeId,
    pub level: usize,
    pub is_before: bool,
    pub rect: Rect,
}

/// The rows of a picture.
#[derive(Clone, Copy)]
struct Rows {
    area: Rect,
    depth: usize,
}

impl Rows {
    fn cell(self, level: usize, x: f32, pitch: f32) -> Rect {
        let y = self.area.min.y + (self.area.height() - NODE_HEIGHT) * level as f32 / self.depth as f32;
        Rect::from_center_size(pos2(x, y + NODE_HEIGHT / 2.0), vec2(pitch - SPACE, NODE_HEIGHT))
    }
}

impl Arrangement {
    /// `spine` runs from the root to a leaf.
    pub fn new(tree: &Tree, spine: &[NodeId], depth: usize, area: Rect) -> Arrangement {
        let (mut arrangement, rows) = (Arrangement::default(), Rows { area, depth });
        arrangement.nodes.push((ROOT, rows.cell(0, area.center().x, PITCH)));
        let most = (area.width() / TIGHTEST_PITCH) as usize;
        let leaves = tree.nodes().filter(|&node| tree.children(node).is_empty()).take(most + 1).count();
        if leaves <= most {
            let mut left = area.min.x;
            for child in tree.children(ROOT) {
                arrangement.add_branch(tree, child, rows, area.width() / leaves as f32, &mut left);
            }
        } else {
            for (level, pair) in (1..).zip(spine.windows(2)) {
                let x = arrangement.rect_of(pair[0]).unwrap_or(area).center().x;
                arrangement.add_row(tree.children(pair[0]), pair[1], rows, level, x);
            }
        }
        // Tab then goes along each row.
        arrangement.nodes.sort_by_key(|(node, rect)| (rect.min.y as i32, *node));
        arrangement
    }

    pub fn rect_of(&self, node: NodeId) -> Option<Rect> {
        self.nodes.iter().find(|(placed, _)| *placed == node).map(|(_, rect)| *rect)
    }

    /// Gives each leaf the next `share` of the width, and centres the others over their leaves.
    fn add_branch(&mut self, tree: &Tree, node: NodeId, rows: Rows, share: f32, left: &mut f32) {
        let start = *left;
        if tree.children(node).is_empty() {
            *left += share;
        }
        for child in tree.children(node) {
            self.add_branch(tree, child, rows, share, left);
        }
        let level = tree.path(node).len() - 1;
        self.nodes.push((node, rows.cell(level, (start + *left) / 2.0, PITCH.min(*left - start))));
    }

    /// Adds the page of `siblings` that holds `focus`, as near under `x` as it fits. Pages stay
    /// still while the search walks along them, as a sliding window would not.
    fn add_row(&mut self, siblings: Range<NodeId>, focus: NodeId, rows: Rows, level: usize, x: f32) {
        let inner = rows.area.shrink2(vec2(MORE_WIDTH, 0.0));
        let slots = ((inner.width() / PITCH) as usize).max(1);
        let first = focus - (focus - siblings.start) % slots;
        let page = first..siblings.end.min(first + slots);
        let width = page.len() as f32 * PITCH;
        let left = (x - width / 2.0).min(inner.max.x - width).max(inner.min.x);
        for (slot, node) in page.clone().enumerate() {
            self.nodes.push((node, rows.cell(level, left + (slot as f32 + 0.5) * PITCH, PITCH)));
        }
        for (is_before, count, nearest, x) in [
            (true, first - siblings.start, first - 1, left - MORE_WIDTH / 2.0),
            (false, siblings.end - page.end, page.end, left + width + MORE_WIDTH / 2.0),
        ] {
            if count > 0 {
                let rect = rows.cell(level, x, MORE_WIDTH);
                self.hidden.push(Hidden { count, nearest, level, is_before, rect });
            }
        }
    }
}

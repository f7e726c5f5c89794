//! The moves, variations and comments of a record, as running text.

use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use chess_coach::{
    comment,
    review::{Grade, Review},
};
use chess_core::{Color as Side, Node, NodeId, Notation, Position};

use crate::{
    base::{
        Revision,
        text::{chess, say},
    },
    game::analysis::EditCommand,
    ui::{View, kit::widgets, theme},
};

const ROW_HEIGHT: f32 = 26.0;
const PADDING: f32 = 3.0;
const INDENT: f32 = 14.0;
/// Deeper variations are not indented further.
const DEEPEST: usize = 6;

/// The bytes of a comment that are shown here. The field under the moves has all of it.
const LONGEST_COMMENT: usize = 4_000;

/// A move, or a word of a comment.
struct Word {
    text: String,
    node: NodeId,
    style: Style,
    left: f32,
    width: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Main(Option<Grade>),
    Variation,
    Comment,
}

impl Style {
    fn font(self) -> FontId {
        if matches!(self, Style::Main(_)) { theme::bold(15.0) } else { theme::regular(15.0) }
    }
}

/// The text is laid out once for each change, so that a long record costs a frame nothing.
#[derive(Default)]
pub struct Tree {
    rows: Vec<Vec<Word>>,
    laid_out_for: Option<(Revision, Notation, f32)>,
    /// The node and the height for which it was last scrolled.
    followed: Option<(NodeId, f32)>,
}

impl Tree {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View, rect: Rect, review: Option<&Review>) {
        let mut inside = rect.shrink(6.0);
        if inside.height() < ROW_HEIGHT {
            return;
        }
        widgets::card(ui, rect);
        inside.set_height((inside.height() / ROW_HEIGHT).floor() * ROW_HEIGHT);
        let (record, current) = (view.analysis.record(), view.analysis.cursor().node);
        let key = Some((view.analysis.revision(), view.notation(), inside.width()));
        if self.laid_out_for != key {
            // The scroll bar needs room.
            let mut setter = Setter {
                ui,
                rows: Vec::new(),
                x: f32::INFINITY,
                width: inside.width() - 14.0,
                notation: view.notation(),
                review,
            };
            setter.comment(record.root().id(), record.root().comment(), 0);
            if let Some(first) = record.root().children().next() {
                setter.line(first, *record.start(), 0);
            }
            (self.rows, self.laid_out_for, self.followed) = (setter.rows, key, None);
        }
        if self.rows.is_empty() {
            return widgets::paragraph(ui, inside.shrink(6.0), &view.text(say("analysis-empty")));
        }
        let mut area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        if self.followed.replace((current, inside.height())) != Some((current, inside.height())) {
            let row =
                self.rows.iter().position(|row| row.iter().any(|word| word.node == current)).unwrap_or(0);
            let fitting = (inside.height() / ROW_HEIGHT).round() as usize;
            let first = row.saturating_sub(fitting / 2).min(self.rows.len().saturating_sub(fitting));
            area = area.vertical_scroll_offset(first as f32 * ROW_HEIGHT);
        }
        let region = &mut widgets::region(ui, "tree", inside);
        region.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(region, ROW_HEIGHT, self.rows.len(), |ui, visible| {
            for row in &self.rows[visible] {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                for word in row.iter().filter(|word| word.show(ui, rect, current)) {
                    view.send(EditCommand::Go(view.analysis.revision(), word.node));
                }
            }
        });
    }
}

impl Word {
    /// Returns whether it was clicked.
    fn show(&self, ui: &Ui, row: Rect, current: NodeId) -> bool {
        let (colors, rect) = (
            theme::of(ui),
            Rect::from_min_size(row.min + vec2(self.left, 1.0), vec2(self.width, ROW_HEIGHT - 2.0)),
        );
        if self.style == Style::Comment {
            widgets::label(
                ui,
                rect,
                Align2::CENTER_CENTER,
                &self.text,
                self.style.font(),
                colors.accent_text,
            );
            return false;
        }
        let response = ui.interact(rect, ui.id().with(self.node), Sense::CLICK);
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::Button, true, self.node == current, &self.text));
        widgets::surface(
            ui,
            &response,
            if self.node == current { colors.hovered } else { colors.panel },
            5.0,
        );
        let ink = if let Style::Main(Some(grade)) = self.style { colors.grade(grade) } else { colors.text };
        widgets::line(ui, rect, Align2::CENTER_CENTER, &self.text, self.style.font(), ink);
        response.clicked()
    }
}

/// Sets words into rows.
struct Setter<'a> {
    ui: &'a Ui,
    rows: Vec<Vec<Word>>,
    /// Where the next word goes; infinite if it begins a row.
    x: f32,
    width: f32,
    notation: Notation,
    review: Option<&'a Review>,
}

impl Setter<'_> {
    /// A line from its first move, which is played in `position`. Each variation has rows of its own.
    fn line(&mut self, first: Node, mut position: Position, depth: usize) {
        let mut needs_number = true;
        for (ply, node) in [first].into_iter().chain(first.continuation()).enumerate() {
            self.comment(node.id(), node.comment_before(), depth);
            let grade = self
                .review
                .filter(|_| depth == 0)
                .and_then(|review| review.flaw_at(ply))
                .map(|flaw| flaw.grade);
            let number = match position.turn() {
                Side::White => format!("{}. ", position.move_number()),
                Side::Black if needs_number => format!("{}... ", position.move_number()),
                Side::Black => String::new(),
            };
            let own_marks = node.marks().iter().copied().filter(|&mark| grade.is_none() || mark > 6);
            let marks: String =
                grade.map(Grade::mark).into_iter().chain(own_marks).map(chess::mark).collect();
            let style = if depth == 0 { Style::Main(grade) } else { Style::Variation };
            self.word(
                number + &position.write_move(node.mv(), self.notation) + &marks,
                node.id(),
                style,
                depth,
            );
            needs_number = self.comment(node.id(), node.comment(), depth);
            // The variations beside a variation's first move are its parent line's to show.
            for variation in node
                .parent()
                .filter(|_| depth == 0 || ply > 0)
                .into_iter()
                .flat_map(|it| it.children().skip(1))
            {
                self.x = f32::INFINITY;
                self.line(variation, position, depth + 1);
                (self.x, needs_number) = (f32::INFINITY, true);
            }
            position = chess_coach::after(&position, node.mv());
        }
    }

    /// Returns whether it has any words.
    fn comment(&mut self, node: NodeId, comment: &str, depth: usize) -> bool {
        let shown = &comment[..comment.floor_char_boundary(LONGEST_COMMENT)];
        let words = comment::words(shown) + if shown.len() < comment.len() { "…" } else { "" };
        words.split_whitespace().for_each(|word| self.word(word.to_owned(), node, Style::Comment, depth));
        !words.is_empty()
    }

    fn word(&mut self, text: String, node: NodeId, style: Style, depth: usize) {
        let indent = INDENT * depth.min(DEEPEST) as f32;
        let padding = if style == Style::Comment { 4.0 } else { 2.0 * PADDING };
        let width =
            self.ui.painter().layout_no_wrap(text.clone(), style.font(), Color32::WHITE).size().x + padding;
        let width = width.min(self.width - indent);
        if self.x + width > self.width {
            self.rows.push(Vec::new());
            self.x = indent;
        }
        self.rows.last_mut().expect("a row was begun").push(Word { text, node, style, left: self.x, width });
        self.x += width;
    }
}

//! The field for the comment on the move shown. A long comment is edited a part at a time, so that
//! a key costs no more than in a short one.

use bevy_egui::egui::{self, Align2, Rect, Ui};
use chess_coach::comment;
use chess_core::NodeId;
use egui_phosphor::regular as icon;

use crate::{
    base::{Revision, text::say},
    game::analysis::EditCommand,
    ui::{
        View,
        kit::{
            controls,
            widgets::{self, cut_bottom},
        },
        theme,
    },
};

const PART_BYTES: usize = 4_000;

#[derive(Default)]
pub struct CommentField {
    /// Together they are the comment.
    parts: Vec<String>,
    shown: usize,
    /// The record's generation and the node to which it belongs.
    owner: Option<(Revision, NodeId)>,
    /// The revision from which it was read.
    read_at: Revision,
    /// It is to be given the keyboard.
    pub is_wanted: bool,
}

impl CommentField {
    /// Shows the row that leads from part to part at the bottom of `rest`, if there are several.
    pub fn show(&mut self, ui: &mut Ui, view: &mut View, rect: Rect, rest: &mut Rect) {
        let (name, cursor) = (say("analysis-comment"), view.analysis.cursor());
        let owner = Some((view.analysis.generation(), cursor.node)).filter(|_| cursor.preview.is_none());
        let is_stale = self.read_at != view.analysis.revision() && !view.overlay.takes_text;
        if self.owner != owner || is_stale || self.parts.is_empty() {
            let words = owner.map(|(_, node)| comment::words(view.analysis.record().node(node).comment()));
            self.parts = split(&words.unwrap_or_default());
            self.shown = if self.owner == owner { self.shown.min(self.parts.len() - 1) } else { 0 };
            self.owner = owner;
            self.read_at = view.analysis.revision();
            controls::forget_typing(ui, &name);
        }
        if self.parts.len() > 1 && self.pager(ui, view, cut_bottom(rest, 30.0, 6.0)) {
            controls::forget_typing(ui, &name);
        }
        let text = &mut self.parts[self.shown];
        let show = |ui: &mut Ui| controls::text_box(ui, rect, &view.strings, &name, text);
        let response = ui.add_enabled_ui(owner.is_some(), show).inner;
        // Only now, or the key that asked for it would be typed into it.
        if std::mem::take(&mut self.is_wanted) {
            response.request_focus();
        }
        if let Some((_, node)) = owner.filter(|_| response.changed()) {
            view.send(EditCommand::Comment(node, self.parts.concat()));
            if self.parts[self.shown].len() > 2 * PART_BYTES {
                self.parts.splice(self.shown..=self.shown, split(&self.parts[self.shown].clone()));
                controls::forget_typing(ui, &name);
            }
        }
    }

    /// Returns whether another part was chosen.
    fn pager(&mut self, ui: &Ui, view: &View, rect: Rect) -> bool {
        let (middle, before) = (rect.shrink2(egui::vec2(48.0, 0.0)), self.shown);
        let place = say("comment-part").number("number", before + 1).number("count", self.parts.len());
        widgets::label(
            ui,
            middle,
            Align2::CENTER_CENTER,
            &view.text(place),
            theme::regular(15.0),
            theme::of(ui).dim_text,
        );
        let back = view.button(say("comment-earlier-part")).icon(icon::CARET_LEFT).enabled(before > 0);
        self.shown -= usize::from(back.show(ui, rect.with_max_x(middle.min.x)).clicked());
        let on = view
            .button(say("comment-later-part"))
            .icon(icon::CARET_RIGHT)
            .enabled(before + 1 < self.parts.len());
        self.shown += usize::from(on.show(ui, rect.with_min_x(middle.max.x)).clicked());
        self.shown != before
    }
}

/// At least one part. They break between words where they can.
fn split(mut text: &str) -> Vec<String> {
    let mut parts = Vec::new();
    while text.len() > PART_BYTES {
        let longest = &text[..text.floor_char_boundary(PART_BYTES)];
        let (part, rest) = text.split_at(longest.rfind(' ').map_or(longest.len(), |space| space + 1));
        parts.push(part.to_owned());
        text = rest;
    }
    parts.push(text.to_owned());
    parts
}

//! Controls that hold a value. Each is named by a phrase, which a screen reader speaks and which
//! keeps the keyboard's focus on it when the language changes.

use bevy_egui::egui::{self, Align2, Rect, Response, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_phosphor::regular as icon;

use super::{second_click, widgets};
use crate::{
    base::text::{Phrase, Strings, say},
    ui::{
        kit::widgets::{Button, Fill, cut_top},
        theme,
    },
};

pub const HEIGHT: f32 = 38.0;
/// The space between the buttons of one control.
pub const GAP: f32 = 6.0;

/// Lays controls out down a column.
pub struct Form<'a> {
    pub ui: &'a mut Ui,
    pub strings: &'a Strings,
    pub rest: Rect,
}

impl<'a> Form<'a> {
    /// A form on a card of its own.
    pub fn on_card(ui: &'a mut Ui, strings: &'a Strings, rect: Rect) -> Form<'a> {
        widgets::card(ui, rect);
        Form { ui, strings, rest: rect.shrink2(vec2(16.0, 12.0)) }
    }

    /// Shows a caption, and returns the place of its control.
    pub fn row(&mut self, name: &Phrase, height: f32) -> Rect {
        let (caption, dim) = (cut_top(&mut self.rest, 24.0, 2.0), theme::of(self.ui).dim_text);
        widgets::label(
            self.ui,
            caption,
            Align2::LEFT_CENTER,
            &self.strings.get(name),
            theme::regular(15.0),
            dim,
        );
        cut_top(&mut self.rest, height, 12.0)
    }

    /// One of a few values, side by side. Returns whether one was clicked.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        name: Phrase,
        options: &[(T, Phrase)],
        value: &mut T,
    ) -> bool {
        let worded: Vec<_> =
            options.iter().map(|(option, label)| (*option, self.strings.get(label))).collect();
        self.worded_choice(name, &worded, value)
    }

    pub fn worded_choice<T: Copy + PartialEq>(
        &mut self,
        name: Phrase,
        options: &[(T, String)],
        value: &mut T,
    ) -> bool {
        let rect = self.row(&name, HEIGHT);
        choice(self.ui, rect, name.id, options, value)
    }

    /// A value between a minus and a plus, which go through `steps`. Returns the next if one was clicked.
    pub fn stepper(&mut self, name: Phrase, shown: Phrase, steps: &[u16], value: u16) -> Option<u16> {
        let rect = self.row(&name, HEIGHT);
        let colors = theme::of(self.ui);
        self.ui.painter().rect_filled(rect, 8.0, colors.background);
        let middle = rect.shrink2(vec2(48.0, 0.0));
        let text = self.strings.get(&shown);
        widgets::line(self.ui, middle, Align2::CENTER_CENTER, &text, theme::bold(15.0), colors.text);
        widgets::announce(self.ui, middle, name.id, &text);
        let ends = [
            (
                say("step-down"),
                icon::MINUS,
                rect.with_max_x(middle.min.x),
                steps.iter().rfind(|&&step| step < value),
            ),
            (
                say("step-up"),
                icon::PLUS,
                rect.with_min_x(middle.max.x),
                steps.iter().find(|&&step| step > value),
            ),
        ];
        let mut chosen = None;
        for (label, icon, rect, next) in ends {
            let label = self.strings.get(&label.with("name", self.strings.get(&name)));
            if Button::new(label)
                .id((name.id, icon))
                .icon(icon)
                .enabled(next.is_some())
                .show(self.ui, rect)
                .clicked()
            {
                chosen = next.copied();
            }
        }
        chosen
    }

    /// A setting that is on or off, with its `.detail` under it.
    pub fn switch(&mut self, name: Phrase, is_on: &mut bool) {
        let (ui, colors, title) = (&*self.ui, theme::of(self.ui), self.strings.get(&name));
        let detail = self.strings.detail(&name).unwrap_or_default();
        let width = self.rest.width() - 56.0;
        let galley = ui.painter().layout(detail.clone(), theme::regular(15.0), colors.dim_text, width);
        let rect = cut_top(&mut self.rest, 24.0 + galley.size().y, 12.0);
        let response = ui.interact(rect.expand2(vec2(8.0, 4.0)), egui::Id::new(name.id), Sense::click());
        let response = second_click::guarded(response, "switch");
        *is_on ^= response.clicked();
        response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *is_on, &title));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(detail));
        widgets::surface(ui, &response, colors.panel, 8.0);
        let heading = Rect::from_min_size(rect.min, vec2(width, 24.0));
        widgets::line(ui, heading, Align2::LEFT_CENTER, &title, theme::bold(16.0), colors.text);
        ui.painter().galley(heading.left_bottom(), galley, colors.dim_text);

        let track = Rect::from_min_size(pos2(rect.max.x - 44.0, rect.center().y - 12.0), vec2(44.0, 24.0));
        let (fill, knob, x) = match *is_on {
            true => (colors.accent, colors.on_accent, track.max.x - 12.0),
            false => (colors.hovered, colors.dim_text, track.min.x + 12.0),
        };
        ui.painter().rect_filled(track, 12.0, fill);
        ui.painter().circle(pos2(x, track.center().y), 8.0, knob, Stroke::NONE);
    }

    /// A line of text. The name's `.detail` shows while it is empty.
    pub fn field(&mut self, name: Phrase, text: &mut String, limit: usize) -> Response {
        let rect = self.row(&name, HEIGHT);
        field(self.ui, rect, self.strings, &name, text, limit)
    }
}

pub fn choice<T: Copy + PartialEq>(
    ui: &Ui,
    rect: Rect,
    id: &str,
    options: &[(T, String)],
    value: &mut T,
) -> bool {
    let buttons = options.iter().enumerate().map(|(index, (option, label))| {
        Button::new(label.clone()).id((id, index)).fill(Fill::Raised).selected(option == value)
    });
    let clicked = widgets::button_row(ui, rect, GAP, buttons.collect()).iter().position(Response::clicked);
    if let Some(index) = clicked {
        *value = options[index].0;
    }
    clicked.is_some()
}

pub fn field(
    ui: &mut Ui,
    rect: Rect,
    strings: &Strings,
    name: &Phrase,
    text: &mut String,
    limit: usize,
) -> Response {
    named_field(
        ui,
        rect,
        name.id,
        [&strings.get(name), &strings.detail(name).unwrap_or_default()],
        text,
        limit,
    )
}

/// A [`field`] that is one of many, or whose name is not ours.
pub fn named_field(
    ui: &mut Ui,
    rect: Rect,
    id: &str,
    [name, hint]: [&str; 2],
    text: &mut String,
    limit: usize,
) -> Response {
    let mut layout = super::right_to_left::field_layout(theme::regular(16.0), false);
    let field = egui::TextEdit::singleline(text)
        .layouter(&mut layout)
        .id(egui::Id::new((id, "field")))
        .char_limit(limit)
        .hint_text(hint)
        .margin(vec2(10.0, 8.0))
        .desired_width(f32::INFINITY);
    let mut region = widgets::region(ui, id, rect);
    // Its ground is the window's, so off a card it would not show without an outline.
    let outline = Stroke::new(1.0, theme::of(ui).hovered);
    let states = &mut region.visuals_mut().widgets;
    states.inactive.bg_stroke = outline;
    states.hovered.bg_stroke = outline;
    let response = region.add(field);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

/// A field of several lines, which scrolls within `rect`.
pub fn text_box(ui: &mut Ui, rect: Rect, strings: &Strings, name: &Phrase, text: &mut String) -> Response {
    let (colors, id, inside) = (theme::of(ui), field_id(name), rect.shrink2(vec2(10.0, 6.0)));
    let outline = if ui.memory(|memory| memory.has_focus(id)) { colors.text } else { colors.hovered };
    ui.painter().rect(rect, 10.0, colors.background, Stroke::new(1.0, outline), egui::StrokeKind::Inside);
    let mut layout = super::right_to_left::field_layout(theme::regular(15.0), true);
    let field = egui::TextEdit::multiline(text)
        .layouter(&mut layout)
        .id(id)
        .frame(egui::Frame::NONE)
        .font(theme::regular(15.0))
        .hint_text(strings.detail(name).unwrap_or_default())
        .desired_rows((inside.height() / 21.0) as usize)
        .desired_width(f32::INFINITY);
    let area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    let response = area.show(&mut widgets::region(ui, name.id, inside), |ui| ui.add(field)).inner;
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(strings.get(name)));
    response
}

/// Whether Enter has just been pressed in this field of one line.
pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

/// Makes a field forget its own undo history, when it is given another text to edit.
pub fn forget_typing(ui: &Ui, name: &Phrase) {
    if let Some(mut state) = egui::TextEdit::load_state(ui.ctx(), field_id(name)) {
        state.clear_undoer();
        state.store(ui.ctx(), field_id(name));
    }
}

fn field_id(name: &Phrase) -> egui::Id {
    egui::Id::new((name.id, "field"))
}

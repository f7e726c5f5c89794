//! The position editor's board and panel.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Sense, Ui};
use chess_core::{Color as Side, Piece, PieceKind, Variant, Wing};
use chess_text::side_key;
use egui_phosphor::regular as icon;

use crate::{
    base::{
        Screen,
        text::{chess, say},
    },
    board::position_editor::{PositionEditor, SetupCommand, Tool},
    ui::{
        Action, AddView, View,
        kit::{
            controls,
            diagram::Diagram,
            widgets::{self, Banner, Button, Fill, columns, cut_bottom, cut_top},
        },
        more_menu, theme,
    },
};

/// More than the piece list of a full board takes.
const LONGEST_TEXT: usize = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::PositionEditor, show);
}

fn show(
    mut view: View,
    editor: Res<PositionEditor>,
    mut writer: MessageWriter<SetupCommand>,
    mut text: Local<String>,
) {
    let ui = &mut view.root("editor");
    let mut rest = view.page_header(ui, &view.text(say("editor")), 0.0);
    let (height, gap) = if rest.height() >= 620.0 { (42.0, 14.0) } else { (34.0, 8.0) };
    rest.min.y -= 14.0 - gap;
    let mut commands = Vec::new();
    for side in [!editor.bottom, editor.bottom] {
        let row = cut_top(&mut rest, (view.layout.panel.width() + 4.0) / 7.0 - 4.0, 4.0);
        commands.extend(palette(ui, &view, &editor, row, side));
    }
    rest.min.y += gap - 4.0;
    commands.extend(whole_board(ui, &mut view, &editor, cut_top(&mut rest, height, gap)));

    let mut turn = editor.setup.turn();
    let turns = Side::ALL.map(|side| (side, view.text(say("editor-turn").with("side", side_key(side)))));
    if controls::choice(ui, cut_top(&mut rest, height, gap), "turn", &turns, &mut turn) {
        commands.push(SetupCommand::SetTurn(turn));
    }
    commands.extend(castling(ui, &view, &editor, cut_top(&mut rest, 3.0 * height - 4.0, gap)));
    let row = cut_top(&mut rest, controls::HEIGHT, gap);
    let field = controls::field(ui, row, &view.strings, &say("editor-text"), &mut text, LONGEST_TEXT);
    let is_entered = controls::is_entered(&field);
    if is_entered && !text.trim().is_empty() {
        commands.push(SetupCommand::Read(text.clone()));
    }

    let verdict = editor.verdict();
    let done = view.button(say("editor-done")).fill(Fill::Accent).enabled(verdict.is_ok());
    if done.show(ui, cut_bottom(&mut rest, height + 6.0, gap)).clicked() {
        commands.push(SetupCommand::Finish);
    }
    writer.write_batch(commands);
    board(ui, &view, &editor);

    let colors = theme::of(ui);
    match editor.text_error.clone().or(verdict.err()) {
        Some(problem) => {
            let tones = [colors.refusal_panel, colors.refusal];
            let mut banner = Banner::new(ui, &view.strings, &problem, rest.width(), tones);
            if banner.height() > rest.height() {
                rest = view.layout.board().shrink(16.0);
                banner = Banner::new(ui, &view.strings, &problem, rest.width(), tones);
            }
            banner.show_at_bottom(ui, &mut rest, "problem");
        }
        None => widgets::paragraph(ui, rest, &view.text(say("editor-advice"))),
    }
    view.notices(ui, &mut view.layout.board().shrink(16.0));
}

fn board(ui: &Ui, view: &View, editor: &PositionEditor) {
    let colors = view.board_colors();
    let origin = editor.held.and_then(|held| held.from);
    let dragged = editor.held.filter(|held| held.is_dragged);
    let diagram = Diagram { rect: view.layout.board(), bottom: editor.bottom, colors };
    diagram.show_tinted(
        ui,
        |square| editor.setup.piece_at(square).filter(|_| dragged.is_none() || origin != Some(square)),
        |square, ground| if origin == Some(square) { colors.selection.over(ground) } else { ground },
    );
    diagram.coordinates(ui);
    if let Some((held, pointer)) = dragged.zip(ui.ctx().pointer_latest_pos()) {
        widgets::piece(ui, Rect::from_center_size(pointer, diagram.rect.size() / 8.0), held.piece);
    }
}

/// A side's six pieces, after one of the two other tools.
fn palette(ui: &Ui, view: &View, editor: &PositionEditor, rect: Rect, side: Side) -> Option<SetupCommand> {
    let [first, cells @ ..] = columns::<7>(rect, 4.0);
    let (tool, label, icon) = match side == editor.bottom {
        false => (Tool::Move, say("editor-move"), icon::HAND),
        true => (Tool::Erase, say("editor-erase"), icon::ERASER),
    };
    let button = view.button(label).icon(icon).selected(editor.tool == tool);
    let mut command = button.show(ui, first).clicked().then_some(SetupCommand::Choose(tool));
    for (kind, rect) in PieceKind::ALL.into_iter().rev().zip(cells) {
        let piece = Piece::new(side, kind);
        let is_chosen = editor.tool == Tool::Place(piece);
        let button = Button::blank().id(piece).spoken(view.text(chess::piece(piece))).fill(Fill::Tray);
        let response = button.selected(is_chosen).show(ui, rect).interact(Sense::drag());
        widgets::piece(ui, rect.shrink(3.0), piece);
        if response.drag_started() {
            command = Some(SetupCommand::Carry(piece));
        } else if response.clicked() {
            command = Some(SetupCommand::Choose(if is_chosen { Tool::Move } else { Tool::Place(piece) }));
        }
    }
    command
}

fn whole_board(ui: &Ui, view: &mut View, editor: &PositionEditor, rect: Rect) -> Option<SetupCommand> {
    let undo = view.button(say("analysis-undo").with("modifier", more_menu::MODIFIER));
    let buttons = vec![
        view.button(say("editor-reset")),
        view.button(say("editor-clear")),
        undo.icon(icon::ARROW_U_UP_LEFT).enabled(editor.can_undo()),
        view.button(say("flip")).icon(icon::ARROWS_DOWN_UP),
        view.button(say("editor-paste")).icon(icon::CLIPBOARD_TEXT),
    ];
    match widgets::button_row(ui, rect, controls::GAP, buttons).iter().position(egui::Response::clicked)? {
        0 => Some(SetupCommand::Reset),
        1 => Some(SetupCommand::Clear),
        2 => Some(SetupCommand::Undo),
        3 => Some(SetupCommand::Flip),
        _ => {
            view.send(Action::Paste);
            None
        }
    }
}

fn castling(ui: &Ui, view: &View, editor: &PositionEditor, mut rect: Rect) -> Option<SetupCommand> {
    let (colors, height) = (theme::of(ui), (rect.height() - 8.0) / 3.0);
    let mut row = |caption: &str, font| {
        let row = cut_top(&mut rect, height, 4.0);
        let (label, controls) = row.split_left_right_at_fraction(0.4);
        widgets::label(ui, label, Align2::LEFT_CENTER, caption, font, colors.text);
        controls
    };
    let is_960 = editor.setup.variant() == Variant::Chess960;
    let rules = row(&view.text(say("editor-castling")), theme::bold(15.0));
    let toggled = SetupCommand::SetVariant(if is_960 { Variant::Standard } else { Variant::Chess960 });
    let mut command =
        view.button(say("start-chess960")).selected(is_960).show(ui, rules).clicked().then_some(toggled);
    for side in Side::ALL {
        let name = view.text(chess::side(side));
        let cells = columns::<2>(row(&name, theme::regular(15.0)), controls::GAP);
        for ((wing, label), rect) in
            [(Wing::Kingside, say("castling-short")), (Wing::Queenside, say("castling-long"))]
                .into_iter()
                .zip(cells)
        {
            let right = editor.castling(side, wing);
            let spoken = format!("{name}: {}", view.strings.detail(&label).unwrap_or_default());
            let button = Button::new(view.text(label.clone())).id((side, label.id)).spoken(spoken);
            if button.enabled(right.is_some()).selected(right == Some(true)).show(ui, rect).clicked() {
                command = Some(SetupCommand::ToggleCastling(side, wing));
            }
        }
    }
    command
}

//! The Puzzles screen: what there is to solve.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Ui, vec2};
use chess_coach::puzzle::{Difficulty, OWN, ladder};
use chess_store::profiles::Experience;
use egui_phosphor::regular as icon;

use super::{parts, themes};
use crate::{
    base::{
        Go, Screen,
        storage::Stored,
        text::{Phrase, say},
    },
    player::{
        puzzles::{PuzzleCommand, PuzzleHistory, Puzzles},
        today,
        worksheet::{SheetCommand, Source},
    },
    ui::{
        FileKind, FilePrompt, View,
        kit::{
            controls::Form,
            widgets::{self, Fill, columns, cut_top},
        },
        theme::{self, GAP},
    },
};

const IMPORT_WIDTH: f32 = 300.0;
const BLUE: Color32 = Color32::from_rgb(0x5f, 0x9d, 0xc9);
const ORANGE: Color32 = Color32::from_rgb(0xe8, 0x92, 0x2e);
const VIOLET: Color32 = Color32::from_rgb(0xa8, 0x84, 0xd0);

pub(super) fn show(
    mut view: View,
    (puzzles, history): (Res<Puzzles>, Res<Stored<PuzzleHistory>>),
    mut prompt: ResMut<FilePrompt>,
) {
    let ui = &mut view.root("puzzles");
    let mut rest = view.page_header(ui, &view.text(say("puzzles")), IMPORT_WIDTH);
    let height = if rest.height() > 600.0 { 124.0 } else { 96.0 };
    let top = cut_top(&mut rest, height, GAP);
    let [.., beside] = columns::<3>(top, GAP);
    solve(ui, &mut view, top.with_max_x(beside.min.x - GAP), &history);
    difficulty(ui, &mut view, beside, &history);
    ways(ui, &mut view, cut_top(&mut rest, height.min(104.0), GAP), &history);
    view.notices(ui, &mut rest);
    themes::show(ui, &mut view, rest, puzzles.counts.as_ref(), &history);

    let corner = view.header_corner(IMPORT_WIDTH);
    if view.worksheet_button(ui, corner.min.x - GAP) {
        view.send(SheetCommand::Open(Source::Puzzles));
    }
    if let Some(share) = puzzles.import_progress() {
        let label = view.text(say("puzzles-importing").number("percent", (share * 100.0) as u8));
        if widgets::progress(ui, corner, &label, share, view.button(say("cancel"))) {
            view.send(PuzzleCommand::CancelImport);
        }
    } else if view.button(say("puzzles-import")).show(ui, corner).clicked() {
        let title = say("dialog-puzzles-title");
        prompt.ask_to_open(title, FileKind::Puzzles, &view.strings, PuzzleCommand::Import);
    }
}

fn solve(ui: &Ui, view: &mut View, rect: Rect, history: &PuzzleHistory) {
    let is_climbing = view.in_use.profile().experience == Some(Experience::NeverPlayed)
        && history.next_on_ladder().is_some();
    let phrase = say("puzzles-solve").number("rating", history.rating()).number("solved", history.solved());
    let phrase = phrase.number("count", history.tried());
    let detail = if is_climbing { ladder_words(history) } else { phrase.clone() };
    let (title, detail) = (view.strings.get(&phrase), view.strings.detail(&detail).unwrap_or_default());
    let picture = |square| parts::symbol(ui, square, icon::PUZZLE_PIECE, theme::of(ui).on_accent);
    if parts::main_action(ui, rect, &title, &detail, picture) {
        view.send(if is_climbing { PuzzleCommand::Ladder } else { PuzzleCommand::Choose(None) });
    }
}

fn ladder_words(history: &PuzzleHistory) -> Phrase {
    say("puzzles-ladder")
        .number("solved", history.solved_on_ladder())
        .number("count", ladder::puzzles().len())
}

fn difficulty(ui: &mut Ui, view: &mut View, rect: Rect, history: &PuzzleHistory) {
    let mut form = Form::on_card(ui, &view.strings, rect);
    form.rest.min.y = rect.center().y - 35.0;
    let (steps, chosen) = (Difficulty::ALL.map(|it| it as u16), history.difficulty as u16);
    let shown = say("puzzles-difficulty-name").number("step", chosen);
    if let Some(step) = form.stepper(say("puzzles-difficulty"), shown, &steps, chosen) {
        view.send(PuzzleCommand::SetDifficulty(Difficulty::ALL[usize::from(step)]));
    }
}

/// The ways to solve other than by rating.
fn ways(ui: &Ui, view: &mut View, rect: Rect, history: &PuzzleHistory) {
    let [first, second, third, fourth] = columns(rect, GAP);
    if way(ui, view, first, (icon::LADDER_SIMPLE, BLUE), &ladder_words(history), true) {
        view.send(Go::To(Screen::Ladder));
    }
    let rush = say("puzzles-rush").number("best", history.best_rush());
    if way(ui, view, second, (icon::LIGHTNING, ORANGE), &rush, true) {
        view.send(Go::To(Screen::Rush));
    }
    let due = history.due(today());
    if way(
        ui,
        view,
        third,
        (icon::ARROWS_CLOCKWISE, VIOLET),
        &say("puzzles-repeat").number("count", due),
        due > 0,
    ) {
        view.send(PuzzleCommand::Repeat);
    }
    let own = say("puzzles-own").number("count", history.own());
    if way(ui, view, fourth, (icon::BANDAIDS, theme::of(ui).failure), &own, history.own() > 0) {
        view.send(PuzzleCommand::Choose(Some(OWN)));
    }
}

fn way(
    ui: &Ui,
    view: &View,
    rect: Rect,
    (symbol, tint): (&str, Color32),
    phrase: &Phrase,
    is_open: bool,
) -> bool {
    let (title, detail) = (view.strings.get(phrase), view.strings.detail(phrase).unwrap_or_default());
    let response =
        parts::card_button(phrase.id, &[&title, &detail], Fill::Panel).enabled(is_open).show(ui, rect);
    let (mut inside, colors) = (rect.shrink2(vec2(12.0, 0.0)), theme::of(ui));
    let [tint, ink] = if is_open { [tint, colors.text] } else { [colors.dim_text; 2] };
    parts::symbol(ui, widgets::cut_square(&mut inside, 36.0, 10.0), symbol, tint);
    parts::stack(
        ui,
        inside,
        &[(&title, theme::bold(17.0), ink), (&detail, theme::regular(15.0), colors.dim_text)],
    );
    response.clicked()
}

//! The Puzzles screen, and the panel beside a puzzle.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_coach::puzzle::{OWN, THEMES, ThemeScore};
use chess_store::terms::side_key;

use crate::{
    base::{
        Screen,
        storage::Stored,
        text::{exercise, say},
    },
    board::exercise::{ExerciseBoard, ExerciseCommand, ExerciseState},
    player::puzzles::{Current, PuzzleCommand, PuzzleHistory, Puzzles, today},
    ui::{
        AddView, FileKind, FilePrompt, View, exercise_panel,
        kit::widgets::{self, Fill, columns, cut_top},
        theme::{self, GAP},
    },
};

const CORNER_WIDTH: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Puzzles, show)
        .add_view(Screen::Puzzle, show_panel)
        .add_systems(OnEnter(Screen::Puzzles), count);
}

fn count(mut commands: MessageWriter<PuzzleCommand>) {
    commands.write(PuzzleCommand::Count);
}

fn show(
    mut view: View,
    (puzzles, history): (Res<Puzzles>, Res<Stored<PuzzleHistory>>),
    mut prompt: ResMut<FilePrompt>,
    mut commands: MessageWriter<PuzzleCommand>,
) {
    let ui = &mut view.root("puzzles");
    let mut rest = view.page_header(ui, &view.text(say("puzzles")), CORNER_WIDTH);
    let solve =
        say("puzzles-solve").number("rating", history.rating()).number("count", puzzles.count.unwrap_or(0));
    let solve = view.button(solve.number("due", history.due(today()))).fill(Fill::Accent);
    if solve.show(ui, cut_top(&mut rest, 68.0, GAP)).clicked() {
        commands.write(PuzzleCommand::Choose(None));
    }
    view.notices(ui, &mut rest);
    widgets::page(ui, rest, 380.0, |ui, rect| {
        let [left, right] = columns(rect, GAP);
        let chosen = themes(ui, &view, left, &history).or(weakest(ui, &view, right, &history));
        commands.write_batch(chosen.map(|theme| PuzzleCommand::Choose(Some(theme))));
    });
    let corner = view.layout.panel.right_top();
    let corner = Rect::from_two_pos(corner, corner + vec2(-CORNER_WIDTH, 44.0));
    if let Some(share) = puzzles.import_progress() {
        let label = view.text(say("puzzles-importing").number("percent", (share * 100.0) as u8));
        commands.write_batch(
            widgets::progress(ui, corner, &label, share, view.button(say("cancel")))
                .then_some(PuzzleCommand::CancelImport),
        );
    } else if view.button(say("puzzles-import")).show(ui, corner).clicked() {
        prompt.ask_to_open(
            say("dialog-puzzles-title"),
            FileKind::Puzzles,
            &view.strings,
            PuzzleCommand::Import,
        );
    }
}

fn heading(ui: &Ui, rest: &mut Rect, text: &str) {
    widgets::label(
        ui,
        cut_top(rest, 30.0, 6.0),
        Align2::LEFT_CENTER,
        text,
        theme::bold(18.0),
        theme::of(ui).text,
    );
}

fn themes(ui: &Ui, view: &View, mut rest: Rect, history: &PuzzleHistory) -> Option<&'static str> {
    heading(ui, &mut rest, &view.text(say("puzzles-by-theme")));
    let (all, mut chosen) = ([&[OWN], THEMES].concat(), None);
    for pair in all.chunks(2) {
        for (&theme, rect) in pair.iter().zip(columns::<2>(cut_top(&mut rest, 44.0, 6.0), 6.0)) {
            let button = view.button(exercise::theme(Some(theme))).fill(Fill::Panel);
            if button.enabled(theme != OWN || history.own() > 0).show(ui, rect).clicked() {
                chosen = Some(theme);
            }
        }
    }
    widgets::paragraph(ui, rest, &view.text(say("puzzles-own-explained").number("count", history.own())));
    chosen
}

/// Each theme tried, with a bar for the share solved. A click chooses it.
fn weakest(ui: &Ui, view: &View, mut rest: Rect, history: &PuzzleHistory) -> Option<&'static str> {
    let (colors, scores) = (theme::of(ui), history.themes());
    heading(ui, &mut rest, &view.text(say("puzzles-weakest")));
    widgets::card(ui, rest);
    let mut rest = rest.shrink(8.0);
    let total = say("puzzles-total").number("solved", history.solved()).number("count", history.tried());
    widgets::paragraph(ui, cut_top(&mut rest, 28.0, 0.0).shrink2(vec2(6.0, 2.0)), &view.text(total));
    let mut chosen = None;
    for ThemeScore { theme, solved, tried } in scores {
        let (row, name) = (cut_top(&mut rest, 27.0, 0.0), view.text(exercise::theme(Some(theme))));
        let count = view.text(say("puzzles-share").number("solved", solved).number("count", tried));
        let button =
            widgets::Button::new(String::new()).id(("weak", theme)).spoken(format!("{name}, {count}"));
        chosen = chosen.or(button.fill(Fill::Panel).show(ui, row).clicked().then_some(theme));
        let inside = row.shrink2(vec2(6.0, 0.0));
        widgets::line(ui, inside, Align2::LEFT_CENTER, &name, theme::regular(15.0), colors.text);
        widgets::line(ui, inside, Align2::RIGHT_CENTER, &count, theme::regular(15.0), colors.dim_text);
        let track = Rect::from_center_size(inside.right_center() - vec2(150.0, 0.0), vec2(100.0, 6.0));
        ui.painter().rect_filled(track, 3.0, colors.raised);
        ui.painter().rect_filled(
            track.with_max_x(track.min.x + track.width() * solved as f32 / tried as f32),
            3.0,
            colors.accent,
        );
    }
    chosen
}

fn show_panel(
    mut view: View,
    (exercise_board, puzzles, history): (Res<ExerciseBoard>, Res<Puzzles>, Res<Stored<PuzzleHistory>>),
    (mut commands, mut next): (MessageWriter<ExerciseCommand>, MessageWriter<PuzzleCommand>),
) {
    let ui = &view.root("puzzle");
    let Some(Current { puzzle, change }) = &puzzles.current else { return };
    let task = if puzzle.is_own { say("puzzle-own-task") } else { say("puzzle-task") };
    let rating = say("puzzle-rating").number("rating", history.rating());
    let change = change.filter(|&change| change != 0).map(|change| format!(" ({change:+})"));
    let mut cards = vec![
        task.with("side", side_key(exercise_board.board().turn())),
        rating.with("change", change.unwrap_or_default()),
    ];
    let is_solved = *exercise_board.state() == ExerciseState::Solved;
    if is_solved && !puzzle.is_own {
        let names =
            THEMES.iter().filter(|it| puzzle.has_theme(it)).map(|it| view.text(exercise::theme(Some(it))));
        cards.push(
            say("puzzle-about")
                .number("rating", puzzle.rating)
                .with("themes", names.collect::<Vec<_>>().join(", ")),
        );
    }
    let onward = if is_solved { say("exercise-next") } else { say("exercise-skip") };
    if exercise_panel::show(
        ui,
        &mut view,
        &exercise_board,
        (exercise::theme(puzzles.theme), cards),
        onward,
        &mut commands,
    ) {
        next.write(PuzzleCommand::Next);
    }
}

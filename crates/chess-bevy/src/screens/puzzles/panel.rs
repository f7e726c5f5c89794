//! The panel beside a puzzle: its aim, and how the player is doing.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use chess_coach::puzzle::{
    OWN, Puzzle, THEMES,
    ladder::{STEP_LENGTH, STEPS},
    rush::{LIVES, Rush},
};
use chess_core::{Piece, PieceKind};
use chess_text::side_key;
use egui_phosphor::regular as icon;

use super::{ladder, parts, themes};
use crate::{
    base::{
        storage::Stored,
        text::{Phrase, say},
    },
    board::exercise::{ExerciseBoard, ExerciseCommand, ExerciseState},
    player::{
        puzzles::{Current, Mode, PuzzleCommand, PuzzleHistory, Puzzles},
        today,
    },
    ui::{
        View, exercise_panel,
        kit::{
            paragraphs::Paragraphs,
            stars,
            widgets::{self, cut_bottom, cut_top},
        },
        theme::{self, GAP},
    },
};

const MARK: f32 = 24.0;
const MOST_THEMES_NAMED: usize = 4;
/// Lichess's tags that say where a puzzle is from or how long it is, and nothing of its idea.
const PLAIN_TAGS: [&str; 11] = [
    "mate",
    "oneMove",
    "short",
    "long",
    "veryLong",
    "master",
    "masterVsMaster",
    "superGM",
    "advantage",
    "crushing",
    "middlegame",
];

pub(super) fn show(
    mut view: View,
    (board, puzzles, history): (Res<ExerciseBoard>, Res<Puzzles>, Res<Stored<PuzzleHistory>>),
    mut commands: MessageWriter<ExerciseCommand>,
) {
    let ui = &view.root("puzzle");
    let Some(current) = &puzzles.current else { return };
    let (mut rest, is_solved) = (view.layout.panel, *board.state() == ExerciseState::Solved);
    let back = exercise_panel::header(ui, &mut rest, &title(&view, &current.mode));
    aim(ui, &view, &mut rest, &current.puzzle, is_solved);

    let buttons = (current.mode != Mode::Rush).then(|| cut_bottom(&mut rest, 42.0, GAP));
    if view.notices.current.is_none() {
        exercise_panel::remark(ui, &view, &board, &mut rest);
    }
    view.notices(ui, &mut rest);
    match (&current.mode, &puzzles.last_rush) {
        (Mode::Rush, Some(last)) => rush(ui, &view, &mut rest, &last.rush),
        (Mode::Rush | Mode::AfterRush, _) => {}
        (&Mode::Ladder(index), _) => step(ui, &view, &mut rest, &history, index),
        (Mode::Rated(_) | Mode::Repeat, _) => {
            rating_and_results(ui, &view, &mut rest, &history, current, &puzzles.results);
        }
    }
    if current.can_be_analysed() && rest.height() >= 38.0 {
        let place = cut_top(&mut rest, 38.0, GAP);
        if view.button(say("puzzle-analyse")).show(ui, place).clicked() {
            view.send(PuzzleCommand::Analyse);
        }
    }
    explain(ui, &view, rest, current, is_solved);

    let onward = match current.mode {
        Mode::AfterRush => say("puzzle-done"),
        Mode::Ladder(index) if is_solved && (index + 1).is_multiple_of(STEP_LENGTH) => say("puzzle-done"),
        Mode::Repeat if is_solved && history.due(today()) == 0 => say("puzzle-done"),
        _ if is_solved => say("exercise-next"),
        _ => say("exercise-skip"),
    };
    if buttons.is_some_and(|row| exercise_panel::buttons(ui, &view, &board, row, onward, &mut commands)) {
        view.send(PuzzleCommand::Next);
    }
    view.back_arrow(ui, back);
}

fn title(view: &View, mode: &Mode) -> String {
    match mode {
        Mode::Rated(Some(theme)) => themes::name(view, theme),
        Mode::Rated(None) => view.text(say("puzzles")),
        Mode::Repeat => view.text(say("puzzles-repeating")),
        Mode::Ladder(index) => view.text(ladder::step_name(index / STEP_LENGTH)),
        Mode::Rush | Mode::AfterRush => view.text(say("rush")),
    }
}

fn aim_in_words(puzzle: &Puzzle, is_solved: bool) -> Phrase {
    let phrase = if is_solved { say("puzzle-aim-reached") } else { say("puzzle-aim") };
    phrase.with("aim", puzzle.aim().id()).number("moves", puzzle.length())
}

/// Its height is set, so that nothing under it moves when the words change.
fn aim(ui: &Ui, view: &View, rest: &mut Rect, puzzle: &Puzzle, is_solved: bool) {
    let (card, colors) = (cut_top(rest, 92.0, GAP), theme::of(ui));
    widgets::card(ui, card);
    let mut inside = card.shrink2(vec2(14.0, 0.0));
    let square = widgets::cut_square(&mut inside, 56.0, 14.0);
    ui.painter().rect_filled(square, 8.0, view.board_colors().light);
    widgets::piece(ui, square.shrink(3.0), Piece::new(puzzle.solver(), PieceKind::King));
    let side = view.text(say("puzzle-side").with("side", side_key(puzzle.solver())));
    let aim = view.text(aim_in_words(puzzle, is_solved));
    let ink = if is_solved { colors.accent_text } else { colors.text };
    parts::stack(
        ui,
        inside,
        &[(&side, theme::regular(15.0), colors.dim_text), (&aim, theme::bold(18.0), ink)],
    );
    widgets::announce(ui, card, "aim", &format!("{side}. {aim}"));
}

/// A card with a line of text, if there is room. Returns that line's place, and that of a row under it.
fn status(ui: &Ui, rest: &mut Rect, text: &str) -> Option<[Rect; 2]> {
    const HEIGHT: f32 = 80.0;
    let card = (rest.height() >= HEIGHT).then(|| cut_top(rest, HEIGHT, GAP))?;
    widgets::card(ui, card);
    let mut inside = card.shrink2(vec2(14.0, 12.0));
    let row = cut_bottom(&mut inside, MARK, 6.0);
    widgets::label(ui, inside, Align2::LEFT_CENTER, text, theme::bold(16.0), theme::of(ui).text);
    Some([inside, row])
}

fn rating_and_results(
    ui: &Ui,
    view: &View,
    rest: &mut Rect,
    history: &PuzzleHistory,
    current: &Current,
    results: &[bool],
) {
    let phrase = match &current.mode {
        Mode::Repeat => say("puzzle-left").number("count", history.due(today())),
        Mode::Rated(Some(theme)) if theme == OWN => say("puzzle-unrated"),
        _ => say("puzzle-rating").number("rating", history.rating()),
    };
    let Some([line, mut row]) = status(ui, rest, &view.text(phrase)) else { return };
    if current.change != 0 {
        let ink = if current.change > 0 { theme::of(ui).accent_text } else { theme::of(ui).failure };
        let change = format!("{:+}", current.change).replace('-', "−");
        widgets::label(ui, line, Align2::RIGHT_CENTER, &change, theme::bold(18.0), ink);
    }
    let places = ((row.width() + 5.0) / (MARK + 5.0)) as usize;
    let latest = &results[results.len().saturating_sub(places)..];
    for index in 0..places {
        parts::mark(ui, widgets::cut_square(&mut row, MARK, 5.0), latest.get(index).copied());
    }
}

fn step(ui: &Ui, view: &View, rest: &mut Rect, history: &PuzzleHistory, index: usize) {
    let (step, place) = (index / STEP_LENGTH, index % STEP_LENGTH);
    let text = view.text(say("ladder-place").number("number", place + 1).number("count", STEP_LENGTH));
    let Some([line, mut row]) = status(ui, rest, &text) else { return };
    if let stars @ 1.. = history.step_stars(step) {
        stars::row(ui, line.with_min_x(line.max.x - 3.0 * line.height()), stars);
    }
    for (other, result) in history.step_results(step).enumerate() {
        let square = widgets::cut_square(&mut row, MARK, 8.0);
        // A beginner who gets there in the end has earned the tick.
        parts::mark(ui, square, result.map(|_| true));
        if other == place {
            ui.painter().rect_stroke(square, 6.0, Stroke::new(2.0, theme::of(ui).text), StrokeKind::Outside);
        }
    }
}

fn rush(ui: &Ui, view: &View, rest: &mut Rect, rush: &Rush) {
    const LOW_SECONDS: u128 = 20;
    let (card, colors) = (cut_top(rest, 128.0, GAP), theme::of(ui));
    widgets::card(ui, card);
    let mut inside = card.shrink2(vec2(16.0, 12.0));
    let foot = cut_bottom(&mut inside, 32.0, 4.0);
    let seconds = rush.time_left().as_millis().div_ceil(1_000);
    let (digits, font) = match rush.puzzle() {
        Some(_) => (format!("{}:{:02}", seconds / 60, seconds % 60), theme::bold(48.0)),
        None if seconds == 0 => (view.text(say("rush-no-time")), theme::bold(26.0)),
        None => (view.text(say("rush-over")), theme::bold(26.0)),
    };
    let ink = if seconds <= LOW_SECONDS { colors.failure } else { colors.text };
    widgets::label(ui, inside, Align2::CENTER_CENTER, &digits, font, ink);
    let score = view.text(say("rush-solved-so-far").number("score", rush.score()));
    widgets::label(ui, foot, Align2::LEFT_CENTER, &score, theme::bold(18.0), colors.accent_text);
    let mut hearts = foot.with_min_x(foot.max.x - 34.0 * LIVES as f32);
    widgets::announce(ui, hearts, "lives", &view.text(say("rush-lives").number("count", rush.lives())));
    for life in 0..LIVES {
        let (heart, ink) =
            if life < rush.lives() { ("♥", colors.failure) } else { (icon::HEART_BREAK, colors.dim_text) };
        parts::symbol(ui, widgets::cut_square(&mut hearts, 32.0, 2.0), heart, ink);
    }
}

/// What the chosen theme means, and once the puzzle is solved, what its own idea was.
fn explain(ui: &Ui, view: &View, mut rest: Rect, Current { puzzle, mode, .. }: &Current, is_solved: bool) {
    let idea = match mode {
        Mode::Rush => return,
        _ if puzzle.is_own => Some(OWN),
        Mode::Ladder(index) => Some(STEPS[index / STEP_LENGTH].theme),
        Mode::Rated(Some(theme)) if THEMES.contains(&theme.as_str()) => Some(theme.as_str()),
        _ if is_solved => puzzle.idea(),
        _ => return,
    };
    let (mut card, colors) = (Paragraphs::new(rest.width()), theme::of(ui));
    let is_rated = is_solved && !puzzle.is_own && !matches!(mode, Mode::Ladder(_));
    if is_rated {
        let mut themes: Vec<_> = puzzle.themes.iter().map(String::as_str).collect();
        themes.retain(|it| !PLAIN_TAGS.contains(it));
        themes.sort_by_key(|&it| Some(it) != idea);
        let names: Vec<_> = themes.iter().take(MOST_THEMES_NAMED).map(|it| themes::name(view, it)).collect();
        if !names.is_empty() {
            card.add(ui, names.join(", "), theme::bold(16.0), colors.text);
        }
    }
    if let Some(idea) = idea {
        card.add(ui, view.text(say("theme-idea").with("theme", idea)), theme::regular(15.0), colors.text);
    }
    if is_rated {
        let difficulty = view.text(say("puzzle-difficulty").number("rating", puzzle.rating));
        card.add(ui, difficulty, theme::regular(15.0), colors.dim_text);
    }
    if card.height() <= rest.height() {
        let place = cut_top(&mut rest, card.height(), GAP);
        card.show(ui, place, colors.panel, "idea");
    }
}

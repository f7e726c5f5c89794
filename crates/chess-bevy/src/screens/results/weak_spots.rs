//! The commonest mistakes, accuracy by phase and results by opening.

use bevy_egui::egui::{Align2, Id, Rect, Ui, vec2};
use chess_coach::{
    opening::family_name,
    review::Practice,
    weak_spots::{Habit, LEAST_GAMES, OpeningTotal, PhaseTotal, Place, Trend},
};
use egui_phosphor::regular as icon;

use super::{positions::Positions, remedy::Remedy};
use crate::{
    base::{
        settings::PracticeOpening,
        text::{Phrase, chess, say},
    },
    player::{
        review::{Backlog, BacklogCommand},
        weak_spots::Findings,
    },
    ui::{
        View, backlog_bar,
        kit::{
            paragraphs::Paragraphs,
            rows, widgets,
            widgets::{Button, Fill, cut_bottom, cut_top},
        },
        theme,
        theme::GAP,
    },
};

const ROW_HEIGHT: f32 = 58.0;
const HEADING_HEIGHT: f32 = 30.0;
const BUTTON: f32 = 40.0;
/// The move that stands for a game whose opening had no mistake.
const OPENING_PLY: usize = 9;

/// One finding, with the positions behind it and something to do about it.
struct Row {
    title: String,
    detail: String,
    /// A percentage to draw as a bar.
    figure: Option<f32>,
    places: Vec<Place>,
    remedy: Remedy,
}

#[derive(Clone, Copy)]
enum Clicked {
    Row,
    Remedy,
}

/// Returns the positions that the player has asked to see.
pub(super) fn show(
    ui: &mut Ui,
    view: &mut View,
    [beside_tabs, mut rest]: [Rect; 2],
    findings: Option<&Findings>,
    backlog: &Backlog,
) -> Option<Positions> {
    let Some(findings) = findings else {
        widgets::paragraph(ui, rest.shrink(GAP), &view.text(say("progress-reading")));
        return None;
    };
    if !backlog_bar::show(ui, view, &mut rest, backlog) && !findings.unreviewed.is_empty() {
        let button = view.button(say("review-many").number("count", findings.unreviewed.len()));
        if button.fill(Fill::Accent).show(ui, cut_bottom(&mut rest, 44.0, GAP)).clicked() {
            view.send(BacklogCommand::Add(findings.unreviewed.clone()));
        }
    }
    let Some(spots) = &findings.spots else {
        too_few(ui, view, rest, findings.games.len());
        return None;
    };
    let total = say("progress-total").number("count", spots.games);
    let ink = theme::of(ui).dim_text;
    widgets::label(ui, beside_tabs, Align2::RIGHT_CENTER, &view.text(total), theme::regular(15.0), ink);

    let habits: Vec<_> = spots.habits.iter().map(|habit| habit_row(view, habit)).collect();
    let phases: Vec<_> = spots.phases.iter().map(|phase| phase_row(view, phase)).collect();
    let openings: Vec<_> = spots.openings.iter().map(|it| opening_row(view, it, findings)).collect();
    let [left, mut right] = widgets::columns(rest, 2.0 * GAP);
    let upper = cut_top(&mut right, HEADING_HEIGHT + phases.len().max(1) as f32 * (ROW_HEIGHT + 6.0), 4.0);
    let sections = [
        (say("progress-habits"), habits, left),
        (say("progress-phases"), phases, upper),
        (say("progress-openings"), openings, right),
    ];
    let mut chosen = None;
    for (heading, rows, rect) in sections {
        if let Some((Row { title, places, remedy, .. }, part)) = section(ui, view, rect, &heading, &rows) {
            let spots = places.iter().map(|place| (findings.games[place.game].clone(), place.ply));
            let positions = Positions { title: title.clone(), spots: spots.collect(), remedy: Some(*remedy) };
            match part {
                Clicked::Row => chosen = Some(positions),
                Clicked::Remedy => remedy.begin(view, &positions),
            }
        }
    }
    chosen
}

fn too_few(ui: &Ui, view: &View, mut rest: Rect, games: usize) {
    let colors = theme::of(ui);
    let phrase = say("progress-too-few").number("count", games).number("least", LEAST_GAMES);
    let mut words = Paragraphs::new(rest.width());
    words.add(ui, view.strings.get(&phrase), theme::bold(20.0), colors.text);
    words.add(ui, view.strings.detail(&phrase).unwrap_or_default(), theme::regular(16.0), colors.dim_text);
    let card = cut_top(&mut rest, words.height() + 26.0, 0.0);
    let mut inside = words.show(ui, card, colors.panel, "weak spots");
    for (index, step) in widgets::split(cut_bottom(&mut inside, 14.0, 0.0), LEAST_GAMES, 6.0).enumerate() {
        ui.painter().rect_filled(step, 7.0, if index < games { colors.accent } else { colors.raised });
    }
}

fn habit_row(view: &View, habit: &Habit) -> Row {
    let mut detail = view.text(say("progress-times").number("count", habit.places.len()));
    if let Some(trend) = habit.trend {
        let arrow = match trend {
            Trend::Rarer => icon::TREND_DOWN,
            Trend::Steady => "·",
            Trend::Commoner => icon::TREND_UP,
        };
        detail += &format!(" {arrow} {}", view.text(trend.name()));
    }
    let (title, places) = (view.text(habit.kind.name()), habit.places.clone());
    Row { title, detail, figure: None, places, remedy: Remedy::of(habit.practice().first().copied()) }
}

fn phase_row(view: &View, total: &PhaseTotal) -> Row {
    Row {
        title: view.text(total.phase.name()),
        detail: format!("{}%", total.accuracy.round()),
        figure: Some(total.accuracy),
        places: total.places.clone(),
        remedy: Remedy::of(Some(total.practice())),
    }
}

fn opening_row(view: &View, total: &OpeningTotal, findings: &Findings) -> Row {
    let title = family_name(&total.family, &view.strings);
    let score = format!("+{} ={} −{}", total.won, total.drawn, total.lost);
    let place = |&game: &usize| {
        let last = findings.games[game].review.grades().len() - 1;
        let mistake = total.places.iter().rfind(|place| place.game == game).copied();
        mistake.unwrap_or(Place { game, ply: OPENING_PLY.min(last) })
    };
    let practised = PracticeOpening::all().find(|opening| opening.name(&view.strings) == title);
    Row {
        detail: format!("{} · {score}", view.text(chess::side(total.side))),
        figure: None,
        places: total.games.iter().map(place).collect(),
        remedy: practised
            .map_or(Remedy::Practice(Practice::Lesson("development")), |it| Remedy::Opening(it, total.side)),
        title,
    }
}

/// Returns the row that was clicked.
fn section<'a>(
    ui: &mut Ui,
    view: &mut View,
    mut rest: Rect,
    heading: &Phrase,
    rows: &'a [Row],
) -> Option<(&'a Row, Clicked)> {
    if rest.height() < HEADING_HEIGHT + ROW_HEIGHT {
        return None;
    }
    let (place, ink) = (cut_top(&mut rest, HEADING_HEIGHT, 0.0), theme::of(ui).text);
    widgets::label(ui, place, Align2::LEFT_TOP, &view.strings.get(heading), theme::bold(18.0), ink);
    if rows.is_empty() {
        widgets::paragraph(ui, rest, &view.strings.detail(heading).unwrap_or_default());
        return None;
    }
    let mut clicked = None;
    let area = bevy_egui::egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.show(&mut widgets::region(ui, heading.id, rest), |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        for (index, row) in rows.iter().enumerate() {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
            clicked = show_row(ui, view, rect, Id::new((heading.id, index)), row)
                .map(|part| (row, part))
                .or(clicked);
        }
    });
    clicked
}

fn show_row(ui: &Ui, view: &View, rect: Rect, id: Id, row: &Row) -> Option<Clicked> {
    let (colors, spoken) = (theme::of(ui), format!("{}, {}", row.title, row.detail));
    let is_clicked = if row.places.is_empty() {
        widgets::card(ui, rect);
        widgets::describe(ui, rect, &spoken);
        false
    } else {
        let response = rows::clickable(ui, rect, id, || spoken.clone());
        let corner = rect.right_center() - vec2(16.0, 0.0);
        ui.painter().text(
            corner,
            Align2::CENTER_CENTER,
            icon::CARET_RIGHT,
            theme::regular(18.0),
            colors.dim_text,
        );
        response.on_hover_text(view.text(say("progress-positions"))).clicked()
    };
    let button =
        Rect::from_center_size(rect.right_center() - vec2(32.0 + BUTTON / 2.0, 0.0), vec2(BUTTON, BUTTON));
    let picture = match row.remedy {
        Remedy::Practice(Practice::Lesson(_)) => icon::GRADUATION_CAP,
        Remedy::Practice(Practice::Puzzles(_)) => icon::PUZZLE_PIECE,
        Remedy::Opening(..) => icon::PLAY,
        Remedy::Retry => icon::ARROW_COUNTER_CLOCKWISE,
    };
    let is_possible = !matches!(row.remedy, Remedy::Retry) || !row.places.is_empty();
    let practise =
        Button::new(row.remedy.name(view)).id(id).icon(picture).enabled(is_possible).show(ui, button);
    let text = rect.with_min_x(rect.min.x + 14.0).with_max_x(button.min.x - GAP);
    widgets::two_lines(ui, text, (&row.title, 16.0), &row.detail, [colors.text, colors.dim_text]);
    if let Some(percent) = row.figure {
        let track =
            Rect::from_x_y_ranges(text.min.x + 48.0..=text.max.x, text.max.y - 21.0..=text.max.y - 13.0);
        widgets::meter(ui, track, percent / 100.0, 4.0, colors.hovered);
    }
    practise.clicked().then_some(Clicked::Remedy).or(is_clicked.then_some(Clicked::Row))
}

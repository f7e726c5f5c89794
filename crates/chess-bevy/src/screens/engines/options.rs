//! The screen of one engine's arguments, limit and options.

use std::{collections::HashMap, num::NonZeroU32, path::PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use chess_coach::uci::{Declared, OptionKind};
use egui_phosphor::regular as icon;

use super::{EditEngine, LONGEST_PATH, SetOption, Tuning, tuning::Draft};
use crate::{
    base::{
        Go, Screen,
        settings::{MoveLimit, Program},
        text::say,
    },
    ui::{
        FileKind, FilePrompt, View,
        kit::{
            controls::{self, Form},
            drop_down, rows,
            widgets::{self, cut_top},
        },
        theme::{self, GAP},
    },
};

const FORM_WIDTH: f32 = 300.0;
const ROW_HEIGHT: f32 = 54.0;
const NODE_STEPS: [u32; 15] = [
    1, 10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 3_000_000, 10_000_000,
    30_000_000,
];
const MILLISECOND_STEPS: [u32; 11] = [10, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 30_000, 60_000];

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Nodes,
    Time,
}

pub(super) fn show(mut view: View, mut tuning: ResMut<Tuning>, mut prompt: ResMut<FilePrompt>) {
    let Some(program) = view.settings.engine(&tuning.name).cloned() else {
        return view.send(Go::Forget(Screen::EngineOptions));
    };
    let ui = &mut view.root("engine options");
    let rest = view.page_header(ui, &program.name, 0.0);
    let (left, mut right) = rest.split_left_right_at_x(rest.min.x + FORM_WIDTH);
    right.min.x += GAP;
    start_and_limit(ui, &mut view, left, &program, &tuning.arguments);
    view.notices(ui, &mut right);

    let is_reading = tuning.is_reading();
    let Tuning { declared, drafts, .. } = &mut *tuning;
    match declared.as_deref() {
        Some([]) => widgets::paragraph(ui, right.shrink(12.0), &view.text(say("engine-options-none"))),
        Some(options) => {
            rows::list(
                ui,
                right,
                egui::Id::new(&program.name),
                (options.len(), ROW_HEIGHT),
                |ui, rect, index| {
                    let option = &options[index];
                    let value = program.options.get(&option.name).unwrap_or(&option.default);
                    row(ui, &mut view, rect, (option, value), drafts, &mut prompt);
                },
            );
        }
        None if is_reading => {
            widgets::paragraph(ui, right.shrink(12.0), &view.text(say("engine-options-reading")));
        }
        None => {}
    }
}

fn start_and_limit(ui: &mut Ui, view: &mut View, rect: Rect, program: &Program, asked_with: &str) {
    let mut changed = program.clone();
    let mut form = Form::on_card(ui, &view.strings, rect);
    let (place, path) = (form.row(&say("engines-path"), 22.0), program.path.display().to_string());
    widgets::label(form.ui, place, Align2::LEFT_CENTER, &path, theme::regular(15.0), theme::of(form.ui).text);
    let field = form.field(say("engines-arguments"), &mut changed.arguments, LONGEST_PATH);
    let has_pressed_enter = controls::is_entered(&field);
    limit(&mut form, &mut changed.limit);
    widgets::paragraph(form.ui, form.rest, &view.text(say("engine-options-explained")));
    if changed != *program
        && let Some(kept) = view.settings.engines.iter_mut().find(|it| it.name == program.name)
    {
        *kept = changed;
    }
    // With other arguments it may start, or have other options.
    if has_pressed_enter && program.arguments != asked_with {
        view.send(EditEngine(program.name.clone()));
    }
}

fn limit(form: &mut Form, limit: &mut Option<MoveLimit>) {
    let (mut measure, mut amount) = match *limit {
        Some(MoveLimit::Nodes(nodes)) => (Some(Measure::Nodes), nodes.get()),
        Some(MoveLimit::Milliseconds(time)) => (Some(Measure::Time), time.get()),
        None => (None, 0),
    };
    let measures = [
        (None, say("engine-limit-none")),
        (Some(Measure::Nodes), say("engine-limit-nodes")),
        (Some(Measure::Time), say("engine-limit-time")),
    ];
    let before = measure;
    form.choice(say("engine-limit"), &measures, &mut measure);
    if measure != before {
        amount = 1_000;
    }
    let (name, steps, make): (_, &[u32], fn(_) -> _) = match measure {
        Some(Measure::Nodes) => (say("engine-nodes"), &NODE_STEPS, MoveLimit::Nodes),
        Some(Measure::Time) => (say("engine-milliseconds"), &MILLISECOND_STEPS, MoveLimit::Milliseconds),
        None => {
            *limit = None;
            let place = cut_top(&mut form.rest, 64.0, 12.0);
            return widgets::paragraph(form.ui, place, &form.strings.get(&say("engine-limit-explained")));
        }
    };
    // A number typed into the file may lie between two steps.
    let mut steps = [steps, &[amount]].concat();
    steps.sort_unstable();
    steps.dedup();
    let places: Vec<_> = (0..steps.len() as u16).collect();
    let place = steps.partition_point(|&step| step < amount) as u16;
    if let Some(next) = form.stepper(name, say("sheet-number").number("number", amount), &places, place) {
        amount = steps[usize::from(next)];
    }
    *limit = NonZeroU32::new(amount).map(make);
}

fn row(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    (option, value): (&Declared, &String),
    drafts: &mut HashMap<String, Draft>,
    prompt: &mut ResMut<FilePrompt>,
) {
    let (name, colors) = (&option.name, theme::of(ui));
    widgets::card(ui, rect);
    let inside = rect.shrink2(vec2(8.0, (ROW_HEIGHT - controls::HEIGHT) / 2.0));
    let (inside, reset) = inside.split_left_right_at_x(inside.max.x - controls::HEIGHT);
    let (words, mut control) = inside.split_left_right_at_x(inside.max.x - 226.0);
    control.max.x -= 6.0;
    let words = words.shrink2(vec2(6.0, 0.0));

    let mut chosen = match &option.kind {
        OptionKind::Switch => {
            let sides = [(true, say("engine-option-on")), (false, say("engine-option-off"))];
            let (sides, mut is_on) = (sides.map(|(is_on, label)| (is_on, view.text(label))), value == "true");
            controls::choice(ui, control, name, &sides, &mut is_on).then(|| is_on.to_string())
        }
        OptionKind::Choice(choices) => {
            drop_down::show(ui, control, name, value, choices).map(|it| choices[it].clone())
        }
        OptionKind::Text => {
            let (place, button) = control.split_left_right_at_x(control.max.x - controls::HEIGHT);
            let label = say("engine-option-browse").with("name", name);
            if view.button(label.clone()).icon(icon::FOLDER_OPEN).show(ui, button).clicked() {
                let name = name.clone();
                let set = move |path: PathBuf| SetOption { name, value: path.display().to_string() };
                prompt.ask_to_open(label, FileKind::Any, &view.strings, set);
            }
            typed(ui, place.with_max_x(place.max.x - 6.0), option, value, drafts)
        }
        OptionKind::Number { .. } | OptionKind::Button => typed(ui, control, option, value, drafts),
    };
    if let OptionKind::Number { least, most } = option.kind {
        let is_refused = drafts.get(name).is_some_and(|draft| option.accept(&draft.text).is_none());
        let (range, ink) = match is_refused {
            true => (say("engine-option-refused"), colors.failure),
            false => (say("engine-option-range"), colors.dim_text),
        };
        let range = view.text(range.with("least", least).with("most", most));
        widgets::two_lines(ui, words, (name, 15.0), &range, [colors.text, ink]);
        widgets::describe(ui, words, &format!("{name}, {range}"));
    } else {
        widgets::label(ui, words, Align2::LEFT_CENTER, name, theme::bold(15.0), colors.text);
    }
    let button =
        view.button(say("engine-option-reset").with("name", name)).icon(icon::ARROW_COUNTER_CLOCKWISE);
    if button.enabled(*value != option.default).show(ui, reset).clicked() {
        chosen = Some(option.default.clone());
    }
    if let Some(value) = chosen {
        view.send(SetOption { name: name.clone(), value });
    }
}

/// A field that shows the kept value, except while it is typed in. Returns the value to keep when
/// its text changes.
fn typed(
    ui: &mut Ui,
    rect: Rect,
    option: &Declared,
    value: &str,
    drafts: &mut HashMap<String, Draft>,
) -> Option<String> {
    let name = option.name.as_str();
    let mut draft =
        drafts.remove(name).unwrap_or_else(|| Draft { text: value.to_owned(), before: value.to_owned() });
    let response = controls::named_field(ui, rect, name, [name, ""], &mut draft.text, LONGEST_PATH);
    // Of a refused 2000, the 200 that was typed on the way must not stay.
    let kept = response.changed().then(|| option.accept(&draft.text).unwrap_or_else(|| draft.before.clone()));
    if response.has_focus() {
        drafts.insert(name.to_owned(), draft);
    }
    kept
}

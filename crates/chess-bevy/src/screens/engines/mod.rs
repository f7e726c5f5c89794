//! The Engines screen.

mod adding;
mod options;
mod tuning;

use adding::RemoveEngine;
pub use adding::{AddEngine, Probe};
use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui, vec2};
use egui_phosphor::regular as icon;
pub use tuning::{EditEngine, SetOption, Tuning};

use crate::{
    base::{Question, Questions, Screen, Step, settings::Program, text::say},
    game::session::GameCommand,
    ui::{
        AddView, FileKind, FilePrompt, View,
        kit::{
            controls, rows, widgets,
            widgets::{Fill, cut_top},
        },
        theme::{self, GAP},
    },
};

const LONGEST_PATH: usize = 4_096;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Engines, show)
        .add_view(Screen::EngineOptions, options::show)
        .add_plugins(tuning::plugin)
        .init_resource::<Probe>()
        .add_message::<AddEngine>()
        .add_message::<RemoveEngine>()
        .add_systems(Update, (adding::add, adding::remove).in_set(Step::Command));
}

fn show(
    mut view: View,
    mut probe: ResMut<Probe>,
    (mut prompt, mut questions): (ResMut<FilePrompt>, ResMut<Questions>),
    (mut path, mut arguments): (Local<String>, Local<String>),
) {
    let ui = &mut view.root("engines");
    let mut rest = view.page_header(ui, &view.text(say("engines")), 0.0);
    widgets::paragraph(ui, cut_top(&mut rest, 44.0, 4.0), &view.text(say("engines-explained")));
    let row = cut_top(&mut rest, controls::HEIGHT, GAP);
    let (fields, buttons) = row.split_left_right_at_x(row.max.x - 250.0);
    let (first, second) = fields.split_left_right_at_fraction(0.6);
    let is_left =
        [(first, say("engines-path"), &mut *path), (second, say("engines-arguments"), &mut *arguments)].map(
            |(rect, name, text)| {
                controls::field(
                    ui,
                    rect.with_max_x(rect.max.x - 6.0),
                    &view.strings,
                    &name,
                    text,
                    LONGEST_PATH,
                )
                .lost_focus()
            },
        );
    // A file manager's "copy as path" adds quotes.
    let typed = path.trim().trim_matches(['"', '\'']);
    let can_add = !typed.is_empty() && !probe.is_running();
    let label = if probe.is_running() { say("engines-checking") } else { say("engines-add") };
    let buttons_shown = vec![
        view.button(label).id("add").fill(Fill::Accent).enabled(can_add),
        view.button(if probe.is_running() { say("cancel") } else { say("engines-browse") }),
    ];
    let responses = widgets::button_row(ui, buttons, 6.0, buttons_shown);
    let is_entered = is_left.contains(&true) && ui.input(|input| input.key_pressed(egui::Key::Enter));
    let arguments = arguments.trim().to_owned();
    if can_add && (is_entered || responses[0].clicked()) {
        view.send(AddEngine { path: typed.into(), arguments });
    } else if responses[1].clicked() && probe.is_running() {
        probe.cancel();
    } else if responses[1].clicked() {
        let add = move |path| AddEngine { path, arguments };
        prompt.ask_to_open(say("dialog-engine-title"), FileKind::Any, &view.strings, add);
    }
    view.notices(ui, &mut rest);
    let programs = view.settings.engines.clone();
    rows::list(ui, rest, egui::Id::new("engines"), (programs.len() + 1, 64.0), |ui, rect, index| {
        entry(ui, &mut view, &mut questions, rect, index.checked_sub(1).map(|index| &programs[index]));
    });
}

/// `None` is Tura's own engine.
fn entry(ui: &Ui, view: &mut View, questions: &mut ResMut<Questions>, rect: Rect, program: Option<&Program>) {
    let (colors, name) = (theme::of(ui), program.map(|program| program.name.clone()));
    widgets::card(ui, rect);
    let (text, mut buttons) = rect.shrink2(vec2(16.0, 12.0)).split_left_right_at_x(rect.max.x - 540.0);
    let title = name.clone().unwrap_or_else(|| view.text(say("app-name")));
    let detail = program.map_or_else(|| view.text(say("engines-own")), summary);
    widgets::two_lines(ui, text, (&title, 17.0), &detail, [colors.text, colors.dim_text]);
    widgets::describe(ui, text, &format!("{title}, {detail}"));
    let mut place = |width: f32| {
        buttons.min.x += width + 6.0;
        Rect::from_min_size(buttons.min - vec2(width, 0.0), vec2(width, buttons.height()))
    };
    let is_chosen = view.settings.analysis_engine() == program;
    if view
        .button(say("engines-analyse"))
        .id(("analyse", &name))
        .selected(is_chosen)
        .show(ui, place(160.0))
        .clicked()
    {
        view.settings.analysis.engine.clone_from(&name);
    }
    let reviews = view.button(say("engines-review")).id(("review", &name));
    if reviews.selected(view.settings.review_engine() == program).show(ui, place(150.0)).clicked() {
        view.settings.analysis.reviewer.clone_from(&name);
    }
    let Some(name) = name else { return };
    if view.button(say("engines-play")).id(("play", &name)).show(ui, place(96.0)).clicked() {
        view.send(GameCommand::Challenge(name.clone()));
    }
    let options = view.button(say("engines-options")).id(("options", &name)).icon(icon::SLIDERS_HORIZONTAL);
    if options.show(ui, place(48.0)).clicked() {
        view.send(EditEngine(name.clone()));
    }
    if view
        .button(say("engines-remove"))
        .id(("remove", &name))
        .icon(icon::TRASH)
        .show(ui, place(40.0))
        .clicked()
    {
        let question = Question::new(say("engines-remove-question").with("name", &name));
        questions.ask(question.choice(say("engines-remove"), RemoveEngine(name)));
    }
}

/// What sets it apart from another copy: its changed options, or else its path.
fn summary(program: &Program) -> String {
    let options: Vec<_> = program.options.iter().map(|(name, value)| format!("{name}: {value}")).collect();
    if options.is_empty() { program.path.display().to_string() } else { options.join(", ") }
}

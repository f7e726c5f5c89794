//! The Engines screen.

mod adding;

use adding::RemoveEngine;
pub use adding::{AddEngine, Probe};
use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui, vec2};
use egui_phosphor::regular as icon;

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
        .init_resource::<Probe>()
        .add_message::<AddEngine>()
        .add_message::<RemoveEngine>()
        .add_systems(Update, (adding::add, adding::remove).in_set(Step::Command));
}

fn show(
    mut view: View,
    probe: Res<Probe>,
    (mut prompt, mut questions): (ResMut<FilePrompt>, ResMut<Questions>),
    mut path: Local<String>,
) {
    let ui = &mut view.root("engines");
    let mut rest = view.page_header(ui, &view.text(say("engines")), 0.0);
    widgets::paragraph(ui, cut_top(&mut rest, 44.0, 4.0), &view.text(say("engines-explained")));
    let row = cut_top(&mut rest, controls::HEIGHT, GAP);
    let (field, buttons) = row.split_left_right_at_x(row.max.x - 290.0);
    let field = controls::field(
        ui,
        field.with_max_x(field.max.x - 6.0),
        &view.strings,
        &say("engines-path"),
        &mut path,
        LONGEST_PATH,
    );
    // A file manager's "copy as path" adds quotes.
    let typed = path.trim().trim_matches(['"', '\'']);
    let can_add = !typed.is_empty() && !probe.is_running();
    let label = if probe.is_running() { say("engines-checking") } else { say("engines-add") };
    let buttons_shown = vec![
        view.button(label).id("add").fill(Fill::Accent).enabled(can_add),
        view.button(say("engines-browse")),
    ];
    let responses = widgets::button_row(ui, buttons, 6.0, buttons_shown);
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if can_add && (is_entered || responses[0].clicked()) {
        view.send(AddEngine(typed.into()));
    }
    if responses[1].clicked() {
        prompt.ask_to_open(say("dialog-engine-title"), FileKind::Any, &view.strings, AddEngine);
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
    let (text, mut buttons) = rect.shrink2(vec2(16.0, 12.0)).split_left_right_at_x(rect.max.x - 380.0);
    let title = name.clone().unwrap_or_else(|| view.text(say("app-name")));
    let detail =
        program.map_or_else(|| view.text(say("engines-own")), |program| program.path.display().to_string());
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
        .show(ui, place(170.0))
        .clicked()
    {
        view.settings.analysis.engine.clone_from(&name);
    }
    let Some(name) = name else { return };
    if view.button(say("engines-play")).id(("play", &name)).show(ui, place(136.0)).clicked() {
        view.send(GameCommand::Challenge(name.clone()));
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

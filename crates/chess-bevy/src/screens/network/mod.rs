//! The screen for hosting and joining a game.

mod lobby;

use std::net::SocketAddr;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use chess_net::{Code, PORT, Peer, Role, discovery};
use chess_store::game_setup::Names;
pub use lobby::Lobby;

use crate::{
    base::{Screen, Step, settings::NewGameChoices, text::say},
    game::{NetworkCommand, session::GameCommand},
    ui::{
        AddView, View, game_setup,
        kit::{
            controls::{self, Form},
            rows, widgets,
            widgets::{Button, Fill, columns, cut_bottom, cut_top},
        },
        theme::{self, GAP},
    },
};

const TABS_WIDTH: f32 = 360.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Network, show)
        .init_resource::<Lobby>()
        .add_systems(Update, (lobby::browse, lobby::stop_waiting).in_set(Step::Follow));
}

fn show(
    mut view: View,
    mut lobby: ResMut<Lobby>,
    mut number_text: Local<String>,
    mut addresses: Local<(String, String)>,
) {
    let ui = &mut view.root("network");
    let mut rest = view.page_header(ui, &view.text(say("network-title")), TABS_WIDTH);
    view.notices(ui, &mut rest);
    let command = if let Some(peer) = view.network.waiting() {
        waiting(ui, &view, rest, peer, &mut addresses).then_some(NetworkCommand::Cancel)
    } else {
        let tabs = [(false, view.text(say("network-host"))), (true, view.text(say("network-join")))];
        controls::choice(ui, view.header_corner(TABS_WIDTH), "tab", &tabs, &mut lobby.is_joining);
        if lobby.is_joining {
            join(ui, &mut view, rest, &mut lobby)
        } else {
            host(ui, &mut view, rest, &mut lobby.port, &mut number_text)
        }
    };
    if let Some(command) = command {
        view.send(GameCommand::Network(command));
    }
}

fn host(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    port: &mut String,
    number_text: &mut String,
) -> Option<NetworkCommand> {
    let read = |text: &str| if text.trim().is_empty() { Some(PORT) } else { text.trim().parse().ok() };
    let first_card = |mut form: Form, choices: &mut NewGameChoices| {
        game_setup::side(&mut form, choices);
        form.field(say("name-own"), &mut choices.name, Names::MAX_CHARS);
        let name = say("network-port").number("port", PORT);
        let place = form.row(
            &if read(port).is_some() { name.clone() } else { say("network-bad-port") },
            controls::HEIGHT,
        );
        controls::field(form.ui, place, form.strings, &name, port, 5);
        widgets::paragraph(form.ui, form.rest, &form.strings.get(&say("network-host-explained")));
        read(port).is_some()
    };
    if !game_setup::choose(ui, view, rect, number_text, say("network-invite"), first_card) {
        return None;
    }
    Some(NetworkCommand::Host(
        ([0, 0, 0, 0], read(port)?).into(),
        Code::random(),
        Box::new(view.settings.new_game.network_terms()),
    ))
}

fn join(ui: &mut Ui, view: &mut View, rect: Rect, lobby: &mut Lobby) -> Option<NetworkCommand> {
    let [left, right] = columns(rect.with_max_y(rect.max.y.min(rect.min.y + 506.0)), GAP);
    let is_picked = nearby(ui, view, left, lobby);
    let (mut form, mut name) = (Form::on_card(ui, &view.strings, right), view.settings.new_game.name.clone());
    form.field(say("network-address"), &mut lobby.address, 260);
    let field = form.field(say("network-code"), &mut lobby.code, 12);
    let is_entered = controls::is_entered(&field);
    if is_picked {
        field.request_focus();
    }
    form.field(say("name-own"), &mut name, Names::MAX_CHARS);
    let code = lobby.code.parse().ok().filter(|_| !lobby.address.trim().is_empty());
    let place = cut_top(&mut form.rest, 48.0, 0.0);
    let is_clicked = view
        .button(say("network-connect"))
        .fill(Fill::Accent)
        .enabled(code.is_some())
        .show(ui, place)
        .clicked();
    if name != view.settings.new_game.name {
        view.settings.new_game.name = name;
    }
    code.filter(|_| is_clicked || is_entered).map(|code| NetworkCommand::Join(lobby.address.clone(), code))
}

/// Returns whether a game was picked.
fn nearby(ui: &mut Ui, view: &View, rect: Rect, lobby: &mut Lobby) -> bool {
    let (mut form, games) = (Form::on_card(ui, &view.strings, rect), lobby.nearby());
    let height = form.rest.height() - 26.0;
    let list = form.row(&say("network-nearby"), height);
    if games.is_empty() {
        widgets::paragraph(ui, list, &view.text(say("network-none-nearby")));
    }
    let mut is_picked = false;
    rows::list(ui, list, egui::Id::new("nearby"), (games.len(), 60.0), |ui, rect, index| {
        let (game, address) = (&games[index], games[index].address.to_string());
        let name = if game.name.is_empty() { view.text(say("tag-person")) } else { game.name.clone() };
        let button =
            Button::new(name).id(index).detail(Some(address.clone())).selected(lobby.address == address);
        if button.show(ui, rect).clicked() {
            lobby.address = address;
            is_picked = true;
        }
    });
    is_picked
}

/// `addresses` keeps those at which a host can be reached, for the one at which it listens.
/// Returns whether the wait was cancelled.
fn waiting(ui: &Ui, view: &View, rect: Rect, peer: &Peer, addresses: &mut (String, String)) -> bool {
    let colors = theme::of(ui);
    let card = Rect::from_center_size(rect.center(), vec2(620.0, rect.height().min(340.0)));
    widgets::card(ui, card);
    let mut rest = card.shrink(20.0);
    let cancel = cut_bottom(&mut rest, 44.0, GAP);
    let mut line = |text: &str, height, font, color| {
        widgets::label(ui, cut_top(&mut rest, height, 0.0), Align2::CENTER_CENTER, text, font, color)
    };
    if peer.role() == Role::Host {
        if addresses.0 != peer.address() {
            let own = peer.address().parse().map(discovery::reachable_at).unwrap_or_default();
            *addresses = (
                peer.address().to_owned(),
                own.iter().take(3).map(SocketAddr::to_string).collect::<Vec<_>>().join(", "),
            );
        }
        let code = peer.code().to_string();
        line(&view.text(say("network-waiting")), 36.0, theme::bold(20.0), colors.text);
        line(&view.text(say("network-tell-code")), 28.0, theme::regular(15.0), colors.dim_text);
        line(&format!("{} {}", &code[..3], &code[3..]), 96.0, theme::bold(64.0), colors.accent_text);
        line(&view.text(say("network-tell-address")), 28.0, theme::regular(15.0), colors.dim_text);
        line(&addresses.1, 32.0, theme::bold(17.0), colors.text);
    } else {
        line(
            &view.text(say("network-connecting").with("address", peer.address())),
            150.0,
            theme::bold(20.0),
            colors.text,
        );
        line(&view.text(say("network-connecting-why")), 28.0, theme::regular(15.0), colors.dim_text);
    }
    view.button(say("cancel")).show(ui, cancel.shrink2(vec2(190.0, 0.0))).clicked()
}

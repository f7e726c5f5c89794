//! The name of the game, and the buttons for the profile, the language, help, settings and quitting.

use bevy_egui::egui::{Align2, Rect, RectAlign, Response, Ui, vec2};
use chess_core::{Color as Side, Piece, PieceKind};
use egui_phosphor::regular as icon;

use crate::{
    base::{
        Go, Screen,
        text::{Locale, say},
    },
    game::Quit,
    player::profiles::ProfileCommand,
    ui::{
        Action, View,
        kit::{
            tile::{Chip, Picture},
            widgets,
            widgets::Button,
        },
        more_menu, players, theme,
    },
};

const BUTTON_HEIGHT: f32 = 42.0;
const GAP: f32 = 8.0;
const WIDEST_NAME: f32 = 200.0;
/// The rest are on the Profiles screen.
const MOST_PROFILES_LISTED: usize = 8;

pub(super) fn show(ui: &Ui, view: &mut View, rect: Rect) {
    let logo = logo(ui, view, rect);
    let chip = |icon, label| Chip { picture: Picture::Icon(icon, None), label };
    let own = view.in_use.profile();
    let profile = Chip { picture: Picture::Face(own.face()), label: players::profile_name(view, own) };
    let chips = [
        chip(icon::TRANSLATE, view.strings.locale.own_name().to_owned()),
        chip(icon::QUESTION, view.text(say("help"))),
        chip(icon::GEAR_SIX, view.text(say("settings"))),
        chip(icon::SIGN_OUT, view.text(say("quit"))),
    ];
    let name_width = profile.width(ui).min(WIDEST_NAME);
    let mut widths = chips.each_ref().map(|chip| chip.width(ui));
    let total =
        |widths: &[f32]| name_width + Chip::CARET_WIDTH + widths.iter().map(|it| it + GAP).sum::<f32>();
    // Where the words do not fit, the last buttons keep their icons alone.
    for index in (0..widths.len()).rev() {
        if total(&widths) > rect.max.x - logo.max.x - 2.0 * GAP {
            widths[index] = BUTTON_HEIGHT;
        }
    }
    let mut corner = rect.right_center() - vec2(total(&widths), BUTTON_HEIGHT / 2.0);
    let mut next = |width: f32| {
        corner.x += width + GAP;
        Rect::from_min_size(corner - vec2(width + GAP, 0.0), vec2(width, BUTTON_HEIGHT))
    };

    let place = next(name_width + Chip::CARET_WIDTH);
    let name = view.text(say("profile-button").with("name", &profile.label));
    let button = profile.show_with_caret(ui, place, profile.button().id("profile").named(name));
    let [language, help, settings, quit] = std::array::from_fn(|index| {
        let (chip, place) = (&chips[index], next(widths[index]));
        match chip.picture {
            Picture::Icon(icon, _) if widths[index] == BUTTON_HEIGHT => {
                Button::new(chip.label.clone()).id(index).icon(icon).show(ui, place)
            }
            _ => chip.show(ui, place, chip.button().id(index)),
        }
    });
    profiles(view, &button);
    languages(view, &language);
    for (button, screen) in [(help, Screen::Help), (settings, Screen::Settings)] {
        if button.clicked() {
            view.send(Go::To(screen));
        }
    }
    if quit.clicked() {
        view.send(Quit::IfSafe);
    }
}

/// Returns the place of the name.
fn logo(ui: &Ui, view: &View, rect: Rect) -> Rect {
    let side = rect.height();
    widgets::piece(
        ui,
        Rect::from_min_size(rect.min, vec2(side, side)),
        Piece::new(Side::White, PieceKind::Rook),
    );
    let (place, name) = (rect.with_min_x(rect.min.x + side + GAP), view.text(say("app-name")));
    widgets::label(
        ui,
        place,
        Align2::LEFT_CENTER,
        &name,
        theme::bold((side * 0.7).round()),
        theme::of(ui).text,
    )
}

fn profiles(view: &mut View, button: &Response) {
    more_menu::popup(button, RectAlign::BOTTOM_START, |ui| {
        let all: Vec<_> = view.in_use.among.present().take(MOST_PROFILES_LISTED).cloned().collect();
        for profile in &all {
            let chip =
                Chip { picture: Picture::Face(profile.face()), label: players::profile_name(view, profile) };
            let button =
                chip.button().id(profile.id.as_str()).selected(profile.id == view.in_use.profile().id);
            if entry(ui, &chip, button) {
                view.send(ProfileCommand::Switch(profile.id.clone()));
            }
        }
        let chip =
            Chip { picture: Picture::Icon(icon::USER_PLUS, None), label: view.text(say("profiles-open")) };
        if entry(ui, &chip, chip.button()) {
            view.send(Go::To(Screen::Profiles));
        }
    });
}

fn languages(view: &mut View, button: &Response) {
    more_menu::popup(button, RectAlign::BOTTOM_START, |ui| {
        for locale in Locale::all() {
            let chip =
                Chip { picture: Picture::Icon(icon::TRANSLATE, None), label: locale.own_name().to_owned() };
            if entry(ui, &chip, chip.button().selected(locale == view.strings.locale)) {
                view.send(Action::SetLanguage(Some(locale)));
            }
        }
    });
}

fn entry(ui: &mut Ui, chip: &Chip, button: Button) -> bool {
    let (_, rect) = ui.allocate_space(vec2(270.0, BUTTON_HEIGHT + 4.0));
    let is_chosen = chip.show(ui, rect.shrink2(vec2(0.0, 2.0)), button).clicked();
    if is_chosen {
        ui.close();
    }
    is_chosen
}

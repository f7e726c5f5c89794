//! What every screen is handed.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, egui};
use chess_store::results::{Results, Totals};
use egui_phosphor::regular as icon;

use super::{Action, Overlay, theme};
use crate::{
    base::{
        Go, Notices, ReadRule, Tone,
        profiles::InUse,
        settings::{Mode, Settings},
        storage::Stored,
        text::{Phrase, Strings, say},
    },
    game::{
        Network,
        analysis::Analysis,
        files::{FileCommand, Listing},
        session::{GameCommand, NewGame, Session, even_match},
    },
    player::repertoires::Repertoires,
    ui::{
        kit::{
            diagram::Diagram,
            widgets,
            widgets::{Banner, Button},
        },
        layout::Layout,
        theme::BoardColors,
    },
};

/// What every screen reads, and where it sends what the player asks for.
#[derive(SystemParam)]
pub struct View<'w, 's> {
    pub context: Single<'w, 's, &'static mut EguiContext>,
    pub layout: Res<'w, Layout>,
    pub strings: Res<'w, Strings>,
    pub session: Res<'w, Session>,
    /// Changed in place: a second egui pass has no input, and so changes nothing twice.
    pub settings: ResMut<'w, Settings>,
    pub notices: Res<'w, Notices>,
    pub network: Res<'w, Network>,
    pub overlay: Res<'w, Overlay>,
    pub analysis: Res<'w, Analysis>,
    pub results: Res<'w, Stored<Results>>,
    pub repertoires: Res<'w, Stored<Repertoires>>,
    pub in_use: InUse<'w>,
    listing: Res<'w, Listing>,
    commands: Commands<'w, 's>,
}

impl View<'_, '_> {
    /// A `Ui` over the whole window.
    pub fn root(&mut self, name: &str) -> egui::Ui {
        let ctx = self.context.get_mut();
        let builder =
            egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
        egui::Ui::new(ctx.clone(), egui::Id::new(name), builder)
    }

    pub fn text(&self, phrase: Phrase) -> String {
        self.strings.get(&phrase)
    }

    pub fn button(&self, phrase: Phrase) -> Button {
        Button::new(self.strings.get(&phrase)).detail(self.strings.detail(&phrase))
    }

    pub fn board_colors(&self) -> BoardColors {
        BoardColors::of(self.settings.board)
    }

    /// The main board's place and colours.
    pub fn board(&self) -> Diagram {
        Diagram { rect: self.layout.board(), bottom: self.layout.bottom, colors: self.board_colors() }
    }

    pub fn notation(&self) -> chess_core::Notation {
        self.settings.notation.in_locale(self.strings.locale)
    }

    pub fn own_totals(&self) -> Totals<'_> {
        self.results.totals_of(self.in_use.profile())
    }

    /// Somebody who has only just learned to play is spared ratings, codes and names of openings.
    pub fn is_novice(&self) -> bool {
        const FIRST_GAMES: usize = 5;
        self.in_use.profile().experience == Some(chess_store::profiles::Experience::NeverPlayed)
            && self.own_totals().0.len() < FIRST_GAMES
    }

    /// The level of the next game against the computer.
    pub fn chosen_level(&self) -> chess_ai::Level {
        let choices = &self.settings.new_game;
        if choices.is_even_match { even_match(self.own_totals().rating()).0 } else { choices.level() }
    }

    pub fn start_chosen(&mut self, mode: Mode) {
        let game = NewGame::as_chosen(&self.settings.new_game, mode);
        let game = if self.settings.new_game.is_even_match {
            game.evenly_matched(self.own_totals().rating())
        } else {
            game
        };
        self.send(GameCommand::Start(game));
    }

    /// It takes effect in the next frame.
    pub fn send(&mut self, message: impl Message) {
        self.commands.write_message(message);
    }

    /// Shows the notices at the bottom of `rest`, which shrinks.
    pub fn notices(&mut self, ui: &egui::Ui, rest: &mut egui::Rect) {
        // A file of several games shows its progress in its own list.
        if let Some(share) = self.listing.progress().filter(|_| self.listing.source.is_none()) {
            let place = widgets::cut_bottom(rest, 52.0, theme::GAP);
            let label = self.text(say("file-reading"));
            if widgets::progress(ui, place, &label, share, self.button(say("cancel")).id("stop reading")) {
                self.send(FileCommand::StopReading);
            }
        }
        let lasting = self.notices.unsaved.iter().map(|notice| (notice, false, false));
        let passing = self.notices.current.iter().chain(&self.notices.set_aside);
        // Beside the board the next move clears a notice. On a page nothing would.
        let is_page = !self.layout.shows_board;
        let passing = passing.map(|notice| (notice, is_page || notice.tone == Tone::Failure, false));
        let repair =
            self.notices.repairs.first().map(|notice| (notice, true, self.notices.repairs.len() > 1));
        for (index, (notice, can_close, has_next)) in lasting.chain(repair).chain(passing).enumerate() {
            let width = rest.width() - if can_close { 22.0 } else { 0.0 };
            let mut banner = Banner::of(ui, &self.strings, notice, width);
            banner.has_link |= has_next;
            // One that has no room waits until another is closed.
            if index > 0 && banner.height() > rest.height() {
                break;
            }
            let card = banner.show_at_bottom(ui, rest, &format!("notice {index}"));
            if let Some(rule) = notice.rule
                && Banner::link(ui, card, &self.strings.get(&say("read-rule")))
            {
                self.commands.write_message(ReadRule(rule));
            }
            if has_next && Banner::link(ui, card, &self.strings.get(&say("repair-next"))) {
                self.commands.write_message(Action::NextRepair);
            }
            let corner = card.right_top();
            let place = egui::Rect::from_min_size(corner + egui::vec2(-34.0, 6.0), egui::Vec2::splat(28.0));
            let close = Button::new(self.strings.get(&say("close"))).id(("close", index)).icon(icon::X);
            if can_close && close.show(ui, place).clicked() {
                self.commands.write_message(Action::CloseNotices);
            }
        }
    }

    /// The same for a page of reading, where a game's passing notice can wait but trouble cannot.
    pub fn urgent_notices(&mut self, ui: &egui::Ui, rest: &mut egui::Rect) {
        let has_failed = self.notices.current.as_ref().is_some_and(|notice| notice.tone == Tone::Failure);
        if has_failed || self.notices.unsaved.is_some() || self.listing.progress().is_some() {
            self.notices(ui, rest);
        }
    }

    /// The button that leads to the worksheet, at the top of the page and left of `right`.
    pub fn worksheet_button(&self, ui: &egui::Ui, right: f32) -> bool {
        let corner = egui::pos2(right - 44.0, self.layout.panel.min.y);
        let place = egui::Rect::from_min_size(corner, egui::Vec2::splat(44.0));
        self.button(say("sheet-ellipsis")).icon(icon::PRINTER).show(ui, place).clicked()
    }

    /// Whether Enter was pressed with no control or dialog to take it, which asks for the main action.
    pub fn is_entered(&self, ui: &egui::Ui) -> bool {
        !self.overlay.has_focus && !self.overlay.is_open && ui.input(|it| it.key_pressed(egui::Key::Enter))
    }

    pub fn back_arrow(&mut self, ui: &egui::Ui, rect: egui::Rect) {
        if self.button(say("back")).icon(icon::ARROW_LEFT).show(ui, rect).clicked() {
            self.send(Go::Back);
        }
    }

    /// The right end of a page's header, for the page's own buttons.
    pub fn header_corner(&self, width: f32) -> egui::Rect {
        let corner = self.layout.panel.right_top();
        egui::Rect::from_two_pos(corner, corner + egui::vec2(-width, 44.0))
    }

    /// Shows a page's Back button and title, and returns the space under them.
    pub fn page_header(&mut self, ui: &egui::Ui, title: &str, title_margin: f32) -> egui::Rect {
        let mut rest = self.layout.panel;
        let header = widgets::cut_top(&mut rest, 44.0, 16.0);
        let (back, heading) = header.split_left_right_at_x(header.min.x + 52.0);
        self.back_arrow(ui, back);
        let heading = heading.with_min_x(heading.min.x + 20.0).with_max_x(heading.max.x - title_margin);
        widgets::label(ui, heading, egui::Align2::LEFT_CENTER, title, theme::bold(26.0), theme::of(ui).text);
        rest
    }
}

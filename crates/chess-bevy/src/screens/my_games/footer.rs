//! The count of games, and the buttons that act on the ticked ones.

use bevy_egui::egui::{Align2, Rect, Ui};
use chess_store::games::Format;

use super::Sources;
use crate::{
    base::{
        Revision,
        text::{
            Phrase,
            collections::{figure, games},
            say,
        },
    },
    player::{
        collections::GameAddress,
        games::ListedGame,
        review::BacklogCommand,
        search::{Found, GameSet, GameTable, TableCommand},
    },
    ui::{FilePrompt, View, kit::widgets, theme},
};

const BUTTON_WIDTH: f32 = 140.0;
/// More games of a collection than this are not offered for review: they would take days.
const MOST_REVIEWS: usize = 1_000;

#[derive(Default)]
pub struct Footer {
    /// How many of My games await a review, for these rows, ticks and reviews.
    unreviewed: Option<((Revision, usize, usize), usize)>,
}

impl Footer {
    pub fn show(
        &mut self,
        ui: &Ui,
        view: &mut View,
        rect: Rect,
        (table, sources): (&GameTable, &Sources),
        prompt: &mut FilePrompt,
    ) {
        let (none, ticked) = (Found::default(), table.ticks.count());
        let found = table.rows.found().unwrap_or(&none);
        let waiting = || {
            let is_waiting = |it: &&ListedGame| {
                table.is_meant(it.id)
                    && it.facts.is_reviewable()
                    && sources.accuracies.of(it.facts.fingerprint).is_none()
            };
            found.own_games().filter(is_waiting)
        };
        let state = (table.rows.revision, ticked, sources.accuracies.games());
        self.unreviewed.take_if(|(counted_for, _)| *counted_for != state);
        let (is_listing, can_restore, reviews) = match &table.set {
            GameSet::MyGames => (
                sources.my_games.is_listing(),
                sources.my_games.can_restore(),
                self.unreviewed.get_or_insert_with(|| (state, waiting().count())).1,
            ),
            GameSet::Collection(name) => (
                false,
                sources.collections.can_restore_games(name),
                if ticked <= MOST_REVIEWS { ticked } else { 0 },
            ),
        };
        let is_free = !sources.is_transferring();
        let export = if ticked == 0 && found.len() == found.total {
            say("library-export-all")
        } else {
            say("library-export-shown")
        };
        let mut buttons = vec![
            view.button(say("library-restore")).enabled(can_restore),
            view.button(export).id("export").enabled(is_free && !found.is_empty() && !is_listing),
            view.button(say("library-delete")).enabled(ticked > 0),
        ];
        if reviews > 0 && sources.backlog.progress().is_none() {
            buttons.insert(0, view.button(say("review-shown").number("count", reviews)).id("review"));
        }
        let (words, row) = rect.split_left_right_at_x(rect.max.x - BUTTON_WIDTH * buttons.len() as f32);
        if table.rows.found().is_some() {
            let count = view.text(count(view, found, ticked, is_listing));
            widgets::line(
                ui,
                words,
                Align2::LEFT_CENTER,
                &count,
                theme::regular(15.0),
                theme::of(ui).dim_text,
            );
            widgets::announce(ui, words, "games", &count);
        }
        // Counted from the right.
        match widgets::button_row(ui, row, 6.0, buttons).iter().rev().position(|it| it.clicked()) {
            Some(0) => view.send(TableCommand::Delete),
            Some(1) => {
                prompt
                    .ask_to_write(&[Format::Pgn], None, &view.strings, |path, _| TableCommand::Export(path));
            }
            Some(2) => view.send(TableCommand::Restore),
            Some(_) if table.set == GameSet::MyGames => {
                view.send(BacklogCommand::Add(
                    waiting().map(|it| GameAddress::File(it.file.clone())).collect(),
                ));
            }
            Some(_) => view.send(TableCommand::Review),
            None => {}
        }
    }
}

fn count(view: &View, found: &Found, ticked: usize, is_listing: bool) -> Phrase {
    let part = |phrase: Phrase, part, whole| {
        phrase.with("part", figure(part, &view.strings)).with("whole", figure(whole, &view.strings))
    };
    match found.len() {
        shown if ticked > 0 => part(say("library-count-ticked"), ticked, shown),
        _ if is_listing => say("open-reading").number("count", found.total),
        shown if shown == found.total => games(shown, &view.strings),
        shown => part(say("library-count-shown"), shown, found.total),
    }
}

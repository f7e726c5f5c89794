//! Naming a collection, and saying whose online games to fetch.

use bevy_egui::egui::{Response, Ui, vec2};
use chess_net::fetch::{Account, Site};

use crate::{
    base::text::{Phrase, collections, say},
    player::collections::{CollectionCommand, Collections},
    ui::{
        View,
        dialog::{self, Answer},
        kit::{
            controls::{self, Form},
            widgets,
        },
        theme,
    },
};

const LONGEST_NAME: usize = 80;
const NOT_IN_NAMES: &str = "/\\:*?\"<>|";

pub struct Dialog {
    purpose: Purpose,
    text: String,
    /// Why the text was not taken.
    refusal: Option<Phrase>,
    /// The field is to take the keyboard.
    wants_focus: bool,
}

enum Purpose {
    /// With the name that the collection has, unless it is new.
    Naming(Option<String>),
    Fetching {
        site: Site,
        is_own: bool,
    },
}

impl Dialog {
    pub fn naming(name: Option<String>) -> Dialog {
        Dialog {
            text: name.clone().unwrap_or_default(),
            purpose: Purpose::Naming(name),
            refusal: None,
            wants_focus: true,
        }
    }

    pub fn fetching() -> Dialog {
        Dialog { purpose: Purpose::Fetching { site: Site::Lichess, is_own: true }, ..Dialog::naming(None) }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, view: &mut View, collections: &Collections) -> bool {
        let (title, agreement) = match self.purpose {
            Purpose::Naming(None) => (say("collection-new-title"), say("collection-create")),
            Purpose::Naming(Some(_)) => (say("collection-rename-title"), say("collection-rename")),
            Purpose::Fetching { .. } => (say("fetch-title"), say("fetch")),
        };
        dialog::show(view, title, agreement, self, Dialog::body, |dialog, view| {
            dialog.refusal = dialog.command(collections).map(|command| view.send(command)).err();
            dialog.wants_focus = true;
            dialog.refusal.is_none()
        })
    }

    fn command(&self, all: &Collections) -> Result<CollectionCommand, Phrase> {
        let name = self.text.trim().to_owned();
        let old = match &self.purpose {
            &Purpose::Fetching { site, is_own } => {
                let account =
                    Account::new(site, &name).map_err(|error| collections::fetching(site, &error))?;
                return Ok(CollectionCommand::Fetch { account, is_own });
            }
            Purpose::Naming(old) => old,
        };
        let mut others = all.all().iter().filter(|entry| Some(&entry.name) != old.as_ref());
        if name.is_empty() || name.contains(|letter| NOT_IN_NAMES.contains(letter)) {
            Err(say("collection-bad-name"))
        } else if others.any(|entry| entry.name.to_lowercase() == name.to_lowercase()) {
            Err(say("dialog-name-taken"))
        } else {
            Ok(match old.clone() {
                Some(old) if old == name => CollectionCommand::List,
                Some(old) => CollectionCommand::Rename(old, name),
                None => CollectionCommand::Create(name),
            })
        }
    }

    fn body(&mut self, ui: &mut Ui, view: &View) -> Answer {
        let height = if matches!(self.purpose, Purpose::Naming(_)) { 104.0 } else { 270.0 };
        let (_, rest) = ui.allocate_space(vec2(dialog::WIDTH, height));
        let mut form = Form { ui, strings: &view.strings, rest };
        let field = match &mut self.purpose {
            Purpose::Naming(_) => form.field(say("collection-name"), &mut self.text, LONGEST_NAME),
            Purpose::Fetching { site, is_own } => {
                form.worded_choice(say("fetch-site"), &Site::ALL.map(|it| (it, it.name().to_owned())), site);
                let field = form.field(say("fetch-name"), &mut self.text, 200);
                form.switch(say("fetch-own"), is_own);
                field
            }
        };
        let mut rest = form.rest;
        self.refusal.take_if(|_| field.changed());
        let (note, ink) = match (&self.refusal, &self.purpose) {
            (Some(refusal), _) => (view.strings.get(refusal), theme::of(ui).failure),
            (_, Purpose::Fetching { .. }) => (view.text(say("fetch-note")), theme::of(ui).dim_text),
            _ => (String::new(), theme::of(ui).text),
        };
        let place = widgets::wrapped(ui, &mut rest, &note, theme::regular(15.0), ink);
        widgets::announce(ui, place, "collection dialog", &note);
        self.answer(ui, &field)
    }

    fn answer(&mut self, ui: &Ui, field: &Response) -> Answer {
        let is_entered = controls::is_entered(field);
        // A dialog's first pass only measures it, and takes no focus.
        if self.wants_focus && !ui.is_sizing_pass() {
            self.wants_focus = false;
            field.request_focus();
        }
        if is_entered { Answer::Agreed } else { Answer::None }
    }
}

//! A game in words, for its row and its preview.

use chess_core::{Color as Side, GameResult};
use chess_store::{collections::Row, games::Summary};

use crate::{
    base::{
        opening::OpeningName,
        text::{chess, say},
    },
    player::{games::ListedGame, review::Accuracies},
    ui::View,
};

pub struct Cells {
    pub names: [String; 2],
    pub ratings: [String; 2],
    /// It stands in place of the players, for an analysis.
    pub title: Option<String>,
    pub result: String,
    /// The same in words.
    pub ending: String,
    /// Whether the profile has won it, if it has won or lost.
    pub is_won: Option<bool>,
    pub date: String,
    pub event: Option<String>,
    /// From the whole name down to the code.
    pub opening: Vec<String>,
    pub moves: usize,
    pub accuracy: Option<String>,
    pub is_aided: bool,
}

/// That of the profile's side, or else of both.
pub fn accuracy(view: &View, figures: [Option<u8>; 2], own: Option<Side>) -> Option<String> {
    Some(view.text(match (own, figures) {
        (Some(side), _) => say("review-accuracy").number("percent", figures[side.index()]?),
        (None, [white, black]) => say("review-accuracies").number("white", white?).number("black", black?),
    }))
}

impl Cells {
    pub fn of(view: &View, (row, listed): (Row, Option<&ListedGame>), accuracies: &Accuracies) -> Cells {
        let facts = listed.map(|game| &game.facts);
        let summary = facts.map(|it| &it.summary);
        let own = facts.and_then(|it| it.side_of(view.in_use.profile()));
        let name = |side: Side| match (summary.map(|it| it.opponent), row.names[side.index()]) {
            (Some(opponent), _)
                if let Some(level) = opponent.level().filter(|_| opponent.side() == Some(side)) =>
            {
                view.text(chess::with_level(say("level-name"), level))
            }
            (_, Some(name)) => name.to_owned(),
            _ if own == Some(side) => view.text(say("player-you")),
            _ => view.text(chess::side(side)),
        };
        let is_titled = |it: &&Summary| it.title.is_some() || (it.is_analysis && row.names == [None; 2]);
        let is_won = own.and_then(|own| match row.result {
            Some(GameResult::Win(winner)) => Some(winner == own),
            _ => None,
        });
        let ending = match (row.result, is_won) {
            (None, _) => say("open-unfinished"),
            (Some(GameResult::Draw), _) => say("score-draw"),
            (_, Some(true)) => say("score-win"),
            (_, Some(false)) => say("score-loss"),
            (Some(GameResult::Win(Side::White)), _) => say("library-white-won"),
            (Some(GameResult::Win(Side::Black)), _) => say("library-black-won"),
        };
        let opening = row.opening.map(|it| OpeningName { eco: it.eco, english: it.english });
        let forms = |it: OpeningName| [it.title(&view.strings), it.short_title(&view.strings), it.eco.into()];
        Cells {
            names: Side::ALL.map(name),
            ratings: row.ratings.map(|rating| rating.map(|it| it.to_string()).unwrap_or_default()),
            title: summary.filter(is_titled).map(|it| view.text(chess::players(it))),
            result: row.result.map_or("…".to_owned(), chess::result_sign),
            ending: view.text(ending),
            is_won,
            date: row.date.map(|date| date.to_string()).unwrap_or_default(),
            event: row.event.map(str::to_owned),
            opening: opening.into_iter().flat_map(forms).collect(),
            moves: row.moves,
            accuracy: facts.and_then(|it| accuracy(view, accuracies.of(it.fingerprint)?, own)),
            is_aided: facts.is_some_and(|it| it.is_aided),
        }
    }

    /// With the rating, if there is one.
    pub fn player(&self, side: Side) -> String {
        let (name, rating) = (&self.names[side.index()], &self.ratings[side.index()]);
        if rating.is_empty() { name.clone() } else { format!("{name} ({rating})") }
    }

    /// All but the players, a line for each.
    pub fn details(&self, view: &View) -> Vec<String> {
        let length = view.text(say("open-length").number("count", self.moves));
        let lines = [
            Some(format!("{} · {length}", self.ending)),
            self.opening.first().cloned(),
            self.event.clone(),
            Some(self.date.clone()).filter(|date| !date.is_empty()),
            self.accuracy.clone(),
            self.is_aided.then(|| view.text(say("mark-aided"))),
        ];
        lines.into_iter().flatten().collect()
    }

    pub fn spoken(&self, view: &View) -> String {
        let players =
            say("players").with("white", self.player(Side::White)).with("black", self.player(Side::Black));
        format!(
            "{}. {}",
            self.title.clone().unwrap_or_else(|| view.text(players)),
            self.details(view).join(". ")
        )
    }
}

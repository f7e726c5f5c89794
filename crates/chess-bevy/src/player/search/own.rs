//! What only My games knows, and so tests by itself: a game's kind, and the side that the profile had.

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use chess_core::{Color, GameResult};
use chess_store::{
    collections::{FilterPart, Outcome, PlayedOpening, PlayerPage, Tally},
    profiles::Profile,
};

use super::{Found, Search, Who, criteria::why_empty};
use crate::{
    base::text::{Phrase, Strings},
    player::games::{ListedGame, folded, with_words},
};

/// The games that pass, or else why none does.
pub(super) fn select(
    all: &[Arc<ListedGame>],
    search: &Search,
    (profile, strings): (&Profile, &Strings),
) -> (Vec<Arc<ListedGame>>, Option<Phrase>) {
    let (mut games, mut reason) = (all.to_vec(), None);
    let mut keep = |part, passes: &mut dyn FnMut(&ListedGame) -> bool| {
        let before = games.len();
        games.retain(|game| passes(game));
        if games.is_empty() && before > 0 {
            reason = Some(why_empty(part, before));
        }
    };
    keep(None, &mut |game| search.kind.admits(&game.facts));
    keep(Some(FilterPart::Text), &mut with_words(&search.words, strings));
    if search.who == Who::Own {
        let side = |game: &ListedGame| game.facts.side_of(profile);
        keep(Some(FilterPart::Player), &mut |game| side(game).is_some());
        keep(Some(FilterPart::Color), &mut |game| search.color.is_none_or(|it| side(game) == Some(it)));
        keep(Some(FilterPart::Outcome), &mut |game| {
            let outcome = match game.facts.summary.result {
                None => Outcome::Unfinished,
                Some(GameResult::Draw) => Outcome::Draw,
                Some(GameResult::Win(winner)) if side(game) == Some(winner) => Outcome::Win,
                Some(GameResult::Win(_)) => Outcome::Loss,
            };
            search.outcome.is_none_or(|wanted| wanted == outcome)
        });
    }
    (games, reason)
}

/// The people whose names hold the text, the busiest first.
pub(super) fn players(games: &[Arc<ListedGame>], text: &str, most: usize) -> Vec<(String, usize)> {
    let (text, mut counts) = (folded(text.trim()), HashMap::<String, (String, usize)>::new());
    for name in games.iter().flat_map(|game| game.facts.summary.names.iter().flatten()) {
        counts.entry(name.to_lowercase()).or_insert_with(|| (name.clone(), 0)).1 += 1;
    }
    let mut names: Vec<_> = counts.into_values().filter(|(name, _)| folded(name).contains(&text)).collect();
    names.sort_by(|a, b| (b.1, &a.0).cmp(&(a.1, &b.0)));
    names.truncate(most);
    names
}

/// The profile's page. Its games have it under any name, or none.
pub(super) fn page(found: &Found, profile: &Profile) -> PlayerPage {
    let mut page = PlayerPage::default();
    for (row, listed) in (0..found.len()).filter_map(|index| found.row(index)) {
        let Some(side) = listed.and_then(|it| it.facts.side_of(profile)) else { continue };
        count(&mut page.tallies[side.index()], row.result);
        if let Some(date) = row.date {
            let (first, last) = page.dates.unwrap_or((date, date));
            page.dates = Some((first.min(date), last.max(date)));
        }
        let Some(opening) = row.opening else { continue };
        let family = opening.english.split(':').next().unwrap_or_default();
        let played = entry(
            &mut page.openings[side.index()],
            |it| it.family == family,
            || PlayedOpening { family: family.to_owned(), tally: Tally::default(), lines: Vec::new() },
        );
        count(&mut played.tally, row.result);
        let new_line = || (opening.eco.to_owned(), opening.english.to_owned(), Tally::default());
        count(&mut entry(&mut played.lines, |it| it.1 == opening.english, new_line).2, row.result);
    }
    for openings in &mut page.openings {
        openings.sort_by_key(|it| Reverse(it.tally.games));
        openings.iter_mut().for_each(|it| it.lines.sort_by_key(|line| Reverse(line.2.games)));
    }
    page
}

fn entry<T>(list: &mut Vec<T>, is_it: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> &mut T {
    let place = list.iter().position(is_it).unwrap_or(list.len());
    if place == list.len() {
        list.push(new());
    }
    &mut list[place]
}

fn count(tally: &mut Tally, result: Option<GameResult>) {
    tally.games += 1;
    match result {
        Some(GameResult::Win(Color::White)) => tally.white += 1,
        Some(GameResult::Win(Color::Black)) => tally.black += 1,
        Some(GameResult::Draw) => tally.draws += 1,
        None => {}
    }
}

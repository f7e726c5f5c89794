//! The players of a collection, and their openings.

use std::{cmp::Reverse, collections::BTreeMap};

use chess_core::Color;
use fnv::FnvHashMap;

use super::{
    Tally,
    selection::Selection,
    text::{NameSet, fold_into, folded},
};
use crate::collections::{
    Collection, Date, Filter, OpeningName, Result,
    stored::{
        head::Head,
        names::{NameId, NameTable},
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerPage {
    /// As the games spell it.
    pub name: String,
    /// In their latest game that has one.
    pub rating: Option<u16>,
    /// The first and the last.
    pub dates: Option<(Date, Date)>,
    /// By the player's `Color::index`, as are the openings.
    pub tallies: [Tally; 2],
    /// The commonest first. Games whose opening has no name are in none.
    pub openings: [Vec<PlayedOpening>; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayedOpening {
    /// In English.
    pub family: String,
    pub tally: Tally,
    /// The code and the whole English name of each line, the commonest first.
    pub lines: Vec<(String, String, Tally)>,
}

impl Collection {
    /// The players whose names hold this text, with their numbers of games: those that begin with it
    /// first, and then the busiest.
    pub fn players(&self, text: &str, most: usize) -> Result<Vec<(String, usize)>> {
        let selection = self.read(|db, cache| Selection::of(db, cache, &Filter::default()))?;
        let (names, text) = (&selection.heads.names, folded(text));
        let mut counts = vec![0_u32; names.count() + 1];
        for Head { players: [white, black], .. } in selection.each_head() {
            counts[*white as usize] += 1;
            counts[*black as usize] += u32::from(white != black);
        }
        let holding = NameSet::matching_folded(names, |name| name.contains(&text));
        let mut buffer = String::new();
        let mut begins_so = |id| {
            fold_into(&mut buffer, names.get(id).unwrap_or_default());
            buffer.starts_with(&text)
        };
        let players = (0..counts.len() as NameId).filter(|&id| holding.has(id) && counts[id as usize] > 0);
        let mut found: Vec<_> =
            players.map(|id| (!begins_so(id), Reverse(counts[id as usize]), id)).collect();
        if most < found.len() {
            found.select_nth_unstable(most);
            found.truncate(most);
        }
        found.sort_unstable();
        Ok(found
            .into_iter()
            .filter_map(|(_, Reverse(games), id)| Some((names.get(id)?.to_owned(), games as usize)))
            .collect())
    }

    /// The families of the openings in the games that pass the filter, the commonest first.
    pub fn families(&self, filter: &Filter) -> Result<Vec<(String, usize)>> {
        let selection = self.read(|db, cache| Selection::of(db, cache, filter))?;
        let openings = openings(selection.each_head(), &selection.heads.names);
        Ok(openings.into_iter().map(|opening| (opening.family, opening.tally.games)).collect())
    }

    /// How `name` plays and scores, in the games that pass the rest of the filter.
    pub fn player(&self, name: &str, filter: &Filter) -> Result<PlayerPage> {
        let filter = Filter { player: Some(name.to_owned()), ..filter.clone() };
        let selection = self.read(|db, cache| Selection::of(db, cache, &filter))?;
        let names = &selection.heads.names;
        let spellings = NameSet::spellings_of(names, name);
        let has_side = |head: &Head, side: Color| {
            spellings.has(head.players[side.index()]) && filter.color != Some(!side)
        };
        let played = || {
            let sides = |head| {
                Color::ALL.into_iter().filter(move |&side| has_side(head, side)).map(move |side| (head, side))
            };
            selection.each_head().flat_map(sides)
        };

        let mut tallies = [Tally::default(); 2];
        played().for_each(|(head, side)| tallies[side.index()] += Tally::of(head));
        let spelling = played().last().and_then(|(head, side)| names.get(head.players[side.index()]));
        let ratings =
            played().filter_map(|(head, side)| Some((head.numbers.date_bits(), head.numbers.rating(side)?)));
        let dates = || selection.each_head().filter_map(|head| Date::from_bits(head.numbers.date_bits()));
        Ok(PlayerPage {
            name: spelling.unwrap_or(name).to_owned(),
            rating: ratings.max_by_key(|&(date, _)| date).map(|(_, rating)| rating),
            dates: dates().min().zip(dates().max()),
            tallies,
            openings: Color::ALL
                .map(|side| openings(selection.each_head().filter(|head| has_side(head, side)), names)),
        })
    }
}

fn openings<'a>(heads: impl Iterator<Item = &'a Head>, names: &NameTable) -> Vec<PlayedOpening> {
    let mut lines = FnvHashMap::<NameId, Tally>::default();
    heads.for_each(|head| *lines.entry(head.opening).or_default() += Tally::of(head));
    let mut families = BTreeMap::<_, Vec<_>>::new();
    for (id, tally) in lines {
        if let Some(name) = names.get(id).and_then(OpeningName::stored_as) {
            families.entry(name.family()).or_default().push((
                name.eco.to_owned(),
                name.english.to_owned(),
                tally,
            ));
        }
    }
    let played = |(family, mut lines): (&str, Vec<(String, String, Tally)>)| {
        lines.sort_by(|a, b| (b.2.games, &a.0, &a.1).cmp(&(a.2.games, &b.0, &b.1)));
        let mut tally = Tally::default();
        lines.iter().for_each(|line| tally += line.2);
        PlayedOpening { family: family.to_owned(), tally, lines }
    };
    let mut openings: Vec<_> = families.into_iter().map(played).collect();
    openings.sort_by_key(|opening| Reverse(opening.tally.games));
    openings
}

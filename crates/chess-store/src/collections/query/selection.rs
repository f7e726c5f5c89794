//! The games that pass a filter.

use std::sync::Arc;

use chess_core::{Color, GameResult, Position};
use rusqlite::Connection;

use super::text::{NameSet, folded};
use crate::collections::{
    Date, Emptiness, Filter, FilterPart, GameId, OpeningFilter, OpeningName, Outcome, Result,
    cache::{Cache, Heads},
    search::Scan,
    slots,
    stored::{head::Head, line::MoveCode},
};

/// More could only be pasted by mistake, and each takes a pass over all the names.
const MAX_WORDS: usize = 8;

pub struct Selection {
    pub heads: Arc<Heads>,
    /// A set of games for each block.
    games: Vec<u64>,
    /// How many there were before any filter but `among`.
    pub total: usize,
    pub emptiness: Option<Emptiness>,
}

impl Selection {
    pub fn of(db: &Connection, cache: &mut Cache, filter: &Filter) -> Result<Selection> {
        let mut selection = Selection::by_heads(db, cache, filter)?;
        if let Some(position) = &filter.position {
            let mut reaching = vec![0; selection.games.len()];
            selection.search(db, cache, position, |id, _, _| reaching[id.block()] |= id.bit())?;
            selection.narrow(FilterPart::Position, reaching);
        }
        Ok(selection)
    }

    /// By every part of the filter but the position.
    pub fn by_heads(db: &Connection, cache: &mut Cache, filter: &Filter) -> Result<Selection> {
        let mut games: Vec<_> = cache.states.iter().map(|state| state.live).collect();
        if let Some(among) = &filter.among {
            games.fill(0);
            among.iter().filter(|&&id| cache.is_live(id)).for_each(|id| games[id.block()] |= id.bit());
        }
        let mut selection = Selection { heads: cache.heads(db)?, games, total: 0, emptiness: None };
        selection.total = selection.count();
        selection.emptiness = (selection.total == 0).then_some(Emptiness::NoGames);
        selection.keep_text(filter.text.as_deref().unwrap_or_default());
        selection.keep_sides(filter);
        selection.keep_dates(filter.from, filter.until);
        if let Some(opening) = &filter.opening {
            selection.keep_opening(opening);
        }
        Ok(selection)
    }

    pub fn count(&self) -> usize {
        self.games.iter().map(|set| set.count_ones() as usize).sum()
    }

    pub fn ids(&self) -> impl Iterator<Item = GameId> {
        let in_block = |(block, &set)| slots(set).map(move |slot| GameId::at(block, slot));
        self.games.iter().enumerate().flat_map(in_block)
    }

    pub fn each_head(&self) -> impl Iterator<Item = &Head> {
        self.ids().map(|id| self.heads.of(id))
    }

    /// Calls `found` with each game that reaches the position, and the move that follows.
    pub fn search(
        &self,
        db: &Connection,
        cache: &mut Cache,
        position: &Position,
        mut found: impl FnMut(GameId, &Head, MoveCode),
    ) -> Result<()> {
        let mut scan = Scan::new(position);
        let blocks = self.games.iter().zip(cache.probes(db)?).zip(&self.heads.blocks).enumerate();
        for (block, ((&games, probes), heads)) in blocks.filter(|(_, ((games, _), _))| **games != 0) {
            for slot in slots(scan.block(db, block, probes, games)?) {
                found(GameId::at(block, slot), &heads[slot], scan.next[slot]);
            }
        }
        Ok(())
    }

    fn narrow(&mut self, by: FilterPart, games: Vec<u64>) {
        let before = self.count();
        self.games = games;
        if before > 0 && self.count() == 0 {
            self.emptiness = Some(Emptiness::Filtered { by, before });
        }
    }

    fn keep(&mut self, part: FilterPart, passes: impl Fn(&Head) -> bool) {
        let passing = self.games.iter().zip(&self.heads.blocks).map(|(&games, heads)| {
            slots(games).fold(0, |set, slot| set | u64::from(passes(&heads[slot])) << slot)
        });
        self.narrow(part, passing.collect());
    }

    fn keep_text(&mut self, text: &str) {
        let holding = |word| {
            let word = folded(word);
            NameSet::matching_folded(&self.heads.names, |name| name.contains(&word))
        };
        let words: Vec<_> = text.split_whitespace().take(MAX_WORDS).map(holding).collect();
        if !words.is_empty() {
            self.keep(FilterPart::Text, |head| {
                let names = [head.players[0], head.players[1], head.event, head.opening];
                words.iter().all(|holders| names.iter().any(|&name| holders.has(name)))
            });
        }
    }

    /// The parts that depend on whose side is taken.
    fn keep_sides(&mut self, Filter { player, color, outcome, rating, .. }: &Filter) {
        let player = player.as_ref().map(|name| NameSet::spellings_of(&self.heads.names, name));
        let side_in = |head: &Head| {
            let played = || {
                Color::ALL
                    .into_iter()
                    .find(|side| player.as_ref().is_some_and(|it| it.has(head.players[side.index()])))
            };
            color.or_else(played)
        };
        if let Some(player) = &player {
            self.keep(FilterPart::Player, |head| player.has(head.players[0]) | player.has(head.players[1]));
            if let Some(color) = color {
                self.keep(FilterPart::Color, |head| player.has(head.players[color.index()]));
            }
        }
        if let Some(outcome) = outcome {
            self.keep(FilterPart::Outcome, |head| {
                let side = side_in(head).unwrap_or(Color::White);
                head.numbers.result()
                    == match outcome {
                        Outcome::Win => Some(GameResult::Win(side)),
                        Outcome::Draw => Some(GameResult::Draw),
                        Outcome::Loss => Some(GameResult::Win(!side)),
                        Outcome::Unfinished => None,
                    }
            });
        }
        if let Some(range) = rating {
            self.keep(FilterPart::Rating, |head| {
                let fits = |side| head.numbers.rating(side).map(|rating| range.contains(&rating));
                match side_in(head) {
                    Some(side) => fits(side) == Some(true),
                    None => Color::ALL.into_iter().filter_map(fits).min() == Some(true),
                }
            });
        }
    }

    fn keep_dates(&mut self, from: Option<Date>, until: Option<Date>) {
        if from.or(until).is_some() {
            let first = from.map_or(0, Date::to_bits);
            let last = until.map_or(u32::MAX, |date| Date::latest(date.to_bits()));
            self.keep(FilterPart::Date, |head| {
                let date = head.numbers.date_bits();
                date != 0 && Date::latest(date) >= first && date <= last
            });
        }
    }

    fn keep_opening(&mut self, wanted: &OpeningFilter) {
        let names = &self.heads.names;
        let openings = match wanted {
            OpeningFilter::Families(families) => NameSet::matching(names, |name| {
                OpeningName::stored_as(name)
                    .is_some_and(|it| families.iter().any(|family| family == it.family()))
            }),
            OpeningFilter::Text(text) => {
                let text = folded(text);
                // `e4` is a code's beginning, and not a part of `with 3. e4`.
                let is_code = matches!(text.as_bytes(), [b'a'..=b'e', digits @ ..] if digits.iter().all(u8::is_ascii_digit));
                NameSet::matching_folded(names, |name| {
                    if is_code { name.starts_with(&text) } else { name.contains(&text) }
                })
            }
        };
        self.keep(FilterPart::Opening, |head| openings.has(head.opening));
    }
}

//! Lichess sends a player's games newest first, so a stream that breaks off leaves a gap below what it gave.

use std::{collections::HashSet, io::BufReader};

use chess_core::{ReadErrorKind, Reader};
use chess_store::stable_hash;
use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

use super::{
    FetchError,
    client::{Client, about_name, header},
    feed::Event,
    pgn_stream::{next_game, tag},
};

/// When games began, in milliseconds from 1970.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Span {
    since: i64,
    until: i64,
}

#[derive(Default, Serialize, Deserialize)]
struct Bookmark {
    /// Every game that began before this has been fetched, but for those in the gaps.
    newest: i64,
    /// Hashes of the games that began just then, which the next answer repeats.
    at_newest: Vec<u64>,
    gaps: Vec<Span>,
}

const OPEN_ENDED: i64 = i64::MAX;

struct Fetch<'a> {
    client: &'a Client,
    name: &'a str,
    bookmark: Bookmark,
    seen: HashSet<u64>,
}

pub fn fetch(client: &Client, name: &str, bookmark: &str) -> Result<(), FetchError> {
    let bookmark: Bookmark = serde_json::from_str(bookmark).unwrap_or_default();
    let recent = Span { since: bookmark.newest, until: OPEN_ENDED };
    let spans: Vec<_> = [recent].into_iter().chain(bookmark.gaps.iter().copied()).collect();
    let seen = bookmark.at_newest.iter().copied().collect();
    let mut fetch = Fetch { client, name, bookmark, seen };
    spans.into_iter().try_for_each(|span| fetch.fill(span))
}

impl Fetch<'_> {
    fn fill(&mut self, mut missing: Span) -> Result<(), FetchError> {
        let mut unfinished = Vec::new();
        loop {
            let asked = missing;
            let response = self.client.get(&self.path(asked), &[("Accept", "application/x-chess-pgn")]);
            let response = response.map_err(about_name)?;
            // Otherwise a break between two games looks like the end, and only asking again tells.
            let marks_its_end =
                ["content-length", "transfer-encoding"].iter().any(|it| header(&response, it).is_some());
            let mut stream = BufReader::new(response.into_body().into_reader());
            while let Some(game) = next_game(&mut stream)? {
                let began = start_of(&game);
                if tag(&game, "Termination") == Some("Unterminated") && began.is_some() {
                    unfinished.extend(began);
                } else {
                    self.pass_on(game, began)?;
                }
                if let Some(began) = began {
                    let left = Span { until: began.until.min(asked.until), ..missing };
                    self.bookmark.newest = self.bookmark.newest.max(began.since);
                    self.move_gap(missing, Some(left), &unfinished)?;
                    missing = left;
                }
            }
            if marks_its_end || missing == asked {
                return self.move_gap(missing, None, &unfinished);
            }
        }
    }

    /// A game that is still being played is listed too, so that it can be asked for again.
    fn path(&self, Span { since, until }: Span) -> String {
        let since = if since > 0 { format!("&since={since}") } else { String::new() };
        let until = if until < OPEN_ENDED { format!("&until={until}") } else { String::new() };
        format!("/api/games/user/{}?clocks=true&ongoing=true{since}{until}", self.name)
    }

    fn pass_on(&mut self, game: String, began: Option<Span>) -> Result<(), FetchError> {
        let hash = stable_hash(game.as_bytes());
        if !self.seen.insert(hash) {
            return Ok(());
        }
        match began.map(|began| began.since.cmp(&self.bookmark.newest)) {
            Some(std::cmp::Ordering::Greater) => self.bookmark.at_newest = vec![hash],
            Some(std::cmp::Ordering::Equal) => self.bookmark.at_newest.push(hash),
            _ => {}
        }
        let refusal = Reader::new(game.as_bytes()).main_lines().next().and_then(Result::err);
        let is_other = refusal.is_some_and(|error| matches!(error.kind(), ReadErrorKind::UnsupportedVariant));
        self.client.send(if is_other { Event::OtherVariant } else { Event::Game(game) })
    }

    fn move_gap(&mut self, was: Span, now: Option<Span>, unfinished: &[Span]) -> Result<(), FetchError> {
        let gaps = &mut self.bookmark.gaps;
        gaps.retain(|&gap| gap != was);
        for &gap in now.iter().chain(unfinished) {
            if !gaps.contains(&gap) {
                gaps.push(gap);
            }
        }
        self.client.send_bookmark(&self.bookmark)
    }
}

/// The second in which the game began, or else the day.
fn start_of(game: &str) -> Option<Span> {
    let date = |name| NaiveDate::parse_from_str(tag(game, name)?, "%Y.%m.%d").ok();
    let time = tag(game, "UTCTime").and_then(|time| NaiveTime::parse_from_str(time, "%H:%M:%S").ok());
    let since = date("UTCDate")
        .or_else(|| date("Date"))?
        .and_time(time.unwrap_or_default())
        .and_utc()
        .timestamp_millis();
    Some(Span { since, until: since + if time.is_some() { 1_000 } else { 86_400_000 } })
}

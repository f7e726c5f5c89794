//! Chess.com has an archive for each month. One that is over is fetched once.

use std::collections::{BTreeMap, BTreeSet};

use chess_store::stable_hash;
use chrono::{Days, Utc};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use ureq::{Body, http::Response};

use super::{
    FetchError,
    client::{Client, about_name, header},
    feed::Event,
};

/// The busiest players have some 20 MB a month.
const MAX_ANSWER_BYTES: u64 = 128 << 20;
/// The site's data can be 12 hours old, and its months end in its own time zone.
const DELAY: Days = Days::new(2);

/// Months are named as `2026/01`.
#[derive(Default, Serialize, Deserialize)]
struct Bookmark {
    whole: BTreeSet<String>,
    /// Those that may still grow.
    open: BTreeMap<String, OpenMonth>,
}

#[derive(Default, Serialize, Deserialize)]
struct OpenMonth {
    etag: Option<String>,
    /// Hashes of the games that have been fetched.
    seen: BTreeSet<u64>,
}

#[derive(Deserialize)]
struct Archives {
    archives: Vec<String>,
}

#[derive(Deserialize)]
struct Month {
    games: Vec<Game>,
}

#[derive(Deserialize)]
struct Game {
    pgn: Option<String>,
    rules: Option<String>,
}

pub fn fetch(client: &Client, name: &str, bookmark: &str) -> Result<(), FetchError> {
    let mut bookmark: Bookmark = serde_json::from_str(bookmark).unwrap_or_default();
    // The site redirects any other spelling.
    let listing = client.get(&format!("/pub/player/{}/games/archives", name.to_ascii_lowercase()), &[]);
    let Archives { archives } = json(listing.map_err(about_name)?)?;
    let months = archives.iter().map(|address| month_at(address, client.server()));
    let mut months = months.collect::<Result<BTreeMap<_, _>, _>>()?;
    let settled = (Utc::now() - DELAY).format("%Y/%m").to_string();
    let first_open = months.keys().next_back().map_or("", |last| last.min(&settled.as_str())).to_owned();
    months.retain(|&month, _| !bookmark.whole.contains(month));

    client.send_bookmark(&bookmark)?;
    for (index, (&month, path)) in months.iter().enumerate() {
        client.send(Event::Share(index as f32 / months.len() as f32))?;
        fetch_month(client, path, bookmark.open.entry(month.to_owned()).or_default())?;
        if month < first_open.as_str() {
            bookmark.open.remove(month);
            bookmark.whole.insert(month.to_owned());
        }
        client.send_bookmark(&bookmark)?;
    }
    Ok(())
}

fn fetch_month(client: &Client, path: &str, month: &mut OpenMonth) -> Result<(), FetchError> {
    let response = client.get(path, month.etag.as_deref().map(|etag| ("If-None-Match", etag)).as_slice())?;
    if response.status() == 304 {
        return Ok(());
    }
    month.etag = header(&response, "etag").map(str::to_owned);
    for Game { pgn, rules } in json::<Month>(response)?.games {
        let is_chess = matches!(rules.as_deref(), None | Some("chess" | "chess960" | "oddschess"));
        match pgn.filter(|pgn| !pgn.trim().is_empty()) {
            Some(pgn) if !month.seen.insert(stable_hash(pgn.as_bytes())) => {}
            Some(pgn) if is_chess => client.send(Event::Game(pgn.trim().to_owned()))?,
            _ if is_chess => {}
            _ => client.send(Event::OtherVariant)?,
        }
    }
    Ok(())
}

/// An archive's month and path. Whatever host its address names, the path is asked of the same server.
fn month_at<'a>(address: &'a str, server: &str) -> Result<(&'a str, &'a str), FetchError> {
    let own = address.strip_prefix(server).filter(|path| path.starts_with('/'));
    let path =
        own.or_else(|| Some(&address[address.find("/pub/")?..])).unwrap_or_default().trim_end_matches('/');
    let is_plain = path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-_".contains(&byte));
    let is_month = |month: &&str| {
        month.bytes().enumerate().all(|(at, byte)| if at == 4 { byte == b'/' } else { byte.is_ascii_digit() })
    };
    let month =
        path.len().checked_sub("2026/01".len()).filter(|_| is_plain).map(|at| &path[at..]).filter(is_month);
    month
        .map(|month| (month, path))
        .ok_or_else(|| FetchError::BadAnswer("an archive's address is no month's".to_owned()))
}

fn json<T: DeserializeOwned>(response: Response<Body>) -> Result<T, FetchError> {
    let bytes = match response.into_body().into_with_config().limit(MAX_ANSWER_BYTES).read_to_vec() {
        Err(ureq::Error::BodyExceedsLimit(_)) => {
            return Err(FetchError::BadAnswer("it is too long".to_owned()));
        }
        read => read.map_err(|_| FetchError::Cut)?,
    };
    serde_json::from_slice(&bytes).map_err(|error| {
        if error.is_eof() { FetchError::Cut } else { FetchError::BadAnswer(error.to_string()) }
    })
}

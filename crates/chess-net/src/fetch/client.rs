//! Requests within the sites' rules: one at a time, from a named program, with a pause after a 429.

use std::{
    collections::BTreeMap,
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError, mpsc::SyncSender},
    thread,
    time::{Duration, Instant},
};

use serde::Serialize;
use ureq::{
    Agent, Body, Proxy,
    http::{Response, Uri},
    tls::TlsConfig,
};

use super::{
    FetchError, Site,
    feed::{Event, TICK},
};

const USER_AGENT: &str = concat!("Tura/", env!("CARGO_PKG_VERSION"), " (a desktop chess program)");
const PAUSE: Duration = Duration::from_secs(60);
const LONGEST_PAUSE: Duration = Duration::from_secs(300);
/// After this much silence a connection counts as broken.
const PATIENCE: Duration = Duration::from_secs(60);

/// What all fetches from one server share.
#[derive(Default)]
struct Throttle {
    turn: Mutex<()>,
    closed_until: Mutex<Option<Instant>>,
}

static THROTTLES: Mutex<BTreeMap<String, Arc<Throttle>>> = Mutex::new(BTreeMap::new());

pub struct Client {
    site: Site,
    server: String,
    agent: Agent,
    throttle: Arc<Throttle>,
    events: SyncSender<Event>,
}

impl Client {
    pub fn new(site: Site, server: &str, events: SyncSender<Event>) -> Client {
        let server = server.trim().trim_end_matches('/').to_owned();
        #[expect(deprecated, reason = "it has no post-quantum key exchange, which public games do not need")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
            .proxy(Proxy::try_from_env().filter(|_| !is_this_computer(&server)))
            .user_agent(USER_AGENT)
            .http_status_as_error(false)
            // A redirection could lead to any host.
            .max_redirects(0)
            .timeout_connect(Some(PATIENCE / 3))
            .timeout_per_read(Some(PATIENCE))
            .timeout_per_write(Some(PATIENCE));
        let throttle = THROTTLES
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(server.clone())
            .or_default()
            .clone();
        Client { site, server, agent: config.build().new_agent(), throttle, events }
    }

    pub fn server(&self) -> &str {
        &self.server
    }

    /// Waits for any other fetch from this server.
    pub fn in_turn<T>(&self, fetch: impl FnOnce() -> T) -> T {
        let _turn = self.throttle.turn.lock();
        fetch()
    }

    pub fn send(&self, event: Event) -> Result<(), FetchError> {
        self.events.send(event).map_err(|_| FetchError::Cancelled)
    }

    pub fn send_bookmark(&self, bookmark: &impl Serialize) -> Result<(), FetchError> {
        serde_json::to_string(bookmark).map_or(Ok(()), |json| self.send(Event::Bookmark(json)))
    }

    /// An answer with status 200 or 304. After a 429 it pauses, and asks once more.
    pub fn get(&self, path: &str, headers: &[(&str, &str)]) -> Result<Response<Body>, FetchError> {
        let mut closed_until = self.throttle.closed_until.lock().unwrap_or_else(PoisonError::into_inner);
        for _ in 0..2 {
            while let Some(left) = closed_until.and_then(|until| until.checked_duration_since(Instant::now()))
            {
                self.send(Event::Waiting(Some(left)))?;
                thread::sleep(left.min(TICK));
            }
            // This also keeps a cancelled fetch from asking.
            self.send(Event::Waiting(None))?;
            let request = self.agent.get([&self.server, path].concat());
            let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
            let response = request.call().map_err(|error| FetchError::Unreachable(error.to_string()))?;
            match response.status().as_u16() {
                200 | 304 => return Ok(response),
                429 => *closed_until = Some(Instant::now() + self.pause_after(&response)),
                status => return Err(FetchError::Status(status)),
            }
        }
        Err(FetchError::TooManyRequests)
    }

    fn pause_after(&self, response: &Response<Body>) -> Duration {
        let asked =
            header(response, "retry-after").and_then(|it| it.parse().ok()).map_or(PAUSE, Duration::from_secs);
        let least = if self.site == Site::Lichess { PAUSE } else { Duration::ZERO };
        asked.clamp(least, LONGEST_PAUSE)
    }
}

pub fn header<'a>(response: &'a Response<Body>, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok()
}

/// For the answer to the first request about a player. A closed account is gone.
pub fn about_name(error: FetchError) -> FetchError {
    if matches!(error, FetchError::Status(404 | 410)) { FetchError::UnknownName } else { error }
}

fn is_this_computer(server: &str) -> bool {
    let uri = server.parse::<Uri>().unwrap_or_default();
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

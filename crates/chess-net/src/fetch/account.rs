//! Whose games are fetched, and from where.

use chess_store::collections::{Collection, CollectionError};

use super::FetchError;

const MAX_NAME_CHARS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Lichess,
    ChessCom,
}

impl Site {
    pub const ALL: [Site; 2] = [Site::Lichess, Site::ChessCom];

    /// `Lichess` or `Chess.com`.
    pub fn name(self) -> &'static str {
        match self {
            Site::Lichess => "Lichess",
            Site::ChessCom => "Chess.com",
        }
    }

    /// The real site's address, for [`fetch`](super::fetch).
    pub fn server(self) -> &'static str {
        match self {
            Site::Lichess => "https://lichess.org",
            Site::ChessCom => "https://api.chess.com",
        }
    }

    /// What comes before the name in the address of a profile.
    fn profile_address(self) -> &'static str {
        match self {
            Site::Lichess => "lichess.org/@/",
            Site::ChessCom => "chess.com/member/",
        }
    }

    fn setting_prefix(self) -> &'static str {
        match self {
            Site::Lichess => "fetched/lichess/",
            Site::ChessCom => "fetched/chesscom/",
        }
    }
}

/// Its name is safe in an address as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    site: Site,
    name: String,
}

impl Account {
    /// Takes a user name as people type it, with an `@` or as the address of the profile too.
    pub fn new(site: Site, typed: &str) -> Result<Account, FetchError> {
        let typed = typed.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
        let name = match typed.to_ascii_lowercase().find(site.profile_address()) {
            Some(at) => {
                typed[at + site.profile_address().len()..].split(['/', '?', '#']).next().unwrap_or_default()
            }
            None => typed.strip_prefix('@').unwrap_or(typed),
        };
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'));
        let is_good = is_plain && (1..=MAX_NAME_CHARS).contains(&name.len());
        is_good.then(|| Account { site, name: name.to_owned() }).ok_or(FetchError::BadName)
    }

    /// Those whose games have been fetched into the collection. Their names are in lower case.
    pub fn all_in(collection: &Collection) -> Result<Vec<Account>, CollectionError> {
        let mut accounts = Vec::new();
        for site in Site::ALL {
            let settings = collection.settings(site.setting_prefix())?;
            accounts.extend(settings.iter().filter_map(|(name, _)| Account::new(site, name).ok()));
        }
        Ok(accounts)
    }

    pub fn site(&self) -> Site {
        self.site
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where a collection keeps how far this account has been fetched.
    pub(super) fn setting(&self) -> String {
        [self.site.setting_prefix(), &self.name.to_ascii_lowercase()].concat()
    }
}

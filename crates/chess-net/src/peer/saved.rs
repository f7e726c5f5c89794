//! What a save keeps so that the game can be resumed. `docs/stored-files.md` gives the keys.

use chess_core::Record;
use serde::{Serialize, de::DeserializeOwned};

use crate::{Code, Contest, Role, contest::Event, wire::Key};

const SECTION: &str = "network";
const VERSION: &str = "1";

#[derive(Clone, Debug)]
pub struct Saved {
    pub role: Role,
    pub address: String,
    pub code: Code,
    pub(super) key: Key,
    pub contest: Contest,
}

impl Saved {
    pub fn write_to(&self, record: &mut Record) {
        let values = [
            ("version", VERSION.to_owned()),
            ("role", if self.role == Role::Host { "host" } else { "guest" }.to_owned()),
            ("address", self.address.clone()),
            ("code", self.code.to_string()),
            ("key", json(&self.key)),
            ("terms", json(self.contest.terms())),
            ("log", json(&self.contest.log())),
            ("clocks", json(&self.contest.millis())),
        ];
        for (key, value) in values {
            record.set_extension(SECTION, key, Some(&value));
        }
    }

    /// `None` if the record has none, or one that is damaged or too new.
    pub fn read(record: &Record) -> Option<Saved> {
        let text = |key| record.extension(SECTION, key);
        text("version").filter(|&version| version == VERSION)?;
        let mut contest =
            Contest::replayed(value(text("terms"))?, &value::<Vec<Event>>(text("log"))?).ok()?;
        contest.set_millis(value(text("clocks"))?).ok()?;
        let role = if text("role")? == "host" { Role::Host } else { Role::Guest };
        Some(Saved {
            role,
            address: text("address")?.to_owned(),
            code: text("code")?.parse().ok()?,
            key: value(text("key"))?,
            contest,
        })
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}

fn value<T: DeserializeOwned>(text: Option<&str>) -> Option<T> {
    serde_json::from_str(text?).ok()
}

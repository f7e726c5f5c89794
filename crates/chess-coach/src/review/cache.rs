//! The results of searches, kept between runs of `chess-lab`.

use std::{
    collections::HashMap,
    fmt,
    sync::{Mutex, PoisonError},
};

use chess_core::Move;

use crate::{Opinion, stable_hash};

/// Searches made before, so that a measurement can be repeated in seconds. It is only good for
/// the engine that filled it.
#[derive(Debug, Default)]
pub struct SearchCache(Mutex<HashMap<u64, Opinion>>);

impl SearchCache {
    /// Reads what `Display` wrote, and passes over any other line.
    pub fn read(text: &str) -> SearchCache {
        let entry = |line: &str| {
            let mut words = line.split(' ');
            let (key, score) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            let line = words.map(|word| word.parse().ok().map(Move::from_bits)).collect::<Option<_>>()?;
            Some((key, Opinion { score, line }))
        };
        SearchCache(Mutex::new(text.lines().filter_map(entry).collect()))
    }

    /// The opinion kept under this description of a search, or else a new one.
    pub fn get_or<E>(&self, search: &str, run: impl FnOnce() -> Result<Opinion, E>) -> Result<Opinion, E> {
        let entries = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = stable_hash(search.as_bytes());
        if let Some(opinion) = entries().get(&key) {
            return Ok(opinion.clone());
        }
        let opinion = run()?;
        entries().insert(key, opinion.clone());
        Ok(opinion)
    }
}

impl fmt::Display for SearchCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (key, opinion) in self.0.lock().unwrap_or_else(PoisonError::into_inner).iter() {
            write!(f, "{key} {}", opinion.score)?;
            opinion.line.iter().try_for_each(|mv| write!(f, " {}", mv.to_bits()))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

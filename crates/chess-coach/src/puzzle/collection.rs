//! All the puzzles there are, and the choice of the next one.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use chess_ai::Stop;
use fastrand::Rng;

use super::{Error, Imported, OWN, Puzzle, Wish, choice::NEAR, csv, import, store::Store};

static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    csv::read(include_str!("../../../../assets/puzzles/mined.csv")).expect("the tests have read the puzzles")
});

/// The lots drawn among imported puzzles, so that there is one unlike the last.
const DRAWS: usize = 8;
/// The imported ones win a close call: their ratings come from people.
const SHIPPED_HANDICAP: u32 = 60;

/// The shipped puzzles, and those imported into a folder.
#[derive(Clone, Debug)]
pub struct Collection {
    folder: PathBuf,
}

/// How many puzzles there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub all: u64,
    pub by_theme: BTreeMap<String, u64>,
}

impl Collection {
    pub fn new(folder: PathBuf) -> Collection {
        Collection { folder }
    }

    pub fn shipped() -> &'static [Puzzle] {
        &SHIPPED
    }

    pub fn count(&self) -> Counts {
        let store = self.store();
        let all = SHIPPED.len() as u64 + store.as_ref().map_or(0, |store| store.count);
        let shipped = SHIPPED.iter().flat_map(|puzzle| &puzzle.themes).map(|theme| (theme.as_str(), 1));
        let mut by_theme = BTreeMap::new();
        for (theme, count) in shipped.chain(store.iter().flat_map(|store| store.themes.counts())) {
            *by_theme.entry(theme.to_owned()).or_default() += count;
        }
        Counts { all, by_theme }
    }

    /// Why the imported puzzles are left out, if they are. The shipped ones work regardless.
    pub fn check(&self) -> Result<(), Error> {
        Store::open(&self.folder).map(drop)
    }

    /// Rewrites imported puzzles of version 1, whose index knows only [`THEMES`](super::THEMES).
    /// After an error they work as before.
    pub fn upgrade(&self, stop: &Stop) -> Result<(), Error> {
        match Store::open(&self.folder)? {
            Some(store) if store.is_outdated => {
                drop(store);
                import::upgrade(&self.folder, stop)
            }
            _ => Ok(()),
        }
    }

    /// The puzzle that suits best. A recent one comes again only if the theme has no other.
    pub fn pick(&self, wish: Wish, seed: u64) -> Result<Option<Puzzle>, Error> {
        let mut rng = Rng::with_seed(seed);
        let mut imported = Vec::new();
        if wish.theme == Some(OWN) {
            imported.extend(wish.history.own_puzzles().cloned());
        } else if let Some(mut store) = self.store() {
            let near = wish.rating.saturating_sub(NEAR)..wish.rating.saturating_add(NEAR);
            let is_new = |id: &str| wish.allows(id) && !wish.history.has_seen(id);
            imported = store.draw(near.clone(), wish.theme, is_new, DRAWS, &mut rng)?;
            if imported.is_empty() {
                imported = store.draw(near, wish.theme, |_| true, DRAWS, &mut rng)?;
            }
        }
        let shipped = SHIPPED.iter().filter(|it| wish.theme.is_none_or(|theme| it.has_theme(theme)));
        let all = imported.iter().map(|it| (it, 0)).chain(shipped.map(|it| (it, SHIPPED_HANDICAP)));
        let fresh = wish.best(all.clone().filter(|(it, _)| wish.allows(&it.id)), &mut rng);
        let last_shown = |it: &&Puzzle| wish.recent.iter().rposition(|shown| shown.id == it.id);
        Ok(fresh.or_else(|| all.map(|(it, _)| it).min_by_key(last_shown)).cloned())
    }

    /// Adds a table with Lichess's columns, plain or compressed with Zstandard. After an error the
    /// collection is as it was. Progress runs from 0 to 1.
    pub fn import(&self, file: &Path, stop: &Stop, on_progress: &dyn Fn(f32)) -> Result<Imported, Error> {
        import::import(&self.folder, &SHIPPED, file, stop, on_progress)
    }

    fn store(&self) -> Option<Store> {
        Store::open(&self.folder).ok().flatten()
    }
}

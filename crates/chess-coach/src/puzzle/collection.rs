//! All the puzzles there are, and the choice of the next one.

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use chess_ai::Stop;
use fastrand::Rng;
use include_dir::{Dir, include_dir};

use super::{Error, History, Imported, OWN, Puzzle, csv, import, store::Store};
use crate::content::{files_of, text_of};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/puzzles");

static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let read = |file| csv::read(text_of(file)).expect("the tests have read the shipped puzzles");
    files_of(&FOLDER, "csv").into_iter().flat_map(read).collect()
});

/// Any puzzle within this many points of the player's rating suits equally.
const NEAR: u16 = 100;
/// A puzzle seen before is preferred only to one this much further from the player's rating.
const SEEN_PENALTY: u32 = 500;
/// Leaves a choice even where no puzzle is near.
const LUCK: u32 = 60;

/// The shipped puzzles, and those imported into a folder.
#[derive(Clone, Debug)]
pub struct Collection {
    folder: PathBuf,
}

impl Collection {
    pub fn new(folder: PathBuf) -> Collection {
        Collection { folder }
    }

    pub fn shipped() -> &'static [Puzzle] {
        &SHIPPED
    }

    pub fn count(&self) -> u64 {
        SHIPPED.len() as u64 + self.store().map_or(0, |store| store.count)
    }

    /// Why the imported puzzles are left out, if they are. The shipped ones work regardless.
    pub fn check(&self) -> Result<(), Error> {
        Store::open(&self.folder).map(drop)
    }

    /// One that is due for repetition, else an unseen one near the player's rating, else a seen
    /// one. `theme` is one of [`THEMES`](super::THEMES), or [`OWN`]. The puzzle with the id `last`
    /// comes again only if there is no other.
    pub fn pick(
        &self,
        history: &History,
        theme: Option<&str>,
        last: Option<&str>,
        today: u32,
        seed: u64,
    ) -> Result<Option<Puzzle>, Error> {
        let mut rng = Rng::with_seed(seed);
        let fits =
            |puzzle: &&Puzzle| theme.is_none_or(|theme| puzzle.has_theme(theme)) && Some(&*puzzle.id) != last;
        let mut kept: Vec<_> = history.due_puzzles(today).filter(fits).collect();
        if kept.is_empty() && theme == Some(OWN) {
            kept.extend(history.own_puzzles().filter(fits));
        }
        if !kept.is_empty() || theme == Some(OWN) {
            return Ok(rng.choice(kept).or(history.own_puzzles().next()).cloned());
        }

        let rating = history.rating();
        let near = rating.saturating_sub(NEAR)..rating.saturating_add(NEAR);
        let imported = match self.store() {
            Some(mut store) => store.around(near, theme, |id| !history.has_seen(id), &mut rng)?,
            None => Vec::new(),
        };
        let misfit = |puzzle: &Puzzle| {
            let distance = puzzle.rating.abs_diff(rating).saturating_sub(NEAR);
            u32::from(distance) + if history.has_seen(&puzzle.id) { SEEN_PENALTY } else { 0 }
        };
        // The imported ones are drawn by lot already, and win a tie: their ratings come from people.
        let mut candidates: Vec<_> = imported.iter().map(|puzzle| (misfit(puzzle), puzzle)).collect();
        let with_luck = |puzzle| (misfit(puzzle) + rng.u32(..LUCK), puzzle);
        let mut shipped: Vec<_> = SHIPPED.iter().filter(fits).map(with_luck).collect();
        rng.shuffle(&mut shipped);
        candidates.extend(shipped);
        Ok(candidates.into_iter().min_by_key(|&(misfit, _)| misfit).map(|(_, puzzle)| puzzle.clone()))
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

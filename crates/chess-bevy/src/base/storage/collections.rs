//! The collections that are open, for every thread to share.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use chess_store::{
    DataFolder,
    collections::{Collection, CollectionFolder, Result},
};

use crate::base::jobs::locked;

/// An open collection holds its games' headers in memory. This is one for a table and one for the tree.
const MOST_OPEN: usize = 2;

/// Its calls block, so they are for jobs.
#[derive(Resource, Clone, Debug)]
pub struct OpenCollections {
    pub shelf: CollectionFolder,
    /// The one used last comes first.
    open: Arc<Mutex<Vec<(String, Collection)>>>,
}

impl OpenCollections {
    pub(super) fn of(folder: &DataFolder) -> OpenCollections {
        OpenCollections { shelf: CollectionFolder::of(folder), open: default() }
    }

    pub fn get(&self, name: &str) -> Result<Collection> {
        let mut open = locked(&self.open);
        let collection = match open.iter().position(|(own, _)| own == name) {
            Some(place) => open.remove(place).1,
            None => self.shelf.open(name)?,
        };
        open.insert(0, (name.to_owned(), collection.clone()));
        open.truncate(MOST_OPEN);
        Ok(collection)
    }

    pub fn close(&self, is_to_close: impl Fn(&str) -> bool) {
        locked(&self.open).retain(|(name, _)| !is_to_close(name));
    }
}

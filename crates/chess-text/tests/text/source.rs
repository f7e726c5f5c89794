//! The source of every crate, and the lessons, name the same messages and arguments as English.

use std::{
    fs,
    path::{Path, PathBuf},
};

use chess_text::Locale;

use crate::outline::{Entries, names_after};

/// Messages with this prefix are asked for by a computed id.
const COMPUTED: &str = "opening-";
/// Lessons name their texts by ids with this prefix.
const COURSE: &str = "course-";

fn children(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// The path and text of every file with this extension, at any depth.
fn files(path: PathBuf, extension: &str) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        children(&path).into_iter().flat_map(|child| files(child, extension)).collect()
    } else if path.extension().is_some_and(|it| it == extension) {
        let text = fs::read_to_string(&path).unwrap();
        vec![(path, text)]
    } else {
        Vec::new()
    }
}

fn gives(source: &str, argument: &str) -> bool {
    let by_helper = source.contains("with_level(") && ["level", "name", "rating"].contains(&argument);
    by_helper || source.contains(&format!("(\"{argument}\","))
}

#[test]
fn every_message_in_use_exists_with_its_arguments_and_every_message_is_in_use() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let english = Entries::of(Locale::ENGLISH);
    let mut used = english.references();
    let crates = children(&root.join("crates")).into_iter();
    for (path, source) in crates.flat_map(|folder| files(folder.join("src"), "rs")) {
        for id in names_after("say(\"", &source) {
            assert!(english.0.contains_key(&id), "{path:?} says {id}, and there is no such message");
            let missing: Vec<_> =
                english.arguments(&id).into_iter().filter(|name| !gives(&source, name)).collect();
            assert!(missing.is_empty(), "{path:?} says {id}, and never gives {missing:?}");
            used.insert(id);
        }
    }
    for (path, lesson) in files(root.join("assets/lessons"), "ron") {
        for id in names_after("\"", &lesson).into_iter().filter(|id| id.starts_with(COURSE)) {
            assert!(english.0.contains_key(&id), "{path:?} names {id}, and there is no such message");
            assert!(english.arguments(&id).is_empty(), "a lesson cannot give {id} an argument");
            used.insert(id);
        }
    }
    let unused: Vec<_> =
        english.ids().filter(|id| !used.contains(*id) && !id.starts_with(COMPUTED)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}

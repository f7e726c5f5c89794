//! The source and the Fluent files name the same messages.

use std::{collections::BTreeSet, fs, path::Path};

use chess_bevy::text::{Locale, Strings};
use clap::ValueEnum;

/// The id in every `say("…")` under a folder.
fn ids_said(folder: &Path, ids: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            ids_said(&path, ids);
        } else {
            let source = fs::read_to_string(path).unwrap();
            ids.extend(source.split("say(\"").skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()));
        }
    }
}

#[test]
fn every_message_in_use_exists_and_every_message_is_in_use() {
    let mut used = BTreeSet::new();
    ids_said(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    for &locale in Locale::value_variants() {
        let strings = Strings::new(locale);
        let missing: Vec<_> = used.iter().filter(|id| !strings.has(id)).collect();
        assert!(missing.is_empty(), "{locale:?} lacks {missing:?}");

        let source = locale.messages().concat();
        let definitions = source.lines().filter(|line| line.starts_with(char::is_alphabetic));
        let unused: Vec<_> = definitions
            .filter_map(|line| line.split(' ').next())
            .filter(|id| !used.contains(*id) && !source.contains(&format!("{{ {id} }}")))
            .collect();
        assert!(unused.is_empty(), "{locale:?} has unused {unused:?}");
    }
}

#[test]
fn every_help_page_begins_with_its_title() {
    for locale in Locale::value_variants() {
        assert!(locale.help_pages().iter().all(|page| page.starts_with("# ")));
    }
}

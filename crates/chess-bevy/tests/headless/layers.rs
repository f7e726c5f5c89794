//! A folder of the game imports only from those below it, and no screen imports another.

use std::{fs, path::Path};

/// From the top.
const LAYERS: [&str; 7] = ["shell", "screens", "ui", "player", "board", "game", "base"];

/// Each path in a source text that starts from `crate` or `super`, with its braces opened.
fn paths_in(source: &str) -> Vec<Vec<String>> {
    let code: String =
        source.lines().map(|line| line.split("//").next().unwrap_or_default()).collect::<Vec<_>>().join(" ");
    let spaced = code.replace("::", " :: ").replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let words =
        spaced.split(|c: char| !(c.is_alphanumeric() || "_:{},".contains(c))).filter(|it| !it.is_empty());
    let (words, mut paths) = (words.collect::<Vec<_>>(), Vec::new());
    for start in 1..words.len() - 1 {
        if ["crate", "super"].contains(&words[start]) && words[start - 1] != "::" && words[start + 1] == "::"
        {
            read_tree(&mut words[start..].iter().copied().peekable(), Vec::new(), &mut paths);
        }
    }
    paths
}

fn read_tree<'a>(
    words: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>,
    mut path: Vec<String>,
    paths: &mut Vec<Vec<String>>,
) {
    while let Some(word) = words.next_if(|word| ![",", "}"].contains(word)) {
        if word == "{" {
            while words.peek().is_some() && words.next_if_eq(&"}").is_none() {
                read_tree(words, path.clone(), paths);
                words.next_if_eq(&",");
            }
            return;
        }
        path.push(word.to_owned());
        if words.next_if_eq(&"::").is_none() {
            break;
        }
    }
    paths.push(path);
}

/// The imports that break the rule, in a file at this path under `src`.
fn breaches(file: &str, source: &str) -> Vec<String> {
    let module: Vec<_> = file.trim_end_matches(".rs").split('/').filter(|part| *part != "mod").collect();
    let rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let own = rank(module[0]).unwrap_or_else(|| panic!("{file} is in no layer"));
    // Tests set up the whole app.
    let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let is_breach = |path: &Vec<String>| {
        let ups = path.iter().take_while(|part| *part == "super").count();
        let start = if ups == 0 { 0 } else { module.len().saturating_sub(ups) };
        let whole: Vec<_> =
            module[..start].iter().copied().chain(path[ups.max(1)..].iter().map(|it| &**it)).collect();
        match whole[..] {
            ["screens", other, ..] if module[0] == "screens" => module.get(1).is_some_and(|it| *it != other),
            // What the crate's root has besides the layers puts them all together.
            [layer, ..] => rank(layer).unwrap_or(0) < own,
            [] => false,
        }
    };
    paths_in(source)
        .into_iter()
        .filter(is_breach)
        .map(|path| format!("{file}: {}", path.join("::")))
        .collect()
}

fn check_folder(root: &Path, folder: &Path, found: &mut Vec<String>) -> usize {
    let check = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        let name = path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
        if ["lib.rs", "main.rs"].contains(&&*name) || path.file_stem().is_some_and(|it| it == "tests") {
            0
        } else if path.is_dir() {
            check_folder(root, &path, found)
        } else {
            found.extend(breaches(&name, &fs::read_to_string(&path).unwrap().replace("\r\n", "\n")));
            1
        }
    };
    fs::read_dir(folder).unwrap().map(check).sum()
}

#[test]
fn no_import_runs_upwards_or_into_another_screen() {
    let (root, mut found) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new());
    assert!(check_folder(&root, &root, &mut found) > 100);
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_check_finds_an_import_however_it_is_written() {
    for (file, source, expected) in [
        ("game/quit.rs", "use crate::{base::Step, ui::{View, theme::GAP}};", 2),
        ("base/frame.rs", "fn f() { crate::game::plugin(app) }", 1),
        ("board/mod.rs", "use super::screens::menu;", 1),
        ("screens/help/page.rs", "use super::super::menu::plugin;", 1),
        ("screens/help/page.rs", "use super::live::Live; use crate::{screens::help::X, ui::View};", 0),
        ("ui/view.rs", "use crate::logic_plugin;", 1),
    ] {
        assert_eq!(breaches(file, source).len(), expected, "{source}");
    }
}

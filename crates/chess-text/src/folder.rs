//! Reads one language's folder. The folders are embedded and the tests read them all, so a fault panics.

use std::{path::Path, sync::OnceLock};

use chess_core::Language;
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, File};
use serde::Deserialize;

pub(crate) type Bundle = FluentBundle<FluentResource>;

pub(crate) struct Folder {
    pub(crate) code: &'static str,
    pub(crate) about: About,
    dir: &'static Dir<'static>,
    bundle: OnceLock<Bundle>,
}

/// `language.ron`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct About {
    pub(crate) name: String,
    #[serde(default)]
    letters: Letters,
    #[serde(default = "last")]
    pub(crate) order: u32,
}

#[derive(Default, Deserialize)]
enum Letters {
    #[default]
    English,
    Ukrainian,
    Russian,
}

fn last() -> u32 {
    u32::MAX
}

impl Folder {
    pub(crate) fn read(dir: &'static Dir<'static>) -> Folder {
        let code = dir.path().to_str().expect("embedded paths are UTF-8");
        let file = dir.get_file(dir.path().join("language.ron"));
        let text = text_of(file.unwrap_or_else(|| panic!("{code} has no language.ron")));
        let about = ron::from_str(text).unwrap_or_else(|error| panic!("{code}/language.ron: {error}"));
        Folder { code, about, dir, bundle: OnceLock::new() }
    }

    pub(crate) fn letters(&self) -> Language {
        match self.about.letters {
            Letters::English => Language::English,
            Letters::Ukrainian => Language::Ukrainian,
            Letters::Russian => Language::Russian,
        }
    }

    /// The path inside the folder and the text of each file with this extension, by path.
    pub(crate) fn files(&self, extension: &str) -> Vec<(&'static Path, &'static str)> {
        let (mut files, mut dirs) = (Vec::new(), vec![self.dir]);
        while let Some(dir) = dirs.pop() {
            dirs.extend(dir.dirs());
            for file in dir.files().filter(|file| file.path().extension().is_some_and(|it| it == extension)) {
                files.push((file.path().strip_prefix(self.code).unwrap_or(file.path()), text_of(file)));
            }
        }
        files.sort_by_key(|&(path, _)| path);
        files
    }

    /// Its messages, parsed when they are first needed.
    pub(crate) fn bundle(&self) -> &Bundle {
        self.bundle.get_or_init(|| {
            let code = self.code;
            let tag = code.parse().unwrap_or_else(|_| panic!("{code} is not a language tag"));
            let mut bundle = Bundle::new_concurrent(vec![tag]);
            // The fonts have no glyphs for Unicode's isolation marks.
            bundle.set_use_isolating(false);
            for (path, text) in self.files("ftl") {
                let resource = FluentResource::try_new(text.to_owned())
                    .unwrap_or_else(|(_, errors)| panic!("{code}/{}: {errors:?}", path.display()));
                if let Err(errors) = bundle.add_resource(resource) {
                    panic!("{code}/{}: {errors:?}", path.display());
                }
            }
            bundle
        })
    }
}

fn text_of(file: &'static File<'static>) -> &'static str {
    file.contents_utf8().unwrap_or_else(|| panic!("{} is not UTF-8", file.path().display()))
}

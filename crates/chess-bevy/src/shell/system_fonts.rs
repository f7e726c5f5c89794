//! Draws the scripts that Tura's own fonts lack, such as Chinese or Arabic, with the system's fonts.
//! Those are large, so one is read only once a character on screen needs it.

use std::{cmp::Reverse, collections::HashSet, mem};

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, egui,
    egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};
use fontdb::{Database, FaceInfo};
use skrifa::{FontRef, MetadataProvider};

use crate::base::{
    jobs::{Job, Jobs},
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, supply_missing_characters);
}

/// Notes each character that egui paints.
#[derive(Default)]
struct PaintedCharacters {
    all: HashSet<char>,
    unchecked: Vec<char>,
}

impl egui::Plugin for PaintedCharacters {
    fn debug_name(&self) -> &'static str {
        "painted characters"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        for clipped in &output.shapes {
            if let egui::Shape::Text(text) = &clipped.shape {
                let characters = text.galley.text().chars().filter(|c| !c.is_ascii() && !c.is_control());
                self.unchecked.extend(characters.filter(|&c| self.all.insert(c)));
            }
        }
    }
}

struct SystemFont {
    name: String,
    data: egui::FontData,
}

fn supply_missing_characters(
    mut context: Single<&mut EguiContext>,
    jobs: Res<Jobs>,
    mut search: Local<Job<Vec<SystemFont>>>,
) {
    let ctx = context.get_mut();
    let painted = ctx.plugin_or_default::<PaintedCharacters>();
    if let Some(fonts) = search.poll() {
        fonts.into_iter().for_each(|font| add_as_last_resort(ctx, font));
        // The fonts are in use from the next frame on.
        return jobs.waker().wake();
    }
    if search.is_running() || painted.lock().unchecked.is_empty() {
        return;
    }
    let mut missing = mem::take(&mut painted.lock().unchecked);
    ctx.fonts(|fonts| {
        for data in fonts.definitions().font_data.values() {
            missing = lacking(&data.font, data.index, &missing);
        }
    });
    if !missing.is_empty() {
        *search = jobs.compute(say("job-fonts"), |_| {
            let mut installed = Database::new();
            installed.load_system_fonts();
            fonts_for(missing, &installed)
        });
    }
}

fn add_as_last_resort(ctx: &egui::Context, font: SystemFont) {
    let families = ctx.fonts(|fonts| fonts.families());
    let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
    ctx.add_font(FontInsert::new(&font.name, font.data, families.into_iter().map(last).collect()));
}

/// The characters for which a font has no outline. egui draws nothing else.
fn lacking(bytes: &[u8], index: u32, characters: &[char]) -> Vec<char> {
    let Ok(font) = FontRef::from_index(bytes, index) else { return characters.to_vec() };
    let (glyphs, outlines) = (font.charmap(), font.outline_glyphs());
    characters.iter().copied().filter(|&c| glyphs.map(c).and_then(|id| outlines.get(id)).is_none()).collect()
}

/// Each font in turn is the one with most of the characters that are still missing.
fn fonts_for(mut missing: Vec<char>, installed: &Database) -> Vec<SystemFont> {
    let mut fonts = Vec::new();
    loop {
        // This font of macOS has a box for every character.
        let faces = installed.faces().filter(|face| face.post_script_name != "LastResort");
        let best = faces
            .filter_map(|face| {
                let left =
                    installed.with_face_data(face.id, |bytes, index| lacking(bytes, index, &missing))?;
                (left.len() < missing.len()).then_some((face, left))
            })
            .min_by_key(|(face, left)| (left.len(), unlikeness(face), &face.post_script_name));
        let Some((face, left)) = best else { return fonts };
        fonts.extend(installed.with_face_data(face.id, |bytes, index| SystemFont {
            name: face.post_script_name.clone(),
            // It stays for the rest of the run, and egui would make a copy of bytes that it owned.
            data: egui::FontData { index, ..egui::FontData::from_static(bytes.to_vec().leak()) },
        }));
        missing = left;
    }
}

/// How far a face is from the upright sans serif of the interface.
fn unlikeness(face: &FaceInfo) -> impl Ord {
    (
        face.style != fontdb::Style::Normal,
        face.stretch != fontdb::Stretch::Normal,
        face.weight.0.abs_diff(fontdb::Weight::NORMAL.0),
        face.monospaced,
        Reverse(face.post_script_name.contains("Sans")),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fewest_and_plainest_fonts_are_chosen_and_a_character_that_none_has_is_given_up() {
        let mut installed = Database::new();
        let hack = egui::FontDefinitions::default().font_data["Hack"].font.to_vec();
        for bytes in [notosans::BOLD_TTF, notosans::ITALIC_TTF, &hack, notosans::REGULAR_TTF, b"no font"] {
            installed.load_font_data(bytes.to_vec());
        }
        let names = |text: &str| -> Vec<_> {
            fonts_for(text.chars().collect(), &installed).into_iter().map(|font| font.name).collect()
        };
        assert_eq!(names("Ж"), ["NotoSans"]);
        assert_eq!(names("Ж⇆"), ["Hack-Regular"]);
        assert_eq!(names("ǅȸ⇆丁"), ["NotoSans", "Hack-Regular"]);
        assert!(names("丁").is_empty());
    }
}

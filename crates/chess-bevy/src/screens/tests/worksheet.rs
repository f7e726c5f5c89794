//! The worksheet's screen.

use std::collections::BTreeSet;

use super::Display;
use crate::{
    base::{Go, Screen, text::Locale},
    player::worksheet::{Sheet, SheetCommand, Source},
};

#[test]
fn the_worksheets_screen_fits_in_every_language() {
    let (mut flaws, mut display) = (BTreeSet::new(), Display::new(900, 600));
    display.send(SheetCommand::AddShown);
    for locale in Locale::all() {
        display.set(|settings| settings.language = Some(locale));
        for source in [Source::Positions, Source::Lesson, Source::Puzzles, Source::Mistakes] {
            display.send(SheetCommand::Open(source));
            display.wait_for(|world| world.resource::<Sheet>().is_ready());
            flaws.extend(display.flaws());
        }
        display.send(Go::To(Screen::Engines));
        flaws.extend(display.flaws());
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}

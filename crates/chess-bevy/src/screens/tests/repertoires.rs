//! The repertoires' screens, clicked through.

use super::*;
use crate::{
    game::BoardCommand,
    player::{
        repertoires::{RepertoireCommand, RepertoireEditor, Transfers},
        review::Reviewer,
    },
};

#[test]
fn home_leads_to_the_drill_and_the_review_to_the_gap() {
    let mut display = Display::new(900, 600);
    display.click(&["I play regularly"]);
    display.send(Go::To(Screen::Repertoires));
    fits_in_every_language(&mut display);
    let lines = Source::Pasted("[Event \"Italian\"]\n\n1. e4 e5 (1... c5 2. c3) 2. Nf3 *".into());
    display.send(RepertoireCommand::Import(lines, None));
    display.wait_for(|world| !world.resource::<Transfers>().is_busy());
    fits_in_every_language(&mut display);

    display.send(Go::To(Screen::Menu));
    display.click(&["Repeat 3 opening moves", "Show the move"]);
    display.node("Your move here is");
    fits_in_every_language(&mut display);

    let mut record = Record::parse("1. e4 d5 2. exd5 Qxd5").unwrap();
    Review::run(&record, 1_000, &Default::default(), &|_| {}).unwrap().store(&mut record);
    display.send(GameCommand::Open(Box::new(record.into())));
    display.send(ReviewCommand::Show);
    display.wait_for(|world| world.resource::<Reviewer>().review().is_some());
    display.click(&["Black left the repertoire with 1..."]);
    display.node("What will you play here?");
    display.send(BoardCommand::Typed("exd5".into()));
    display.send(BoardCommand::Seek(Seek::Back));
    display.node("2. exd5, Your main move");
    fits_in_every_language(&mut display);
    display.wait_for(|world| world.resource::<RepertoireEditor>().coverage().is_some());
    display.click(&["More"]);
    fits_in_every_language(&mut display);

    display.click(&["Moves", "Play on", "Fox"]);
    assert_eq!(display.session().line().written, ["e4", "d5"]);
    assert_eq!(display.session().opponent().side(), Some(Side::Black));
}

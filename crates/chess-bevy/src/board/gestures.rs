//! Turns gestures into moves of the game or of the analysis, and fires premoves.

use bevy::prelude::*;
use chess_coach::Board;
use chess_store::games::RecordId;

use super::{Gesture, Selection, premove};
use crate::{
    base::{
        Navigation, Notice, Notices, Revision, Screen,
        settings::Settings,
        text::{chess, say},
    },
    game::{
        Activity,
        analysis::{Analysis, EditCommand},
        session::{GameCommand, Session},
    },
};

pub(super) fn play(
    mut gestures: MessageReader<Gesture>,
    mut selection: ResMut<Selection>,
    (session, settings, activity): (Res<Session>, Res<Settings>, Res<Activity>),
    mut notices: ResMut<Notices>,
    mut commands: MessageWriter<GameCommand>,
) {
    let position = session.shown();
    let can_premove =
        settings.premove && session.is_opponents_turn() && session.is_at_end() && !session.is_paused();
    for &gesture in gestures.read().filter(|_| *activity == Activity::Playing) {
        let (obstacle, was_empty) = (session.obstacle(), *selection == Selection::Empty);
        let pressed = gesture.pressed();
        if pressed.is_some() {
            notices.clear_refusal();
        }
        let touched = pressed.filter(|&square| position.piece_at(square).is_some());
        if let Some(obstacle) = obstacle {
            if can_premove {
                selection.feed_ahead(gesture, position);
            }
            if touched.is_some() && was_empty && *selection == Selection::Empty {
                notices.show(Notice::refusal(obstacle));
            }
            continue;
        }
        let binds = settings.touch_move
            && matches!(gesture, Gesture::Press(_))
            && !matches!(*selection, Selection::Promoting { .. });
        commands.write_batch(touched.filter(|_| binds).map(GameCommand::Touch));
        commands.write_batch(selection.feed(gesture, &Board::Chess(*position)).map(GameCommand::Attempt));
    }
}

pub(super) fn analyse(
    mut gestures: MessageReader<Gesture>,
    (mut selection, mut notices): (ResMut<Selection>, ResMut<Notices>),
    (analysis, activity): (Res<Analysis>, Res<Activity>),
    mut commands: MessageWriter<EditCommand>,
) {
    for &gesture in gestures.read().filter(|_| *activity == Activity::Analysing) {
        if gesture.pressed().is_some() {
            notices.clear_refusal();
        }
        commands.write_batch(
            selection.feed(gesture, &Board::Chess(*analysis.cursor().position())).map(EditCommand::Play),
        );
    }
}

/// The circumstances in which a piece was picked up.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Circumstances {
    revision: Revision,
    viewed: usize,
    /// The key of the position on the analysis board.
    analysed: u64,
    screen: Screen,
    is_paused: bool,
}

/// What is in hand belongs to one moment. It outlives only the computer's reply, which fires a premove.
pub(super) fn follow_game(
    mut selection: ResMut<Selection>,
    (session, analysis, navigation): (Res<Session>, Res<Analysis>, Res<Navigation>),
    mut notices: ResMut<Notices>,
    mut commands: MessageWriter<GameCommand>,
    mut last: Local<(Circumstances, Option<RecordId>, bool)>,
) {
    let (revision, position) = (session.revision(), session.shown());
    let analysed =
        if navigation.screen() == Screen::Analysis { analysis.cursor().position().hash_key() } else { 0 };
    let now = Circumstances {
        revision,
        analysed,
        viewed: session.viewed(),
        screen: navigation.screen(),
        is_paused: session.is_paused(),
    };
    let (before, id, was_thinking) =
        std::mem::replace(&mut *last, (now, Some(session.id()), session.is_opponents_turn()));
    if before == now {
        return;
    }
    let has_replied = was_thinking
        && id == Some(session.id())
        && now == Circumstances { revision: before.revision.next(), viewed: before.viewed + 1, ..before }
        && session.obstacle().is_none();
    let is_own = |square| position.occupied_by(position.turn()).contains(square);
    match std::mem::take(&mut *selection) {
        _ if !has_replied => {}
        Selection::Premoved { from, .. } if !is_own(from) => {
            notices.show(Notice::refusal(say("premove-captured")));
        }
        Selection::Premoved { from, to } => match premove::resolve(position, from, to) {
            Ok(mv) => {
                commands.write(GameCommand::Premove { revision, mv });
            }
            Err(illegal) => {
                let phrase = say("premove-dropped").nest("cause", chess::illegal(&illegal, Some(position)));
                notices.show(Notice { blame: illegal.culprit(), ..Notice::refusal(phrase) });
            }
        },
        held if held.origin().is_some_and(is_own) => *selection = held,
        _ => {}
    }
}

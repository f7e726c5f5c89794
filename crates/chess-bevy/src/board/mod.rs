//! The board in terms of squares: what the player holds, which pieces stand, and what is marked.

mod hand;
mod marks;
mod pieces;

use bevy::prelude::*;
pub use hand::{Gesture, Hand, promotion_choices};
pub use marks::{Mark, marks};
pub use pieces::BoardPiece;

use crate::{
    Screen, Step,
    notice::{Notice, Notices},
    session::{GameCommand, Session},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Hand>().add_message::<Gesture>().add_systems(
        Update,
        (
            read_gestures.in_set(Step::Command),
            (empty_hand_on_change, pieces::follow_position.run_if(resource_changed::<Session>))
                .in_set(Step::Follow),
        ),
    );
}

fn read_gestures(
    mut gestures: MessageReader<Gesture>,
    mut hand: ResMut<Hand>,
    session: Res<Session>,
    mut notices: ResMut<Notices>,
    mut commands: MessageWriter<GameCommand>,
) {
    for &gesture in gestures.read() {
        let obstacle = session.obstacle();
        if let Gesture::Press(Some(square)) = gesture {
            notices.clear_refusal();
            if let Some(obstacle) = obstacle.clone().filter(|_| session.shown().piece_at(square).is_some()) {
                notices.show(Notice::refusal(obstacle));
            }
        }
        if obstacle.is_none() {
            commands.write_batch(hand.feed(gesture, session.shown()));
        }
    }
}

/// A selection or a pending promotion belongs to one position on one screen.
fn empty_hand_on_change(
    mut hand: ResMut<Hand>,
    session: Res<Session>,
    screen: Res<Screen>,
    mut held_for: Local<(u64, usize, Screen)>,
) {
    let now = (session.revision(), session.viewed(), *screen);
    if std::mem::replace(&mut *held_for, now) != now {
        *hand = Hand::Empty;
    }
}

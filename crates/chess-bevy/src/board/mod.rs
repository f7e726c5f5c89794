//! The board in terms of squares: what the player holds, which pieces stand, and what is marked.

mod hand;
mod marks;
mod pieces;
mod premove;
mod sketch;
mod stage;

use bevy::prelude::*;
use chess_coach::{Board, Ply};
pub use hand::{Gesture, Hand, promotion_choices};
pub use marks::{Mark, marks, plain_marks};
pub use pieces::BoardPiece;
pub use sketch::{Ink, Shape, Sketch, Stroke};
pub use stage::{Scene, Stage, hint_shape};

use crate::{
    Screen, Step,
    notice::{Notice, Notices},
    session::{GameCommand, Session},
    settings::Settings,
    text::{chess, say},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .init_resource::<Sketch>()
        .init_resource::<Stage>()
        .add_message::<Gesture>()
        .add_message::<Stroke>()
        .add_systems(Update, read_gestures.in_set(Step::Command))
        .add_systems(
            Update,
            stage::show_game
                .run_if(|screen: Res<Screen>| !screen.has_desk() && *screen != Screen::Analysis)
                .in_set(Step::Stage),
        )
        .add_systems(
            Update,
            (follow_game, sketch::follow_strokes, pieces::follow_position.run_if(resource_changed::<Stage>))
                .in_set(Step::Follow),
        );
}

fn read_gestures(
    mut gestures: MessageReader<Gesture>,
    mut hand: ResMut<Hand>,
    (session, settings, screen): (Res<Session>, Res<Settings>, Res<Screen>),
    mut notices: ResMut<Notices>,
    mut commands: MessageWriter<GameCommand>,
) {
    let position = session.shown();
    let can_premove =
        settings.premove && session.is_opponents_turn() && session.is_at_end() && !session.is_paused();
    let attempt = |Ply { from, to, promotion }| GameCommand::Attempt { from, to, promotion };
    for &gesture in gestures.read().filter(|_| screen.has_record()) {
        let (obstacle, was_empty) = (session.obstacle(), *hand == Hand::Empty);
        let pressed = gesture.pressed();
        if pressed.is_some() {
            notices.clear_refusal();
        }
        if *screen == Screen::Analysis {
            commands
                .write_batch(hand.feed(gesture, &Board::Chess(*session.cursor().position())).map(attempt));
            continue;
        }
        let touched = pressed.filter(|&square| position.piece_at(square).is_some());
        if let Some(obstacle) = obstacle {
            if can_premove {
                hand.feed_ahead(gesture, position);
            }
            if touched.is_some() && was_empty && *hand == Hand::Empty {
                notices.show(Notice::refusal(obstacle));
            }
            continue;
        }
        let binds = settings.touch_move
            && matches!(gesture, Gesture::Press(_))
            && !matches!(*hand, Hand::Promoting { .. });
        commands.write_batch(touched.filter(|_| binds).map(GameCommand::Touch));
        commands.write_batch(hand.feed(gesture, &Board::Chess(*position)).map(attempt));
    }
}

/// The circumstances in which a piece was picked up.
#[derive(Clone, Copy, Default, PartialEq)]
struct Moment {
    revision: u64,
    viewed: usize,
    /// The key of the position on the analysis board.
    studied: u64,
    screen: Screen,
    is_paused: bool,
}

/// What is in hand belongs to one moment. It outlives only the computer's reply, which fires a premove.
fn follow_game(
    mut hand: ResMut<Hand>,
    (session, screen): (Res<Session>, Res<Screen>),
    mut notices: ResMut<Notices>,
    mut commands: MessageWriter<GameCommand>,
    mut last: Local<(Moment, u64, bool)>,
) {
    let (revision, position) = (session.revision(), session.shown());
    let studied = if *screen == Screen::Analysis { session.cursor().position().hash_key() } else { 0 };
    let now = Moment {
        revision,
        studied,
        viewed: session.viewed(),
        screen: *screen,
        is_paused: session.is_paused(),
    };
    let (before, serial, was_thinking) =
        std::mem::replace(&mut *last, (now, session.serial(), session.is_opponents_turn()));
    if before == now {
        return;
    }
    let has_replied = was_thinking
        && serial == session.serial()
        && now == Moment { revision: before.revision + 1, viewed: before.viewed + 1, ..before }
        && session.obstacle().is_none();
    let is_own = |square| position.occupied_by(position.turn()).contains(square);
    match std::mem::take(&mut *hand) {
        _ if !has_replied => {}
        Hand::Premoved { from, .. } if !is_own(from) => {
            notices.show(Notice::refusal(say("premove-captured")));
        }
        Hand::Premoved { from, to } => match premove::resolve(position, from, to) {
            Ok(mv) => {
                commands.write(GameCommand::Premove { revision, mv });
            }
            Err(illegal) => {
                let phrase = say("premove-dropped").nest("cause", chess::illegal(&illegal, Some(position)));
                notices.show(Notice { blame: illegal.culprit(), ..Notice::refusal(phrase) });
            }
        },
        held if held.origin().is_some_and(is_own) => *hand = held,
        _ => {}
    }
}

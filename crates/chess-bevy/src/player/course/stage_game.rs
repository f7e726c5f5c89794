//! The whole game that closes a stage. It is played as any other game is.

use bevy::prelude::*;
use chess_ai::Level;
use chess_coach::lesson::{self, Tally};
use chess_core::{Color, Position};
use chess_store::{
    game_setup::Opponent,
    games::{GameDetails, RecordId},
};

use super::{Awards, Bookmark};
use crate::{
    base::{
        Go, Notice, Notices, Screen,
        settings::Settings,
        text::{Strings, say},
    },
    game::session::{GameCommand, Session},
};

/// A whole game is much longer than an exercise.
const AIDS_IN_A_SLIP: usize = 3;

/// The stage's game that the player has asked for in the course.
#[derive(Resource, Default)]
pub struct StageGame {
    asked_for: Option<Bookmark>,
    awaits_advice: bool,
    /// The game as it was a frame ago, and whether it was over.
    seen: Option<(RecordId, bool)>,
}

impl StageGame {
    /// Whether it is the game on the board, or a rematch of it.
    pub fn is(&self, session: &Session) -> bool {
        self.asked_for.is_some() && self.asked_for == place_of(session)
    }
}

/// The stage's game that this one counts as, wherever it was started.
fn place_of(session: &Session) -> Option<Bookmark> {
    let level = session.opponent().level()?;
    let lesson = lesson::lessons().position(|lesson| lesson.whole_game() == Some(level))?;
    let is_whole = *session.record().start() == Position::new() && session.is_own_game();
    is_whole.then_some(Bookmark { lesson, exercise: 0 })
}

pub(super) fn open(
    mut requests: MessageReader<Bookmark>,
    (session, mut stage_game, mut settings): (Res<Session>, ResMut<StageGame>, ResMut<Settings>),
    (mut commands, mut go): (MessageWriter<GameCommand>, MessageWriter<Go>),
) {
    let Some(&place) = requests.read().last() else { return };
    let Some(level) = place.content().0.whole_game() else { return };
    stage_game.asked_for = Some(place);
    // The first whole game promises the coach.
    if level == Level::MIN {
        settings.coach = true;
    }
    if stage_game.is(&session) && session.is_under_way() {
        go.write(Go::To(Screen::Game));
    } else {
        stage_game.awaits_advice = true;
        commands.write(GameCommand::new_game(Opponent::Computer { side: Color::Black, level }));
    }
}

pub(super) fn follow(
    (session, mut stage_game): (Res<Session>, ResMut<StageGame>),
    (mut notices, strings): (ResMut<Notices>, Res<Strings>),
    mut awards: Awards,
) {
    let (id, outcome) = (session.id(), session.line().outcome);
    let before = stage_game.seen.replace((id, outcome.is_some()));
    if before == stage_game.seen {
        return;
    }
    let Some(place) = place_of(&session) else { return };
    if stage_game.is(&session) && std::mem::take(&mut stage_game.awaits_advice) {
        let (lesson, task) = place.content();
        let advice = say("stage-advice").with("title", lesson.title.get(strings.locale));
        notices.show(Notice::info(advice.with("text", task.text.get(strings.locale))));
    }
    let winner = outcome.and_then(|outcome| outcome.winner());
    if before == Some((id, false)) && winner.is_some() && winner == session.opponent().person_side() {
        let aids = GameDetails::of(session.record()).aids;
        // The coach's warning and the move taken back are one aid.
        let hints = (aids.hints.max(aids.undos) as usize).div_ceil(AIDS_IN_A_SLIP);
        let tally = Tally { hints, ..Tally::default() };
        awards.give(place, tally.stars(None));
    }
}

/// The page of stars shows the lesson at the bookmark.
pub(super) fn mark_place(stage_game: Res<StageGame>, mut bookmark: ResMut<Bookmark>) {
    *bookmark = stage_game.asked_for.unwrap_or(*bookmark);
}

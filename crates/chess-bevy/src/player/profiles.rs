//! Making, changing and switching profiles.

use bevy::{ecs::message::MessageCursor, prelude::*};
use chess_ai::Level;
use chess_store::profiles::{Experience, Profile, ProfileId, Profiles};

use super::{
    course::Bookmark,
    puzzles::{PuzzleCommand, Puzzles},
};
use crate::{
    base::{
        Notice, Notices, Step, Waker,
        jobs::Jobs,
        profiles::InUse,
        settings::{Mode, Settings, SideChoice, StartChoice},
        storage::{self, Folder, ProfileChanged, Stored, Writer, forget},
        text::{Phrase, say},
    },
    board::exercise::ExerciseBoard,
    game::{
        files,
        session::{GameCommand, NewGame, Session},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ProfileCommand>()
        .add_systems(Startup, give_name)
        // What was asked for in the last frame is then done, and nothing of this one's has begun.
        .add_systems(Update, run_commands.after(Step::Command).before(Step::Apply))
        .add_systems(Update, note_beginning.in_set(Step::Follow))
        .add_systems(
            ProfileChanged,
            (forget::<ExerciseBoard>, |mut puzzles: ResMut<Puzzles>| puzzles.put_away()),
        );
}

#[derive(Message, Clone, Debug)]
pub enum ProfileCommand {
    Switch(ProfileId),
    /// Adds a draft, and switches to it.
    Add(Profile),
    /// Gives the profile with this id this name and face.
    Edit(Profile),
    Delete(ProfileId),
    Restore(ProfileId),
    /// Sets the opponent, the puzzles and the coach of the profile in use, and begins what suits it.
    Begin(Experience),
}

/// What suits somebody of this experience.
pub struct StartingPoint {
    pub level: Level,
    puzzle_rating: u16,
    coach: bool,
}

impl StartingPoint {
    pub fn of(experience: Experience) -> StartingPoint {
        let (level, puzzle_rating, coach) = match experience {
            Experience::NeverPlayed => (1, 400, true),
            Experience::KnowsTheRules => (3, 800, true),
            Experience::PlaysRegularly => (6, 1400, false),
        };
        StartingPoint { level: Level::new(level).unwrap_or(Level::MIN), puzzle_rating, coach }
    }
}

fn run_commands(world: &mut World, mut cursor: Local<MessageCursor<ProfileCommand>>) {
    let commands: Vec<_> = cursor.read(world.resource()).cloned().collect();
    for command in commands {
        if let Err(refusal) = run(world, command) {
            world.resource_mut::<Notices>().show(Notice::refusal(refusal));
        }
        // What it has asked for in turn is done in the next frame.
        world.resource::<Waker>().wake();
    }
}

fn run(world: &mut World, command: ProfileCommand) -> Result<(), Phrase> {
    let in_use = world.resource::<Folder>().profile().clone();
    match command {
        ProfileCommand::Switch(id) => switch(world, id)?,
        ProfileCommand::Add(draft) => {
            let id = draft.id.clone();
            change(world, move |profiles| profiles.add(draft.clone()));
            switch(world, id)?;
        }
        ProfileCommand::Edit(Profile { id, name, face, .. }) => {
            if id == in_use {
                world.resource_mut::<Settings>().new_game.name.clone_from(&name);
            }
            change(world, move |profiles| {
                profiles.rename(&id, &name);
                profiles.change(&id, |profile| profile.face = face);
            });
        }
        ProfileCommand::Delete(id) => {
            let other = world.resource::<Stored<Profiles>>().present().find(|it| it.id != id).cloned();
            if let Some(other) = other.filter(|_| id == in_use) {
                switch(world, other.id)?;
            }
            change(world, move |profiles| profiles.delete(&id));
        }
        ProfileCommand::Restore(id) => change(world, move |profiles| profiles.restore(&id)),
        ProfileCommand::Begin(experience) => begin(world, in_use, experience),
    }
    Ok(())
}

fn change(world: &mut World, change: impl Fn(&mut Profiles) + Send + 'static) {
    world.resource_scope(|world, mut profiles: Mut<Stored<Profiles>>| {
        profiles.change(world.resource(), change);
    });
}

fn switch(world: &mut World, id: ProfileId) -> Result<(), Phrase> {
    let left = world.resource::<Folder>().profile().clone();
    let next = world.resource::<Stored<Profiles>>().present().find(|it| it.id == id && id != left).cloned();
    let Some(next) = next else { return Ok(()) };
    check_that_nothing_is_lost(world)?;

    let mut settings = world.resource_mut::<Settings>();
    let preferences = settings.preferences();
    settings.prefer(next.preferences.unwrap_or(Settings::default().preferences()));
    settings.new_game.name = next.name;
    change(world, move |profiles| {
        profiles.change(&left, |profile| profile.preferences = Some(preferences));
        profiles.last_used.clone_from(&id);
    });
    world.resource_mut::<Notices>().current = None;
    storage::turn_to(world, next.id);
    Ok(())
}

fn check_that_nothing_is_lost(world: &World) -> Result<(), Phrase> {
    let (session, writer) = (world.resource::<Session>(), world.resource::<Writer>());
    if session.is_linked_and_ongoing() {
        return Err(say("profile-refused-network"));
    }
    if let Some(job) = world.resource::<Jobs>().unfinished() {
        return Err(say("profile-refused-busy").nest("job", job));
    }
    files::write_everything(session, writer);
    let unsaved = writer.unsaved().into_iter().next();
    unsaved.map_or(Ok(()), |(_, cause)| Err(say("profile-refused-unsaved").nest("cause", cause)))
}

fn begin(world: &mut World, id: ProfileId, experience: Experience) {
    let StartingPoint { level, puzzle_rating, coach } = StartingPoint::of(experience);
    let mut settings = world.resource_mut::<Settings>();
    settings.coach = coach;
    let choices = &mut settings.new_game;
    choices.set_level(level);
    choices.side = SideChoice::White;
    choices.start = StartChoice::Standard;
    choices.clock = None;
    let game = NewGame::as_chosen(choices, Mode::Computer);
    change(world, move |profiles| {
        profiles.change(&id, |profile| (profile.is_new, profile.experience) = (false, Some(experience)));
    });
    world.write_message(PuzzleCommand::StartFrom(puzzle_rating));
    if experience == Experience::NeverPlayed {
        world.write_message(Bookmark::default());
    } else {
        world.write_message(GameCommand::Start(game));
    }
}

/// A profile that was made of a name in the results plays under that name.
fn give_name(in_use: InUse, mut settings: ResMut<Settings>) {
    if settings.new_game.name.trim().is_empty() && !in_use.profile().name.is_empty() {
        settings.new_game.name.clone_from(&in_use.profile().name);
    }
}

/// Whoever has passed the first question by, and is playing, is not asked again.
fn note_beginning(
    mut profiles: ResMut<Stored<Profiles>>,
    (session, folder, writer): (Res<Session>, Res<Folder>, Res<Writer>),
) {
    if profiles.get(folder.profile()).is_some_and(|it| it.is_new) && session.is_under_way() {
        let id = folder.profile().clone();
        profiles
            .change_unasked(&writer, move |profiles| profiles.change(&id, |profile| profile.is_new = false));
    }
}

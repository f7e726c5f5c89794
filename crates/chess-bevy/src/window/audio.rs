//! Plays the sounds. With no sound device Bevy plays nothing, and the game goes on.

use std::{
    collections::{HashMap, VecDeque},
    env,
    path::PathBuf,
};

use bevy::{audio::Volume, prelude::*};

use crate::{Step, settings::Settings, sound::Cue};

/// Older sounds are despawned by count, as Bevy would do it only if there were a device.
const SOUNDS_AT_ONCE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.run_if(resource_exists::<Assets<AudioSource>>).in_set(Step::Draw));
}

/// Whether this is Linux with no sound card, sound server or ALSA configuration. Asked for a device
/// there, ALSA prints a screenful of errors.
pub(super) fn is_surely_absent() -> bool {
    let within = |variable, name| env::var_os(variable).map(|folder| PathBuf::from(folder).join(name));
    let signs = [
        Some("/dev/snd".into()),
        Some("/etc/asound.conf".into()),
        within("HOME", ".asoundrc"),
        within("HOME", ".config/alsa"),
        within("XDG_RUNTIME_DIR", "pulse/native"),
        within("XDG_RUNTIME_DIR", "pipewire-0"),
    ];
    let variables = ["PULSE_SERVER", "PIPEWIRE_REMOTE", "ALSA_CONFIG_PATH"];
    cfg!(target_os = "linux")
        && !signs.into_iter().flatten().any(|path| path.exists())
        && variables.into_iter().all(|name| env::var_os(name).is_none())
}

fn play(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    settings: Res<Settings>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut made: Local<HashMap<Cue, Handle<AudioSource>>>,
    mut playing: Local<VecDeque<Entity>>,
) {
    let level = f32::from(settings.volume_percent.get()) / 100.0;
    for &cue in cues.read().filter(|_| level > 0.0) {
        let source = made.entry(cue).or_insert_with(|| sources.add(AudioSource { bytes: cue.wav().into() }));
        // Squared, so that equal steps of the setting sound about equal.
        let playback = PlaybackSettings::ONCE.with_volume(Volume::Linear(level * level));
        playing.push_back(commands.spawn((AudioPlayer::new(source.clone()), playback)).id());
        if playing.len() > SOUNDS_AT_ONCE
            && let Some(oldest) = playing.pop_front()
        {
            commands.entity(oldest).despawn();
        }
    }
}

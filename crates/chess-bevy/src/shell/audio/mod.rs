//! Plays the sounds. With no sound device the game is silent, and goes on.

mod synthesis;

use std::{
    collections::HashMap,
    env,
    num::NonZero,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source as _, buffer::SamplesBuffer};

use crate::{
    base::{
        Step,
        jobs::{Job, Jobs},
        settings::Settings,
        text::say,
    },
    board::Cue,
};

/// An open device keeps a thread busy, so it is closed after this much silence.
const KEPT_OPEN: Duration = Duration::from_secs(15);
/// How soon a device that has failed is noticed.
const WATCH_INTERVAL: Duration = Duration::from_millis(250);
/// Asking in vain for a device prints errors, so it is not done for every move.
const RETRY_INTERVAL: Duration = Duration::from_secs(10);

/// A sound and its loudness.
type Request = (Cue, f32);

#[derive(Resource)]
struct Speaker {
    requests: Sender<Request>,
    _job: Job<()>,
}

pub(super) fn plugin(app: &mut App) {
    let (requests, inbox) = channel();
    let job = app.world().resource::<Jobs>().start(say("job-sound"), move |_| serve(&inbox));
    app.insert_resource(Speaker { requests, _job: job }).add_systems(Update, play.in_set(Step::Draw));
}

fn play(mut cues: MessageReader<Cue>, settings: Res<Settings>, speaker: Res<Speaker>) {
    let level = f32::from(settings.volume_percent.get()) / 100.0;
    for &cue in cues.read().filter(|_| level > 0.0) {
        // Squared, so that equal steps of the setting sound about equal.
        speaker.requests.send((cue, level * level)).ok();
    }
}

/// The device is opened for a sound, so one that is plugged in or restarted later is found.
fn serve(requests: &Receiver<Request>) {
    let (mut device, mut sounds) = (None::<Device>, HashMap::new());
    let (mut last_sound, mut last_failure) = (Instant::now(), None::<Instant>);
    loop {
        let request = requests.recv_timeout(if device.is_some() { WATCH_INTERVAL } else { Duration::MAX });
        device.take_if(|it| it.has_failed.load(Ordering::Relaxed) || last_sound.elapsed() > KEPT_OPEN);
        let (cue, loudness) = match request {
            Ok(request) => request,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        last_sound = Instant::now();
        if device.is_none() && last_failure.is_none_or(|it| it.elapsed() > RETRY_INTERVAL) {
            device = Device::open();
            last_failure = device.is_none().then_some(last_sound);
        }
        if let Some(device) = &device {
            let make = || SamplesBuffer::new(NonZero::<u16>::MIN, synthesis::RATE, synthesis::samples(cue));
            device.sink.mixer().add(sounds.entry(cue).or_insert_with(make).clone().amplify(loudness));
        }
    }
}

struct Device {
    sink: MixerDeviceSink,
    has_failed: Arc<AtomicBool>,
}

impl Device {
    fn open() -> Option<Device> {
        if is_surely_absent() {
            return None;
        }
        let has_failed = Arc::<AtomicBool>::default();
        let flag = has_failed.clone();
        let on_error = move |error| {
            if !matches!(error, rodio::cpal::StreamError::BufferUnderrun) {
                flag.store(true, Ordering::Relaxed);
                // A dead stream reports its error in a tight loop until it is dropped.
                std::thread::sleep(WATCH_INTERVAL / 5);
            }
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Device { sink, has_failed })
    }
}

/// Whether this is Linux with no sound card, sound server or ALSA configuration. Asked for a device
/// there, ALSA prints a screenful of errors.
fn is_surely_absent() -> bool {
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

//! The sounds, computed: a knock on wood and a small bell, each a few decaying sine waves.

use std::{f32::consts::TAU, num::NonZero};

use crate::board::Cue;

pub(super) const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

/// Each partial's multiple of the pitch, its loudness, and the seconds in which it falls to 1/e.
type Timbre = [(f32, f32, f32); 5];

/// Partials that are not in tune, and die at once.
const WOOD: Timbre =
    [(1.0, 0.34, 0.022), (2.3, 0.26, 0.014), (4.1, 0.18, 0.009), (7.9, 0.12, 0.005), (13.7, 0.08, 0.002)];
const BELL: Timbre =
    [(1.0, 0.22, 0.13), (2.0, 0.06, 0.08), (3.0, 0.025, 0.05), (4.2, 0.012, 0.03), (5.4, 0.006, 0.02)];

/// Each stroke's start in seconds, its timbre, and its pitch in hertz.
fn score(cue: Cue) -> &'static [(f32, Timbre, f32)] {
    match cue {
        Cue::Move => &[(0.0, WOOD, 210.0)],
        Cue::Capture => &[(0.0, WOOD, 390.0), (0.055, WOOD, 180.0)],
        Cue::Check => &[(0.0, WOOD, 210.0), (0.03, BELL, 880.0)],
        Cue::Star => &[(0.0, WOOD, 210.0), (0.02, BELL, 1175.0), (0.09, BELL, 1568.0)],
        Cue::Solved => &[(0.2, BELL, 659.0), (0.31, BELL, 784.0), (0.42, BELL, 1047.0)],
        Cue::LowTime => &[(0.0, BELL, 1319.0), (0.14, BELL, 1319.0), (0.28, BELL, 1319.0)],
        Cue::Win => &[
            (0.12, BELL, 523.0),
            (0.24, BELL, 659.0),
            (0.36, BELL, 784.0),
            (0.5, BELL, 1047.0),
            (0.5, BELL, 523.0),
        ],
        Cue::GameEnd => &[(0.12, BELL, 784.0), (0.27, BELL, 659.0), (0.42, BELL, 523.0), (0.42, BELL, 262.0)],
    }
}

pub(super) fn samples(cue: Cue) -> Vec<f32> {
    const DECAYS_TO_SILENCE: f32 = 7.0;
    // Without a short rise, a stroke would begin with a click.
    const RISE_SECONDS: f32 = 0.0008;
    let ends = score(cue).iter().map(|(start, timbre, _)| start + timbre[0].2 * DECAYS_TO_SILENCE);
    let mut samples = vec![0.0; (ends.fold(0.0, f32::max) * RATE.get() as f32) as usize];
    for &(start, timbre, pitch) in score(cue) {
        for (index, sample) in samples[(start * RATE.get() as f32) as usize..].iter_mut().enumerate() {
            let time = index as f32 / RATE.get() as f32;
            let partial = |(multiple, loudness, decay): (f32, f32, f32)| {
                loudness * (-time / decay).exp() * (TAU * pitch * multiple * time).sin()
            };
            *sample += (time / RISE_SECONDS).min(1.0) * timbre.into_iter().map(partial).sum::<f32>();
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_does_not_clip_and_ends_in_silence() {
        for cue in [
            Cue::Move,
            Cue::Capture,
            Cue::Check,
            Cue::Star,
            Cue::Solved,
            Cue::LowTime,
            Cue::GameEnd,
            Cue::Win,
        ] {
            let samples = samples(cue);
            let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.2..0.95).contains(&peak(&samples)), "{cue:?} peaks at {}", peak(&samples));
            assert!(peak(&samples[samples.len() - 200..]) < 0.002, "{cue:?}");
        }
    }
}

//! The sounds, computed: a knock on wood and a small bell, each a few decaying sine waves.

use std::f32::consts::TAU;

use super::Cue;

const RATE: u32 = 44_100;

/// Each partial's multiple of the pitch, its loudness, and the seconds in which it falls to 1/e.
type Timbre = [(f32, f32, f32); 5];

/// Partials that are not in tune, and die at once.
const WOOD: Timbre =
    [(1.0, 0.34, 0.022), (2.3, 0.26, 0.014), (4.1, 0.18, 0.009), (7.9, 0.12, 0.005), (13.7, 0.08, 0.002)];
const BELL: Timbre =
    [(1.0, 0.22, 0.13), (2.0, 0.06, 0.08), (3.0, 0.025, 0.05), (4.2, 0.012, 0.03), (5.4, 0.006, 0.02)];

impl Cue {
    /// Each stroke's start in seconds, its timbre, and its pitch in hertz.
    fn score(self) -> &'static [(f32, Timbre, f32)] {
        match self {
            Cue::Move => &[(0.0, WOOD, 210.0)],
            Cue::Capture => &[(0.0, WOOD, 390.0), (0.055, WOOD, 180.0)],
            Cue::Check => &[(0.0, WOOD, 210.0), (0.03, BELL, 880.0)],
            Cue::LowTime => &[(0.0, BELL, 1319.0), (0.14, BELL, 1319.0), (0.28, BELL, 1319.0)],
            Cue::GameEnd => {
                &[(0.12, BELL, 784.0), (0.27, BELL, 659.0), (0.42, BELL, 523.0), (0.42, BELL, 262.0)]
            }
        }
    }

    fn samples(self) -> Vec<f32> {
        const DECAYS_TO_SILENCE: f32 = 7.0;
        // Without a short rise, a stroke would begin with a click.
        const RISE_SECONDS: f32 = 0.0008;
        let ends = self.score().iter().map(|(start, timbre, _)| start + timbre[0].2 * DECAYS_TO_SILENCE);
        let mut samples = vec![0.0; (ends.fold(0.0, f32::max) * RATE as f32) as usize];
        for &(start, timbre, pitch) in self.score() {
            for (index, sample) in samples[(start * RATE as f32) as usize..].iter_mut().enumerate() {
                let time = index as f32 / RATE as f32;
                let partial = |(multiple, loudness, decay): (f32, f32, f32)| {
                    loudness * (-time / decay).exp() * (TAU * pitch * multiple * time).sin()
                };
                *sample += (time / RISE_SECONDS).min(1.0) * timbre.into_iter().map(partial).sum::<f32>();
            }
        }
        samples
    }

    /// The sound as a WAV file: one channel of 16 bits.
    pub fn wav(self) -> Vec<u8> {
        let quantise = |sample: f32| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes();
        let data: Vec<u8> = self.samples().into_iter().flat_map(quantise).collect();
        let (pcm, channels, bytes_per_sample) = (1_u16, 1_u16, 2_u16);
        let parts: [&[u8]; 13] = [
            b"RIFF",
            &(36 + data.len() as u32).to_le_bytes(),
            b"WAVEfmt ",
            &16_u32.to_le_bytes(),
            &pcm.to_le_bytes(),
            &channels.to_le_bytes(),
            &RATE.to_le_bytes(),
            &(RATE * u32::from(bytes_per_sample)).to_le_bytes(),
            &bytes_per_sample.to_le_bytes(),
            &(8 * bytes_per_sample).to_le_bytes(),
            b"data",
            &(data.len() as u32).to_le_bytes(),
            &data,
        ];
        parts.concat()
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::{AudioSource, Decodable};

    use super::*;

    #[test]
    fn every_sound_decodes_is_audible_does_not_clip_and_ends_in_silence() {
        for cue in [Cue::Move, Cue::Capture, Cue::Check, Cue::LowTime, Cue::GameEnd] {
            let samples: Vec<f32> = AudioSource { bytes: cue.wav().into() }.decoder().collect();
            assert_eq!(samples.len(), cue.samples().len());
            let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.2..0.95).contains(&peak(&samples)), "{cue:?} peaks at {}", peak(&samples));
            assert!(peak(&samples[samples.len() - 200..]) < 0.002, "{cue:?}");
        }
    }
}

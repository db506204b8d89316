//! A tune, written as text.

use super::output::Tone;
use web_sys::OscillatorType;

/// The lead's, the accompaniment's and the bass's. A small speaker plays only a bass's overtones.
pub const WAVES: [OscillatorType; 3] =
    [OscillatorType::Triangle, OscillatorType::Sine, OscillatorType::Triangle];
const VOLUME_PERCENTS: [u8; 3] = [6, 3, 6];
const STEPS_PER_BAR: u32 = 8;
/// From A to G in the eighth octave. Each lower octave is half.
const HIGHEST_HZ: [u16; 7] = [7040, 7902, 4186, 4699, 5274, 5588, 6272];

#[derive(Debug, PartialEq)]
pub struct Tune {
    pub step_ms: u16,
    /// The lead, the accompaniment and the bass. Each step is a note such as `C5`, a `-` that
    /// holds it, or a `.` of rest. A voice that is shorter than the lead repeats.
    pub voices: [&'static str; 3],
}

impl Tune {
    pub(super) fn seconds_to(&self, step: u32) -> f64 {
        f64::from(step) * f64::from(self.step_ms) / 1000.0
    }

    /// The first step of the bar that is playing `seconds` into the tune.
    pub(super) fn step_at(&self, seconds: f64) -> u32 {
        (seconds / self.seconds_to(STEPS_PER_BAR)).clamp(0.0, 1e3) as u32 * STEPS_PER_BAR
            % steps(self.voices[0]).count() as u32
    }

    /// A voice's tones, from step `first` to the end.
    pub(super) fn tones(&self, voice: usize, first: u32) -> Vec<Tone> {
        let mut tones: Vec<Tone> = Vec::new();
        let written = steps(self.voices[0]).zip(steps(self.voices[voice]).cycle());
        for (step, (_, mark)) in (0..).zip(written).skip(first as usize) {
            match (mark, tones.last_mut()) {
                (b"-", Some(held)) => held.length_ms += self.step_ms,
                (&[letter @ b'A'..=b'G', octave @ b'1'..=b'8'], _) => {
                    let hz = HIGHEST_HZ[usize::from(letter - b'A')].div_ceil(1 << (b'8' - octave));
                    tones.push(Tone {
                        start_ms: step * self.step_ms,
                        length_ms: self.step_ms - 1,
                        from_hz: hz,
                        to_hz: hz,
                        volume_percent: VOLUME_PERCENTS[voice],
                    });
                }
                _ => {}
            }
        }
        tones
    }

    /// Fails unless every mark can be read, the voices keep step, and the lead sounds to the end.
    #[cfg(test)]
    pub fn assert_well_written(&self) {
        let length = steps(self.voices[0]).count();
        for (index, voice) in self.voices.into_iter().enumerate() {
            let count = steps(voice).count();
            assert_eq!((count % STEPS_PER_BAR as usize, length % count), (0, 0), "{voice}");
            let notes = steps(voice).filter(|mark| !matches!(*mark, b"-" | b".")).count();
            assert_eq!(self.tones(index, 0).len(), notes * length / count, "{voice}");
            assert!(!voice.contains(". -"), "a rest cannot be held: {voice}");
        }
        let last = *self.tones(0, 0).last().unwrap();
        assert_eq!(
            usize::from(last.start_ms + last.length_ms + 1),
            length * usize::from(self.step_ms)
        );
    }
}

fn steps(voice: &str) -> impl Iterator<Item = &[u8]> + Clone {
    voice.as_bytes().split(u8::is_ascii_whitespace).filter(|mark| !mark.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TUNE: Tune =
        Tune { step_ms: 100, voices: ["A4 - . C5 . . . .  E5 - - - - - - -", ".", "A2 . . ."] };

    fn heard(voice: usize, first: u32) -> Vec<(u16, u16, u16)> {
        let tones = TUNE.tones(voice, first);
        tones.iter().map(|tone| (tone.start_ms, tone.length_ms, tone.from_hz)).collect()
    }

    #[test]
    fn notes_are_held_and_a_short_voice_repeats() {
        assert_eq!(heard(0, 0), [(0, 199, 440), (300, 99, 524), (800, 799, 660)]);
        assert_eq!(heard(2, 8), [(800, 99, 110), (1200, 99, 110)]);
    }

    #[test]
    fn a_tune_takes_up_again_at_the_start_of_its_bar() {
        assert_eq!([-0.1, 0.7, 0.9, 1.7].map(|seconds| TUNE.step_at(seconds)), [0, 0, 8, 0]);
    }
}

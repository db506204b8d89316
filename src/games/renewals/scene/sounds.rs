use crate::platform::audio::{Note, Tune, buzz, note};
use arcade_rules::renewals::{Event, Outcome};

/// A brisk, syncopated pulse, in A minor.
pub const TUNE: Tune = Tune {
    step_ms: 230,
    voices: [
        "A5 .  .  E5 .  .  A5 B5  C6 -  .  A5 .  .  F5 .   G5 .  .  E5 .  .  G5 A5  B5 -  .  G5 .  D5 .  .
         A5 .  .  E5 .  .  A5 B5  C6 -  .  D6 .  C6 A5 .   G5 .  E5 .  G5 .  C6 .   B5 -  -  -  .  .  .  .
         E6 -  .  D6 C6 .  A5 .   C6 -  .  A5 F5 .  A5 .   G5 -  .  C6 E6 .  C6 .   D6 -  B5 .  G5 -  .  .
         E6 -  .  D6 C6 .  A5 .   F5 A5 C6 .  D6 C6 A5 .   G5 .  E5 G5 C6 .  E6 .   D6 -  -  -  B5 -  -  -",
        "A4 E4 C5 E4 A4 E4 C5 E4  A4 F4 C5 F4 A4 F4 C5 F4  G4 E4 C5 E4 G4 E4 C5 E4  G4 D4 B4 D4 G4 D4 B4 D4",
        "A3 . . A3 . . E3 .  F3 . . F3 . . C3 .  C3 . . C3 . . G3 .  G3 . . G3 . . D3 .",
    ],
};

pub const BEAT: &[Note] = &[note(0, 120, 440, 440, 18)];
pub const SINKING: &[Note] = &[buzz(20), note(0, 70, 330, 311, 12), note(110, 70, 330, 311, 12)];
pub const REFUSED: &[Note] = &[note(0, 90, 150, 130, 22)];
const CHECK_IN: &[Note] = &[buzz(8), note(0, 110, 380, 760, 16)];
const HELPED: &[Note] = &[note(0, 100, 587, 587, 16), note(70, 220, 880, 988, 18)];
const RENEWED: &[Note] = &[note(0, 90, 1175, 1175, 14), note(80, 340, 1568, 1568, 14)];
const MESSAGE: &[Note] = &[note(0, 70, 988, 988, 10), note(90, 140, 784, 784, 10)];
const SETBACK: &[Note] = &[buzz(45), note(0, 320, 294, 110, 24)];
const SURVIVED: &[Note] = &[
    buzz(60),
    note(0, 150, 587, 587, 18),
    note(120, 150, 740, 740, 18),
    note(240, 150, 880, 880, 18),
    note(360, 520, 1175, 1175, 20),
];
const ALL_GONE: &[Note] = &[note(300, 220, 349, 330, 18), note(520, 420, 262, 220, 18)];

pub fn of(event: Event) -> &'static [Note] {
    match event {
        Event::Contacted { .. } | Event::Started { .. } => CHECK_IN,
        Event::Boosted { .. } | Event::Served { .. } => HELPED,
        Event::Renewed { .. } => RENEWED,
        Event::Wrote { .. } => MESSAGE,
        Event::Left { .. } | Event::Soured { .. } => SETBACK,
        Event::Ended(Outcome::Survived) => SURVIVED,
        Event::Ended(Outcome::AllGone) => ALL_GONE,
        _ => &[],
    }
}

#[test]
fn every_sound_is_heard_and_none_is_too_loud() {
    TUNE.assert_well_written();
    for effect in
        [BEAT, SINKING, REFUSED, CHECK_IN, HELPED, RENEWED, MESSAGE, SETBACK, SURVIVED, ALL_GONE]
    {
        crate::platform::audio::assert_audible(effect);
    }
}

use crate::platform::audio::{Note, Tune, buzz, note};

/// An unhurried stroll, in G and on five notes.
pub const TUNE: Tune = Tune {
    step_ms: 300,
    voices: [
        "D5 -  G5 -  B5 -  A5 G5  E5 -  -  G5 B4 -  .  .   E5 -  G5 -  A5 -  G5 E5  D5 -  -  -  .  .  B4 D5
         G5 -  B5 -  D6 -  B5 A5  B5 -  G5 -  E5 -  .  .   E5 G5 A5 -  B5 A5 -  D5  G5 -  -  -  .  .  .  .
         B5 -  -  A5 G5 -  D5 -   E5 -  G5 -  B5 -  -  .   E6 -  D6 -  B5 -  G5 -   A5 -  -  -  .  .  G5 A5
         B5 -  D6 -  B5 A5 G5 -   E5 -  G5 A5 B5 -  .  .   A5 G5 E5 -  D5 -  A5 -   G5 -  -  -  -  -  -  -",
        "G4 B4 D5 B4 G4 B4 D5 B4  E4 G4 B4 G4 E4 G4 B4 G4  E4 G4 C5 G4 E4 G4 C5 G4  D4 A4 D5 A4 D4 A4 D5 A4
         G4 B4 D5 B4 G4 B4 D5 B4  E4 G4 B4 G4 E4 G4 B4 G4  E4 G4 C5 G4 D4 A4 D5 A4  G4 B4 D5 B4 G4 -  -  -",
        "G3 - - - - - D3 -  E3 - - - - - B3 -  C3 - - - - - G3 -  D3 - - - - - A3 -
         G3 - - - - - D3 -  E3 - - - - - B3 -  C3 - - - D3 - - -  G3 - - - - - . .",
    ],
};

pub const THROW: &[Note] = &[note(0, 120, 280, 720, 18)];
pub const LAND: &[Note] = &[note(0, 60, 340, 220, 22)];
pub const POP: &[Note] = &[note(0, 80, 520, 1040, 20)];
pub const FALL: &[Note] = &[buzz(20), note(0, 380, 880, 220, 14)];
pub const BLAST: &[Note] = &[buzz(45), note(0, 360, 160, 40, 38), note(0, 140, 1100, 110, 12)];
pub const TWINKLE: &[Note] = &[note(0, 70, 1568, 1568, 8), note(50, 130, 2093, 2093, 8)];
pub const SWAP: &[Note] = &[note(0, 70, 440, 587, 15), note(70, 80, 587, 440, 15)];
pub const STEP: &[Note] = &[note(0, 40, 600, 600, 9)];
pub const REFUSE: &[Note] = &[buzz(25), note(0, 80, 196, 185, 22), note(110, 120, 165, 147, 22)];
pub const GAIN: &[Note] =
    &[note(0, 90, 1047, 1047, 14), note(70, 90, 1319, 1319, 14), note(140, 320, 1976, 1976, 14)];
pub const WIN: &[Note] = &[
    buzz(60),
    note(0, 140, 587, 587, 18),
    note(120, 140, 740, 740, 18),
    note(300, 220, 880, 880, 20),
    note(600, 220, 1175, 1175, 20),
    note(900, 600, 1480, 1480, 20),
];
pub const LOSE: &[Note] = &[note(0, 200, 440, 415, 18), note(200, 460, 349, 294, 18)];

#[test]
fn every_sound_is_heard_and_none_is_too_loud() {
    TUNE.assert_well_written();
    for effect in [THROW, LAND, POP, FALL, BLAST, TWINKLE, SWAP, STEP, REFUSE, GAIN, WIN, LOSE] {
        crate::platform::audio::assert_audible(effect);
    }
}

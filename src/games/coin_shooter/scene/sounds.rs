use crate::platform::audio::{Note, Tune, buzz, note};

/// A market-day skip, in C.
pub const TUNE: Tune = Tune {
    step_ms: 250,
    voices: [
        "E5 G5 G5 E5 A5 -  G5 .   E5 G5 E5 D5 C5 -  .  .   F5 A5 A5 F5 C6 -  A5 .   G5 -  F5 E5 D5 -  .  .
         E5 G5 G5 E5 A5 -  G5 .   E5 G5 C6 B5 A5 -  .  .   A5 G5 F5 A5 G5 F5 E5 D5  C5 -  E5 -  C5 -  .  .
         G5 -  .  E5 G5 -  C6 -   A5 -  .  E5 A5 -  C6 -   A5 C6 A5 F5 A5 -  G5 F5  G5 -  B5 -  D6 -  .  .
         E6 -  D6 C6 G5 -  E5 G5  A5 -  G5 E5 C5 -  .  .   F5 A5 G5 F5 D5 G5 B4 D5  C5 -  -  -  -  -  -  -",
        ". E4 . G4 . E4 . G4  . E4 . A4 . E4 . A4  . F4 . A4 . F4 . A4  . D4 . G4 . D4 . B4
         . E4 . G4 . E4 . G4  . E4 . A4 . E4 . A4  . F4 . A4 . D4 . G4  . E4 . G4 . E4 . G4",
        "C3 - . . G3 - . .  A3 - . . E3 - . .  F3 - . . C3 - . .  G3 - . . D3 - . .
         C3 - . . G3 - . .  A3 - . . E3 - . .  F3 - . . G3 - . .  C3 - . . G3 - . .",
    ],
};

pub const FIRE: &[Note] = &[note(0, 130, 260, 70, 35)];
pub const LAND: &[Note] = &[note(0, 70, 190, 130, 25)];
pub const MATCH: &[Note] = &[
    buzz(15),
    note(0, 110, 659, 659, 16),
    note(60, 110, 831, 831, 16),
    note(120, 240, 988, 988, 18),
];
pub const BLAST: &[Note] = &[buzz(45), note(0, 380, 170, 35, 45), note(0, 160, 900, 90, 15)];
pub const SWIRL: &[Note] = &[note(0, 260, 330, 990, 16)];
pub const WIN: &[Note] = &[
    buzz(60),
    note(0, 160, 523, 523, 20),
    note(130, 160, 659, 659, 20),
    note(260, 160, 784, 784, 20),
    note(390, 520, 1047, 1047, 22),
];
pub const LOSE: &[Note] = &[note(0, 220, 392, 370, 18), note(220, 420, 311, 262, 18)];
pub const COINS: &[Note] = &[
    buzz(25),
    note(0, 90, 1319, 1319, 14),
    note(80, 90, 1760, 1760, 14),
    note(160, 380, 2093, 2093, 14),
];

#[test]
fn every_sound_is_heard_and_none_is_too_loud() {
    TUNE.assert_well_written();
    for effect in [FIRE, LAND, MATCH, BLAST, SWIRL, WIN, LOSE, COINS] {
        crate::platform::audio::assert_audible(effect);
    }
}

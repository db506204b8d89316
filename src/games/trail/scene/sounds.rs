use crate::platform::audio::{Note, note};

pub const THROW: &[Note] = &[note(0, 120, 280, 720, 18)];
pub const LAND: &[Note] = &[note(0, 60, 340, 220, 22)];
pub const POP: &[Note] = &[note(0, 80, 520, 1040, 20)];
pub const FALL: &[Note] = &[note(0, 380, 880, 220, 14)];
pub const BLAST: &[Note] = &[note(0, 360, 160, 40, 38), note(0, 140, 1100, 110, 12)];
pub const TWINKLE: &[Note] = &[note(0, 70, 1568, 1568, 8), note(50, 130, 2093, 2093, 8)];
pub const SWAP: &[Note] = &[note(0, 70, 440, 587, 15), note(70, 80, 587, 440, 15)];
pub const STEP: &[Note] = &[note(0, 40, 600, 600, 9)];
pub const REFUSE: &[Note] = &[note(0, 80, 196, 185, 22), note(110, 120, 165, 147, 22)];
pub const GAIN: &[Note] =
    &[note(0, 90, 1047, 1047, 14), note(70, 90, 1319, 1319, 14), note(140, 320, 1976, 1976, 14)];
pub const WIN: &[Note] = &[
    note(0, 140, 587, 587, 18),
    note(120, 140, 740, 740, 18),
    note(300, 220, 880, 880, 20),
    note(600, 220, 1175, 1175, 20),
    note(900, 600, 1480, 1480, 20),
];
pub const LOSE: &[Note] = &[note(0, 200, 440, 415, 18), note(200, 460, 349, 294, 18)];

use crate::platform::audio::{Note, note};

pub const FIRE: &[Note] = &[note(0, 130, 260, 70, 35)];
pub const LAND: &[Note] = &[note(0, 70, 190, 130, 25)];
pub const MATCH: &[Note] =
    &[note(0, 110, 659, 659, 16), note(60, 110, 831, 831, 16), note(120, 240, 988, 988, 18)];
pub const BLAST: &[Note] = &[note(0, 380, 170, 35, 45), note(0, 160, 900, 90, 15)];
pub const SWIRL: &[Note] = &[note(0, 260, 330, 990, 16)];
pub const WIN: &[Note] = &[
    note(0, 160, 523, 523, 20),
    note(130, 160, 659, 659, 20),
    note(260, 160, 784, 784, 20),
    note(390, 520, 1047, 1047, 22),
];
pub const LOSE: &[Note] = &[note(0, 220, 392, 370, 18), note(220, 420, 311, 262, 18)];
pub const COINS: &[Note] =
    &[note(0, 90, 1319, 1319, 14), note(80, 90, 1760, 1760, 14), note(160, 380, 2093, 2093, 14)];

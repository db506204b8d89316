//! Rounds as they are stored and sent.

use super::targets::{angle_index, nth_angle};
use super::{Command, Refusal};
use crate::hex::Angle;
use crate::{History, Rules};
use serde::{Deserialize, Serialize};

/// Raise this when the same commands would give another round, and keep the
/// old rules for the command lists that name them.
pub const RULES_VERSION: u32 = 1;
/// More than the longest round has: every throw and extension, with a swap before each.
pub const MAX_COMMANDS: usize = 300;
const LETTERS: u8 = 26;

/// The mid-round save. It holds the level itself, so that it resumes without a pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub level: String,
    /// As [`write_commands`] gives them.
    pub commands: String,
}

/// The rules' version, a colon, then the commands: a throw is its angle as two small
/// letters, after `B` for a bomb or `R` for a rainbow; `S` swaps, `X` takes extra throws
/// and `Q` gives up.
pub fn write_commands(commands: &[Command]) -> String {
    write_versioned(RULES_VERSION, commands)
}

pub(super) fn write_versioned(version: u32, commands: &[Command]) -> String {
    let mut text = format!("{version}:");
    for &command in commands {
        let (letter, angle) = match command {
            Command::Throw(angle) => ("", Some(angle)),
            Command::Bomb(angle) => ("B", Some(angle)),
            Command::Rainbow(angle) => ("R", Some(angle)),
            Command::Swap => ("S", None),
            Command::ExtraThrows => ("X", None),
            Command::GiveUp => ("Q", None),
        };
        text.push_str(letter);
        if let Some(angle) = angle {
            // An angle that cannot be thrown is written as one that is refused when read.
            let (letters, unknown) = (i32::from(LETTERS), i32::from(LETTERS).pow(2) - 1);
            let index = angle_index(angle).unwrap_or(unknown);
            text.extend([index / letters, index % letters].map(|n| char::from(b'a' + n as u8)));
        }
    }
    text
}

pub fn read_commands(text: &str) -> Result<Vec<Command>, Refusal> {
    read_versioned(text).map(|(_, commands)| commands)
}

/// Of a level or of a quest.
pub(super) fn read_history<R: Rules<Command = Command>>(
    setup: R::Setup,
    commands: &str,
) -> Result<History<R>, Refusal> {
    let (version, commands) = read_versioned(commands)?;
    Ok(History { version, setup, commands })
}

fn read_versioned(text: &str) -> Result<(u32, Vec<Command>), Refusal> {
    let (version, mut bytes) = (1..=RULES_VERSION)
        .find_map(|version| Some((version, text.strip_prefix(&format!("{version}:"))?.bytes())))
        .ok_or(Refusal::UnknownRulesVersion)?;
    let mut commands = Vec::new();
    while let Some(byte) = bytes.next() {
        if commands.len() == MAX_COMMANDS {
            return Err(Refusal::TooManyCommands);
        }
        commands.push(match byte {
            b'a'..=b'z' => Command::Throw(read_angle(Some(byte), bytes.next())?),
            b'B' => Command::Bomb(read_angle(bytes.next(), bytes.next())?),
            b'R' => Command::Rainbow(read_angle(bytes.next(), bytes.next())?),
            b'S' => Command::Swap,
            b'X' => Command::ExtraThrows,
            b'Q' => Command::GiveUp,
            _ => return Err(Refusal::UnknownCommand),
        });
    }
    Ok((version, commands))
}

fn read_angle(high: Option<u8>, low: Option<u8>) -> Result<Angle, Refusal> {
    let (Some(high @ b'a'..=b'z'), Some(low @ b'a'..=b'z')) = (high, low) else {
        return Err(Refusal::UnknownAngle);
    };
    let index = i32::from(high - b'a') * i32::from(LETTERS) + i32::from(low - b'a');
    nth_angle(index).ok_or(Refusal::UnknownAngle)
}

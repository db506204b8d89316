//! Finished rounds as short runs of letters and digits, for links and for the server.
//!
//! This is a stored format: whatever a release has written, every later one must read.

mod link;
mod numbers;

pub(crate) use link::QUEST;
pub use link::{Challenge, LinkError, MAX_LINK_CHARS, invite_fragment, read_invite};
pub use numbers::{Reader, Writer};

use crate::{History, Points, Rules};

/// A game whose rounds can be sent to someone else.
pub trait Shared: Rules {
    /// The game's name in addresses.
    const NAME: &str;
    /// Tells its links from those of the same game's other rules.
    const LINK_KIND: char = link::CHALLENGE;

    /// Writes nothing about the player, except what [`Self::anonymised`] takes out.
    fn write_setup(setup: &Self::Setup, writer: &mut Writer);

    fn read_setup(reader: &mut Reader) -> Option<Self::Setup>;

    /// Leaves out commands that do not affect the score.
    fn write_commands(commands: &[Self::Command], writer: &mut Writer);

    /// Reads to the end.
    fn read_commands(reader: &mut Reader) -> Option<Vec<Self::Command>>;

    /// How far the round has come, in shots or in days. Two players' scores are compared at the same turn.
    fn turn(&self) -> u32;

    /// The same round without the player's own data, such as names. `None` if it has none.
    fn anonymised(&self) -> Option<Self> {
        None
    }

    fn history(&self) -> History<Self> {
        Self::read_record(self.to_record()).expect("a round's own record can be read")
    }

    /// The round before its first command.
    fn restarted(&self) -> Self {
        let History { version, setup, .. } = self.history();
        Self::start(setup, version)
    }

    /// Equal for two rounds exactly when they began alike.
    fn opening_text(&self) -> String {
        let (History { version, setup, .. }, mut writer) = (self.history(), Writer::default());
        writer.number(version);
        Self::write_setup(&setup, &mut writer);
        writer.finish()
    }

    /// What the player did, for someone who has the opening.
    fn moves_text(&self) -> String {
        let mut writer = Writer::default();
        Self::write_commands(&self.history().commands, &mut writer);
        writer.finish()
    }

    /// This new round after the moves of [`Self::moves_text`], if they are legal and finish it.
    fn finished_by(mut self, moves: &str) -> Option<Self> {
        let moves = Some(moves).filter(|moves| moves.len() <= MAX_LINK_CHARS)?;
        for command in Self::read_commands(&mut Reader::new(moves))? {
            self.apply(command).ok()?;
        }
        self.summary().outcome.is_some().then_some(self)
    }

    /// The score at the end of each turn, from turn 0.
    fn scores_by_turn(&self) -> Vec<Points> {
        let mut round = self.restarted();
        let mut scores = vec![round.summary().score];
        for command in self.history().commands {
            round.apply(command).ok();
            scores.truncate(round.turn() as usize);
            scores.push(round.summary().score);
        }
        scores
    }
}

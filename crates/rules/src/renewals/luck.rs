use super::{Kind, Need, Settings, Topic};
use crate::Dice;

/// Streams below this one belong to the dealer.
const FIRST_LUCK_STREAM: u32 = 100;

/// One customer's run of chance.
///
/// Each customer has its own, and every day takes the same number of draws from it whether or
/// not they are used. So nothing that a player does can change anybody's luck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Luck {
    dice: Dice,
    kind: Kind,
}

/// What one day has in store for a customer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fortune {
    /// Hundredths of health.
    pub drift: i32,
    /// Arises in Advanced, unless the customer has a need already.
    pub need: Option<Need>,
    /// Is sent in Advanced, unless the customer is waiting for an answer already.
    pub message: Option<Topic>,
}

impl Luck {
    pub fn new(seed: u32, customer: usize, kind: Kind) -> Self {
        Self { dice: Dice::new(seed, FIRST_LUCK_STREAM + customer as u32), kind }
    }

    pub fn next_day(&mut self, settings: &Settings) -> Fortune {
        let down = self.kind.drift_down(settings);
        let drift = self.dice.below(settings.drift_up + down + 1) as i32 - down as i32;
        let need = self.dice.pick(&self.kind.traits().needs).copied();
        let need_arises = self.happens(1, settings.need_interval_days);
        let topic = if self.dice.chance(50) { Topic::Ticket } else { Topic::Email };
        let messages = if self.kind == Kind::Demanding { 2 } else { 1 };
        let writes = self.happens(messages, settings.message_interval_days);
        Fortune { drift, need: need.filter(|_| need_arises), message: writes.then_some(topic) }
    }

    fn happens(&mut self, times: u32, in_days: u32) -> bool {
        self.dice.below(in_days) < times && in_days > 0
    }
}

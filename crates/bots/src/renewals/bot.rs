use super::{Allows, advanced, classic};
use arcade_rules::Dice;
use arcade_rules::renewals::{Action, Command, Mode, Round, SILENCE_DAYS};

pub const INPUTS_PER_SECOND: u32 = 3;
/// Apart from the dealer's streams and the customers'.
const BOT_STREAM: u32 = u32::MAX;

/// Every bot checks in on whoever is about to sink. They differ in what else they do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    ChecksInOnly,
    BoostsAtRandom,
    BoostsReddest,
    /// Boosts by value and nearness of renewal.
    BoostsWisely,
    /// Gives every message and need its right answer, oldest first.
    FirstComeFirstServed,
    /// Prioritises, but has only this action.
    Only(Action),
    OnlyLetsGo,
    /// Prioritises, but lets nobody go.
    KeepsEveryone,
    Prioritises,
}

impl Bot {
    /// The best of them, which sets the par.
    pub fn prioritising(mode: Mode) -> Self {
        if mode == Mode::Advanced { Self::Prioritises } else { Self::BoostsWisely }
    }

    /// Plays `round` to its end, and returns each input with its day.
    pub fn play(self, round: &mut Round) -> Vec<(u32, Command)> {
        let mut dice = Dice::new(round.seed(), BOT_STREAM);
        let days_per_input =
            round.settings().ticks_per_second(round.mode()).div_ceil(INPUTS_PER_SECOND);
        let mut inputs = Vec::new();
        while round.outcome().is_none() {
            if round.day().is_multiple_of(days_per_input)
                && let Some(command) = urgent_check_in(round, days_per_input)
                    .or_else(|| self.choose(round, &mut dice, &|_| true))
            {
                round.apply(command).expect("bots choose only what is allowed");
                inputs.push((round.day(), command));
            }
            if round.outcome().is_none() {
                round.apply(Command::Tick).expect("the round is not over");
            }
        }
        inputs
    }

    pub(super) fn choose(self, round: &Round, dice: &mut Dice, allows: Allows) -> Option<Command> {
        let boost = |customer: Option<usize>| customer.map(Command::Boost);
        let command = match self {
            Self::ChecksInOnly => None,
            Self::BoostsAtRandom => boost(classic::at_random(round, dice)),
            Self::BoostsReddest => boost(classic::reddest(round)),
            Self::BoostsWisely => boost(classic::by_value_and_nearness(round, allows)),
            Self::FirstComeFirstServed => advanced::oldest_request(round),
            Self::Only(action) => advanced::best_action(round, &[action], allows),
            Self::OnlyLetsGo => advanced::let_go(round, false, allows),
            Self::KeepsEveryone => advanced::best_action(round, &Action::ALL, allows),
            Self::Prioritises => advanced::let_go(round, true, allows)
                .or_else(|| advanced::best_action(round, &Action::ALL, allows)),
        };
        command.filter(|&command| round.check(command).is_ok())
    }
}

/// The deepest customer, once waiting for another turn would leave too few to reach everyone.
fn urgent_check_in(round: &Round, days_per_input: u32) -> Option<Command> {
    // One turn in hand, for a customer who turns red in Advanced and joins the queue.
    let spare_turns = 1;
    let mut sinking: Vec<(u32, usize)> = round
        .active()
        .filter(|(_, customer)| round.needs_check_in(customer))
        .map(|(index, customer)| (SILENCE_DAYS - customer.days_since_contact, index))
        .collect();
    sinking.sort_unstable();
    let mut turns = (1 + spare_turns..).zip(&sinking);
    let is_urgent = turns.any(|(turn, &(days_left, _))| days_left <= turn * days_per_input);
    is_urgent.then(|| Command::Contact(sinking[0].1))
}

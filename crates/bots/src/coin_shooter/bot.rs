use super::options::{Shot, shots};
use crate::noise::gaussian;
use arcade_rules::Dice;
use arcade_rules::coin_shooter::{Command, Round};
use arcade_rules::hex::Angle;

/// A model of a player. The game is tuned to these; they are not tuned to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Aims with an error of 2°. Takes the best shot 60% of the time, and
    /// otherwise any match. Thinks of bounces one time in ten.
    Casual,
    /// Aims with an error of 0.5°, always at the best shot, bounces included.
    Skilled,
    /// Shoots at any angle.
    Random,
}

impl Bot {
    /// Plays `round` to its end.
    pub fn play(self, round: &mut Round, dice: &mut Dice) {
        while round.outcome().is_none() {
            let command = self.choose(round, dice);
            round.apply(command).expect("bots choose only commands that are on offer");
        }
    }

    pub fn choose(self, round: &Round, dice: &mut Dice) -> Command {
        let (error_degrees, best_percent, bounce_percent) = match self {
            Self::Casual => (2.0, 60, 10),
            Self::Skilled => (0.5, 100, 100),
            Self::Random => {
                let degrees = (dice.fraction() * 2.0 - 1.0) * Angle::LIMIT.degrees();
                return Command::Shoot(Angle::from_degrees(degrees));
            }
        };
        let shots = shots(round, dice.chance(bounce_percent));
        let matches: Vec<&Shot> = shots.iter().filter(|shot| shot.bags_down > 0).collect();
        if matches.is_empty() && round.offers_shuffle() {
            return Command::Shuffle;
        }
        let any_match = if dice.chance(best_percent) { None } else { dice.pick(&matches).copied() };
        let shot = any_match.or_else(|| shots.iter().max_by_key(|shot| shot.merit()));
        let intended = shot.map_or(Angle::UP, |shot| shot.angle);
        Command::Shoot(Angle::from_degrees(intended.degrees() + gaussian(dice, error_degrees)))
    }
}

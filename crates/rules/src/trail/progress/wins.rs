//! Stars, unlocks, and what a finished round changes.

use super::{Day, Denial, Progress, Reward};
use crate::Points;
use crate::trail::{LEVEL_COUNT, LevelId, Outcome, PowerUp, Round};
use serde::{Deserialize, Serialize};

/// A level's best win: by stars, then by score.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestWin {
    /// The revision of the level that `commands` were played on.
    pub revision: u32,
    pub stars: u8,
    pub score: Points,
    pub commands: String,
    /// Whether the level's reward was paid, for this win or another.
    pub paid: bool,
}

/// What a finished round earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settlement {
    pub reward: Option<Reward>,
    pub is_first_win: bool,
    pub is_best_win: bool,
    /// The round used a power-up that the player lacks, so it earned its stars alone.
    pub lacked_power_up: bool,
}

impl Progress {
    pub fn best_win(&self, id: LevelId) -> Option<&BestWin> {
        self.wins.get(id.0.checked_sub(1)? as usize)
    }

    /// From level 1 on.
    pub fn best_wins(&self) -> &[BestWin] {
        &self.wins
    }

    /// For a store or a message that holds the wins apart from the rest. Returns those that it had.
    pub fn replace_best_wins(&mut self, wins: Vec<BestWin>) -> Vec<BestWin> {
        std::mem::replace(&mut self.wins, wins)
    }

    /// 0 for a level that is not won.
    pub fn stars(&self, id: LevelId) -> u8 {
        self.best_win(id).map_or(0, |win| win.stars)
    }

    pub fn total_stars(&self) -> u32 {
        self.wins.iter().map(|win| u32::from(win.stars)).sum()
    }

    pub fn levels_won(&self) -> u32 {
        self.wins.len() as u32
    }

    /// The player's place: the first level that is not won, or else the last.
    pub fn current_level(&self) -> LevelId {
        LevelId((self.levels_won() + 1).min(LEVEL_COUNT))
    }

    pub fn is_unlocked(&self, id: LevelId) -> bool {
        id.exists() && id <= self.current_level()
    }

    pub fn has_finished_trail(&self) -> bool {
        self.levels_won() >= LEVEL_COUNT
    }

    /// Books a round that ended, won or lost. Call it once a round: it takes the power-ups
    /// that were used, and counts the round towards missions.
    pub fn settle(&mut self, round: &Round, today: Day) -> Result<Settlement, Denial> {
        let outcome = round.outcome().ok_or(Denial::RoundUnfinished)?;
        if !self.is_unlocked(round.level().id) {
            return Err(Denial::LevelLocked);
        }
        let mut settlement = self.count_round(round, today);
        if let Outcome::Won { stars } = outcome {
            self.keep_win(round, stars, &mut settlement);
        }
        Ok(settlement)
    }

    pub(super) fn count_round(&mut self, round: &Round, today: Day) -> Settlement {
        let mut settlement = Settlement::default();
        for power_up in PowerUp::ALL {
            settlement.lacked_power_up |= round.used(power_up) > self.owned(power_up);
            self.power_ups[power_up as usize] = self.available(power_up, round);
        }
        if !settlement.lacked_power_up {
            self.tally.add_all(round.tally());
            let mut entry = self.days.entry(today);
            entry.tally.add_all(round.tally());
            self.days.store(entry);
        }
        settlement
    }

    /// Merges stars and unlocks by maximum, and pays nothing. Returns the levels that gained.
    pub fn keep_better_wins(&mut self, other: &Self) -> Vec<LevelId> {
        self.keep_better_quests(other);
        let mut gained = Vec::new();
        for (index, theirs) in other.wins.iter().enumerate() {
            if index == self.wins.len() {
                self.wins.push(BestWin::default());
            }
            let ours = &mut self.wins[index];
            let order = (theirs.stars, theirs.score).cmp(&(ours.stars, ours.score));
            if order.is_gt() {
                gained.push(LevelId(index as u32 + 1));
            }
            if order.is_gt() || (order.is_eq() && ours.commands.is_empty()) {
                *ours = BestWin { paid: ours.paid, ..theirs.clone() };
            }
        }
        gained
    }

    /// Drops the commands of a level's best win, for a caller that stores them elsewhere.
    pub fn forget_commands(&mut self, id: LevelId) {
        if let Some(win) = self.wins.get_mut(id.0.wrapping_sub(1) as usize) {
            win.commands.clear();
        }
    }

    fn keep_win(&mut self, round: &Round, stars: u8, settlement: &mut Settlement) {
        let (level, score) = (round.level(), round.score());
        settlement.is_first_win = self.best_win(level.id).is_none();
        if settlement.is_first_win {
            self.wins.push(BestWin::default());
        }
        let best = &mut self.wins[level.id.0 as usize - 1];
        settlement.is_best_win = (stars, score) > (best.stars, best.score);
        if settlement.is_best_win {
            let commands = round.commands_text();
            *best = BestWin { revision: level.revision, stars, score, commands, paid: best.paid };
        }
        if !best.paid && !settlement.lacked_power_up {
            best.paid = true;
            settlement.reward = Some(self.grant(Reward::for_level(level.id)));
        }
    }
}

//! All that is kept for one player, written as one value so that points are
//! always in exactly one place: the round's purse, or the outbox.

use crate::platform::slot::Saved;
use arcade_protocol::outbox::Outbox;
use arcade_rules::coin_shooter::{Command, Outcome, Round};
use arcade_rules::{Coins, Points, read_over_default};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Save {
    /// The highest level that may be played.
    pub unlocked: u32,
    /// The level of the next round.
    pub level: u32,
    /// Clears since the player last changed level.
    pub clears: u32,
    /// The best score of each level that has been played.
    pub best: Vec<(u32, Points)>,
    pub tutorial_seen: bool,
    pub place: Place,
    /// The latest round. It stays after its end, because it holds the purse.
    pub round: Option<Round>,
    pub outbox: Outbox,
    /// As the server last gave it.
    pub balance: Option<Coins>,
    /// A refused collect that the player has not yet been shown.
    pub refusal: Option<Refused>,
    /// For a guest: the minute, since 1970, at which they set off to sign in from Collect.
    pub signing_in_minute: Option<u32>,
    /// Marks the guest's purse that was last taken over, so that it is taken once.
    pub taken_over: Option<String>,
}
read_over_default!(
    Save, Ignore, needs 7: unlocked, level, clears, best, tutorial_seen, place, outbox,
    round, balance, refusal, signing_in_minute, taken_over
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Start,
    /// In the round, or at its result.
    Round,
    LevelPrompt,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Refused {
    pub code: String,
    /// The server's own words, for a code that the catalogue does not know.
    pub detail: String,
    pub points_back: Points,
}
read_over_default!(Refused, Ignore, needs 3: code, detail, points_back);

impl Saved for Save {
    const VERSION: u32 = 1;
}

impl Default for Save {
    fn default() -> Self {
        Self {
            unlocked: 1,
            level: 1,
            clears: 0,
            best: Vec::new(),
            tutorial_seen: false,
            place: Place::Start,
            round: None,
            outbox: Outbox::default(),
            balance: None,
            refusal: None,
            signing_in_minute: None,
            taken_over: None,
        }
    }
}

impl Save {
    pub fn purse(&self) -> Points {
        self.round.as_ref().map_or(Points(0), Round::purse)
    }

    pub fn best_of(&self, level: u32) -> Points {
        self.best.iter().find(|&&(played, _)| played == level).map_or(Points(0), |&(_, best)| best)
    }

    pub fn choose_level(&mut self, level: u32) {
        if level != self.level && (1..=self.unlocked).contains(&level) {
            (self.level, self.clears) = (level, 0);
        }
    }

    /// Makes `round` the one in play, and moves the purse into it.
    pub fn begin(&mut self, round: Round) {
        self.round = Some(match &self.round {
            Some(earlier) => round.with_purse_of(earlier),
            None => round,
        });
        self.place = Place::Round;
    }

    fn deposit(&mut self, points: Points) {
        if let Some(round) = self.round.as_mut().filter(|_| points > Points(0)) {
            round.apply(Command::Deposit(points)).ok();
        }
    }

    /// Notes what the round that has just ended has earned.
    pub fn finish(&mut self, outcome: Outcome) {
        let Some(round) = &self.round else { return };
        let (level, score) = (round.record().level, round.score());
        if score > self.best_of(level) {
            self.best.retain(|&(played, _)| played != level);
            self.best.push((level, score));
        }
        match outcome {
            Outcome::Cleared => {
                self.unlocked = self.unlocked.max(level.saturating_add(1));
                self.clears = self.clears.saturating_add(1);
            }
            Outcome::Quit => self.place = Place::Start,
            Outcome::OutOfShots | Outcome::ReachedLine => {}
        }
    }

    /// Moves a guest's points here. Their round comes too, unless one is in play here.
    pub fn take_over(&mut self, guest: &Self) {
        let Some(round) = &guest.round else { return };
        if self.taken_over.replace(round.next_collect_key()) == Some(round.next_collect_key()) {
            return;
        }
        self.unlocked = self.unlocked.max(guest.unlocked);
        self.tutorial_seen |= guest.tutorial_seen;
        if self.round.as_ref().is_some_and(|own| own.outcome().is_none()) {
            self.deposit(round.purse());
        } else {
            let purse = self.purse();
            self.round = Some(round.clone());
            self.deposit(purse);
            (self.place, self.level, self.clears) = (guest.place, guest.level, guest.clears);
        }
    }
}

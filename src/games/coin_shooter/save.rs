//! All that is kept for one player. Points are always in exactly one place: the round's purse, or
//! the outbox. So the latest round stays after its end.

use crate::shell::outbox::{Outbox, Request};
use crate::shell::slot::Saved;
use arcade_protocol::api::{CollectReply, routes};
use arcade_protocol::giving::{self, Cause, Gifts};
use arcade_rules::coin_shooter::{Outcome, Round};
use arcade_rules::{Coins, Points};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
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
    /// As the server last gave it, unless that is known to be out of date.
    pub balance: Option<Coins>,
    /// A refused collect that the player has not yet been shown.
    pub refusal: Option<Refused>,
    /// As the server last listed them, so that the player can give with no network.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Cause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Start,
    /// In the round, or at its result.
    Round,
    LevelPrompt,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refused {
    pub code: String,
    /// The server's own words, for a code that the catalogue does not know.
    pub detail: String,
    pub points_back: Points,
}

impl Saved for Profile {
    const VERSION: u32 = 1;
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            unlocked: 1,
            level: 1,
            clears: 0,
            best: Vec::new(),
            tutorial_seen: false,
            place: Place::Start,
            balance: None,
            refusal: None,
            causes: Vec::new(),
        }
    }
}

impl Profile {
    pub fn best_of(&self, level: u32) -> Points {
        self.best.iter().find(|&&(played, _)| played == level).map_or(Points(0), |&(_, best)| best)
    }

    pub fn choose_level(&mut self, level: u32) {
        if level != self.level && (1..=self.unlocked).contains(&level) {
            (self.level, self.clears) = (level, 0);
        }
    }

    pub fn enter_score(&mut self, level: u32, score: Points) {
        if score > self.best_of(level) {
            self.best.retain(|&(played, _)| played != level);
            self.best.push((level, score));
        }
    }

    /// Notes what a round that has just ended has earned.
    pub fn finish(&mut self, round: &Round) {
        let level = round.record().level;
        self.enter_score(level, round.score());
        match round.outcome() {
            Some(Outcome::Cleared) => {
                self.unlocked = self.unlocked.max(level.saturating_add(1));
                self.clears = self.clears.saturating_add(1);
            }
            Some(Outcome::Quit) => self.place = Place::Start,
            _ => {}
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pending {
    #[serde(rename = "outbox", default)]
    pub collects: arcade_protocol::outbox::Outbox,
    #[serde(default, skip_serializing_if = "Gifts::is_empty")]
    pub gifts: Gifts,
}

impl Outbox for Pending {
    type Receipt = CollectReply;

    fn len(&self) -> usize {
        self.collects.pending().len() + self.gifts.pending().len()
    }

    fn oldest(&self) -> Option<Request> {
        let collect = self.collects.pending().first()?;
        let idempotency_key = Some(collect.key.clone());
        Some(Request { idempotency_key, ..Request::post(routes::COLLECT, &collect.request) })
    }

    /// A gift may be of coins that are still being collected, so it waits for those.
    fn oldest_aside(&self) -> Option<Request> {
        let gift = self.gifts.pending().first().filter(|_| self.collects.pending().is_empty())?;
        Some(Request {
            idempotency_key: Some(gift.key.clone()),
            ..Request::post(giving::routes::GIVE, &gift.request)
        })
    }
}

//! The visits that the server is not known to have.

use crate::platform::host::{Field, HostEvent};
use crate::shell::slot::Saved;
use arcade_protocol::records::{Ending, MAX_ROUNDS, Played, Visit};
use serde::{Deserialize, Serialize};

/// Past this, the oldest are dropped.
const MAX_KEPT: usize = 60;
const MINUTES_A_DAY: u32 = 1440;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pending {
    /// Random, and used for nothing else.
    pub guest: String,
    /// Each with the page that made it.
    pub visits: Vec<(String, Visit)>,
}

impl Saved for Pending {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Arrived,
    /// The game has opened, so its variant is known. After a link, that is later than `Arrived`.
    Opened,
    Began(u32),
    Ended(Played),
    Collected(u32),
    Redeemed,
}

impl Activity {
    /// From what a host is told, which is the same in every game.
    pub fn of(event: &HostEvent) -> Option<Self> {
        let field =
            |name| event.detail.iter().find(|(key, _)| *key == name).map(|(_, field)| field);
        let number =
            |name| if let Some(&Field::Number(number)) = field(name) { number as u32 } else { 0 };
        let end = match field("outcome") {
            Some(Field::Text(Some(outcome))) if matches!(&**outcome, "cleared" | "survived") => {
                Ending::Won
            }
            Some(Field::Text(Some(outcome))) if outcome == "quit" => Ending::Quit,
            _ => Ending::Lost,
        };
        match event.name {
            "round-over" => Some(Self::Ended(Played { level: number("level"), end })),
            "collected" => Some(Self::Collected(number("coins"))),
            "redeemed" => Some(Self::Redeemed),
            _ => None,
        }
    }
}

impl Pending {
    /// Adds to the page's visit. If that has been sent, is full, is yesterday's or has another
    /// variant, it adds to `fresh` instead.
    pub fn note(&mut self, page: &str, fresh: &Visit, new_guest: &str, activity: Activity) {
        if self.guest.is_empty() {
            self.guest = new_guest.into();
        }
        let is_open = |(own, visit): &(String, Visit)| {
            own == page
                && visit.variant == fresh.variant
                && visit.minute / MINUTES_A_DAY == fresh.minute / MINUTES_A_DAY
                && visit.rounds.len() < MAX_ROUNDS
        };
        let place = self.visits.iter().position(is_open).unwrap_or_else(|| {
            self.visits.drain(..self.visits.len().saturating_sub(MAX_KEPT - 1));
            self.visits.push((
                page.into(),
                Visit { continues: activity != Activity::Arrived, ..fresh.clone() },
            ));
            self.visits.len() - 1
        });
        let visit = &mut self.visits[place].1;
        match activity {
            Activity::Arrived | Activity::Opened => {}
            Activity::Began(level) => visit.level = Some(level),
            Activity::Ended(round) => visit.rounds.push(round),
            Activity::Collected(coins) => visit.coins = visit.coins.saturating_add(coins),
            Activity::Redeemed => visit.has_redeemed = true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WON: Activity = Activity::Ended(Played { level: 120, end: Ending::Won });

    #[test]
    fn a_visit_goes_on_in_another_when_it_is_full_or_past_midnight_and_old_ones_are_dropped() {
        let (mut pending, at) = (Pending::default(), |minute| Visit { minute, ..Visit::default() });
        pending.note("page", &at(1439), "first", Activity::Arrived);
        (0..=MAX_ROUNDS).for_each(|_| pending.note("page", &at(1439), "later", WON));
        pending.note("page", &at(1440), "later", WON);
        pending.note("other tab", &at(1440), "later", Activity::Arrived);
        let told: Vec<_> =
            pending.visits.iter().map(|(_, visit)| (visit.rounds.len(), visit.continues)).collect();
        assert_eq!(
            (told, &*pending.guest),
            (vec![(50, false), (1, true), (1, true), (0, false)], "first")
        );
        (2..100).for_each(|day| pending.note("page", &at(day * 1440), "", WON));
        assert_eq!((pending.visits.len(), pending.visits[0].1.minute), (MAX_KEPT, 40 * 1440));
    }

    #[test]
    fn version_1_opens_whole() {
        let pending: Pending =
            arcade_protocol::json::parse(include_str!("../../../tests/fixtures/records-v1.json"))
                .unwrap();
        let Visit { rounds, coins, variant, .. } = &pending.visits[0].1;
        assert_eq!(
            (Activity::Ended(rounds[0]), *coins, variant.as_deref(), &*pending.guest),
            (WON, 24, Some("b"), "g1")
        );
    }
}

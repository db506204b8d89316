//! Which save each of a game's latest side rounds has, so that a new one replaces none in play.

use arcade_rules::daily::Date;
use serde::{Deserialize, Serialize};

/// How many of a game's side rounds are kept.
const PLACES: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    game: String,
    /// A digest of how the round opens.
    opening: u32,
    pub number: u8,
    /// The day on which its latest try was begun.
    pub began: Date,
}

/// The most recently opened is last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Places(Vec<Place>);

impl Places {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_any(&self, game: &str) -> bool {
        self.0.iter().any(|place| place.game == game)
    }

    /// The round's own place, or else a free one, or else the one that was opened longest ago.
    pub fn find(&self, game: &str, opening: u32, today: Date) -> Place {
        let taken = || self.0.iter().filter(|place| place.game == game);
        let own = taken().find(|place| place.opening == opening).cloned();
        own.unwrap_or_else(|| {
            let free = (0..PLACES).find(|&number| taken().all(|place| place.number != number));
            let number = free.or_else(|| Some(taken().next()?.number)).unwrap_or_default();
            Place { game: game.into(), opening, number, began: today }
        })
    }

    pub fn take(&mut self, place: Place) {
        self.0.retain(|other| (&other.game, other.number) != (&place.game, place.number));
        self.0.push(place);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_keeps_its_place_until_six_others_have_been_opened() {
        let mut places = Places::default();
        let mut open = |game, opening| {
            let place = places.find(game, opening, Date::default());
            places.take(place.clone());
            place.number
        };
        let numbers =
            [10, 11, 12, 13, 14, 15, 10, 16, 10, 11].map(|opening| open("trail", opening));
        assert_eq!(numbers, [0, 1, 2, 3, 4, 5, 0, 1, 0, 2]);
        assert_eq!(open("renewals", 11), 0);
    }
}

//! A gift that was made on this page, as the thank-you dialog shows it.

use arcade_protocol::giving::Cause;
use arcade_rules::Coins;

#[derive(Clone, Debug, PartialEq)]
pub struct Gift {
    pub key: String,
    /// As it stood before the gift.
    pub cause: Cause,
    pub coins: Coins,
    pub status: GiftStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GiftStatus {
    Waiting,
    Given,
    /// The cause had closed.
    Returned,
    Refused,
}

impl Gift {
    /// The cause as it stands after this gift.
    pub fn outcome(&self) -> Cause {
        with_gift(&self.cause, self.coins)
    }
}

pub fn with_gift(cause: &Cause, Coins(gift): Coins) -> Cause {
    let [coins, yours] =
        [cause.coins, cause.yours].map(|Coins(before)| Coins(before.saturating_add(gift)));
    Cause { coins, yours, ..cause.clone() }
}

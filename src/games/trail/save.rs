//! All that is kept for one player. A round is stored only until it is settled.

use crate::shell::outbox::{Outbox, Request};
use crate::shell::slot::Saved;
use arcade_protocol::shop::{LocalAccount, Receipt, routes};
use arcade_rules::trail::{LevelId, Progress};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Changed only by a transaction, and by the server's word.
    pub progress: Progress,
}

impl Saved for Profile {
    const VERSION: u32 = 1;
}

/// The transactions that wait, with the wallet and the offers, which the server can send again.
/// A guest's wait for an account to take them over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pending {
    #[serde(rename = "purse", default)]
    pub account: LocalAccount,
    /// Orders that were refused, until the player has seen them: each offer's title, and the server's code.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub refused_orders: Vec<(String, String)>,
    /// The first won level that the server has lost, and that this device has no commands for.
    /// Until it is won again, no later level can pay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay_from: Option<LevelId>,
}

impl Outbox for Pending {
    type Receipt = Receipt;

    fn len(&self) -> usize {
        self.account.pending().len()
    }

    fn oldest(&self) -> Option<Request> {
        let deed = self.account.pending().first()?;
        let (body, idempotency_key) = (Some(deed.body.clone()), Some(deed.key.clone()));
        Some(Request { route: routes::DEEDS.into(), body, idempotency_key })
    }

    fn forget_oldest(&mut self, count: usize) {
        self.account.forget_oldest(count);
    }
}

use super::entry::{Entry, Particulars};
use super::{IdempotencyKey, Outcome, to_column};
use crate::database::Change;
use crate::{PlayerId, Timestamp};
use arcade_rules::Coins;
use sqlx::AnyConnection;
use std::num::NonZeroU64;

/// Takes coins from a player's balance, all of them or none.
pub struct Spend {
    pub player: PlayerId,
    pub key: IdempotencyKey,
    pub coins: NonZeroU64,
    /// The site's own note of what the coins went to.
    pub purpose: Option<String>,
    pub at: Timestamp,
}

impl Change for Spend {
    type Outcome = Outcome;

    fn player(&self) -> &PlayerId {
        &self.player
    }

    async fn apply(&self, connection: &mut AnyConnection) -> sqlx::Result<Outcome> {
        let coins = to_column(Coins(self.coins.get()));
        let particulars =
            Particulars { coins, purpose: self.purpose.clone(), ..Particulars::default() };
        let entry = Entry { kind: "spend", key: &self.key, at: self.at, particulars };
        let (mut account, earlier) = entry.look_up(connection, &self.player).await?;
        if let Some(outcome) = earlier {
            return Ok(outcome);
        }
        if coins > account.balance {
            return entry.refuse(connection, &account, account.too_few_for(self.coins.get())).await;
        }
        account.balance -= coins;
        entry.append(connection, &account).await
    }
}

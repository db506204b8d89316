use super::entry::{Entry, Particulars};
use super::{IdempotencyKey, Outcome, from_column, to_column};
use crate::database::{Change, Database, Unavailable};
use crate::{PlayerId, Timestamp};
use arcade_rules::Coins;
use sqlx::AnyConnection;
use std::collections::HashMap;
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

/// All that a player has spent on each purpose.
pub async fn spent_by_purpose(
    database: &Database,
    player: &PlayerId,
) -> Result<HashMap<String, Coins>, Unavailable> {
    let query = sqlx::query_as::<_, (String, i64)>(
        "SELECT purpose, CAST(SUM(coins) AS BIGINT)
         FROM ledger JOIN accounts ON accounts.id = account_id
         WHERE player = $1 AND kind = 'spend' AND purpose IS NOT NULL GROUP BY purpose",
    );
    let sums = database.read(|pool| query.bind(player.as_str()).fetch_all(pool)).await?;
    Ok(sums.into_iter().map(|(purpose, coins)| (purpose, from_column(coins))).collect())
}

//! Coins that the server gives, and that no points were taken for.

use super::IdempotencyKey;
use super::entry::{Entry, Particulars};
use crate::{PlayerId, Timestamp};
use sqlx::AnyConnection;

pub(crate) struct Reward<'a> {
    /// Tells it from each of the player's other rewards.
    pub name: &'a str,
    pub purpose: &'a str,
    pub coins: i64,
    pub at: Timestamp,
}

impl Reward<'_> {
    /// Says whether it has now been paid. It is not if that would pass the day's `ceiling`.
    pub async fn pay(
        &self,
        connection: &mut AnyConnection,
        player: &PlayerId,
        ceiling: u32,
    ) -> sqlx::Result<bool> {
        let Self { coins, at, .. } = *self;
        let purpose = Some(self.purpose.into());
        let particulars = Particulars { coins, purpose, ..Particulars::default() };
        let key = &IdempotencyKey::reserved(self.name);
        let entry = Entry { kind: "collect", key, at, particulars };
        let (mut account, earlier) = entry.look_up(connection, player).await?;
        if earlier.is_some() {
            return Ok(true);
        }
        if account.collected_today(at) + coins > ceiling.into() {
            return Ok(false);
        }
        account.credit(coins, at);
        Ok(entry.append(connection, &account).await?.is_ok())
    }
}

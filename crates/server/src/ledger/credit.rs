use super::entry::{Entry, Particulars};
use super::{IdempotencyKey, Source};
use crate::{PlayerId, Timestamp};
use sqlx::AnyConnection;

/// What an operator adds to a balance. It is not earned, so no ceiling applies.
pub(crate) struct Credit<'a> {
    pub key: &'a IdempotencyKey,
    pub amount: u32,
    pub reason: &'a str,
    pub at: Timestamp,
}

impl Credit<'_> {
    /// A reserved key, which no request can send.
    pub fn line_key(&self) -> IdempotencyKey {
        self.key.of(Source::Credit)
    }

    /// In coins.
    pub async fn pay(&self, connection: &mut AnyConnection, player: &PlayerId) -> sqlx::Result<()> {
        let particulars = Particulars {
            coins: self.amount.into(),
            purpose: Some(self.reason.into()),
            ..Particulars::default()
        };
        let entry = Entry { kind: "collect", key: &self.line_key(), at: self.at, particulars };
        if let (mut account, None) = entry.look_up(connection, player).await? {
            account.balance += entry.particulars.coins;
            entry.append(connection, &account).await?.ok();
        }
        Ok(())
    }
}

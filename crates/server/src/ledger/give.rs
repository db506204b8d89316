use super::account::Account;
use super::entry::{Entry, Particulars};
use super::{Declined, IdempotencyKey, Outcome, Refusal, Source, causes, count_refusal, to_column};
use crate::database::Change;
use crate::{PlayerId, Timestamp};
use arcade_protocol::giving::CAUSE_CLOSED;
use arcade_rules::Coins;
use sqlx::AnyConnection;

/// Moves coins from a player's balance to a cause, all of them or none.
pub(crate) struct Give {
    pub player: PlayerId,
    pub key: IdempotencyKey,
    pub cause: String,
    pub coins: Coins,
    /// The settings list the cause, and it has not ended.
    pub is_open: bool,
    pub at: Timestamp,
}

impl Change for Give {
    type Outcome = Outcome;

    fn player(&self) -> &PlayerId {
        &self.player
    }

    async fn apply(&self, connection: &mut AnyConnection) -> sqlx::Result<Outcome> {
        let keys = [Source::Gift, Source::Return].map(|source| self.key.of(source));
        let (gift, back) = (self.entry("spend", &keys[0]), self.entry("collect", &keys[1]));
        let (mut account, earlier) = gift.look_up(connection, &self.player).await?;
        match earlier {
            Some(Ok(_)) if back.earlier_outcome(connection, &account).await?.is_some() => {
                return Ok(Err(closed()));
            }
            Some(outcome) => return Ok(outcome),
            None => {}
        }
        let refusal = self.refusal(connection, &account).await?;
        // A return is stored for ever too, and costs its player nothing.
        if (refusal.is_some() || !self.is_open)
            && !count_refusal(connection, account.id, self.at).await?
        {
            return Ok(Err(Declined::DailyCeiling {
                retry_after_seconds: self.at.seconds_left_in_day(),
            }));
        }
        if let Some(refusal) = refusal {
            return gift.refuse(connection, &account, refusal).await;
        }
        let coins = gift.particulars.coins;
        account.balance -= coins;
        let outcome = gift.append(connection, &account).await?;
        if self.is_open {
            causes::add_gift(connection, account.id, &self.cause, coins).await?;
            return Ok(outcome);
        }
        // The player may have given offline while the cause was open, and been thanked. So the ledger
        // has both the gift and its return.
        account.balance += coins;
        back.append(connection, &account).await.map(|_| Err(closed()))
    }
}

impl Give {
    fn entry<'a>(&self, kind: &'static str, key: &'a IdempotencyKey) -> Entry<'a> {
        let particulars = Particulars {
            coins: to_column(self.coins),
            purpose: Some(self.cause.clone()),
            ..Particulars::default()
        };
        Entry { kind, key, at: self.at, particulars }
    }

    async fn refusal(
        &self,
        connection: &mut AnyConnection,
        account: &Account,
    ) -> sqlx::Result<Option<Refusal>> {
        if !self.is_open && !causes::was_listed(connection, &self.cause).await? {
            return Ok(Some(Refusal {
                code: "unknown_cause".into(),
                detail: "There is no such cause.".into(),
            }));
        }
        Ok((to_column(self.coins) > account.balance).then(|| account.too_few_for(self.coins.0)))
    }
}

fn closed() -> Declined {
    let detail = "That cause has closed, so the coins are back in the balance.".into();
    Declined::Refused(Refusal { code: CAUSE_CLOSED.into(), detail })
}

use super::contact::{pay_owed_coins, record_contact};
use crate::database::{Change, from_day, from_integer, from_json, to_json};
use crate::groups::{self, Person};
use crate::ledger::lock_account;
use crate::{PlayerId, Timestamp};
use arcade_protocol::daily::{Counter, DailyResult, JournalReply, JournalRequest, raise};
use arcade_rules::Points;
use sqlx::AnyConnection;

/// The most that are kept for one player.
pub const MAX_COUNTERS: usize = 100;
/// In one reply: a year of all three games.
const MAX_RESULTS: i64 = 1200;

/// Merges a device's counters into the account's, and gives it the results that it lacks.
pub struct SyncJournal {
    pub person: Person,
    pub request: JournalRequest,
    pub max_coins_per_day: u32,
    pub at: Timestamp,
}

impl Change for SyncJournal {
    type Outcome = JournalReply;

    fn player(&self) -> &PlayerId {
        &self.person.id
    }

    async fn apply(&self, connection: &mut AnyConnection) -> sqlx::Result<JournalReply> {
        let account = lock_account(connection, self.player()).await?;
        record_contact(connection, account, self.at).await?;
        pay_owed_coins(connection, (self.player(), account), self.max_coins_per_day, self.at)
            .await?;
        groups::rename_member(connection, account, &self.person).await?;
        let counters = self.merge_counters(connection, account).await?;

        let query = sqlx::query_as::<_, (i64, String, i64, i64)>(
            "SELECT number, game, day, score FROM daily_rounds
             WHERE account_id = $1 AND number > $2 ORDER BY number DESC LIMIT $3",
        );
        let query = query.bind(account).bind(i64::from(self.request.cursor)).bind(MAX_RESULTS);
        let mut reply = JournalReply { counters, results: Vec::new(), cursor: self.request.cursor };
        for (number, game, day, score) in query.fetch_all(connection).await?.into_iter().rev() {
            let score = Points(from_integer(score)?);
            reply.results.push(DailyResult { game, date: from_day(day)?, score });
            reply.cursor = from_integer(number)?;
        }
        Ok(reply)
    }
}

impl SyncJournal {
    async fn merge_counters(
        &self,
        connection: &mut AnyConnection,
        account: i64,
    ) -> sqlx::Result<Vec<Counter>> {
        let query = sqlx::query_scalar("SELECT counters FROM daily_players WHERE account_id = $1");
        let stored: String = query.bind(account).fetch_one(&mut *connection).await?;
        let mut counters = from_json(&stored)?;
        for Counter { name, value } in &self.request.counters {
            raise(&mut counters, name, *value);
        }
        counters.truncate(MAX_COUNTERS);
        let merged = to_json(&counters)?;
        if merged != stored {
            let update =
                sqlx::query("UPDATE daily_players SET counters = $1 WHERE account_id = $2");
            update.bind(merged).bind(account).execute(connection).await?;
        }
        Ok(counters)
    }
}

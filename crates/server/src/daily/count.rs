use super::contact::{pay_owed_coins, record_contact};
use crate::database::{Change, from_integer};
use crate::ledger::lock_account;
use crate::settings::Settings;
use crate::{PlayerId, Timestamp, shop};
use arcade_protocol::config::DailyReward;
use arcade_protocol::daily::DailyReceipt;
use arcade_rules::Points;
use arcade_rules::daily::Date;
use arcade_rules::trail::Diamonds;
use sqlx::AnyConnection;

/// Ranks and pays a round that has been replayed, if it is the player's first for its game and date.
pub struct CountRound {
    pub player: PlayerId,
    pub game: String,
    pub date: Date,
    pub score: Points,
    pub moves: String,
    pub settings: Settings,
    pub at: Timestamp,
}

impl Change for CountRound {
    /// `None` if its date is not open.
    type Outcome = Option<DailyReceipt>;

    fn player(&self) -> &PlayerId {
        &self.player
    }

    async fn apply(&self, connection: &mut AnyConnection) -> sqlx::Result<Self::Outcome> {
        let account = lock_account(connection, &self.player).await?;
        let is_open = record_contact(connection, account, self.at).await?.contains(&self.day());
        let reward = self.settings.daily().reward(&self.game);
        let stored = if is_open { self.store(connection, account, reward).await? } else { None };
        let Some(id) = stored else { return self.stored_receipt(connection, account).await };
        self.rank(connection, account, id).await?;
        if reward.coins > 0 {
            let ceiling = self.settings.config().coin_shooter.max_coins_per_day;
            pay_owed_coins(connection, (&self.player, account), ceiling, self.at).await?;
        }
        let mut receipt = self.stored_receipt(connection, account).await?;
        if let Some(receipt) = receipt.as_mut().filter(|_| reward.diamonds > 0) {
            let (diamonds, trail) = (Diamonds(reward.diamonds), self.settings.trail());
            receipt.is_deferred |=
                shop::pay_diamonds(connection, account, diamonds, trail, self.at).await?;
        }
        Ok(receipt)
    }
}

impl CountRound {
    fn day(&self) -> i64 {
        self.date.number().into()
    }

    /// Gives the new row's id, unless the date has a round already.
    async fn store(
        &self,
        connection: &mut AnyConnection,
        account: i64,
        reward: DailyReward,
    ) -> sqlx::Result<Option<i64>> {
        sqlx::query_scalar(
            "INSERT INTO daily_rounds
                 (account_id, game, day, at_ms, score, coins, coins_owed, diamonds, moves, number)
             VALUES ($1, $2, $3, $4, $5, $6, $6, $7, $8,
                 (SELECT COALESCE(MAX(number), 0) + 1 FROM daily_rounds WHERE account_id = $1))
             ON CONFLICT (account_id, game, day) DO NOTHING RETURNING id",
        )
        .bind(account)
        .bind(self.game.as_str())
        .bind(self.day())
        .bind(self.at.0)
        .bind(i64::from(self.score.0))
        .bind(i64::from(reward.coins))
        .bind(i64::from(reward.diamonds))
        .bind(self.moves.as_str())
        .fetch_optional(connection)
        .await
    }

    async fn rank(
        &self,
        connection: &mut AnyConnection,
        account: i64,
        id: i64,
    ) -> sqlx::Result<()> {
        sqlx::query(
            "INSERT INTO daily_scores (game, days, first_day, account_id, score, arrival)
             VALUES ($1, 1, $2, $4, $5, $6), ($1, 7, $3, $4, $5, $6)
             ON CONFLICT (game, days, first_day, account_id) DO UPDATE SET
                 score = daily_scores.score + excluded.score, arrival = excluded.arrival",
        )
        .bind(self.game.as_str())
        .bind(self.day())
        .bind(i64::from(self.date.monday().number()))
        .bind(account)
        .bind(i64::from(self.score.0))
        .bind(id)
        .execute(connection)
        .await
        .map(drop)
    }

    async fn stored_receipt(
        &self,
        connection: &mut AnyConnection,
        account: i64,
    ) -> sqlx::Result<Option<DailyReceipt>> {
        let query = sqlx::query_as::<_, (i64, i64, i64, i64)>(
            "SELECT score, coins, diamonds, coins_owed FROM daily_rounds
             WHERE account_id = $1 AND game = $2 AND day = $3",
        );
        let query = query.bind(account).bind(self.game.as_str()).bind(self.day());
        let Some((score, coins, diamonds, owed)) = query.fetch_optional(connection).await? else {
            return Ok(None);
        };
        let reward = DailyReward { coins: from_integer(coins)?, diamonds: from_integer(diamonds)? };
        Ok(Some(DailyReceipt {
            score: Points(from_integer(score)?),
            reward,
            is_deferred: owed > 0,
        }))
    }
}

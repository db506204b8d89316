use super::entry::{Entry, Particulars};
use super::{Declined, IdempotencyKey, Outcome, Refusal, count_refusal, to_column};
use crate::database::{Change, Database};
use crate::{PlayerId, Timestamp};
use arcade_protocol::api::{CollectRequest, codes};
use arcade_protocol::config::Config;
use arcade_rules::{Coins, Rate};
use sqlx::AnyConnection;
use std::sync::Arc;

const WRONG_COINS: &str = "wrong_coins";
const TOO_FEW_POINTS: &str = "too_few_points";

/// Turns points into coins.
pub struct Collect {
    pub player: PlayerId,
    pub key: IdempotencyKey,
    pub request: CollectRequest,
    pub config: Arc<Config>,
    pub at: Timestamp,
}

impl Change for Collect {
    type Outcome = Outcome;

    fn player(&self) -> &PlayerId {
        &self.player
    }

    async fn apply(&self, connection: &mut AnyConnection) -> sqlx::Result<Outcome> {
        let entry = self.entry();
        let (mut account, earlier) = entry.look_up(connection, &self.player).await?;
        if let Some(outcome) = earlier {
            return Ok(outcome);
        }
        let until_tomorrow =
            Declined::DailyCeiling { retry_after_seconds: self.at.seconds_left_in_day() };
        if let Some(refusal) = self.refusal(connection).await? {
            if !count_refusal(connection, account.id, self.at).await? {
                return Ok(Err(until_tomorrow));
            }
            return entry.refuse(connection, &account, refusal).await;
        }
        let coins = entry.particulars.coins;
        let daily_ceiling = i64::from(self.config.coin_shooter.max_coins_per_day);
        if account.collected_today(self.at) + coins > daily_ceiling {
            return Ok(Err(until_tomorrow));
        }
        account.credit(coins, self.at);
        entry.append(connection, &account).await
    }
}

impl Collect {
    fn entry(&self) -> Entry<'_> {
        let CollectRequest { points, rate, coins, variant, player: _ } = &self.request;
        let particulars = Particulars {
            coins: to_column(*coins),
            points: Some(points.0.into()),
            rate_points: Some(rate.points().into()),
            rate_coins: Some(rate.coins().into()),
            variant: variant.clone(),
            purpose: None,
        };
        Entry { kind: "collect", key: &self.key, at: self.at, particulars }
    }

    async fn refusal(&self, connection: &mut AnyConnection) -> sqlx::Result<Option<Refusal>> {
        let CollectRequest { points, rate, coins: claimed, .. } = self.request;
        let (coins, ceiling) = (rate.coins_for(points), self.config.coin_shooter.collect_ceiling());
        let (code, detail) = if !self.is_rate_honoured(connection).await? {
            let (points, coins) = (rate.points(), rate.coins());
            (
                codes::RATE_NOT_OFFERED,
                format!("A rate of {points} points to {coins} coins is not on offer."),
            )
        } else if coins != claimed {
            (WRONG_COINS, format!("{} points make {} coins, not {}.", points.0, coins.0, claimed.0))
        } else if coins == Coins(0) {
            (TOO_FEW_POINTS, format!("{} points do not make a whole coin.", points.0))
        } else if coins > ceiling {
            (codes::COLLECT_TOO_LARGE, format!("One collect may hold at most {} coins.", ceiling.0))
        } else {
            return Ok(None);
        };
        Ok(Some(Refusal { code: code.into(), detail }))
    }

    /// Asks the database each time, since a server with newer settings may have offered it.
    async fn is_rate_honoured(&self, connection: &mut AnyConnection) -> sqlx::Result<bool> {
        let (rate, settings) = (self.request.rate, &self.config.coin_shooter);
        if rate == settings.rate {
            return Ok(true);
        }
        if settings.withdrawn_rates.contains(&rate) {
            return Ok(false);
        }
        sqlx::query("SELECT points FROM offered_rates WHERE points = $1 AND coins = $2")
            .bind(i64::from(rate.points()))
            .bind(i64::from(rate.coins()))
            .fetch_optional(connection)
            .await
            .map(|row| row.is_some())
    }
}

/// Remembers `rate`, so that collects made at it are paid after it has changed.
pub async fn offer_rate(database: &Database, rate: Rate) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO offered_rates (points, coins) VALUES ($1, $2) ON CONFLICT DO NOTHING")
        .bind(i64::from(rate.points()))
        .bind(i64::from(rate.coins()))
        .execute(database.pool())
        .await
        .map(drop)
}

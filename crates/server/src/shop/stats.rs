//! A player's progress, wallet and offers, which a device syncs with.

use super::{Standing, list_offers};
use crate::database::{Change, Database, Unavailable, from_json};
use crate::ledger::lock_account;
use crate::settings::TrailSettings;
use crate::{PlayerId, Timestamp};
use arcade_protocol::shop::{TrailLimits, TrailStats, Voucher};
use arcade_rules::trail::Day;
use sqlx::{AnyConnection, AnyPool};

pub(crate) struct FullStats {
    pub stats: TrailStats,
    pub limits: TrailLimits,
    pub refunded_codes: Vec<String>,
}

pub(crate) async fn full_stats(
    database: &Database,
    player: PlayerId,
    settings: &TrailSettings,
    now: Timestamp,
) -> Result<FullStats, Unavailable> {
    let (today, ceiling) = (settings.today(now), settings.max_diamonds_per_day);
    let is_current = |(_, stored): &(i64, Standing)| {
        let mut updated = stored.clone();
        updated.record_contact(today, ceiling);
        updated == *stored
    };
    // Only a day's first contact has anything to write.
    let (account, standing) = match database.read(|pool| find(pool, &player)).await? {
        Some(found) if is_current(&found) => found,
        _ => database.write(Contact { player: player.clone(), today, ceiling }).await?,
    };
    let limits = standing.limits(ceiling);
    let (wallet, refunded_codes) = database.read(|pool| bought_codes(pool, account)).await?;
    let stats = TrailStats {
        player: player.as_str().into(),
        progress: standing.progress,
        diamonds_waiting: standing.waiting,
        wallet,
        offers: list_offers(database, settings, Some(account), today).await?,
        local_minute: settings.local_minute(now),
    };
    Ok(FullStats { stats, limits, refunded_codes })
}

async fn find(pool: &AnyPool, player: &PlayerId) -> sqlx::Result<Option<(i64, Standing)>> {
    let query = sqlx::query_scalar("SELECT id FROM accounts WHERE player = $1");
    let Some(account) = query.bind(player.as_str()).fetch_optional(pool).await? else {
        return Ok(None);
    };
    Ok(Standing::load(pool, account).await?.map(|standing| (account, standing)))
}

/// The wallet, and the codes that have left it.
async fn bought_codes(pool: &AnyPool, account: i64) -> sqlx::Result<(Vec<Voucher>, Vec<String>)> {
    let query = sqlx::query_as::<_, (String, String, Option<i64>)>(
        "SELECT code, terms, refunded_at_ms FROM redemptions JOIN vouchers ON vouchers.id = voucher_id
         WHERE account_id = $1 ORDER BY redemptions.id DESC",
    );
    let (mut wallet, mut refunded) = (Vec::new(), Vec::new());
    for (code, terms, refunded_at_ms) in query.bind(account).fetch_all(pool).await? {
        match refunded_at_ms {
            Some(_) => refunded.push(code),
            // A shared code may have been bought twice.
            None if wallet.iter().any(|held: &Voucher| held.code == code) => {}
            None => wallet.push(Voucher { code, ..from_json(&terms)? }),
        }
    }
    Ok((wallet, refunded))
}

struct Contact {
    player: PlayerId,
    today: Day,
    ceiling: u32,
}

impl Change for Contact {
    type Outcome = (i64, Standing);

    fn player(&self) -> &PlayerId {
        &self.player
    }

    async fn apply(&self, connection: &mut AnyConnection) -> sqlx::Result<Self::Outcome> {
        let account = lock_account(connection, &self.player).await?;
        let mut standing = Standing::load_or_new(connection, account, self.today).await?;
        standing.record_contact(self.today, self.ceiling);
        standing.store(connection, account).await?;
        Ok((account, standing))
    }
}

//! Changes to a player's account. Each gives its summary for the log, which never has the player's id in it.

use super::log::Entry;
use super::players::player_id;
use super::refused;
use crate::api::Problem;
use crate::app::Shared;
use crate::database::Change;
use crate::ledger::{self, Anonymise, Credit};
use crate::vouchers::{Refund, Refunded};
use crate::{PlayerId, shop};
use arcade_console_api::Currency;
use arcade_rules::trail::Diamonds;
use sqlx::AnyConnection;

const MAX_CREDIT: u32 = 1_000_000;
const MAX_REASON_CHARS: usize = 200;

/// Locks the account, and names it in the log.
async fn lock_player(
    connection: &mut AnyConnection,
    entry: &Entry,
    player: &str,
) -> Result<(PlayerId, i64), Problem> {
    let player = player_id(player)?;
    let account = ledger::lock_account(connection, &player).await?;
    entry.set_account(connection, account).await?;
    Ok((player, account))
}

pub async fn credit(
    connection: &mut AnyConnection,
    services: &Shared,
    entry: &Entry,
    player: &str,
    (amount, currency): (u32, Currency),
    reason: &str,
) -> Result<String, Problem> {
    let reason = reason.trim();
    if !(1..=MAX_CREDIT).contains(&amount) {
        return Err(refused(format!("The amount must be from 1 to {MAX_CREDIT}.")));
    }
    if !(1..=MAX_REASON_CHARS).contains(&reason.chars().count())
        || reason.contains(char::is_control)
    {
        return Err(refused(format!(
            "Give a reason, on one line of up to {MAX_REASON_CHARS} characters."
        )));
    }
    let (player, account) = lock_player(connection, entry, player).await?;
    let credit = Credit { key: &entry.key, amount, reason, at: entry.at };
    let unit = match currency {
        Currency::Coins => credit.pay(connection, &player).await.map(|()| "coins"),
        Currency::Diamonds => {
            shop::credit_diamonds(connection, account, &credit, services.settings.trail())
                .await
                .map(|()| "diamonds")
        }
    };
    Ok(format!("Credited {amount} {}: {reason}", unit?))
}

pub async fn hold(
    connection: &mut AnyConnection,
    entry: &Entry,
    player: &str,
    is_on_hold: bool,
) -> Result<String, Problem> {
    let (_, account) = lock_player(connection, entry, player).await?;
    let (sql, summary) = match is_on_hold {
        true => (
            "INSERT INTO holds (account_id) VALUES ($1) ON CONFLICT DO NOTHING",
            "Put buying vouchers on hold",
        ),
        false => ("DELETE FROM holds WHERE account_id = $1", "Lifted the hold on buying vouchers"),
    };
    sqlx::query(sql).bind(account).execute(connection).await?;
    Ok(summary.into())
}

pub async fn anonymise(
    connection: &mut AnyConnection,
    entry: &Entry,
    player: &str,
) -> Result<String, Problem> {
    let (player, _) = lock_player(connection, entry, player).await?;
    Anonymise(player).apply(connection).await?;
    Ok("Anonymised a player".into())
}

pub async fn refund(
    connection: &mut AnyConnection,
    entry: &Entry,
    sale: i64,
) -> Result<String, Problem> {
    let owner = Refund::owner(&mut *connection, sale)
        .await?
        .ok_or_else(|| refused("There is no such sale."))?;
    let (player, _) = lock_player(connection, entry, &owner).await?;
    match (Refund { player, id: sale, at: entry.at }).apply(connection).await? {
        Refunded::Paid(Diamonds(price)) => Ok(format!("Refunded sale {sale}, of {price} diamonds")),
        Refunded::Already => Err(refused("That sale has already been refunded.")),
        Refunded::NobodyToPay => {
            Err(refused("That player has been anonymised, so there is nobody to pay."))
        }
    }
}

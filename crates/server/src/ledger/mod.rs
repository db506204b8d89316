//! Who has how many coins, and why.
//!
//! Every write locks the player's account, looks its key up under that lock, and
//! only then judges the request. That order is what pays each key once.

mod account;
mod causes;
mod collect;
mod credit;
mod entry;
mod export;
mod give;
mod key;
mod level;
mod privacy;
mod reward;
mod spend;

#[allow(deprecated)]
pub use crate::compat::spent_by_purpose;
pub use account::balance_of;
pub(crate) use account::count_refusal;
pub(crate) use causes::{list_causes, note_causes};
pub use collect::{Collect, offer_rate};
pub(crate) use credit::Credit;
pub use entry::{Declined, Outcome, Receipt, Refusal};
pub use export::export_csv;
pub(crate) use give::Give;
pub use key::IdempotencyKey;
pub(crate) use key::Source;
pub use level::{RaiseLevel, Standing, standing_of};
pub use privacy::{Anonymise, export_player};
pub(crate) use reward::Reward;
pub use spend::Spend;

use crate::PlayerId;
use arcade_rules::Coins;
use sqlx::AnyConnection;

/// Locks a player's account for the rest of the transaction, opening it if need be. Gives its id.
pub(crate) async fn lock_account(
    connection: &mut AnyConnection,
    player: &PlayerId,
) -> sqlx::Result<i64> {
    Ok(account::Account::lock(connection, player).await?.id)
}

/// Both databases count in signed integers. Only a refused request can name more coins.
fn to_column(coins: Coins) -> i64 {
    coins.0.try_into().unwrap_or(i64::MAX)
}

/// The tables' checks keep coins from being negative.
pub(crate) fn from_column(coins: i64) -> Coins {
    Coins(coins.try_into().unwrap_or(0))
}

use super::Counts;
use super::phone::Phone;
use arcade_rules::{Coins, Points};
use arcade_server::database::Database;
use arcade_server::{Timestamp, ledger};
use std::collections::BTreeMap;

/// Holds what a phone saw against what the ledger says. The player's name holds the seed.
pub async fn audit(phone: &Phone, database: &Database, daily_ceiling: u32, counts: &mut Counts) {
    let player = &phone.player;
    let query = sqlx::query_as::<_, (String, i64, i64, i64)>(
        "SELECT idempotency_key, points, coins, at_ms
         FROM ledger JOIN accounts ON accounts.id = account_id WHERE player = $1 AND points IS NOT NULL",
    );
    let (mut credited, mut coins_by_day) = (BTreeMap::new(), BTreeMap::<i64, i64>::new());
    for (key, points, coins, at_ms) in query.bind(player).fetch_all(database.pool()).await.unwrap()
    {
        credited.insert(key, (Points(points as u32), Coins(coins as u64)));
        *coins_by_day.entry(Timestamp(at_ms).day()).or_default() += coins;
    }
    assert_eq!(credited, phone.confirmed, "{player}: the ledger and the phone differ");

    // A gift that was given back has two lines, which cancel.
    let query = sqlx::query_as::<_, (String, String, i64)>(
        "SELECT MIN(idempotency_key), MIN(purpose), MIN(coins)
         FROM ledger JOIN accounts ON accounts.id = account_id WHERE player = $1 AND points IS NULL
         GROUP BY REPLACE(idempotency_key, 'return', 'gift') HAVING COUNT(*) = 1",
    );
    let gifts = query.bind(player).fetch_all(database.pool()).await.unwrap().into_iter();
    let gifts: BTreeMap<_, _> = gifts
        .map(|(key, cause, coins)| (key.replace(r"arcade\gift\", ""), (cause, Coins(coins as u64))))
        .collect();
    assert_eq!(gifts, phone.given, "{player}: the ledger and the phone differ on gifts");
    let given: u64 = gifts.values().map(|(_, coins)| coins.0).sum();

    let balance = ledger::balance_of(database, &player.parse().unwrap()).await.unwrap();
    let collected: u64 = phone.confirmed.values().map(|(_, coins)| coins.0).sum();
    assert_eq!(balance, Coins(collected - given), "{player}: the balance is wrong");

    let points = phone.confirmed.values().fold(phone.purse(), |sum, (points, _)| sum + *points);
    assert_eq!(points, phone.earned, "{player}: points were lost or made");

    let fullest_day = coins_by_day.into_values().max().unwrap_or(0);
    assert!(fullest_day <= daily_ceiling.into(), "{player}: a day is over the ceiling");

    *counts.entry("coins collected".into()).or_default() += collected;
    *counts.entry("coins credited".into()).or_default() += balance.0 + given;
    *counts.entry("coins given".into()).or_default() += given;
}

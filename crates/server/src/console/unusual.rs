//! The accounts that earn more than a person is likely to, or are on hold.

use crate::api::Problem;
use crate::app::Shared;
use arcade_console_api::Unusual;
use axum::Json;
use axum::extract::State;

/// Ten rounds a day earn under 100.
const UNUSUAL_DIAMONDS: i64 = 600;
const UNUSUAL_LISTED: i64 = 50;

pub async fn list(State(services): State<Shared>) -> Result<Json<Vec<Unusual>>, Problem> {
    let near_ceiling =
        i64::from(services.settings.config().coin_shooter.max_coins_per_day) * 9 / 10;
    let query = sqlx::query_as::<_, (String, i64, i64, i64, i64, i64)>(
        "SELECT player, day_coins, diamonds, is_held,
                (SELECT COUNT(round_digest) FROM trail_deeds WHERE account_id = listed.id AND at_ms > last_ms - 86400000),
                (SELECT COALESCE(last_ms - MIN(at_ms), 0) FROM trail_deeds
                 WHERE account_id = listed.id AND round_digest IS NOT NULL AND at_ms > last_ms - 86400000)
         FROM (SELECT id, player, day_coins, COALESCE(diamonds_waiting + day_diamonds, 0) AS diamonds,
                      (SELECT COUNT(*) FROM holds WHERE holds.account_id = accounts.id) AS is_held,
                      (SELECT MAX(at_ms) FROM trail_deeds WHERE trail_deeds.account_id = accounts.id AND round_digest IS NOT NULL) AS last_ms
               FROM accounts LEFT JOIN trail_players ON trail_players.account_id = id
               WHERE id IN (SELECT account_id FROM trail_players WHERE diamonds_waiting + day_diamonds >= $1
                            UNION SELECT id FROM accounts WHERE day_coins > $2 UNION SELECT account_id FROM holds)
               ORDER BY is_held, diamonds DESC, id LIMIT $3) AS listed
         ORDER BY is_held, diamonds DESC, id",
    );
    let rows = services
        .database
        .read(|pool| {
            query.bind(UNUSUAL_DIAMONDS).bind(near_ceiling).bind(UNUSUAL_LISTED).fetch_all(pool)
        })
        .await?;
    let listed = rows.into_iter().map(|(player, coins, diamonds, holds, rounds, span_ms)| {
        let reason = match diamonds {
            UNUSUAL_DIAMONDS.. => format!(
                "Earned {diamonds} diamonds at once. Their latest day of play had {rounds} rounds in {}.",
                duration(span_ms / 1000)
            ),
            _ if coins > near_ceiling => {
                format!("Collected {coins} coins in one day, near the most that anyone may.")
            }
            _ => "Put on hold by hand.".into(),
        };
        Unusual { player, reason, is_on_hold: holds > 0 }
    });
    Ok(Json(listed.collect()))
}

fn duration(seconds: i64) -> String {
    match seconds {
        ..120 => format!("{seconds} seconds"),
        120..7200 => format!("{} minutes", seconds / 60),
        _ => format!("{} hours", seconds / 3600),
    }
}

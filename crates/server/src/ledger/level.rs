use super::account::Account;
use super::from_column;
use crate::PlayerId;
use crate::database::{Change, Database, Unavailable};
use arcade_rules::Coins;
use sqlx::AnyConnection;

const FIRST_LEVEL: u32 = 1;

/// Records that a level is unlocked. Its outcome is the highest so far, so
/// repeats and late arrivals do no harm and need no key.
pub struct RaiseLevel {
    pub player: PlayerId,
    pub game: &'static str,
    pub level: u32,
}

impl Change for RaiseLevel {
    type Outcome = u32;

    fn player(&self) -> &PlayerId {
        &self.player
    }

    async fn apply(&self, connection: &mut AnyConnection) -> sqlx::Result<u32> {
        let account = Account::lock(connection, &self.player).await?;
        sqlx::query_scalar(
            "INSERT INTO levels (account_id, game, level) VALUES ($1, $2, $3)
             ON CONFLICT (account_id, game) DO UPDATE SET level =
                 CASE WHEN excluded.level > levels.level THEN excluded.level ELSE levels.level END
             RETURNING level",
        )
        .bind(account.id)
        .bind(self.game)
        .bind(i64::from(self.level))
        .fetch_one(connection)
        .await
        .map(level_from_column)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub balance: Coins,
    pub level: u32,
}

pub async fn standing_of(
    database: &Database,
    player: &PlayerId,
    game: &'static str,
) -> Result<Standing, Unavailable> {
    let query = sqlx::query_as(
        "SELECT balance, level FROM accounts
         LEFT JOIN levels ON account_id = accounts.id AND game = $1 WHERE player = $2",
    );
    let row = database.read(|pool| query.bind(game).bind(player.as_str()).fetch_optional(pool));
    let (balance, level) = row.await?.unwrap_or((0, None));
    Ok(Standing { balance: from_column(balance), level: level_from_column(level) })
}

fn level_from_column(level: Option<i64>) -> u32 {
    level.and_then(|level| level.try_into().ok()).unwrap_or(FIRST_LEVEL)
}

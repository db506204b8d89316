//! How a player's progress is stored: the wins in blocks, and the rest in one column.

use super::{from_json, to_json};
use arcade_rules::Points;
use arcade_rules::trail::{BestWin, Progress};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

const LEVELS_PER_BLOCK: usize = 25;
/// The column of version 1 is the rules' own stored form, wins and all.
const VERSION: u32 = 2;

/// A server of version 1 cannot read it, and so cannot take the player for one with no wins.
#[derive(Serialize, Deserialize)]
struct Column {
    version: u32,
    without_wins: Option<Progress>,
}

/// Its level's revision, its stars and score, and whether it was paid. The journal has its commands.
type StoredWin = (u32, u8, Points, bool);

/// `blocks` are the player's rows of `trail_wins`, in order, with commas between. Also gives the
/// wins that those rows hold.
pub(super) fn read(column: &str, blocks: &str) -> sqlx::Result<(Progress, Vec<BestWin>)> {
    let Column { version: VERSION, without_wins: Some(mut progress) } = from_json(column)? else {
        return Ok((from_json(column)?, Vec::new()));
    };
    let blocks: Vec<Vec<StoredWin>> = from_json(&format!("[{blocks}]"))?;
    let wins = blocks.into_iter().flatten().map(|(revision, stars, score, paid)| BestWin {
        revision,
        stars,
        score,
        commands: String::new(),
        paid,
    });
    let wins: Vec<BestWin> = wins.collect();
    progress.replace_best_wins(wins.clone());
    Ok((progress, wins))
}

/// Writes the blocks that differ from `stored_wins`, and gives the column.
pub(super) async fn write(
    connection: &mut AnyConnection,
    account: i64,
    mut progress: Progress,
    stored_wins: &[BestWin],
) -> sqlx::Result<String> {
    let wins = progress.replace_best_wins(Vec::new());
    let mut stored_blocks = stored_wins.chunks(LEVELS_PER_BLOCK);
    for (index, block) in (0_i64..).zip(wins.chunks(LEVELS_PER_BLOCK)) {
        if stored_blocks.next() == Some(block) {
            continue;
        }
        let block: Vec<StoredWin> =
            block.iter().map(|win| (win.revision, win.stars, win.score, win.paid)).collect();
        let upsert = sqlx::query(
            "INSERT INTO trail_wins (account_id, block, wins) VALUES ($1, $2, $3)
             ON CONFLICT (account_id, block) DO UPDATE SET wins = excluded.wins",
        );
        upsert.bind(account).bind(index).bind(to_json(&block)?).execute(&mut *connection).await?;
    }
    to_json(&Column { version: VERSION, without_wins: Some(progress) })
}

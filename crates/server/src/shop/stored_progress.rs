//! How a player's progress is stored: the wins in blocks, and the rest in one column.

use crate::database::{from_json, to_json};
use arcade_rules::Points;
use arcade_rules::trail::{BestWin, Day, Progress};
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
    last_forgotten_day: Option<Day>,
}

/// What is read with a progress, and is needed to write it back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Record {
    /// As `trail_wins` had them when they were read.
    stored_wins: Vec<BestWin>,
    /// The latest day whose claims have been dropped from it.
    pub last_forgotten_day: Option<Day>,
}

/// Its level's revision, its stars and score, and whether it was paid. The journal has its commands.
type StoredWin = (u32, u8, Points, bool);

/// `blocks` are the player's rows of `trail_wins`, in order, with commas between.
pub(super) fn read(column: &str, blocks: &str) -> sqlx::Result<(Progress, Record)> {
    let Column { version: VERSION, without_wins: Some(mut progress), last_forgotten_day } =
        from_json(column)?
    else {
        return Ok((from_json(column)?, Record::default()));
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
    Ok((progress, Record { stored_wins: wins, last_forgotten_day }))
}

/// Writes the blocks that have changed, and gives the column.
pub(super) async fn write(
    connection: &mut AnyConnection,
    account: i64,
    mut progress: Progress,
    record: &Record,
) -> sqlx::Result<String> {
    let wins = progress.replace_best_wins(Vec::new());
    let mut stored_blocks = record.stored_wins.chunks(LEVELS_PER_BLOCK);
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
    let last_forgotten_day = record.last_forgotten_day;
    to_json(&Column { version: VERSION, without_wins: Some(progress), last_forgotten_day })
}

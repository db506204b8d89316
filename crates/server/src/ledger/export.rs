//! The whole ledger as CSV that is safe to open in a spreadsheet.

use super::entry::Particulars;
use crate::Timestamp;
use crate::database::Database;
use futures_util::TryStreamExt;
use sqlx::Row;
use std::io::Write;

const HEADER: &str =
    "id,time,player,kind,coins,balance,points,rate_points,rate_coins,variant,purpose,key";
/// A spreadsheet keeps this many digits of a number.
const EXACT_DIGITS: usize = 15;

/// Streams one consistent view of the ledger, oldest line first, while servers keep writing.
pub async fn export_csv(database: &Database, output: impl Write) -> anyhow::Result<()> {
    let mut csv = csv::Writer::from_writer(output);
    csv.write_record(HEADER.split(','))?;
    let mut rows = sqlx::query(
        "SELECT ledger.*, player FROM ledger JOIN accounts ON accounts.id = account_id
         ORDER BY ledger.id",
    )
    .fetch(database.pool());
    while let Some(row) = rows.try_next().await? {
        let text = |column| row.try_get(column).map(|cell: String| as_text(&cell));
        let line = Particulars::from_row(&row)?;
        csv.serialize((
            row.try_get::<i64, _>("id")?,
            Timestamp(row.try_get("at_ms")?).to_string(),
            text("player")?,
            text("kind")?,
            line.coins,
            row.try_get::<i64, _>("balance")?,
            line.points,
            line.rate_points,
            line.rate_coins,
            line.variant.as_deref().map(as_text),
            line.purpose.as_deref().map(as_text),
            text("idempotency_key")?,
        ))?;
    }
    Ok(csv.flush()?)
}

/// Puts an apostrophe before whatever a spreadsheet would run as a formula, or
/// would lose digits of. In many locales it also starts a cell at a semicolon.
pub(crate) fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let loses_digits = part.bytes().all(|byte| byte.is_ascii_digit())
            && (part.len() > EXACT_DIGITS || (part.len() > 1 && part.starts_with('0')));
        // Such as the code 12E34.
        let is_scientific = part.contains(['E', 'e']) && part.parse::<f64>().is_ok();
        if is_formula || loses_digits || is_scientific { format!("'{part}") } else { part.into() }
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn formulas_and_fragile_numbers_are_marked_as_text() {
        for cell in
            ["=1+1", "+44 20", "-2", "@a", "  =1", "＝1", "007", "12E34", "1234567890123456"]
        {
            assert_eq!(as_text(cell), format!("'{cell}"));
        }
        assert_eq!(as_text("a;=1+1;b"), "a;'=1+1;b");
    }

    #[test]
    fn other_text_is_unchanged() {
        for cell in ["", "0", "42", "player-1", "a=b", "a@example.org", "a;b", "水"] {
            assert_eq!(as_text(cell), cell);
        }
    }
}

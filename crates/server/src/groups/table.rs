//! A group's table for one game, and one day or week.

use super::Membership;
use crate::database::from_integer;
use arcade_protocol::groups::{Member, Period, Row, Table};
use arcade_rules::daily::Date;
use sqlx::AnyPool;

const TOP_ROWS: i64 = 10;
/// Above the player's own, and below it.
const NEAR_ROWS: i64 = 2;

/// The scores are looked up once, and only the rows that are shown are sorted. Numbering every row
/// with a window function takes several times as long.
const TABLE: &str = "
    WITH scores AS MATERIALIZED (
        SELECT group_members.id, score, arrival FROM group_members CROSS JOIN daily_scores
        WHERE group_id = $1 AND game = $2 AND days = $3 AND first_day = $4
        AND daily_scores.account_id = group_members.account_id
    ), own AS MATERIALIZED (
        SELECT score, arrival FROM scores WHERE id = $5 LIMIT 1
    ), above AS MATERIALIZED (
        SELECT scores.* FROM own CROSS JOIN scores
        WHERE (scores.score, own.arrival) > (own.score, scores.arrival)
    ), shown AS (
        SELECT 'top' AS part, * FROM (SELECT * FROM scores ORDER BY score DESC, arrival LIMIT $6) AS t
        UNION ALL
        SELECT 'near', * FROM (SELECT * FROM above ORDER BY score, arrival DESC LIMIT $7) AS a
        UNION ALL
        SELECT 'near', * FROM (
            SELECT scores.* FROM own CROSS JOIN scores
            WHERE (scores.score, own.arrival) <= (own.score, scores.arrival)
            ORDER BY scores.score DESC, scores.arrival LIMIT $7 + 1) AS b
    )
    SELECT part, shown.id, COALESCE(name, generated_name), score,
           (SELECT COUNT(*) FROM above),
           (SELECT COUNT(*) FROM scores),
           (SELECT CAST(SUM(score) AS BIGINT) FROM scores)
    FROM shown CROSS JOIN group_members WHERE group_members.id = shown.id
    ORDER BY part DESC, score DESC, arrival";

pub async fn table(
    pool: &AnyPool,
    own: Membership,
    game: &str,
    (period, date): (Period, Date),
) -> sqlx::Result<Table> {
    let (days, first_day): (i64, Date) = match period {
        Period::Day => (1, date),
        Period::Week => (7, date.monday()),
    };
    let query = sqlx::query_as::<_, (String, i64, String, i64, i64, i64, i64)>(TABLE);
    let query = query.bind(own.group).bind(game).bind(days).bind(i64::from(first_day.number()));
    let rows = query.bind(own.id).bind(TOP_ROWS).bind(NEAR_ROWS).fetch_all(pool).await?;

    let mut table = Table { rows: Vec::new(), players: 0, points: 0 };
    let (mut top_place, mut near_rows) = (0, 0);
    for (part, id, name, score, above, players, points) in rows {
        let place = if part == "top" {
            top_place += 1;
            top_place
        } else {
            near_rows += 1;
            (above - NEAR_ROWS).max(0) + near_rows
        };
        if part == "top" || place > top_place {
            let member = Member { id: from_integer(id)?, name, is_self: id == own.id };
            table.rows.push(Row {
                place: from_integer(place)?,
                member,
                score: from_integer(score)?,
            });
        }
        (table.players, table.points) = (from_integer(players)?, from_integer(points)?);
    }
    Ok(table)
}

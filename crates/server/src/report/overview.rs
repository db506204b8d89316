use super::range::date;
use super::{Range, Series, coins, read_series, value_of};
use crate::records::sums::metric;
use crate::records::{STEPS, WEEK_DAYS, monday_of};
use arcade_console_api::{CauseFigures, DayFigures, LevelFigures, Overview, Step, WeekFigures};
use arcade_protocol::config::CauseConfig;
use sqlx::AnyPool;

const LEVELS_LISTED: i64 = 15;
/// A line for each level: its number, its revision, and the casual bot's wins in a hundred rounds.
const BOTS_WINS: &str = include_str!("../../win-rates.txt");

pub async fn overview(
    pool: &AnyPool,
    range: Range,
    listed: &[CauseConfig],
) -> sqlx::Result<Overview> {
    let [collected, given] = coins::read(pool, range).await?;
    let steps = read_series(pool, metric::STEP, range).await?;
    let step = |(number, name): (usize, &&str)| Step {
        name: (*name).into(),
        players: total(&steps, &number.to_string()),
    };
    Ok(Overview {
        from: date(range.from),
        to: date(range.to),
        days: days(pool, range, [&collected, &given]).await?,
        weeks: weeks(pool, range).await?,
        causes: causes(listed, &given),
        steps: STEPS.iter().enumerate().map(step).collect(),
        levels: levels(pool, range).await?,
    })
}

fn total(series: &Series, label: &str) -> i64 {
    series.get(label).map_or(0, |days| days.values().sum())
}

async fn days(
    pool: &AnyPool,
    range: Range,
    [collected, given]: [&Series; 2],
) -> sqlx::Result<Vec<DayFigures>> {
    let read = |metric: &'static str| read_series(pool, metric, range);
    let (players, new, visits) = (
        read(metric::PLAYERS).await?,
        read(metric::NEW_PLAYERS).await?,
        read(metric::VISITS).await?,
    );
    let (back_1, back_7) = (read(metric::BACK_ON_DAY_1).await?, read(metric::BACK_ON_DAY_7).await?);
    let (finished, abandoned) =
        (read(metric::ROUNDS_FINISHED).await?, read(metric::ROUNDS_ABANDONED).await?);
    let figures = |day| {
        let of = |series: &Series| series.values().filter_map(|days| days.get(&day)).sum();
        DayFigures {
            date: date(day),
            players: of(&players),
            new_players: of(&new),
            back_on_day_1: (day + 1 < range.today).then(|| of(&back_1)),
            back_on_day_7: (day + 7 < range.today).then(|| of(&back_7)),
            visits: of(&visits),
            rounds_finished: of(&finished),
            rounds_abandoned: of(&abandoned),
            coins_collected: of(collected),
            coins_given: of(given),
        }
    };
    Ok((range.from..=range.to).map(figures).collect())
}

async fn weeks(pool: &AnyPool, range: Range) -> sqlx::Result<Vec<WeekFigures>> {
    let range = Range { from: monday_of(range.from), ..range };
    let players = read_series(pool, metric::WEEKLY_PLAYERS, range).await?;
    let mondays = (range.from..=range.to).step_by(WEEK_DAYS as usize);
    Ok(mondays
        .map(|day| WeekFigures { monday: date(day), players: value_of(&players, "", day) })
        .collect())
}

/// Those in the settings, and then any other that was given to.
fn causes(listed: &[CauseConfig], given: &Series) -> Vec<CauseFigures> {
    let others = given
        .keys()
        .filter(|id| listed.iter().all(|cause| cause.id != **id) && total(given, id) != 0);
    let named =
        listed.iter().map(|cause| (&cause.id, &cause.title)).chain(others.map(|id| (id, id)));
    named
        .map(|(id, title)| CauseFigures {
            id: id.clone(),
            title: title.clone(),
            coins: total(given, id),
        })
        .collect()
}

async fn levels(pool: &AnyPool, range: Range) -> sqlx::Result<Vec<LevelFigures>> {
    let query = sqlx::query_as::<_, (String, i64, i64, i64)>(
        "SELECT label, stopped,
                (SELECT CAST(COALESCE(SUM(value), 0) AS BIGINT) FROM day_sums
                 WHERE metric = $2 AND label = most.label AND day BETWEEN $4 AND $5),
                (SELECT CAST(COALESCE(SUM(value), 0) AS BIGINT) FROM day_sums
                 WHERE metric = $3 AND label = most.label AND day BETWEEN $4 AND $5)
         FROM (SELECT label, CAST(SUM(value) AS BIGINT) AS stopped FROM day_sums
               WHERE metric = $1 AND day BETWEEN $4 AND $6 GROUP BY label HAVING SUM(value) > 0
               ORDER BY stopped DESC, LENGTH(label), label LIMIT $7) AS most
         ORDER BY LENGTH(label), label",
    );
    let query = query.bind(metric::LEVEL_STOPS).bind(metric::LEVEL_ROUNDS).bind(metric::LEVEL_WINS);
    let query = query
        .bind(range.from)
        .bind(range.to)
        .bind(range.to.min(range.today - WEEK_DAYS))
        .bind(LEVELS_LISTED);
    let figures = |(label, stopped, rounds, wins): (String, _, _, _)| {
        let level = label.parse().unwrap_or(0);
        LevelFigures { level, stopped, rounds, wins, bots_win_percent: bots_win_percent(level) }
    };
    Ok(query.fetch_all(pool).await?.into_iter().map(figures).collect())
}

fn bots_win_percent(level: u32) -> Option<u8> {
    BOTS_WINS.lines().nth(level.checked_sub(1)? as usize)?.rsplit(' ').next()?.parse().ok()
}

#[test]
fn the_bots_wins_are_of_todays_levels() {
    let levels = crate::shop::Levels::built_in().unwrap();
    let named =
        levels.latest().into_iter().map(|level| format!("{} {}", level.id.0, level.revision));
    let recorded = BOTS_WINS.lines().map(|line| line.rsplit_once(' ').unwrap().0);
    assert!(named.eq(recorded), "run `arcade-lab levels win-rates > crates/server/win-rates.txt`");
}

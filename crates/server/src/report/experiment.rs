//! Compares the variants by how many of their players come back the next day. A verdict on one
//! figure, chosen beforehand, is what keeps its chance of error at 5%.

use super::range::date;
use super::statistics::{MIN_PLAYERS, Sample, is_above};
use super::{Range, Series, read_series, value_of};
use crate::records::sums::metric;
use arcade_console_api::{Experiment, VariantFigures};
use sqlx::AnyPool;

/// Of the latest experiment in the range.
pub async fn experiment(pool: &AnyPool, range: Range) -> sqlx::Result<Experiment> {
    let read = |metric: &'static str| read_series(pool, metric, range);
    let (shown, back) = (read(metric::SHOWN).await?, read(metric::SHOWN_BACK).await?);
    let rounds = [read(metric::SHOWN_ROUNDS[0]).await?, read(metric::SHOWN_ROUNDS[1]).await?];
    let coins = [read(metric::SHOWN_COINS[0]).await?, read(metric::SHOWN_COINS[1]).await?];
    let (names, first, last) = latest_together(&shown);
    let last = last.min(range.today - 2);
    let sum = |series: &Series, name: &str| {
        (first..=last).map(|day| value_of(series, name, day)).sum::<i64>()
    };

    let returned: Vec<_> = names
        .iter()
        .map(|name| (*name, Sample::share(sum(&shown, name), sum(&back, name))))
        .collect();
    let figures = |&(name, returned): &(&str, Sample)| {
        let mean = |[sums, squares]: &[Series; 2]| {
            Sample {
                players: returned.players,
                sum: sum(sums, name),
                sum_of_squares: sum(squares, name),
            }
            .estimate(f64::MAX)
        };
        VariantFigures {
            name: name.into(),
            players: shown.get(name).map_or(0, |days| days.values().sum()),
            compared: returned.players,
            returned: returned.estimate(1.0),
            rounds: mean(&rounds),
            coins: mean(&coins),
        }
    };
    let (winner, verdict) = judge(&returned);
    Ok(Experiment {
        from: date(range.from),
        to: date(range.to),
        variants: returned.iter().map(figures).collect(),
        winner,
        verdict,
    })
}

/// The variants that ran beside the latest, and the first and last days on which all of them ran.
/// Players differ from week to week, so one that ran at another time cannot be compared.
fn latest_together(shown: &Series) -> (Vec<&str>, i64, i64) {
    let spans = shown.iter().filter_map(|(name, days)| {
        Some((name.as_str(), *days.first_key_value()?.0, *days.last_key_value()?.0))
    });
    let newest = spans.clone().map(|(_, first, _)| first).max().unwrap_or(0);
    let latest = spans.clone().map(|(.., last)| last).max().unwrap_or(0);
    // One whose last day was the newest's first was replaced by it.
    let together = spans.filter(|&(.., last)| last > newest || last == latest);
    (
        together.clone().map(|(name, ..)| name).collect(),
        newest,
        together.map(|(.., last)| last).min().unwrap_or(0),
    )
}

fn judge(variants: &[(&str, Sample)]) -> (Option<String>, String) {
    let best = variants.iter().max_by(|one, other| one.1.mean().total_cmp(&other.1.mean()));
    let Some(&(best, sample)) = best.filter(|_| variants.len() > 1) else {
        return (
            None,
            "There is no experiment in these days. It takes two or more variants.".into(),
        );
    };
    let beaten = variants.iter().filter(|(_, other)| is_above(sample, *other, variants.len()));
    let beaten: Vec<&str> = beaten.map(|(name, _)| *name).collect();
    let verdict = match beaten.len() {
        count if count + 1 == variants.len() => {
            return (
                Some(best.into()),
                format!("“{best}” wins. More of its players come back the next day."),
            );
        }
        0 if variants.iter().any(|(_, one)| one.players < MIN_PLAYERS) => {
            format!("Too early. Each variant needs at least {MIN_PLAYERS} players to compare.")
        }
        0 => "Too early. The differences so far could be chance.".into(),
        _ => format!(
            "Too early to name a winner, but “{best}” does better than “{}”.",
            beaten.join("” and “")
        ),
    };
    (None, verdict)
}

#[test]
fn only_variants_that_ran_together_are_compared() {
    let spans = [("old", 1, 10), ("control", 1, 30), ("new", 10, 29), ("rare", 8, 25)];
    let shown =
        spans.map(|(name, first, last)| (name.to_owned(), [(first, 1), (last, 1)].into())).into();
    assert_eq!(latest_together(&shown), (vec!["control", "new", "rare"], 10, 25));
}

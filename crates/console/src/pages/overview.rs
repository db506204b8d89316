use crate::components::{Bar, Bars, Chart, Download, Series, Shape, Table, figures, use_dates};
use crate::format::{day, number, percent, percent_of};
use crate::hooks::{shown, use_fetched};
use arcade_console_api::{CauseFigures, DayFigures, LevelFigures, Overview, Step};
use yew::prelude::*;

#[component]
pub fn OverviewPage() -> Html {
    let (query, dates) = use_dates();
    let overview = use_fetched::<Overview>(format!("overview?{query}"));
    html! {
        <>
            <div class="row apart"><h1>{"Overview"}</h1>{dates}</div>
            {shown(overview, |overview| html! {
                <>
                    <section class="card">{totals(overview)}</section>
                    <div class="columns">{over_time(overview)}{by_name(overview)}</div>
                    <p class="hint">{"Days are in UTC. Someone who plays as a guest and then signs in counts as two players."}</p>
                </>
            })}
        </>
    }
}

fn totals(Overview { days, weeks, .. }: &Overview) -> Html {
    let total = |of: fn(&DayFigures) -> i64| number(days.iter().map(of).sum::<i64>());
    let back = |of: fn(&DayFigures) -> Option<i64>| {
        let known = days.iter().filter_map(|day| Some((of(day)?, day.new_players)));
        let (back, new) = known.fold((0, 0), |sums, (back, new)| (sums.0 + back, sums.1 + new));
        percent(percent_of(back, new))
    };
    let is_current = days.last().is_some_and(|day| day.back_on_day_1.is_none());
    figures([
        (
            if is_current { "Players this week" } else { "In the last week" },
            number(weeks.last().map_or(0, |week| week.players)),
        ),
        ("New players", total(|day| day.new_players)),
        ("Back on day 1", back(|day| day.back_on_day_1)),
        ("Back on day 7", back(|day| day.back_on_day_7)),
        ("Rounds finished", total(|day| day.rounds_finished)),
        ("Coins collected", total(|day| day.coins_collected)),
        ("Coins given", total(|day| day.coins_given)),
    ])
}

/// `part` names its table on the server.
fn card(
    Overview { from, to, .. }: &Overview,
    title: &'static str,
    part: &str,
    content: Html,
) -> Html {
    html! {
        <section class="card">
            <div class="row apart">
                <h2>{title}</h2>
                <Download path={format!("overview.csv?part={part}&from={from}&to={to}")} file_name={format!("{part}-{from}-to-{to}.csv")} text="CSV" label={format!("CSV of {title}")} />
            </div>
            {content}
        </section>
    }
}

fn chart(title: &'static str, dates: Vec<String>, series: Vec<Series>, unit: &'static str) -> Html {
    let columns: Vec<_> = ["Date"].into_iter().chain(series.iter().map(|one| one.name)).collect();
    let row = |(place, date): (usize, &String)| {
        let values = series
            .iter()
            .map(|one| one.values[place].map_or("–".into(), |value| number(value) + unit));
        [day(date)].into_iter().chain(values).map(Html::from).collect()
    };
    let rows: Vec<Vec<Html>> = dates.iter().enumerate().map(row).collect();
    html! {
        <>
            <Chart {dates} {series} {unit} />
            <details><summary>{"Figures"}</summary><Table label={title} {columns} {rows} /></details>
        </>
    }
}

fn over_time(overview: &Overview) -> Html {
    use Shape::{Columns, Dashes, Line};
    let Overview { days, weeks, .. } = overview;
    let series = |name, shape, of: fn(&DayFigures) -> Option<i64>| Series {
        name,
        shape,
        values: days.iter().map(of).collect(),
    };
    let daily = |title, series: [Series; 2], unit| {
        let dates = days.iter().map(|day| day.date.clone()).collect();
        card(overview, title, "days", chart(title, dates, series.into(), unit))
    };
    let players = [
        series("Players", Columns, |day| Some(day.players)),
        series("New players", Line, |day| Some(day.new_players)),
    ];
    let back = [
        series("On day 1", Line, |day| percent_of(day.back_on_day_1?, day.new_players)),
        series("On day 7", Dashes, |day| percent_of(day.back_on_day_7?, day.new_players)),
    ];
    let rounds = [
        series("Finished", Columns, |day| Some(day.rounds_finished)),
        series("Abandoned", Line, |day| Some(day.rounds_abandoned)),
    ];
    let coins = [
        series("Collected", Columns, |day| Some(day.coins_collected)),
        series("Given", Line, |day| Some(day.coins_given)),
    ];
    let weekly = Series {
        name: "Players",
        shape: Columns,
        values: weeks.iter().map(|week| Some(week.players)).collect(),
    };
    let mondays = weeks.iter().map(|week| week.monday.clone()).collect();
    html! {
        <>
            {daily("Players by day", players, "")}
            {card(overview, "Players by week", "weeks", chart("Players by week", mondays, vec![weekly], ""))}
            {daily("New players who came back", back, "%")}
            {daily("Rounds", rounds, "")}
            {daily("Coins", coins, "")}
        </>
    }
}

fn by_name(overview: &Overview) -> Html {
    let Overview { causes, steps, levels, .. } = overview;
    let bar = |name, text, value: i64| Bar { name, text, value: value as f64, interval: None };
    let bars = |bars: Vec<Bar>| html! { <Bars {bars} /> };
    let cause = |cause: &CauseFigures| bar(cause.title.clone(), number(cause.coins), cause.coins);
    let step = |step: &Step| {
        let share = percent(percent_of(step.players, steps[0].players));
        bar(step.name.clone(), format!("{} ({share})", number(step.players)), step.players)
    };
    let level = |level: &LevelFigures| {
        let (people, bots) = (
            percent(percent_of(level.wins, level.rounds)),
            percent(level.bots_win_percent.map(Into::into)),
        );
        bar(
            format!("Level {}: {} stopped", level.level, number(level.stopped)),
            format!("players win {people}, bots {bots}"),
            level.stopped,
        )
    };
    let stops = html! {
        <>
            <p class="hint">{"Bubble Trail's players who have been away a week or more, by their last level. If players win far less than the bots predict, the level may be too hard."}</p>
            {bars(levels.iter().map(level).collect())}
        </>
    };
    html! {
        <>
            if !causes.is_empty() {
                {card(overview, "Coins given to each cause", "causes", bars(causes.iter().map(cause).collect()))}
            }
            if steps.iter().any(|step| step.players > 0) {
                {card(overview, "From visit to voucher", "steps", bars(steps.iter().map(step).collect()))}
            }
            if !levels.is_empty() {
                {card(overview, "Where people stop", "levels", stops)}
            }
        </>
    }
}

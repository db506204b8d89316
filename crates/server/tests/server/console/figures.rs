//! A population whose behaviour is known reports late, twice and in pieces. Each figure is then worked
//! out again, plainly, from the list of what happened.

use crate::giving::with_causes;
use crate::harness::{DAY_SECONDS, Server, collect_of};
use crate::support::{Store, command};
use arcade_rules::Dice;
use axum::http::Request;
use futures_util::future::join_all;
use serde_json::{Value, json};
use std::collections::BTreeSet;

on_both_databases!(
    each_figure_equals_one_worked_out_from_what_happened,
    coins_count_the_same_before_and_after_summing
);

/// Day 0 is Friday 2027-01-15, and the figures are read on this day.
const TODAY: u32 = 14;
const RANGE: &str = "from=2027-01-15&to=2027-01-29";

struct Visit {
    person: u32,
    day: u32,
    /// Each one's level and end. Only those who have no variant play Bubble Trail.
    rounds: Vec<(u32, &'static str)>,
    coins: u32,
    has_redeemed: bool,
    reported_on: u32,
}

fn variant(person: u32) -> Option<&'static str> {
    ["a", "b"].get(person as usize % 3).copied()
}

fn is_signed_in(person: u32) -> bool {
    person.is_multiple_of(2)
}

fn population() -> Vec<Visit> {
    let (mut dice, mut visits) = (Dice::new(21, 0), Vec::new());
    for person in 0..390 {
        let (first, mut level) = (dice.below(9), 1);
        let keenness = if variant(person) == Some("b") { 65 } else { 15 };
        for day in first..=(first + 8).min(TODAY) {
            if day > first && !dice.chance(if day == first + 1 { keenness } else { 12 }) {
                continue;
            }
            let mut rounds = Vec::new();
            for _ in 0..dice.below(4) {
                let end = *dice.pick(&["won", "won", "lost", "quit"]).unwrap();
                rounds.push((level, end));
                level += u32::from(end == "won");
            }
            let has_redeemed = is_signed_in(person) && level > 2 && dice.chance(30);
            let reported_on = (day + dice.pick(&[0, 0, 0, 3]).unwrap()).min(TODAY);
            visits.push(Visit {
                person,
                day,
                rounds,
                coins: dice.below(50),
                has_redeemed,
                reported_on,
            });
        }
    }
    visits
}

async fn report(server: &Server, today: u32, visit: &Visit, rounds_told: usize) {
    let Visit { person, day, coins, has_redeemed, .. } = *visit;
    let rounds: Vec<_> = visit
        .rounds
        .iter()
        .take(rounds_told)
        .map(|(level, end)| json!({"level": level, "end": end}))
        .collect();
    // Each device's clock is wrong in its own way.
    let minute = |day| person * 5000 + day * 1440;
    let game = if variant(person).is_some() { "coin-shooter" } else { "trail" };
    let visit = json!({"id": day.to_string(), "game": game, "minute": minute(day), "variant": variant(person), "rounds": rounds, "coins": coins, "has_redeemed": has_redeemed});
    let request = Request::post("/games/records");
    let request =
        if is_signed_in(person) { server.as_player(&person.to_string(), request) } else { request };
    server
        .send(
            request,
            json!({"guest": person.to_string(), "minute": minute(today), "visits": [visit]})
                .to_string(),
        )
        .await
        .ok();
}

async fn each_figure_equals_one_worked_out_from_what_happened(store: Store) {
    let settings =
        json!({"play_records": true, "coin_shooter": {"variants": [{"name": "a"}, {"name": "b"}]}});
    let (server, visits) = (Server::with_settings(&store, settings).await, population());
    for today in 0..=TODAY {
        server.pass_seconds(if today > 0 { DAY_SECONDS } else { 0 });
        let whole = visits
            .iter()
            .filter(|visit| visit.reported_on == today)
            .map(|visit| (visit, usize::MAX));
        let pieces = visits
            .iter()
            .filter(|visit| visit.day + visit.person % 2 == today && visit.person % 5 == 0)
            .map(|visit| (visit, 1));
        join_all(whole.chain(pieces).map(|(visit, rounds)| report(&server, today, visit, rounds)))
            .await;
    }
    let overview = server.admin(&format!("overview?{RANGE}")).await.ok();
    check_days(&overview, &visits);
    check_trail(
        &overview,
        &visits.iter().filter(|visit| variant(visit.person).is_none()).collect::<Vec<_>>(),
    );
    let experiment = server.admin(&format!("experiment?{RANGE}")).await.ok();
    check_experiment(&experiment, &visits);

    let arguments = [
        "report",
        "--json",
        "--from",
        "2027-01-15",
        "--to",
        "2027-01-29",
        "--database",
        &store.url,
    ];
    let printed: Value =
        serde_json::from_slice(&command().args(arguments).output().unwrap().stdout).unwrap();
    assert_eq!(
        [&printed["overview"]["weeks"], &printed["overview"]["steps"]],
        [&overview["weeks"], &overview["steps"]]
    );
}

fn people<'a>(
    visits: impl IntoIterator<Item = &'a Visit>,
    test: impl Fn(&Visit) -> bool,
) -> BTreeSet<u32> {
    visits.into_iter().filter(|visit| test(visit)).map(|visit| visit.person).collect()
}

fn check_days(overview: &Value, visits: &[Visit]) {
    let on = |day| people(visits, |visit| visit.day == day);
    for day in 0..=TODAY {
        let new = &on(day) - &people(visits, |visit| visit.day < day);
        let back = |after| (day + after < TODAY).then(|| (&new & &on(day + after)).len());
        let of_day = || visits.iter().filter(|visit| visit.day == day);
        let rounds = |is_quit| {
            of_day()
                .flat_map(|visit| &visit.rounds)
                .filter(|(_, end)| (*end == "quit") == is_quit)
                .count()
        };
        let expected = json!({
            "date": format!("2027-01-{}", 15 + day), "players": on(day).len(), "new_players": new.len(),
            "back_on_day_1": back(1), "back_on_day_7": back(7), "visits": of_day().count(),
            "rounds_finished": rounds(false), "rounds_abandoned": rounds(true), "coins_collected": 0, "coins_given": 0,
        });
        assert_eq!(overview["days"][day as usize], expected);
    }
    let weeks = [(11, 0..3), (18, 3..10), (25, 10..17)].map(|(monday, days)| {
        json!({"monday": format!("2027-01-{monday}"), "players": people(visits, |visit| days.contains(&visit.day)).len()})
    });
    assert_eq!(overview["weeks"], json!(weeks));
}

fn check_trail(overview: &Value, visits: &[&Visit]) {
    let who = |test: &dyn Fn(&Visit) -> bool| people(visits.iter().copied(), test);
    let has = |visit: &Visit, ends: &[&str]| visit.rounds.iter().any(|(_, end)| ends.contains(end));
    let steps = [
        who(&|_| true),
        who(&|visit| has(visit, &["won", "lost"])),
        who(&|visit| has(visit, &["won"])),
        who(&|visit| has(visit, &["won"]) && is_signed_in(visit.person)),
        who(&|visit| visit.has_redeemed),
    ];
    for (number, step) in steps.iter().enumerate() {
        assert!(
            !step.is_empty() && overview["steps"][number]["players"] == step.len(),
            "{}",
            overview["steps"]
        );
    }
    let last_round = |&person: &u32| {
        visits
            .iter()
            .rev()
            .filter(|visit| visit.person == person)
            .find_map(|visit| Some((visit.day, visit.rounds.last()?.0)))
    };
    let stops: Vec<u32> = steps[0]
        .iter()
        .filter_map(last_round)
        .filter(|(day, _)| day + 7 <= TODAY)
        .map(|(_, level)| level)
        .collect();
    let listed = overview["levels"].as_array().unwrap();
    assert_eq!(listed.len(), stops.iter().collect::<BTreeSet<_>>().len());
    for figures in listed {
        let rounds = || {
            visits
                .iter()
                .flat_map(|visit| &visit.rounds)
                .filter(|(level, _)| figures["level"] == *level)
        };
        let stopped = stops.iter().filter(|&&level| figures["level"] == level).count();
        assert_eq!(
            [&figures["stopped"], &figures["rounds"], &figures["wins"]],
            [stopped, rounds().count(), rounds().filter(|(_, end)| *end == "won").count()]
        );
        assert!(figures["bots_win_percent"].as_u64().unwrap() > 80);
    }
}

fn check_experiment(experiment: &Value, visits: &[Visit]) {
    for (place, name) in ["a", "b"].into_iter().enumerate() {
        let (figures, shown) = (
            &experiment["variants"][place],
            people(visits, |visit| variant(visit.person) == Some(name)),
        );
        assert_eq!([&figures["players"], &figures["compared"]], [shown.len(); 2]);
        let mean = |value: &dyn Fn(&Visit, u32) -> u32| {
            let first_day =
                |person| visits.iter().find(|visit| visit.person == person).unwrap().day;
            let theirs = visits.iter().filter(|visit| shown.contains(&visit.person));
            f64::from(
                theirs.map(|visit| value(visit, visit.day - first_day(visit.person))).sum::<u32>(),
            ) / shown.len() as f64
        };
        for (key, expected) in [
            ("returned", mean(&|_, age| (age == 1).into())),
            ("rounds", mean(&|visit, age| if age < 7 { visit.rounds.len() as u32 } else { 0 })),
            ("coins", mean(&|visit, age| if age < 7 { visit.coins } else { 0 })),
        ] {
            let [low, value, high] =
                ["low", "value", "high"].map(|part| figures[key][part].as_f64().unwrap());
            assert!(
                (value - expected).abs() < 1e-9 && low < value && value < high,
                "{key}: {figures}"
            );
        }
    }
    assert_eq!(experiment["winner"], "b");
}

async fn coins_count_the_same_before_and_after_summing(store: Store) {
    let server = Server::with_settings(
        &store,
        with_causes(&json!({"title": "=Water", "ends": "2027-01-15"})),
    )
    .await;
    server.collect("p", "a", collect_of(45)).await.ok();
    server.give("p", "b", "water", 10).await.ok();
    server.pass_seconds(DAY_SECONDS);
    server.give("p", "returned", "water", 7).await.problem(422, "cause_closed");
    server.give("p", "c", "meals", 3).await.ok();
    server
        .change(
            json!({"credit": {"player": "p", "currency": "coins", "amount": 99, "reason": "a"}}),
        )
        .await
        .ok();
    server.collect("p", "d", collect_of(2)).await.ok();
    for summed in [0, 3, 3, 7] {
        server.app.maintain(summed).await.unwrap();
        let days = server.admin("overview?from=2027-01-15").await.ok()["days"].take();
        assert_eq!(
            [0, 1].map(|day| [&days[day]["coins_collected"], &days[day]["coins_given"]]),
            [[45, 10], [2, 3]]
        );
        let csv = server.admin("overview.csv?part=causes").await.text;
        assert_eq!(csv, "\u{feff}id,title,coins\nwater,'=Water,10\nmeals,meals,3\n");
    }
    for range in ["from=2027-02-30", "from=2027-01-17", "from=2025-01-01"] {
        server.admin(&format!("overview?{range}")).await.problem(422, "refused");
    }
}

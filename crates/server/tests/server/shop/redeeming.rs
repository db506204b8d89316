use super::{DAY_SECONDS, order, selling, shop};
use crate::harness::{Answer, Server};
use crate::support::Store;
use futures_util::future::join_all;
use serde_json::json;
use std::collections::HashSet;

on_both_databases!(
    two_hundred_players_race_for_fifty_codes,
    a_race_does_not_break_the_limit_for_a_day,
    one_player_on_two_devices_cannot_overspend,
    one_order_sent_many_times_gets_one_code,
    a_refused_order_costs_nothing_and_stays_refused,
    limits_and_end_dates_hold,
);

/// Sends an order until it is settled, as a browser does.
async fn redeem(server: &Server, player: &str, key: &str) -> Answer {
    for _ in 0..20 {
        let answer = server.post_deed(player, key, json!({"deed": order(5)})).await;
        if answer.status != 503 {
            return answer;
        }
    }
    panic!("the order was never settled");
}

/// Players with 5 diamonds each order at once, from two servers. Returns the codes that they got.
async fn race(servers: &[Server; 2], players: usize, refusal: &str) -> HashSet<String> {
    let players: Vec<String> = (0..players).map(|number| format!("player-{number}")).collect();
    join_all(players.iter().map(|player| servers[0].win_up_to(player, 1))).await;
    let orders = players.iter().zip(servers.iter().cycle());
    let answers = join_all(orders.map(|(player, server)| redeem(server, player, "order"))).await;
    let mut codes = HashSet::new();
    for (player, answer) in players.iter().zip(answers) {
        let stats = servers[1].trail_stats(player).await;
        if answer.status == 200 {
            let voucher = &answer.json()["voucher"];
            assert_eq!((&stats["wallet"], &stats["diamonds"]), (&json!([voucher]), &json!(0)));
            assert!(codes.insert(voucher["code"].as_str().unwrap().into()), "{voucher} twice");
        } else {
            answer.problem(422, refusal);
            assert_eq!((&stats["wallet"], &stats["diamonds"]), (&json!([]), &json!(5)));
        }
    }
    codes
}

async fn two_hundred_players_race_for_fifty_codes(store: Store) {
    let servers = [shop(&store, json!({}), 50).await, shop(&store, json!({}), 50).await];
    assert_eq!(race(&servers, 200, "sold_out").await.len(), 50);
    assert_eq!(servers[0].get("/games/trail/offers").await.ok()[0]["status"], "sold_out");
}

async fn a_race_does_not_break_the_limit_for_a_day(store: Store) {
    let start = || shop(&store, json!({"max_per_day": 7}), 50);
    assert_eq!(race(&[start().await, start().await], 40, "daily_limit").await.len(), 7);
}

async fn one_player_on_two_devices_cannot_overspend(store: Store) {
    let servers = [shop(&store, json!({}), 20).await, shop(&store, json!({}), 20).await];
    servers[0].win_up_to("p", 3).await;
    let keys: Vec<String> = (0..20).map(|number| format!("order-{number}")).collect();
    let orders = keys.iter().zip(servers.iter().cycle());
    let answers = join_all(orders.map(|(key, server)| redeem(server, "p", key))).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 3);
    assert_eq!(servers[1].diamonds("p").await, 0);
    assert_eq!(store.count("vouchers WHERE state = 'issued'").await, 3);
}

async fn one_order_sent_many_times_gets_one_code(store: Store) {
    let servers = [shop(&store, json!({}), 9).await, shop(&store, json!({}), 9).await];
    servers[0].win_up_to("p", 3).await;
    let copies = servers.iter().cycle().take(20).map(|server| redeem(server, "p", "order"));
    for answer in join_all(copies).await {
        assert_eq!(answer.ok()["voucher"]["code"], "CODE-1");
    }
    // The code and its terms outlive the offer.
    let later = Server::start(&store).await;
    assert_eq!(redeem(&later, "p", "order").await.ok()["voucher"]["code"], "CODE-1");
    let stats = later.trail_stats("p").await;
    assert_eq!(stats["diamonds"], 10);
    assert_eq!(stats["wallet"][0]["title"], "10% off");
    assert_eq!(store.count("redemptions").await, 1);
}

async fn a_refused_order_costs_nothing_and_stays_refused(store: Store) {
    let server = shop(&store, json!({}), 3).await;
    redeem(&server, "p", "early").await.problem(422, "too_few_diamonds");
    server.win_up_to("p", 2).await;
    redeem(&server, "p", "early").await.problem(422, "too_few_diamonds");
    for price in [4, 6] {
        server.deed("p", order(price)).await.problem(422, "price_changed");
    }
    let dearer = Server::with_settings(&store, selling(json!({"price": 8}))).await;
    let problem = dearer.deed("p", order(5)).await.problem(422, "price_changed");
    assert_eq!(problem["detail"], "The price is now 8 diamonds.");
    let unknown = json!({"redeem": {"offer": "\0'", "price": 5}});
    server.deed("p", unknown).await.problem(422, "unknown_offer");
    let stats = server.trail_stats("p").await;
    assert_eq!(stats["diamonds"], 10);
    for reply in [stats.to_string(), server.get("/games/trail/offers").await.text] {
        assert!(reply.contains("ten-off") && !reply.contains("CODE-"), "{reply}");
    }
}

async fn limits_and_end_dates_hold(store: Store) {
    let limits = json!({"max_per_player": 2, "max_per_player_per_day": 1, "ends": "2027-01-17"});
    let server = shop(&store, limits, 9).await;
    server.win_up_to("p", 4).await;
    server.win_up_to("q", 2).await;
    for limit in ["daily_limit", "player_limit"] {
        server.deed("p", order(5)).await.ok();
        server.deed("p", order(5)).await.problem(422, limit);
        assert_eq!(server.trail_stats("p").await["offers"][0]["status"], limit);
        server.pass_seconds(DAY_SECONDS);
    }
    server.deed("p", order(5)).await.problem(422, "player_limit");
    server.deed("q", order(5)).await.ok();
    server.pass_seconds(DAY_SECONDS);
    server.deed("q", order(5)).await.problem(422, "offer_ended");
    assert_eq!(server.trail_stats("q").await["offers"], json!([]));

    let expired = shop(&store, json!({"expires": "2027-01-14"}), 9).await;
    expired.deed("q", order(5)).await.problem(422, "offer_ended");
    assert_eq!([server.diamonds("p").await, server.diamonds("q").await], [10, 5]);
}

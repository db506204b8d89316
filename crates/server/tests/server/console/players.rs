use crate::harness::{DAY_SECONDS, Server, collect_of};
use crate::shop::{order, shop, win};
use crate::support::Store;
use arcade_server::ledger;
use futures_util::future::join_all;
use serde_json::{Value, json};

on_both_databases!(
    a_credit_is_paid_once_and_marked,
    an_account_that_races_is_listed_and_can_be_held
);

fn credit(currency: &str, amount: u32, reason: &str) -> Value {
    json!({"credit": {"player": "a/b ?", "currency": currency, "amount": amount, "reason": reason}})
}

async fn a_credit_is_paid_once_and_marked(store: Store) {
    let server = Server::start(&store).await;
    let page = || server.admin("player?id=a%2Fb%20%3F");
    page().await.problem(404, "unknown_player");
    server.collect("a/b ?", "k", collect_of(9000)).await.problem(422, "collect_too_large");
    for wrong in
        [credit("coins", 0, "a"), credit("coins", 1, " "), credit("diamonds", 2_000_000, "a")]
    {
        server.change(wrong).await.problem(422, "refused");
    }
    server.pass_seconds(1);
    // Above the day's ceiling, and with the key of the player's own request.
    let twins = (0..4)
        .map(|_| server.admin_post("changes", "k", credit("coins", 60_000, "=lost").to_string()));
    assert!(
        join_all(twins)
            .await
            .iter()
            .all(|answer| answer.ok()["summary"] == "Credited 60000 coins: =lost")
    );
    server.pass_seconds(1);
    server.change(credit("diamonds", 700, "sorry")).await.ok();
    assert_eq!([server.balance("a/b ?").await, server.diamonds("a/b ?").await], [60_000, 700]);
    server.pass_seconds(1);
    server.collect("a/b ?", "next", collect_of(1)).await.ok();

    let history = page().await.ok()["history"].take();
    let told: Vec<_> = history
        .as_array()
        .unwrap()
        .iter()
        .map(|line| {
            format!("{:.16} {} {}", line["what"].as_str().unwrap(), line["coins"], line["diamonds"])
        })
        .collect();
    assert_eq!(
        told,
        [
            "Collected 1 0",
            "Credited: sorry 0 700",
            "Credited: =lost 60000 0",
            "Refused, for 900 0 0"
        ]
    );
    let mut csv = Vec::new();
    ledger::export_csv(server.app.database(), &mut csv).await.unwrap();
    assert!(
        String::from_utf8(csv)
            .unwrap()
            .contains(r",collect,60000,60000,,,,,'=lost,arcade\credit\k,credit")
    );
    assert_eq!(server.admin("unusual").await.ok(), json!([]));
    assert_eq!(server.admin("player/export?id=a%2Fb%20%3F").await.ok()["balance"], 60_001);

    server.change(json!({"anonymise": {"player": "a/b ?"}})).await.ok();
    page().await.problem(404, "unknown_player");
    let log = server.admin("log").await;
    assert!(!log.text.contains("a/b") && log.ok()[2]["staff"] == "<staff>", "{}", log.text);
    store.audit().await;
}

async fn an_account_that_races_is_listed_and_can_be_held(store: Store) {
    let server = shop(&store, json!({}), 1).await;
    server.win_up_to("person", 3).await;
    server.win_up_to("program", 1).await;
    server.pass_seconds(90 * DAY_SECONDS);
    for level in 2..=121 {
        server.deed("program", win(level)).await.ok();
    }
    let listed = server.admin("unusual").await.ok();
    assert_eq!((listed.as_array().unwrap().len(), &listed[0]["player"]), (1, &json!("program")));
    assert!(
        listed[0]["reason"].as_str().unwrap().ends_with("120 rounds in 0 seconds."),
        "{listed}"
    );
    let hold = |is_on_hold| {
        server.change(json!({"hold": {"player": "program", "is_on_hold": is_on_hold}}))
    };
    hold(true).await.ok();
    server.deed("program", order(5)).await.problem(422, "on_hold");
    hold(false).await.ok();
    server.deed("program", order(5)).await.ok();
}

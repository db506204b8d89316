use crate::harness::{DAY_SECONDS, Server, with_changes};
use crate::shop::{EVENT_LEVEL, order, selling};
use crate::support::Store;
use arcade_protocol::config::{EventConfig, MAX_BYTES};
use serde_json::{Value, json};

on_both_databases!(
    an_offer_is_made_stocked_sold_and_refunded_on_every_server,
    only_a_change_to_offers_or_events_rebuilds_a_server,
    an_offer_that_would_make_the_settings_too_large_is_refused,
    an_uploaded_level_is_an_event,
    a_database_of_version_7_opens_whole,
);

fn offer(price: u32) -> Value {
    json!({"id": "ten-off", "kind": "discount", "title": "10% off", "terms": "", "price": price, "shared_code": false})
}

async fn an_offer_is_made_stocked_sold_and_refunded_on_every_server(store: Store) {
    let (server, other) = (Server::start(&store).await, Server::start(&store).await);
    assert!(
        server.change(json!({"create_offer": offer(0)})).await.problem(422, "refused")["detail"]
            .as_str()
            .unwrap()
            .starts_with("price")
    );
    server.change(json!({"create_offer": offer(6)})).await.ok();
    server.change(json!({"create_offer": offer(7)})).await.problem(422, "refused");
    server.change(json!({"edit_offer": offer(5)})).await.ok();

    let file =
        "Coupon;Serial;Used\nAB-1;S-1;no\nAB-2;S-2;yes\nAB-3;S-3;no\nAB-4;S-4;no\nAB-5;S-5;no\n";
    let preview = server.admin_post("codes/preview?column=Serial", "k", file).await.ok();
    assert_eq!(
        [&preview["columns"], &preview["examples"][1]],
        [&json!(["Coupon", "Serial", "Used"]), &json!("S-3")]
    );
    assert!(preview["notes"][0].as_str().unwrap().contains("line 3"), "{preview}");
    server
        .admin_post("codes/import?offer=mistyped&column=Coupon", "a", file)
        .await
        .problem(422, "refused");
    for _ in 0..2 {
        server.admin_post("codes/import?offer=ten-off&column=Coupon", "b", file).await.ok();
    }
    server.admin_post("codes/void?offer=ten-off", "b", "AB-5").await.problem(422, "refused");
    server.admin_post("codes/void?offer=ten-off", "c", "AB-5").await.ok();

    let mut shared = offer(5);
    shared["shared_code"] = true.into();
    server.change(json!({"edit_offer": shared})).await.problem(422, "refused");

    other.app.refresh().await.unwrap();
    other.win_up_to("p", 2).await;
    assert_eq!(other.deed("p", order(5)).await.ok()["voucher"]["code"], "AB-1");
    server.pass_seconds(DAY_SECONDS);
    let shop = server.admin("shop").await.ok();
    let line = &shop["offers"][0];
    assert_eq!([&line["codes_left"], &line["sold"], &line["days_left"]], [2, 1, 4]);
    assert_eq!(line["warning"], "Its codes will run out within a week.");

    let refund = json!({"refund": {"sale": shop["sales"][0]["id"]}});
    server.change(refund.clone()).await.ok();
    server.change(refund).await.problem(422, "refused");
    assert_eq!(server.diamonds("p").await, 10);
    server.change(json!({"pause_offer": {"id": "ten-off", "is_paused": true}})).await.ok();
    server.deed("p", order(5)).await.problem(422, "unknown_offer");
    server.change(json!({"void_codes": {"offer": "ten-off"}})).await.ok();
    assert_eq!(
        server.logged().await,
        [
            "Created the offer ten-off: “10% off”, for 6 diamonds",
            "Edited the offer ten-off; price from 6 to 5",
            "Uploaded 4 codes to ten-off",
            "Voided 1 unsold codes of ten-off",
            "Refunded sale 1, of 5 diamonds",
            "Paused the offer ten-off",
            "Voided all 2 unsold codes of ten-off",
        ]
    );
}

#[tokio::test]
async fn an_offer_in_the_settings_is_read_only() {
    let store = Store::sqlite().await;
    let server = Server::with_settings(&store, selling(json!({}))).await;
    assert_eq!(server.admin("shop").await.ok()["offers"][0]["is_read_only"], true);
    for change in [
        json!({"create_offer": offer(1)}),
        json!({"edit_offer": offer(1)}),
        json!({"pause_offer": {"id": "ten-off", "is_paused": true}}),
    ] {
        server.change(change).await.problem(422, "refused");
    }
    assert_eq!(store.count("console_offers").await + store.count("console_log").await, 0);
}

#[tokio::test]
async fn an_upload_that_is_cut_short_is_in_the_log_and_can_be_finished() {
    let store = Store::sqlite().await;
    let server = Server::with_settings(&store, selling(json!({}))).await;
    let upload = || server.admin_post("codes/import?offer=ten-off", "k", "AB-1\nAB-2");
    store.execute("ALTER TABLE vouchers RENAME TO away").await.unwrap();
    upload().await.problem(503, "database_unavailable");
    assert_eq!(
        server.logged().await,
        ["Began, and has not finished, to upload 2 codes to ten-off"]
    );
    store.execute("ALTER TABLE away RENAME TO vouchers").await.unwrap();
    upload().await.ok();
    assert_eq!(server.logged().await, ["Uploaded 2 codes to ten-off"]);
}

async fn only_a_change_to_offers_or_events_rebuilds_a_server(store: Store) {
    let (server, other) = (Server::start(&store).await, Server::start(&store).await);
    // Each rebuild records the rate on offer, so that row shows whether there has been one.
    let has_rebuilt = async || {
        store.execute("DELETE FROM offered_rates").await.unwrap();
        other.app.refresh().await.unwrap();
        store.count("offered_rates").await > 0
    };
    let event = json!({"id": "fete", "title": "Fête", "diamonds": 12});
    for (change, rebuilds) in [
        (json!({"create_offer": offer(6)}), true),
        (
            json!({"credit": {"player": "p", "currency": "coins", "amount": 5, "reason": "a"}}),
            false,
        ),
        (json!({"hold": {"player": "p", "is_on_hold": true}}), false),
        (json!({"void_codes": {"offer": "ten-off"}}), false),
        (json!({"edit_offer": offer(5)}), true),
        (json!({"pause_offer": {"id": "ten-off", "is_paused": true}}), true),
        (json!({"save_event": {"event": event, "level": EVENT_LEVEL}}), true),
        (json!({"remove_event": {"id": "fete"}}), true),
    ] {
        server.change(change.clone()).await.ok();
        assert_eq!(has_rebuilt().await, rebuilds, "{change}");
    }
}

async fn an_offer_that_would_make_the_settings_too_large_is_refused(store: Store) {
    let server = Server::start(&store).await;
    let address = format!("/{}", "a".repeat(MAX_BYTES * 2 / 3));
    let create = |id: &str| {
        server.change(json!({"create_offer": with_changes(offer(5), &json!({"id": id, "store_url": address}))}))
    };
    create("first").await.ok();
    let problem = create("second").await.problem(422, "refused");
    assert!(problem["detail"].as_str().unwrap().contains("larger than"), "{problem}");

    let shop = Server::start(&store).await.admin("shop").await.ok();
    assert_eq!(shop["offers"].as_array().unwrap().len(), 1);
}

async fn an_uploaded_level_is_an_event(store: Store) {
    let server = Server::start(&store).await;
    let save = |level: &str| json!({"save_event": {"event": {"id": "fete", "title": "Fête", "diamonds": 12}, "level": level}});
    server.change(save(&EVENT_LEVEL.replace("1:gd", "1:"))).await.problem(422, "refused");
    server.change(save(&format!("\u{feff}{}", EVENT_LEVEL.replace('\n', "\r\n")))).await.ok();

    // As a browser finds it.
    let event = EventConfig::parse_part(&server.get("/config.json").await.text).unwrap().remove(0);
    let quest = event.read_level(&server.get(&format!("/{}", event.path())).await.text).unwrap();
    let round =
        json!({"round": {"level": quest.id, "revision": quest.revision, "commands": "1:gd"}});
    assert_eq!(server.deed("p", round).await.ok()["earned"], 12);
    server.change(json!({"remove_event": {"id": "fete"}})).await.ok();
    assert_eq!(server.get("/config.json").await.text, "{}");
}

async fn a_database_of_version_7_opens_whole(store: Store) {
    store.fill_as_of(7).await;
    let server = Server::with_settings(&store, json!({"play_records": true})).await;
    let shop = server.admin("shop").await.ok();
    assert_eq!([&shop["offers"][0]["state"], &shop["events"][0]["title"]], ["On sale", "Fete"]);
    assert_eq!(
        server.admin("unusual").await.ok()[0]["player"],
        server.admin("log").await.ok()[0]["player"]
    );
    let visits = ["v", "w"]
        .map(|id| json!({"id": id, "game": "trail", "rounds": [{"level": 1, "end": "won"}]}));
    server.post_as("donor", "/games/records", &json!({"minute": 0, "visits": visits})).await.ok();
    server.pass_seconds(DAY_SECONDS);
    let day = server.admin("overview?from=2027-01-14").await.ok()["days"][0].take();
    assert_eq!([&day["new_players"], &day["back_on_day_1"], &day["rounds_finished"]], [1, 1, 1]);
}

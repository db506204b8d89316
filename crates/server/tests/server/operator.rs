//! The commands that read and change stored data.

use crate::harness::{Server, collect_of};
use crate::support::{Store, command};
use serde_json::{Value, json};

on_both_databases!(the_ledger_exports_as_safe_csv, a_player_is_exported_and_then_forgotten);

fn run(store: &Store, arguments: &[&str]) -> Result<String, String> {
    let output = command().args(arguments).args(["--database", &store.url]).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

async fn the_ledger_exports_as_safe_csv(store: Store) {
    let server = Server::start(&store).await;
    let mut body = collect_of(45);
    body["variant"] = "-b".into();
    server.collect("=SUM(1,2)", "@key", body).await.ok();
    server.spend("=SUM(1,2)", "gift", json!({"coins": 5, "purpose": "+\"wells\""})).await.ok();
    assert_eq!(
        run(&store, &["ledger", "export"]).unwrap(),
        "id,time,player,kind,coins,balance,points,rate_points,rate_coins,variant,purpose,key,source\n\
         1,2027-01-15T08:00:00Z,\"'=SUM(1,2)\",collect,45,45,450,100,10,'-b,,'@key,play\n\
         2,2027-01-15T08:00:00Z,\"'=SUM(1,2)\",spend,5,40,,,,,\"'+\"\"wells\"\"\",gift,site\n"
    );
}

async fn a_player_is_exported_and_then_forgotten(store: Store) {
    let server = Server::start(&store).await;
    for player in ["leaver", "stayer"] {
        server.collect(player, "paid", collect_of(45)).await.ok();
        server.collect(player, "refused", collect_of(9000)).await.problem(422, "collect_too_large");
        server.level_up(player, 4).await.ok();
    }
    let export = |player| run(&store, &["player", "export", player]);
    let data: Value = serde_json::from_str(&export("leaver").unwrap()).unwrap();
    assert_eq!((&data["balance"], &data["levels"]), (&json!(45), &json!({"coin-shooter": 4})));
    assert_eq!(
        data["ledger"],
        json!([{
            "time": "2027-01-15T08:00:00Z", "kind": "collect", "key": "paid", "coins": 45, "balance": 45,
            "points": 450, "rate_points": 100, "rate_coins": 10, "variant": null, "purpose": null,
        }])
    );
    assert_eq!(data["refusals"][0]["code"], "collect_too_large");

    let stayer = export("stayer").unwrap();
    run(&store, &["player", "anonymise", "leaver"]).unwrap();
    assert!(export("leaver").unwrap_err().contains("nothing is stored"));
    assert!(
        run(&store, &["player", "anonymise", "leaver"]).unwrap_err().contains("nothing is stored")
    );
    assert_eq!(export("stayer").unwrap(), stayer);
    let csv = run(&store, &["ledger", "export"]).unwrap();
    assert!(!csv.contains("leaver") && csv.contains(",anonymous-"), "{csv}");
    assert_eq!((store.count("levels").await, store.count("refusals").await), (1, 1));
    assert_eq!(server.balance("leaver").await, 0);
    store.audit().await;
}

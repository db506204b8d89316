//! `arcade-server vouchers`, beside a live server.

use super::{order, selling, shop};
use crate::harness::Server;
use crate::support::{Store, command};
use serde_json::{Value, json};
use std::fs;

on_both_databases!(
    an_import_is_all_or_nothing_and_a_repeat_adds_nothing,
    an_import_says_what_it_took_and_what_it_left,
    more_than_a_batch_is_imported_in_order_moved_and_voided,
    voided_codes_are_never_issued,
    a_refund_pays_once_and_shows_in_the_export,
    a_players_deeds_are_exported_and_then_forgotten,
);

/// What the command printed: its output if it succeeded, and its warnings or its error.
fn run(store: &Store, words: &str, file: &str) -> (Option<String>, String) {
    fs::write(store.folder.path().join("codes.csv"), file).unwrap();
    let mut command = command();
    command.current_dir(&store.folder).args(words.split(' ')).args(["--database", &store.url]);
    let (output, text) = (command.output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    (output.status.success().then(|| text(output.stdout)), text(output.stderr))
}

#[track_caller]
fn printed(store: &Store, words: &str, file: &str) -> String {
    let (output, errors) = run(store, words, file);
    output.unwrap_or_else(|| panic!("{errors}"))
}

async fn an_import_is_all_or_nothing_and_a_repeat_adds_nothing(store: Store) {
    let import =
        |offer, file| run(&store, &format!("vouchers import --offer {offer} codes.csv"), file);
    let (output, warnings) = import("ten-of", "code\n007\nB'2\n007\n");
    assert_eq!(output.unwrap(), "2 imported, 1 already known\n");
    assert!(warnings.contains("`ten-of` is not yet in the settings"), "{warnings}");

    let server = Server::with_settings(&store, selling(json!({}))).await;
    let (output, errors) = import("ten-off", "code\nC3\n1.23E+11\n");
    assert!(output.is_none() && errors.contains("line 3"), "{errors}");
    let (output, warnings) = import("ten-off", "code\n007\nC3\n");
    assert_eq!(output.unwrap(), "1 imported, 1 already known\n");
    assert_eq!(
        warnings,
        "codes in column `code`: 2 taken, 0 left out\n\
         warning: 1 of the codes belong to another offer, and stay there\n"
    );
    assert_eq!(printed(&store, "vouchers move --offer ten-of --to ten-off", ""), "2 moved\n");

    server.win_up_to("p", 1).await;
    assert_eq!(server.deed("p", order(5)).await.ok()["voucher"]["code"], "007");
    let again = import("ten-off", "code\n007\nC3\n");
    assert_eq!(again.0.unwrap(), "0 imported, 2 already known\n");
    assert!(!again.1.contains("warning"), "{}", again.1);
    assert_eq!(store.count("vouchers WHERE state = 'unissued'").await, 2);
}

async fn voided_codes_are_never_issued(store: Store) {
    let server = shop(&store, json!({}), 5).await;
    server.win_up_to("p", 3).await;
    server.deed("p", order(5)).await.ok();
    let void = |rest| printed(&store, &format!("vouchers void --offer {rest}"), "CODE-1\nCODE-2");
    assert_eq!(void("ten-off codes.csv"), "1 voided\n");
    assert_eq!(server.deed("p", order(5)).await.ok()["voucher"]["code"], "CODE-3");
    assert_eq!(void("another --all"), "0 voided\n");
    assert_eq!(void("ten-off --all"), "2 voided\n");
    printed(&store, "vouchers import --offer ten-off codes.csv", "CODE-2\nCODE-4");
    server.deed("p", order(5)).await.problem(422, "sold_out");
    assert_eq!(
        printed(&store, "vouchers stock", ""),
        "offer    unissued    issued  refunded      void\n\
         ten-off         0         2         0         3\n"
    );
}

async fn a_refund_pays_once_and_shows_in_the_export(store: Store) {
    let server = shop(&store, json!({"max_per_player": 1}), 3).await;
    server.win_up_to("=p", 1).await;
    server.deed("=p", order(5)).await.ok();
    assert_eq!(printed(&store, "vouchers refund 1", ""), "5 diamonds refunded\n");
    assert!(run(&store, "vouchers refund 1", "").1.contains("has already been refunded"));
    assert!(run(&store, "vouchers refund 9", "").1.contains("there is no redemption 9"));
    let stats = server.trail_stats("=p").await;
    assert_eq!((&stats["diamonds"], &stats["wallet"]), (&json!(5), &json!([])));
    assert_eq!(server.deed("=p", order(5)).await.ok()["voucher"]["code"], "CODE-2");

    let export = printed(&store, "vouchers export", "");
    let [header, refunded, kept] = export.lines().collect::<Vec<_>>()[..] else {
        panic!("{export}")
    };
    assert_eq!(header, "id,time,player,offer,code,price,refunded");
    assert!(refunded.starts_with("1,2027-01-15T08:00:00Z,'=p,ten-off,CODE-1,5,2"), "{refunded}");
    assert_eq!(kept, "2,2027-01-15T08:00:00Z,'=p,ten-off,CODE-2,5,");
}

async fn a_players_deeds_are_exported_and_then_forgotten(store: Store) {
    let server = shop(&store, json!({}), 3).await;
    server.win_up_to("stayer", 1).await;
    server.win_up_to("leaver", 2).await;
    server.deed("leaver", order(5)).await.ok();
    let data: Value = serde_json::from_str(&printed(&store, "player export leaver", "")).unwrap();
    assert_eq!(data["trail"]["progress"]["diamonds"], 5);
    assert_eq!(data["trail"]["deeds"].as_array().unwrap().len(), 3);
    assert_eq!(data["trail"]["redemptions"][0]["code"], "CODE-1");

    printed(&store, "player anonymise leaver", "");
    assert_eq!((store.count("trail_players").await, store.count("trail_deeds").await), (1, 1));
    assert_eq!(store.count("trail_wins").await, 1);
    assert!(printed(&store, "vouchers export", "").contains(",anonymous-"));
    assert!(run(&store, "vouchers refund 1", "").1.contains("has been anonymised"));
    assert_eq!(server.trail_stats("leaver").await["wallet"], json!([]));
}

async fn an_import_says_what_it_took_and_what_it_left(store: Store) {
    shop(&store, json!({}), 1).await;
    let file = "Key,Used,Status\nab-1,no,\nAB-1,no,printed\nCD-2,yes,\ncode-1,no,\nEF-3,0,expired\nDec-25,,";
    let import =
        |flags| run(&store, &format!("vouchers import --offer ten-off codes.csv{flags}"), file);
    assert!(import("").1.contains("Its columns are: `Key`, `Used`, `Status`"));
    assert!(import(" --column key").1.contains("line 7: a spreadsheet"));
    let (output, report) = import(" --column key --verbatim");
    assert_eq!(output.unwrap(), "4 imported, 0 already known\n");
    let expected = "codes in column `Key`: 4 taken, 2 left out\n\
        left out as used: line 4\n\
        left out as expired: line 6\n\
        warning: taken, though `Status` was not understood: line 3\n\
        warning: 3 of the codes differ from another only in letter case.";
    assert!(report.starts_with(expected), "{report}");
    let void = "vouchers void --offer ten-off codes.csv";
    assert_eq!(printed(&store, void, "code,used\nab-1,yes"), "1 voided\n");
}

async fn more_than_a_batch_is_imported_in_order_moved_and_voided(store: Store) {
    let server = shop(&store, json!({}), 4500).await;
    assert_eq!(store.count("vouchers WHERE code = 'CODE-' || id").await, 4500);
    drop(server);
    assert_eq!(printed(&store, "vouchers move --offer ten-off --to other", ""), "4500 moved\n");
    let listed: String = (1..=2001).map(|number| format!("CODE-{number}\n")).collect();
    assert_eq!(printed(&store, "vouchers void --offer other codes.csv", &listed), "2001 voided\n");
    assert_eq!(printed(&store, "vouchers void --offer other --all", ""), "2499 voided\n");
}

//! What routes read from a path or a query, and the paths of the site's files.

use super::Fuzzer;
use super::requests::{INVITATION, authorised, fill, settings};
use crate::harness::Server;
use crate::site::build_site;
use crate::support::Store;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde_json::json;

on_both_databases!(no_address_fails_or_reaches_a_private_file);

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'?')
    .remove(b'&')
    .remove(b'=')
    .remove(b'%')
    .remove(b'-')
    .remove(b'.');

const ADDRESSES: [&str; 18] = [
    "games/groups/1/tables/trail/week/2027-01-15",
    "games/groups/1/members/0",
    "games/groups/1/replays/trail/2027-01-15/1",
    "games/groups/1/remove/1",
    "games/groups/1/invitation",
    "games/groups/1/leave",
    "games/trail/stats?have=1a.2b",
    "players/p%20q/balance",
    "admin/api/overview?from=2027-01-01&to=2027-01-15",
    "admin/api/overview.csv?part=weeks&from=2027-01-01",
    "admin/api/experiment?to=2027-01-15",
    "admin/api/player?id=p",
    "admin/api/player/export?id=p",
    "admin/api/log?before=7",
    "embed/coin-shooter?seed=7",
    "static/app-1a2b.wasm",
    "static/../../outside.txt",
    "text/fr.json",
];

async fn no_address_fails_or_reaches_a_private_file(store: Store) {
    let site = build_site(store.folder.path());
    let server = Server::with(&store, settings(), |options| options.site = Some(site)).await;
    fill(&server, &store).await;
    let join = async || {
        server.post_as("p", "/games/invitations/accept", &json!({"code": INVITATION})).await.ok();
    };
    join().await;

    let mut fuzzer = Fuzzer::new(&ADDRESSES, 400);
    while let Some(case) = fuzzer.next_case() {
        let address = format!("/{}", percent_encode(&case, ESCAPED));
        // The harness would take the empty segment for a player's id, though the router may not.
        if address.starts_with("/players//") {
            continue;
        }
        for method in ["GET", "POST"] {
            let answer = server.send(authorised(&server, method, &address), "").await;
            assert!(answer.status < 500 && answer.text != "private", "{method}: {answer:?}");
            if answer.status == 200 && method == "GET" {
                fuzzer.accept();
            } else if answer.status == 200 {
                // The player has left the group.
                join().await;
            }
        }
    }
}

use crate::daily::{ROUNDS, today};
use crate::harness::{Answer, DAY_SECONDS, START, Server, collect_of, signed};
use crate::support::{SECRET, Store, played_daily};
use arcade_server::ledger::{Anonymise, export_player};
use axum::http::Request;
use serde_json::{Value, json};

const GROUPS: &str = "/games/groups";
const PREVIEW: &str = "/games/invitations/preview";
const ACCEPT: &str = "/games/invitations/accept";

on_both_databases!(
    joining_shows_the_name_that_others_will_see_and_never_the_id,
    a_table_has_its_top_and_the_rows_around_the_player,
    ties_go_by_arrival_and_a_week_is_a_sum,
    replays_wait_for_the_players_own_round,
    only_the_owner_removes_members_and_changes_the_link,
    a_group_counts_coins_from_each_members_joining,
    groups_are_limited_in_size_and_number,
    export_and_anonymising_cover_groups,
);

/// A group that `owner` has made and `members` have joined, in that order: its path, and its invitation.
async fn group_of(server: &Server, owner: &str, members: &[&str]) -> (String, Value) {
    let group =
        server.post_as(owner, GROUPS, &json!({"name": "Class 4"})).await.ok()["groups"][0].clone();
    let invitation = json!({"code": group["invitation"]});
    for member in members {
        server.post_as(member, ACCEPT, &invitation).await.ok();
    }
    (format!("{GROUPS}/{}", group["id"]), invitation)
}

async fn post_named(
    server: &Server,
    (player, name): (&str, Value),
    path: &str,
    body: &Value,
) -> Answer {
    let claims =
        json!({"sub": player, "name": name, "aud": "bubble-arcade", "exp": START.seconds() + 60});
    let token = signed(&claims, SECRET);
    server
        .send(
            Request::post(path).header("authorization", format!("Bearer {token}")),
            body.to_string(),
        )
        .await
}

fn column(rows: &Value, pointer: &str) -> Vec<Value> {
    rows.as_array().unwrap().iter().map(|row| row.pointer(pointer).unwrap().clone()).collect()
}

async fn joining_shows_the_name_that_others_will_see_and_never_the_id(store: Store) {
    let server = Server::start(&store).await;
    let (group, invitation) = group_of(&server, "owner-id", &[]).await;
    let mut shown = Vec::new();
    for person in [
        ("id-1", json!(" <b>Zoë</b>\n\u{202e}\u{0}水 ")),
        ("id-2", json!("x".repeat(500))),
        ("id-3", json!("id-3")),
        ("id-4", json!(7)),
    ] {
        let preview = post_named(&server, person.clone(), PREVIEW, &invitation).await.ok();
        assert_eq!(
            (&preview["members"], &preview["is_member"]),
            (&json!(shown.len() + 1), &json!(false))
        );
        shown.push(preview["own_name"].clone());
        for _ in 0..2 {
            post_named(&server, person.clone(), ACCEPT, &invitation).await.ok();
        }
    }
    assert_eq!(shown[..2], [json!("<b>Zoë</b> 水"), json!("x".repeat(40))]);
    let members = server.get_as("owner-id", &format!("{group}/members/0")).await;
    assert_eq!(column(&members.ok()["members"], "/name")[1..], shown);
    assert!(!members.text.contains("id-") && !members.text.contains("-id"), "{}", members.text);

    let journal = json!({"counters": [], "cursor": 0});
    post_named(&server, ("id-1", json!("Zed")), "/games/daily/journal", &journal).await.ok();
    assert_eq!(server.get_as("id-1", GROUPS).await.ok()["groups"][0]["own_name"], "Zed");
}

async fn a_table_has_its_top_and_the_rows_around_the_player(store: Store) {
    let server = Server::start(&store).await;
    let players: Vec<String> = (0..24).map(|index| format!("p{index}")).collect();
    let members: Vec<&str> = players.iter().map(String::as_str).collect();
    let (group, _) = group_of(&server, "idle", &members[1..]).await;
    let mut scores = Vec::new();
    for (seed, player) in (0..).zip(&players) {
        let (round, score) = played_daily("coin-shooter", today(), seed);
        server.post_as(player, ROUNDS, &round).await.ok();
        scores.push((score, player));
    }
    // The first is no member.
    scores.remove(0);
    scores.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
    let path = format!("{group}/tables/coin-shooter/day/{}", today());
    for (own, &(_, player)) in scores.iter().enumerate() {
        let table = server.get_as(player, &path).await.ok();
        let shown = (0..scores.len()).filter(|&place| place < 10 || place.abs_diff(own) <= 2);
        let expected: Vec<_> =
            shown.map(|place| json!([place + 1, scores[place].0, place == own])).collect();
        let rows = table["rows"].as_array().unwrap().iter();
        assert_eq!(
            rows.map(|row| json!([row["place"], row["score"], row["member"]["is_self"]]))
                .collect::<Vec<_>>(),
            expected
        );
    }
    let table = server.get_as("idle", &path).await.ok();
    let points: u32 = scores.iter().map(|(score, _)| score).sum();
    assert_eq!(
        (column(&table["rows"], "/place").len(), &table["players"], &table["points"]),
        (10, &json!(23), &json!(points))
    );
    server.get_as("p0", &path).await.problem(404, "unknown_group");
    for wrong in [
        path.replace("coin-shooter", "chess"),
        path.replace("day", "year"),
        path.replace("-15", "-32"),
    ] {
        server.get_as("idle", &wrong).await.problem(404, "not_found");
    }
}

async fn ties_go_by_arrival_and_a_week_is_a_sum(store: Store) {
    let server = Server::start(&store).await;
    let (group, _) = group_of(&server, "a", &["b"]).await;
    let mut scores = Vec::new();
    // From Friday to Monday.
    for days in 0..4 {
        let (round, score) = played_daily("trail", today().plus(days), 1);
        for player in ["b", "a"] {
            server.post_as(player, ROUNDS, &round).await.ok();
        }
        scores.push(score);
        server.pass_seconds(DAY_SECONDS);
    }
    let weeks =
        [("day", 1, scores[1]), ("week", 0, scores[..3].iter().sum()), ("week", 3, scores[3])];
    for (period, days, score) in weeks {
        let table = server
            .get_as("a", &format!("{group}/tables/trail/{period}/{}", today().plus(days)))
            .await
            .ok();
        assert_eq!(column(&table["rows"], "/score"), [score, score]);
        assert_eq!(column(&table["rows"], "/member/is_self"), [false, true]);
    }
}

async fn replays_wait_for_the_players_own_round(store: Store) {
    let server = Server::start(&store).await;
    let (group, _) = group_of(&server, "a", &["b"]).await;
    let (others, _) = group_of(&server, "c", &[]).await;
    let theirs = played_daily("trail", today(), 1).0;
    for player in ["a", "c"] {
        server.post_as(player, ROUNDS, &theirs).await.ok();
    }
    let first_member = async |player, group| {
        server.get_as(player, &format!("{group}/members/0")).await.ok()["members"][0]["id"].clone()
    };
    let path = |member| format!("{group}/replays/trail/{}/{member}", today());
    let (a, c) = (path(first_member("a", &group).await), path(first_member("c", &others).await));
    server.post_as("b", ROUNDS, &played_daily("renewals", today(), 2).0).await.ok();
    server.get_as("b", &a).await.problem(422, "play_first");
    server.post_as("b", ROUNDS, &played_daily("trail", today(), 2).0).await.ok();
    assert_eq!(server.get_as("b", &a).await.ok()["moves"], theirs["moves"]);
    server.get_as("b", &c).await.problem(404, "unknown_member");
    server.get_as("c", &a).await.problem(404, "unknown_group");
}

async fn only_the_owner_removes_members_and_changes_the_link(store: Store) {
    let server = Server::start(&store).await;
    let (group, invitation) = group_of(&server, "a", &["b", "c"]).await;
    let act = async |player, action: &str| {
        server.post_as(player, &format!("{group}/{action}"), &json!({})).await
    };
    let members = server.get_as("b", &format!("{group}/members/0")).await.ok();
    let remove = format!("remove/{}", members["members"][2]["id"]);
    assert_eq!(server.get_as("b", GROUPS).await.ok()["groups"][0].get("invitation"), None);
    for action in [&remove, "invitation"] {
        act("b", action).await.problem(422, "not_owner");
        act("stranger", action).await.problem(404, "unknown_group");
        assert_eq!(act("a", action).await.ok()["groups"][0]["members"], 2);
    }
    for code in [invitation, json!({"code": "\u{0}'"})] {
        server.post_as("c", PREVIEW, &code).await.problem(422, "unknown_invitation");
        server.post_as("c", ACCEPT, &code).await.problem(422, "unknown_invitation");
    }
    for _ in 0..2 {
        assert_eq!(act("a", "leave").await.ok()["groups"], json!([]));
    }
    assert!(server.get_as("b", GROUPS).await.ok()["groups"][0]["invitation"].is_string());
    act("b", "leave").await.ok();
    assert_eq!(store.count("player_groups").await, 0);
}

async fn a_group_counts_coins_from_each_members_joining(store: Store) {
    let server = Server::start(&store).await;
    server.collect("b", "before", collect_of(100)).await.ok();
    group_of(&server, "a", &["b"]).await;
    for (player, coins) in [("a", 3), ("b", 4), ("c", 50)] {
        server.collect(player, "after", collect_of(coins)).await.ok();
    }
    server.spend("b", "gift", json!({"coins": 60})).await.ok();
    assert_eq!(server.get_as("a", GROUPS).await.ok()["groups"][0]["coins"], 7);
}

async fn groups_are_limited_in_size_and_number(store: Store) {
    let server = Server::start(&store).await;
    let (group, invitation) = group_of(&server, "owner", &[]).await;
    let create = async |name: String| server.post_as("p", GROUPS, &json!({"name": name})).await;
    for name in [" \n", &"水".repeat(41)] {
        create(name.into()).await.problem(400, "invalid_body");
    }
    for index in [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9] {
        assert_eq!(
            column(&create(format!("Team {index}")).await.ok()["groups"], "/id").len(),
            index + 1
        );
    }
    create("One more".into()).await.problem(422, "too_many_groups");
    server.post_as("p", ACCEPT, &invitation).await.problem(422, "too_many_groups");

    let crowd = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 9998)
                 INSERT INTO accounts (player) SELECT 'm' || i FROM n;
                 INSERT INTO group_members (group_id, account_id, generated_name, joined_at_ms, collected_before)
                 SELECT 1, id, 'Vega', 0, 0 FROM accounts WHERE player LIKE 'm%'";
    store.execute(crowd).await.unwrap();
    assert_eq!(
        server.post_as("last", ACCEPT, &invitation).await.ok()["groups"][0]["members"],
        10_000
    );
    server.post_as("late", ACCEPT, &invitation).await.problem(422, "group_full");
    let page = async |after: &Value| {
        column(
            &server.get_as("last", &format!("{group}/members/{after}")).await.ok()["members"],
            "/id",
        )
    };
    let first = page(&json!(0)).await;
    assert_eq!((first.len(), page(&first[48]).await[0].clone()), (50, first[49].clone()));
}

async fn export_and_anonymising_cover_groups(store: Store) {
    let server = Server::start(&store).await;
    post_named(&server, ("a", json!("Zoë")), GROUPS, &json!({"name": "Class 4"})).await.ok();
    group_of(&server, "a", &["b"]).await;
    server.post_as("a", GROUPS, &json!({"name": "Alone"})).await.ok();
    let (database, player) = (server.app.database(), "a".parse().unwrap());
    let groups = export_player(database, &player).await.unwrap().unwrap()["groups"].clone();
    assert_eq!(
        (column(&groups, "/group"), &groups[0]["name"]),
        (vec![json!("Class 4"), json!("Alone")], &json!("Zoë"))
    );

    assert!(database.write(Anonymise(player)).await.unwrap());
    assert_eq!((store.count("group_members").await, store.count("player_groups").await), (1, 1));
    assert!(server.get_as("b", GROUPS).await.ok()["groups"][0]["invitation"].is_string());
}

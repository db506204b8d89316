use super::win;
use crate::harness::{Schema, Server};
use crate::support::{Store, solutions};
use arcade_rules::trail::{LEVEL_COUNT, Outcome};
use arcade_server::shop::Levels;
use serde_json::{Value, json};

on_both_databases!(
    a_win_is_scored_by_the_server_and_paid_once,
    a_false_round_earns_nothing_and_is_told_why,
    a_round_sent_twice_counts_once,
    a_win_with_a_power_up_that_is_not_owned_keeps_only_its_stars,
    a_mission_pays_once_and_diamonds_buy_power_ups,
);

fn round(level: u32, commands: &str) -> Value {
    json!({"round": {"level": level, "revision": 1, "commands": commands}})
}

fn commands_of(level: usize) -> String {
    solutions().nth(level - 1).unwrap().commands
}

/// Level 1's solution, after taking extra throws `times` times.
fn with_extra_throws(times: usize) -> Value {
    round(1, &commands_of(1).replace(':', &format!(":{}", "X".repeat(times))))
}

#[test]
fn the_server_has_every_level() {
    let levels = Levels::built_in().unwrap();
    let won = solutions().filter(|played| {
        levels.replay(played).unwrap().outcome() == Some(Outcome::Won { stars: 3 })
    });
    assert_eq!(won.count(), LEVEL_COUNT as usize);
}

async fn a_win_is_scored_by_the_server_and_paid_once(store: Store) {
    let server = Server::start(&store).await;
    assert_eq!(server.diamonds("p").await, 0);
    let mut boast = win(1);
    boast["round"]["score"] = 999_999.into();
    let answer = server.deed("p", boast).await.ok();
    let replayed = Levels::built_in().unwrap().replay(&solutions().next().unwrap()).unwrap();
    assert_eq!(
        answer,
        json!({
            "earned": 5, "spent": 0, "diamonds": 5, "diamonds_waiting": 0, "repeated": false,
            "score": replayed.score(), "stars": 3,
        })
    );
    assert_eq!(server.deed("p", with_extra_throws(1)).await.ok()["unpaid"], "already_paid");
    assert_eq!(server.deed("p", round(1, "1:Q")).await.ok()["unpaid"], "lost");
    let stats = server.trail_stats("p").await;
    assert_eq!([&stats["diamonds"], &stats["stars"], &stats["level"]], [5, 3, 2]);
    assert_eq!(stats["progress"]["power_ups"], json!([2, 2, 0]));
    assert_eq!(server.diamonds("another").await, 0);
}

async fn a_false_round_earns_nothing_and_is_told_why(store: Store) {
    let server = Server::start(&store).await;
    let (untouched, solution) = (server.trail_stats("p").await, commands_of(1));
    let mut revised = win(1);
    revised["round"]["revision"] = 99.into();
    for (deed, code, cause) in [
        (win(2), "level_locked", "has not been won"),
        (round(0, &solution), "unknown_level", "no level 0"),
        (revised, "unknown_level", "revision 99"),
        (round(1, &solution[..solution.len() - 2]), "round_unfinished", "do not end"),
        (round(1, &format!("{solution}ff")), "round_illegal", "the round is over"),
        (round(1, "1:zz"), "round_illegal", "angle"),
        (round(1, "1:\0é"), "round_illegal", "unknown letter"),
        (round(1, &solution.replace("1:", "2:")), "round_illegal", "version"),
        (round(1, &format!("1:{}", "S".repeat(9000))), "round_too_long", "300"),
    ] {
        let problem = server.deed("p", deed).await.problem(422, code);
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
    server.deed("p", json!({"gift": 1000})).await.problem(400, "invalid_body");
    let anothers = json!({"deed": win(1), "player": "another"});
    server.post_deed("p", "k", anothers).await.problem(403, "wrong_player");
    assert_eq!(server.trail_stats("p").await, untouched);
}

async fn a_round_sent_twice_counts_once(store: Store) {
    let server = Server::start(&store).await;
    let mut first = server.post_deed("p", "k", json!({"deed": win(1)})).await.ok();
    let once = server.trail_stats("p").await;
    first["repeated"] = true.into();
    assert_eq!(server.post_deed("p", "k", json!({"deed": win(1)})).await.ok(), first);
    server.post_deed("p", "k", json!({"deed": win(2)})).await.problem(422, "key_reused");
    server.deed("p", win(1)).await.problem(422, "round_repeated");
    let padded = round(1, &commands_of(1).replace(':', ":SS"));
    server.deed("p", padded).await.problem(422, "round_repeated");
    assert_eq!(server.trail_stats("p").await, once);
    assert_eq!(server.deed("another", win(1)).await.ok()["earned"], 5);
}

async fn a_win_with_a_power_up_that_is_not_owned_keeps_only_its_stars(store: Store) {
    let server = Server::start(&store).await;
    let answer = server.deed("p", with_extra_throws(2)).await.ok();
    assert_eq!([&answer["stars"], &answer["diamonds"]], [3, 0]);
    assert_eq!(answer["unpaid"], "lacked_power_up");
    assert_eq!(server.trail_stats("p").await["level"], 2);
    assert_eq!(server.deed("p", win(1)).await.ok()["earned"], 5);
}

async fn a_mission_pays_once_and_diamonds_buy_power_ups(store: Store) {
    let server = Server::start(&store).await;
    let (three_wins, rainbow) = (json!({"claim_mission": 3}), json!({"buy": "rainbow"}));
    server.deed("p", three_wins.clone()).await.problem(422, "mission_unfinished");
    server.deed("p", json!({"claim_mission": 200})).await.problem(422, "unknown_mission");
    server.win_up_to("p", 5).await;
    server.deed("p", rainbow.clone()).await.problem(422, "too_few_diamonds");
    assert_eq!(server.deed("p", three_wins.clone()).await.ok()["diamonds"], 35);
    server.deed("p", three_wins).await.problem(422, "already_paid");
    assert_eq!(server.deed("p", rainbow).await.ok()["diamonds"], 5);
    assert_eq!(server.trail_stats("p").await["progress"]["power_ups"], json!([3, 3, 1]));
}

#[tokio::test]
async fn two_deeds_in_one_are_refused_by_the_server_and_by_its_description() {
    let store = Store::sqlite().await;
    let server = Server::start(&store).await;
    let components = server.get("/openapi.json").await.json()["components"].take();
    let schema = json!({"$ref": "#/components/schemas/Deed", "components": components});
    let schema = Schema::compile(schema);
    schema.check(&json!({"buy": "bomb"})).unwrap();
    let deed = json!({"buy": "bomb", "sell": "rainbow"});
    assert!(schema.check(&deed).is_err());
    let problem = server.deed("p", deed).await.problem(400, "invalid_body");
    assert_eq!(problem["detail"], "deed: invalid type, expected one key");
}

//! Offers with a first day, and offers whose buyers share one code.

use super::{DAY_SECONDS, order, shop};
use crate::support::Store;
use arcade_server::vouchers;
use serde_json::json;

on_both_databases!(
    an_offer_is_hidden_until_it_starts,
    many_players_buy_a_shared_code_within_its_limits
);

async fn an_offer_is_hidden_until_it_starts(store: Store) {
    let server = shop(&store, json!({"starts": "2027-01-16"}), 1).await;
    server.win_up_to("p", 1).await;
    assert_eq!(server.trail_stats("p").await["offers"], json!([]));
    server.deed("p", order(5)).await.problem(422, "offer_not_started");
    server.pass_seconds(DAY_SECONDS);
    assert_eq!(server.trail_stats("p").await["offers"][0]["id"], "ten-off");
    assert_eq!(server.deed("p", order(5)).await.ok()["voucher"]["code"], "CODE-1");
}

async fn many_players_buy_a_shared_code_within_its_limits(store: Store) {
    let server = shop(&store, json!({"shared_code": true, "max_per_day": 2}), 1).await;
    for player in ["p", "q", "r"] {
        server.win_up_to(player, 2).await;
    }
    assert_eq!(server.deed("p", order(5)).await.ok()["voucher"]["code"], "CODE-1");
    server.deed("p", order(5)).await.problem(422, "player_limit");
    assert_eq!(server.deed("q", order(5)).await.ok()["voucher"]["code"], "CODE-1");
    assert_eq!(server.deed("r", order(5)).await.status, 422);
    for public in [server.get("/config.json").await.text, server.trail_stats("r").await.to_string()]
    {
        assert!(!public.contains("CODE-1"), "{public}");
    }
    server.pass_seconds(DAY_SECONDS);
    assert_eq!(server.deed("r", order(5)).await.ok()["voucher"]["code"], "CODE-1");
    assert_eq!([server.diamonds("p").await, server.diamonds("r").await], [5, 5]);
    let stock = &vouchers::stock(server.app.database()).await.unwrap()[0];
    assert_eq!((stock.unissued, stock.issued), (1, 3));
}

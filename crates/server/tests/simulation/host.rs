use super::phone::Sending;
use crate::support::tokens;
use arcade_protocol::outbox::Reply;
use arcade_rules::{Coins, Dice, Rate};
use arcade_server::settings::Settings;
use arcade_server::{App, Clock, Options};
use axum::body::{Body, to_bytes};
use axum::http::Request;
use serde_json::json;
use tower::ServiceExt;

pub const CAUSES: [&str; 2] = ["water", "meals"];
const RATES: [(u32, u32); 3] = [(100, 10), (7, 3), (50, 1)];

/// One run of the server, from a start to a stop.
pub struct Host {
    pub app: App,
    /// What `stats` would tell a phone.
    pub terms: (Rate, Coins),
}

impl Host {
    /// Starts with settings of the dice's choosing, as if the operator had been at them.
    pub async fn start(
        database_url: &str,
        clock: &Clock,
        daily_ceiling: u32,
        dice: &mut Dice,
    ) -> Self {
        let mut rates = RATES.map(|(points, coins)| Rate::new(points, coins).unwrap()).to_vec();
        let rate = dice.take(&mut rates).unwrap();
        rates.retain(|_| dice.chance(40));
        let causes = CAUSES.map(|id| {
            let ends = dice.chance(25).then_some("2020-01-01");
            json!({"id": id, "title": id, "unit": id, "coins_per_unit": 5, "goal": 100, "ends": ends})
        });
        let text = json!({
            "requests_per_minute": dice.pick(&[3, 600, 600]),
            "coin_shooter": {
                "rate": rate,
                "causes": causes,
                "withdrawn_rates": rates,
                "max_coins_per_collect": dice.pick(&[20, 50, 5000]),
                "max_coins_per_day": daily_ceiling,
            },
        });
        let settings = Settings::parse(&text.to_string()).unwrap();
        let terms = (rate, settings.config().coin_shooter.collect_ceiling());
        let (database, clock) = (database_url.parse().unwrap(), clock.clone());
        let options =
            Options { database, settings, tokens: tokens(), clock, site: None, demo: false };
        Self { app: App::start(options).await.unwrap(), terms }
    }

    pub async fn stop(&self) {
        self.app.stop().await;
    }

    pub async fn answer(&self, token: &str, sending: &Sending) -> Reply {
        let request = Request::post(format!("/{}", sending.route))
            .header("authorization", format!("Bearer {token}"))
            .header("idempotency-key", &sending.key)
            .body(Body::from(sending.body.clone()));
        let Ok(response) = self.app.router().oneshot(request.unwrap()).await;
        let (head, body) = response.into_parts();
        let retry_after = head.headers.get("retry-after");
        Reply {
            status: head.status.as_u16(),
            body: String::from_utf8(to_bytes(body, usize::MAX).await.unwrap().into()).unwrap(),
            retry_after_seconds: retry_after.map(|value| value.to_str().unwrap().parse().unwrap()),
        }
    }
}

//! `/demo/store`: an invented store, whose checkout takes the sample codes from Bubble Trail's shop.

use super::session::Session;
use super::{Fields, page};
use crate::api::Problem;
use crate::app::Shared;
use crate::database::{Database, Unavailable};
use crate::settings::TrailSettings;
use crate::{random, vouchers};
use axum::extract::State;
use axum::response::Response;
use serde_json::{Value, json};

pub const PATH: &str = "/demo/store";
const CODE_PREFIX: &str = "SAMPLE-";
const CODES_IN_STOCK: i64 = 200;
const GOODS_CENTS: u32 = 2400;
const DELIVERY_CENTS: u32 = 400;

struct Sample {
    id: &'static str,
    kind: &'static str,
    title: &'static str,
    price: u32,
    saving_cents: u32,
}

/// The first is within reach of three levels, so that a visitor can try the whole path.
const SAMPLES: [Sample; 3] = [
    Sample {
        id: "sample-delivery",
        kind: "free_delivery",
        title: "Free delivery (sample)",
        price: 15,
        saving_cents: DELIVERY_CENTS,
    },
    Sample {
        id: "sample-discount",
        kind: "discount",
        title: "25% off a basket (sample)",
        price: 60,
        saving_cents: GOODS_CENTS / 4,
    },
    Sample {
        id: "sample-voucher",
        kind: "voucher",
        title: "$10 voucher (sample)",
        price: 120,
        saving_cents: 1000,
    },
];

/// What the checkout shows.
pub struct Bill {
    pub goods_cents: u32,
    pub delivery_cents: u32,
    pub saving_cents: u32,
    pub notice: String,
}

/// The value of `trail.offers`, where the settings have none.
pub fn offers() -> Value {
    let offer = |Sample { id, kind, title, price, .. }: &Sample| {
        json!({
            "id": id, "kind": kind, "title": title, "price": price, "store_url": PATH,
            "terms": "Works only in the demo store, and is worth nothing.",
            "max_per_player_per_day": 3,
        })
    };
    SAMPLES.iter().map(offer).collect()
}

/// Tops up the sample offers. An operator's own offers never get a made-up code.
pub async fn prepare(database: &Database, settings: &TrailSettings) -> anyhow::Result<()> {
    // A real store keeps this in a database of its own, so no migration has it.
    sqlx::query("CREATE TABLE IF NOT EXISTS demo_used_codes (code TEXT PRIMARY KEY)")
        .execute(database.pool())
        .await?;
    let stock = vouchers::stock(database).await?;
    for sample in SAMPLES.iter().filter(|sample| settings.offer(sample.id).is_some()) {
        let left =
            stock.iter().find(|line| line.offer == sample.id).map_or(0, |line| line.unissued);
        let code = |_| format!("{CODE_PREFIX}{}", random::hex()[..8].to_uppercase());
        let codes: Vec<String> = (left..CODES_IN_STOCK).map(code).collect();
        vouchers::import(database, sample.id, &codes).await?;
    }
    Ok(())
}

pub async fn front(Session(player): Session) -> Response {
    page::store(player.as_ref(), &bill(0, String::new()))
}

/// An unissued code gets the same answer as one that does not exist.
pub async fn check_out(
    State(services): State<Shared>,
    Session(player): Session,
    form: Fields,
) -> Result<Response, Problem> {
    let code = form.get("code").trim().to_uppercase();
    let is_sample = code.starts_with(CODE_PREFIX) && !code.contains(char::is_control);
    let offer = match is_sample {
        true => vouchers::offer_of_issued(&services.database, &code).await?,
        false => None,
    };
    let bill = match SAMPLES.iter().find(|sample| Some(sample.id) == offer.as_deref()) {
        Some(sample) if is_first_use(&services.database, &code).await? => {
            bill(sample.saving_cents, format!("Code accepted: {}.", sample.title))
        }
        Some(_) => bill(0, "That code has already been used.".into()),
        None => bill(0, "That is not a code from the game's shop.".into()),
    };
    Ok(page::store(player.as_ref(), &bill))
}

async fn is_first_use(database: &Database, code: &str) -> Result<bool, Unavailable> {
    let mark = sqlx::query("INSERT INTO demo_used_codes (code) VALUES ($1) ON CONFLICT DO NOTHING");
    Ok(mark.bind(code).execute(database.pool()).await?.rows_affected() > 0)
}

fn bill(saving_cents: u32, notice: String) -> Bill {
    Bill { goods_cents: GOODS_CENTS, delivery_cents: DELIVERY_CENTS, saving_cents, notice }
}

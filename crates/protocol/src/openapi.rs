//! What the server promises of text that the replies hold as a plain `String`.

use utoipa::ToSchema;

/// The site's own id for a user. The limit is in bytes of UTF-8.
#[derive(ToSchema)]
#[schema(min_length = 1, max_length = 255, pattern = r"^[^\x00-\x1f\x7f-\x9f]*$")]
pub struct Player(pub String);

#[derive(ToSchema)]
#[schema(rename_all = "snake_case")]
pub enum OfferStatus {
    Open,
    SoldOut,
    PlayerLimit,
    DailyLimit,
}

#[derive(ToSchema)]
#[schema(rename_all = "kebab-case")]
pub enum Game {
    CoinShooter,
    Trail,
    Renewals,
}

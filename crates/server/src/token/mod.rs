//! The short-lived tokens by which a site vouches for its users: JWTs with a shared secret.

mod hmac;
mod secret;
mod staff;

pub use secret::{PREVIOUS_SECRET_VARIABLE, SECRET_VARIABLE, Secret};
pub(crate) use staff::StaffTokens;

use crate::{PlayerId, Timestamp};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde_json::{Value, json};

const AUDIENCE: &str = "bubble-arcade";
const SERVICE_SCOPE: &str = "service";
/// A site whose clock runs ahead signs tokens that seem to come from the future.
const NOT_BEFORE_LEEWAY_SECONDS: f64 = 60.0;

/// Whom a token speaks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bearer {
    Player(PlayerId),
    /// The site's back end.
    Service,
}

/// Why a token was not accepted. It never quotes the token.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TokenError {
    #[error("The token has expired.")]
    Expired,
    #[error("The token's `nbf` is in the future.")]
    NotYetValid,
    #[error("The token was not signed with this server's secret.")]
    WrongSignature,
    #[error("The token's `aud` must be \"{AUDIENCE}\".")]
    WrongAudience,
    #[error("The token needs an `exp`, in seconds since 1970.")]
    NoExpiry,
    #[error(
        "The token's `sub` must be a whole number, or a string of 1 to 255 bytes, with no control characters."
    )]
    InvalidSubject,
    #[error("The token is not a JWT signed with HS256, HS384 or HS512.")]
    Malformed,
}

/// Signs with the current secret, and accepts the previous one too.
pub struct Tokens {
    signing_key: EncodingKey,
    accepted_keys: Vec<DecodingKey>,
    validation: Validation,
}

impl Tokens {
    /// Fails for an empty secret.
    pub fn new(current: &Secret, previous: Option<&Secret>) -> anyhow::Result<Self> {
        hmac::install();
        let mut validation = Validation::new(Algorithm::HS256);
        validation.algorithms.extend([Algorithm::HS384, Algorithm::HS512]);
        validation.set_audience(&[AUDIENCE]);
        validation.set_required_spec_claims(&["aud"]);
        // Times are checked in `verify`, against the server's own clock.
        validation.validate_exp = false;
        let accepted = [Some(current), previous].into_iter().flatten();
        Ok(Self {
            signing_key: EncodingKey::from_secret(current.as_bytes())?,
            accepted_keys: accepted
                .map(|key| DecodingKey::from_secret(key.as_bytes()))
                .collect::<Result<_, _>>()?,
            validation,
        })
    }

    pub fn sign(&self, bearer: &Bearer, now: Timestamp, lifetime_seconds: u32) -> String {
        let exp = now.seconds() + i64::from(lifetime_seconds);
        let claims = match bearer {
            Bearer::Player(player) => json!({"sub": player.as_str(), "aud": AUDIENCE, "exp": exp}),
            Bearer::Service => {
                json!({"sub": "service", "scope": SERVICE_SCOPE, "aud": AUDIENCE, "exp": exp})
            }
        };
        self.encode(&claims)
    }

    fn encode(&self, claims: &Value) -> String {
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), claims, &self.signing_key)
            .expect("HS256 signs any JSON with any key")
    }

    pub fn verify(&self, token: &str, now: Timestamp) -> Result<Bearer, TokenError> {
        self.verify_with_name(token, now).map(|(bearer, _)| bearer)
    }

    /// Also gives the `name` claim, if there is one.
    pub(crate) fn verify_with_name(
        &self,
        token: &str,
        now: Timestamp,
    ) -> Result<(Bearer, Option<String>), TokenError> {
        let claims = self.current_claims(token, now)?;
        if claims["scope"] == SERVICE_SCOPE {
            return Ok((Bearer::Service, None));
        }
        let player = subject(&claims["sub"]).and_then(|sub| sub.parse().ok());
        let player = player.ok_or(TokenError::InvalidSubject)?;
        Ok((Bearer::Player(player), claims["name"].as_str().map(Into::into)))
    }

    fn current_claims(&self, token: &str, now: Timestamp) -> Result<Value, TokenError> {
        let (claims, now) = (self.signed_claims(token)?, now.seconds() as f64);
        if claims["exp"].as_f64().ok_or(TokenError::NoExpiry)? <= now {
            return Err(TokenError::Expired);
        }
        if claims["nbf"].as_f64().is_some_and(|start| start > now + NOT_BEFORE_LEEWAY_SECONDS) {
            return Err(TokenError::NotYetValid);
        }
        Ok(claims)
    }

    fn signed_claims(&self, token: &str) -> Result<Value, TokenError> {
        for key in &self.accepted_keys {
            match jsonwebtoken::decode(token, key, &self.validation).map_err(|e| e.into_kind()) {
                Ok(data) => return Ok(data.claims),
                Err(ErrorKind::InvalidSignature) => {}
                Err(ErrorKind::InvalidAudience | ErrorKind::MissingRequiredClaim(_)) => {
                    return Err(TokenError::WrongAudience);
                }
                Err(_) => return Err(TokenError::Malformed),
            }
        }
        Err(TokenError::WrongSignature)
    }
}

/// A whole number is the same player as its digits.
fn subject(claim: &Value) -> Option<String> {
    match claim {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => {
            let text = number.to_string();
            // A number too long to be read exactly is written with an exponent.
            let digits = text.strip_suffix(".0").unwrap_or(&text);
            digits.parse::<i128>().is_ok().then(|| digits.into())
        }
        _ => None,
    }
}

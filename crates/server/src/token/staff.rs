//! The console's tokens. They have a secret and an audience of their own, so no other token opens it.

use super::{Secret, TokenError, Tokens, subject};
use crate::{PlayerId, Timestamp};
use ring::digest::{SHA256, digest};
use serde_json::json;

const AUDIENCE: &str = "bubble-arcade-console";
const MAX_LIFETIME_SECONDS: f64 = 12.0 * 60.0 * 60.0;

pub(crate) struct StaffTokens {
    tokens: Tokens,
    secret_digest: Vec<u8>,
}

impl StaffTokens {
    pub fn new(secret: &Secret) -> anyhow::Result<Self> {
        let mut tokens = Tokens::new(secret, None)?;
        tokens.validation.set_audience(&[AUDIENCE]);
        Ok(Self { tokens, secret_digest: digest(&SHA256, secret.as_bytes()).as_ref().into() })
    }

    /// By digests, so that the time it takes tells nothing of the secret.
    pub fn has_secret(&self, given: &str) -> bool {
        digest(&SHA256, given.as_bytes()).as_ref() == self.secret_digest
    }

    pub fn sign(&self, name: &PlayerId, now: Timestamp, lifetime_seconds: u32) -> String {
        let exp = now.seconds() + i64::from(lifetime_seconds);
        self.tokens.encode(&json!({"sub": name.as_str(), "aud": AUDIENCE, "exp": exp}))
    }

    /// Gives the name in it, or why it is not accepted.
    pub fn verify(&self, token: &str, now: Timestamp) -> Result<PlayerId, String> {
        let claims = self.tokens.current_claims(token, now).map_err(|error| match error {
            TokenError::Expired => "Your sign-in has expired.".into(),
            TokenError::WrongSignature => {
                "The token was not signed with the console's secret.".into()
            }
            TokenError::WrongAudience => format!("The token's `aud` must be \"{AUDIENCE}\"."),
            other => other.to_string(),
        })?;
        if claims["exp"].as_f64() > Some(now.seconds() as f64 + MAX_LIFETIME_SECONDS) {
            return Err("A token for the console may last at most 12 hours.".into());
        }
        let name = subject(&claims["sub"]).and_then(|name| name.parse().ok());
        name.ok_or_else(|| TokenError::InvalidSubject.to_string())
    }
}

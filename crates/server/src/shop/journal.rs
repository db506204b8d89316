//! Each player's deeds by idempotency key, so that a repeat gets the first answer.

use super::answer::{Answer, refusal};
use crate::Timestamp;
use crate::database::{from_json, to_json};
use crate::ledger::{IdempotencyKey, Refusal};
use arcade_protocol::api::codes;
use arcade_protocol::shop::{DeedRequest, PlayedRound};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use ring::digest::{SHA256, digest};
use sqlx::AnyConnection;

/// How much of a refused request is kept, for the operator to read. Its digest covers all of it.
const MAX_REFUSED_BYTES: usize = 200;
/// More than any round that can succeed, but for idle swaps.
const MAX_KEPT_BYTES: usize = 1200;

pub(super) struct Entry<'a> {
    account: i64,
    key: &'a IdempotencyKey,
    request: String,
    request_digest: String,
    /// Set once the deed is known to be a round that counts.
    pub round_digest: Option<String>,
}

impl<'a> Entry<'a> {
    pub fn new(account: i64, key: &'a IdempotencyKey, request: &DeedRequest) -> sqlx::Result<Self> {
        let request = to_json(&serde_json::json!({"deed": request.deed, "day": request.day}))?;
        Ok(Self::of_text(account, key, request))
    }

    pub fn of_text(account: i64, key: &'a IdempotencyKey, request: String) -> Self {
        let request_digest = digest_of(&request);
        Self { account, key, request, request_digest, round_digest: None }
    }

    /// What to answer if the key has been used.
    pub async fn earlier_outcome(
        &self,
        connection: &mut AnyConnection,
    ) -> sqlx::Result<Option<Result<Answer, Refusal>>> {
        let query = sqlx::query_as::<_, (String, Option<String>, String)>(
            "SELECT request_digest, refusal, answer FROM trail_deeds
             WHERE account_id = $1 AND idempotency_key = $2",
        );
        let query = query.bind(self.account).bind(self.key.as_str());
        let Some((digest, code, answer)) = query.fetch_optional(connection).await? else {
            return Ok(None);
        };
        Ok(Some(match code {
            _ if digest != self.request_digest => Err(refusal(
                codes::KEY_REUSED,
                "This Idempotency-Key was first sent with another request.",
            )),
            Some(code) => Err(refusal(&code, answer)),
            None => Ok(Answer { repeated: true, ..from_json(&answer)? }),
        }))
    }

    pub async fn has_counted(
        &self,
        connection: &mut AnyConnection,
        round_digest: &str,
    ) -> sqlx::Result<bool> {
        let query =
            sqlx::query("SELECT id FROM trail_deeds WHERE account_id = $1 AND round_digest = $2");
        Ok(query.bind(self.account).bind(round_digest).fetch_optional(connection).await?.is_some())
    }

    /// A refusal is kept too: the browser gives up on it, so a delayed copy must not succeed.
    pub async fn append(
        self,
        connection: &mut AnyConnection,
        outcome: &Result<Answer, Refusal>,
        at: Timestamp,
    ) -> sqlx::Result<()> {
        let (code, answer, kept_bytes) = match outcome {
            Ok(answer) => (None, to_json(answer)?, MAX_KEPT_BYTES),
            Err(Refusal { code, detail }) => {
                (Some(code.as_str()), detail.clone(), MAX_REFUSED_BYTES)
            }
        };
        sqlx::query(
            "INSERT INTO trail_deeds (account_id, idempotency_key, at_ms, request, request_digest,
                                      round_digest, refusal, answer)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        )
        .bind(self.account)
        .bind(self.key.as_str())
        .bind(at.0)
        .bind(&self.request[..self.request.floor_char_boundary(kept_bytes)])
        .bind(self.request_digest)
        .bind(self.round_digest)
        .bind(code)
        .bind(answer)
        .execute(connection)
        .await
        .map(drop)
    }
}

pub(super) fn round_digest(round: &PlayedRound) -> String {
    digest_of(&format!("{} {} {}", round.level.0, round.revision, round.commands))
}

fn digest_of(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(&digest(&SHA256, text.as_bytes()).as_ref()[..16])
}

use std::str::FromStr;
use utoipa::IntoParams;

/// Names one request of one player, for ever.
#[derive(Clone, Debug, PartialEq, Eq, IntoParams)]
#[into_params(names("Idempotency-Key"), parameter_in = Header)]
pub struct IdempotencyKey(
    /// Quoted or bare. It belongs to the player, and never expires.
    #[param(pattern = r#"^("[ !#-\[\]-~]{1,255}"|[!#-\[\]-~][ !#-\[\]-~]{0,254})$"#)]
    String,
);

impl IdempotencyKey {
    /// For a line that the server itself makes. No request can have it, because of its backslash.
    pub(super) fn reserved(name: &str) -> Self {
        Self(format!("arcade\\{name}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for IdempotencyKey {
    type Err = &'static str;

    /// The IETF draft puts the key in quotes, and most clients do not. Both are one key.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let key = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text);
        let is_allowed = |byte| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\';
        if (1..=255).contains(&key.len()) && key.bytes().all(is_allowed) {
            Ok(Self(key.into()))
        } else {
            Err("An Idempotency-Key is 1 to 255 printable ASCII characters, other than \" and \\.")
        }
    }
}

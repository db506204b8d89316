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

    /// The key of the line that this request makes from `source`.
    pub(super) fn of(&self, source: Source) -> Self {
        Self::reserved(&format!("{}\\{}", source.name(), self.0))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What made a line of the ledger. It is worked out from the line's kind and key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// A collect of points.
    Play,
    /// A spend by the site's back end.
    Site,
    Gift,
    /// A gift to a cause that had closed.
    Return,
    Reward,
    /// By an operator, in the console.
    Credit,
}

impl Source {
    pub fn of(kind: &str, key: &str) -> Self {
        let Some(name) = key.strip_prefix("arcade\\") else {
            return if kind == "spend" { Self::Site } else { Self::Play };
        };
        let is_named =
            |source: &Self| name.split_once('\\').is_some_and(|(first, _)| first == source.name());
        [Self::Gift, Self::Return, Self::Credit].into_iter().find(is_named).unwrap_or(Self::Reward)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Site => "site",
            Self::Gift => "gift",
            Self::Return => "return",
            Self::Reward => "reward",
            Self::Credit => "credit",
        }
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

use std::str::FromStr;

/// The site's own name for one of its users: a token's `sub`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(String);

impl PlayerId {
    pub const MAX_BYTES: usize = 255;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a player's id must be 1 to {} bytes, with no control characters", PlayerId::MAX_BYTES)]
pub struct InvalidPlayerId;

impl FromStr for PlayerId {
    type Err = InvalidPlayerId;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_valid =
            (1..=Self::MAX_BYTES).contains(&text.len()) && !text.contains(char::is_control);
        is_valid.then(|| Self(text.into())).ok_or(InvalidPlayerId)
    }
}

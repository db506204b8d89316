use anyhow::{bail, ensure};
use std::collections::HashSet;
use std::env::{self, VarError};

pub const SECRET_VARIABLE: &str = "ARCADE_TOKEN_SECRET";
pub const PREVIOUS_SECRET_VARIABLE: &str = "ARCADE_TOKEN_SECRET_PREVIOUS";

/// RFC 7518 asks for a key as long as the hash.
const MIN_BYTES: usize = 32;
/// Catches a key that was padded out to the length. Random hexadecimal passes.
const MIN_DIFFERENT_BYTES: usize = 8;

/// What tokens are signed with. It has no `Debug`, so that it cannot be logged.
pub struct Secret(String);

impl Secret {
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    /// The secret in an environment variable, unless that is unset or empty.
    pub fn from_environment(variable: &str) -> anyhow::Result<Option<Self>> {
        match env::var(variable) {
            Ok(text) => Ok((!text.is_empty()).then_some(Self(text))),
            Err(VarError::NotPresent) => Ok(None),
            Err(VarError::NotUnicode(_)) => bail!("{variable} is not UTF-8 text"),
        }
    }

    /// Any player holds a token, and can test guesses against it offline.
    pub fn check_strength(&self, variable: &str) -> anyhow::Result<()> {
        let different_bytes = self.0.bytes().collect::<HashSet<_>>().len();
        ensure!(
            self.0.len() >= MIN_BYTES && different_bytes >= MIN_DIFFERENT_BYTES,
            "{variable} is too weak: it needs at least {MIN_BYTES} bytes, {MIN_DIFFERENT_BYTES} of \
             them different. Make one with `openssl rand -hex 32`"
        );
        Ok(())
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

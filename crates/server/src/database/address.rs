use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

const ESCAPED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/');

/// Where a database is. Printing it leaves out any password.
#[derive(Clone, PartialEq, Eq)]
pub enum Address {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Address {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Sqlite(file) => Some(file),
            Self::Postgres(_) => None,
        }
    }

    /// The address as sqlx reads it.
    pub(super) fn driver_url(&self) -> std::io::Result<String> {
        match self {
            Self::Postgres(url) => Ok(url.clone()),
            Self::Sqlite(file) => {
                let file = std::path::absolute(file)?;
                let path = percent_encode(file.as_os_str().as_encoded_bytes(), ESCAPED_IN_PATH);
                Ok(format!("sqlite://{path}?mode=rwc"))
            }
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the database must be sqlite://FILE, with no options, or postgres://USER@HOST/NAME")]
pub struct InvalidAddress;

impl FromStr for Address {
    type Err = InvalidAddress;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.split_once("://") {
            Some(("sqlite", "" | ":memory:")) => Err(InvalidAddress),
            Some(("sqlite", file)) if !file.contains('?') => Ok(Self::Sqlite(file.into())),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(url.into())),
            _ => Err(InvalidAddress),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(file) => write!(f, "sqlite://{}", file.display()),
            Self::Postgres(url) => {
                // A password may stand before the host, or in the query.
                let rest = url.split_once("://").map_or("", |(_, rest)| rest);
                let from_host = rest.rsplit('@').next().unwrap_or_default();
                let has_at_in_query = rest.split_once('?').is_some_and(|(_, q)| q.contains('@'));
                let place = from_host.split('?').next().filter(|_| !has_at_in_query);
                write!(f, "postgres://{}", place.unwrap_or("…"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printing_leaves_out_the_password() {
        for (url, printed) in [
            ("postgres://arcade:hunter2@db:5432/coins", "postgres://db:5432/coins"),
            ("postgres://arcade:hun@ter2@db/coins", "postgres://db/coins"),
            ("postgresql://db/coins?password=hunter2", "postgres://db/coins"),
            ("postgres://db/coins?password=hun@ter2", "postgres://…"),
        ] {
            assert_eq!(url.parse::<Address>().unwrap().to_string(), printed);
        }
    }

    #[test]
    fn only_durable_databases_are_accepted() {
        for url in
            ["", "a.db", "sqlite://", "sqlite://:memory:", "sqlite://a?mode=memory", "mysql://a"]
        {
            assert!(url.parse::<Address>().is_err(), "{url}");
        }
    }
}

//! Values that a column holds in another form.

use arcade_rules::daily::Date;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) fn to_json(value: &impl Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

/// A row that cannot be read is a fault of the database. It is never taken for an empty one.
pub(crate) fn from_json<T: DeserializeOwned>(column: &str) -> sqlx::Result<T> {
    serde_json::from_str(column).map_err(|error| sqlx::Error::Decode(error.into()))
}

/// Both databases count in signed 64-bit integers.
pub(crate) fn from_integer<T: TryFrom<i64>>(column: i64) -> sqlx::Result<T> {
    T::try_from(column).map_err(|_| out_of_range(column))
}

pub(crate) fn from_day(column: i64) -> sqlx::Result<Date> {
    Date::from_number(from_integer(column)?).ok_or_else(|| out_of_range(column))
}

fn out_of_range(column: i64) -> sqlx::Error {
    sqlx::Error::Decode(format!("{column} is out of range").into())
}

/// `($1, $2), ($3, $4)`, for two rows of two.
pub(crate) fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| {
        (1..=columns)
            .map(|column| format!("${}", row * columns + column))
            .collect::<Vec<_>>()
            .join(", ")
    };
    format!("({})", (0..rows).map(row).collect::<Vec<_>>().join("), ("))
}

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// The number of 9999-12-31.
const LAST_DAY: u32 = 2_932_896;
/// From 0000-03-01 to 1970-01-01. Years that begin in March have their leap day at the end.
const DAYS_TO_1970: u32 = 719_468;
const DAYS_IN_400_YEARS: u32 = 146_097;

/// A day of the calendar, from 1970 to 9999, in no time zone. As text it is `2027-01-31`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(
    feature = "openapi",
    derive(utoipa::ToSchema),
    schema(
        value_type = String,
        format = Date,
        pattern = "^(19[7-9][0-9]|[2-9][0-9]{3})-[0-9]{2}-[0-9]{2}$"
    )
)]
#[serde(try_from = "String", into = "String")]
pub struct Date(u32);

impl Date {
    /// From the number of days since 1970 began.
    pub fn from_number(days: u32) -> Option<Self> {
        (days <= LAST_DAY).then_some(Self(days))
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// Stops at the calendar's ends.
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add_signed(days).min(LAST_DAY))
    }

    /// 0 for Monday, to 6 for Sunday.
    pub fn weekday(self) -> u32 {
        (self.0 + 3) % 7
    }

    /// The first day of its week.
    pub fn monday(self) -> Self {
        Self(self.0.saturating_sub(self.weekday()))
    }

    /// The year, month and day.
    pub fn parts(self) -> [u32; 3] {
        let days = self.0 + DAYS_TO_1970;
        let (era, day) = (days / DAYS_IN_400_YEARS, days % DAYS_IN_400_YEARS);
        let year = (day - day / 1460 + day / 36_524 - day / 146_096) / 365;
        let day = day - days_before(year);
        let month = (5 * day + 2) / 153;
        [era * 400 + year + month / 10, (month + 2) % 12 + 1, day - (153 * month + 2) / 5 + 1]
    }

    pub fn from_parts(parts @ [year, month, day]: [u32; 3]) -> Option<Self> {
        if year > 9999 || month > 12 || day > 31 {
            return None;
        }
        let year = year.checked_sub(u32::from(month < 3))?;
        let days = days_before(year) + (153 * ((month + 9) % 12) + 2) / 5 + day;
        Self::from_number(days.checked_sub(DAYS_TO_1970 + 1)?).filter(|date| date.parts() == parts)
    }
}

fn days_before(year: u32) -> u32 {
    year * 365 + year / 4 - year / 100 + year / 400
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let part = |from, to| text.get(from..to)?.parse().ok();
        let date = || Self::from_parts([part(0, 4)?, part(5, 7)?, part(8, 10)?]);
        date().filter(|date| date.to_string() == text).ok_or("a date is written as 2027-01-31")
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [year, month, day] = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

use arcade_rules::daily::Date;

const USUAL_DAYS: i64 = 30;
const MAX_DAYS: i64 = 366;

/// Days in UTC, with both ends.
#[derive(Clone, Copy)]
pub struct Range {
    pub from: i64,
    pub to: i64,
    pub today: i64,
}

impl Range {
    /// By default, the 30 days up to today.
    pub fn parse(from: Option<&str>, to: Option<&str>, today: i64) -> Result<Self, String> {
        let day = |name, text: Option<&str>| match text
            .filter(|text| !text.is_empty())
            .map(str::parse::<Date>)
        {
            Some(Ok(date)) => Ok(Some(i64::from(date.number()))),
            Some(Err(_)) => Err(format!("`{name}` must be a date such as 2027-01-31.")),
            None => Ok(None),
        };
        let to = day("to", to)?.unwrap_or(today);
        let from = day("from", from)?.unwrap_or(to + 1 - USUAL_DAYS);
        match to - from {
            ..0 => Err("The first day must not be after the last.".into()),
            MAX_DAYS.. => Err(format!("A range may have at most {MAX_DAYS} days.")),
            _ => Ok(Self { from, to, today }),
        }
    }
}

pub fn date(day: i64) -> String {
    day.try_into().ok().and_then(Date::from_number).map(|date| date.to_string()).unwrap_or_default()
}

use std::fmt;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

pub(crate) const DAY_MS: i64 = 86_400_000;

/// Milliseconds since 1970 began in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// The number of this UTC day.
    pub fn day(self) -> i64 {
        self.0.div_euclid(DAY_MS)
    }

    /// In UTC.
    pub(crate) fn date(self) -> Result<jiff::civil::Date, jiff::Error> {
        Ok(jiff::Timestamp::from_millisecond(self.0)?
            .to_zoned_datetime(jiff::tz::TimeZone::UTC)
            .date())
    }

    /// Rounded up, so that whoever waits this long arrives on the next day.
    pub fn seconds_left_in_day(self) -> u64 {
        (DAY_MS - self.0.rem_euclid(DAY_MS)).unsigned_abs().div_ceil(1000)
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match jiff::Timestamp::from_second(self.seconds()) {
            Ok(time) => write!(f, "{time}"),
            Err(_) => write!(f, "{} ms", self.0),
        }
    }
}

/// Where the server reads the time, so that tests can cross midnight without waiting for it.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> Timestamp + Send + Sync>);

impl Clock {
    pub fn new(now: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        Self(Arc::new(now))
    }

    pub fn system() -> Self {
        Self::new(|| {
            let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
            Timestamp(elapsed.as_millis().try_into().unwrap_or(i64::MAX))
        })
    }

    pub fn now(&self) -> Timestamp {
        self.0()
    }
}

/// Whether what was counted on `day` still counts `today`. Another server's clock may be a little
/// ahead, and so one that is behind counts into tomorrow. Any later day came from a wrong clock.
pub(crate) fn is_current_day(day: i64, today: i64) -> bool {
    (today..=today + 1).contains(&day)
}

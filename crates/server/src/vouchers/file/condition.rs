//! What a store's export says of each code: whether it has been used, has expired or is switched off.

use super::dates;
use super::header::{columns_of, plain};
use super::rows::Row;
use anyhow::bail;
use jiff::civil::Date;
use std::fmt;

const USE_HEADERS: &[&str] = &[
    "used",
    "isused",
    "uses",
    "timesused",
    "timesusedintotal",
    "usagecount",
    "usedcount",
    "numuses",
    "usedat",
    "usedby",
    "redeemed",
    "isredeemed",
    "usedon",
    "redeemedon",
    "timesredeemed",
    "redeemedat",
    "redemptions",
];
const EXPIRY_HEADERS: &[&str] = &[
    "expires",
    "expiresat",
    "expireson",
    "endson",
    "expiry",
    "expirydate",
    "expiration",
    "expirationdate",
    "dateexpires",
    "end",
    "ends",
    "endsat",
    "enddate",
    "validuntil",
    "validto",
    "redeemby",
];
const ACTIVE_HEADERS: &[&str] = &["active", "isactive", "enabled", "valid"];
const STATUS_HEADERS: &[&str] = &["status", "poststatus", "state", "couponstatus"];

const YES: &[&str] = &[
    "yes",
    "y",
    "true",
    "x",
    "oui",
    "vrai",
    "sí",
    "si",
    "verdadero",
    "sim",
    "verdadeiro",
    "ja",
    "wahr",
    "ya",
];
const NO: &[&str] = &["no", "n", "false", "non", "faux", "falso", "não", "nein", "falsch", "tidak"];
const NOTHING: &[&str] = &["never", "none", "na", "null", "00000000", "00000000000000"];
const GOOD_STATUSES: &[&str] = &[
    "active",
    "publish",
    "published",
    "enabled",
    "unused",
    "new",
    "available",
    "valid",
    "scheduled",
];
const USED_STATUSES: &[&str] = &["used", "redeemed", "depleted", "claimed", "issued", "sold"];
const OFF_STATUSES: &[&str] = &[
    "inactive",
    "disabled",
    "deactivated",
    "draft",
    "pending",
    "trash",
    "archived",
    "deleted",
    "void",
    "cancelled",
    "canceled",
    "invalid",
    "revoked",
];

/// Why a code is not fit to sell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unfit {
    Used,
    Expired,
    Inactive,
}

impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Used => "used",
            Self::Expired => "expired",
            Self::Inactive => "not active",
        })
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Uses,
    Expiry,
    Active,
    Status,
}

enum Verdict {
    Fit,
    Unfit(Unfit),
    Unknown,
}

/// The columns of a header that tell of a code's condition.
pub struct Conditions {
    columns: Vec<(Kind, usize)>,
    today: Date,
}

#[derive(Default)]
pub struct Condition {
    pub unfit: Option<Unfit>,
    /// A column that says something which we do not understand.
    pub unknown_column: Option<usize>,
}

impl Conditions {
    pub fn under(header: &Row, today: Date) -> Self {
        let kinds = [
            (Kind::Uses, USE_HEADERS),
            (Kind::Expiry, EXPIRY_HEADERS),
            (Kind::Status, STATUS_HEADERS),
            (Kind::Active, ACTIVE_HEADERS),
        ];
        let columns = kinds
            .into_iter()
            .flat_map(|(kind, names)| columns_of(header, names).map(move |column| (kind, column)));
        Self { columns: columns.collect(), today }
    }

    pub fn of(&self, row: &Row) -> anyhow::Result<Condition> {
        let mut condition = Condition::default();
        for &(kind, column) in &self.columns {
            match self.judge(kind, row.cell(column))? {
                Verdict::Fit => {}
                Verdict::Unfit(unfit) => {
                    return Ok(Condition { unfit: Some(unfit), unknown_column: None });
                }
                Verdict::Unknown => condition.unknown_column = Some(column),
            }
        }
        Ok(condition)
    }

    fn judge(&self, kind: Kind, cell: &str) -> anyhow::Result<Verdict> {
        let word = match cell {
            "✓" | "✔" | "✔️" | "✅" | "☑" => "yes".into(),
            "✗" | "✘" | "❌" | "☐" => "no".into(),
            "" | "-" | "–" | "—" => "none".into(),
            _ => plain(cell),
        };
        let is = |words: &[&str]| words.contains(&word.as_str());
        // A count may be written `0.0`, or with its limit, as `0 / 5`.
        let count =
            cell.split(['/', ' ', '.', ',']).next().and_then(|count| count.parse::<u64>().ok());
        let (is_yes, is_no) =
            (is(YES) || count.is_some_and(|count| count > 0), is(NO) || count == Some(0));
        Ok(match kind {
            _ if is(NOTHING) => Verdict::Fit,
            Kind::Uses if is_no => Verdict::Fit,
            Kind::Uses if is_yes || cell.contains('@') || !dates::readings(cell).is_empty() => {
                Verdict::Unfit(Unfit::Used)
            }
            Kind::Active | Kind::Status if is_yes || is(GOOD_STATUSES) => Verdict::Fit,
            Kind::Active | Kind::Status if is_no || is(OFF_STATUSES) => {
                Verdict::Unfit(Unfit::Inactive)
            }
            Kind::Status if is(USED_STATUSES) => Verdict::Unfit(Unfit::Used),
            Kind::Status if is(&["expired", "ended"]) => Verdict::Unfit(Unfit::Expired),
            Kind::Expiry => return self.judge_expiry(cell),
            _ => Verdict::Unknown,
        })
    }

    fn judge_expiry(&self, cell: &str) -> anyhow::Result<Verdict> {
        let readings = dates::readings(cell);
        let past = readings.iter().filter(|&&date| date < self.today).count();
        Ok(match past {
            _ if readings.is_empty() => Verdict::Unknown,
            0 => Verdict::Fit,
            _ if past == readings.len() => Verdict::Unfit(Unfit::Expired),
            _ => bail!(
                "whether `{cell}` is past depends on whether the day or the month comes first: \
                 write the dates as 2027-03-31"
            ),
        })
    }
}

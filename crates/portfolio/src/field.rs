//! What a column can be taken for, and how it is recognised.

use crate::account::Segment;
use crate::date;
use crate::health::Score;
use crate::money::{Amount, number};
use crate::words::{find, has, plain, yes_or_no};

pub(crate) const MONTHLY: &str = "mrr|monthly|month|mo|mensuel|mensual|mensal|monatlich|bulanan";
pub(crate) const YEARLY: &str =
    "arr|acv|annual|annually|yearly|year|yr|annuel|anual|jahrlich|tahunan";
pub(crate) const ENDED: &str =
    "canceled|cancelled|churned|ended|expired|inactive|lost|former|terminated|unpaid";
pub(crate) const TRIAL: &str = "trial|trialing|trialling|prospect|lead|incomplete|prospecting|qualification|qualified|\
    needs analysis|proposition|decision|perception|proposal|negotiation|scheduled|contract sent";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Revenue,
    /// A date that is past stands for its anniversary, so a start date will do.
    Renewal,
    Health,
    LastContact,
    Segment,
    /// Tells customers of one name apart, and stands in for a name that is missing.
    Id,
    /// A date, or a yes or no.
    Ended,
    Trial,
    Status,
    /// How often the row's amount is paid.
    Interval,
    /// What the row's amount is multiplied by.
    Quantity,
    Currency,
    /// How many intervals one payment is for.
    IntervalCount,
}

impl Field {
    pub const ALL: [Self; 14] = [
        Self::Name,
        Self::Revenue,
        Self::Renewal,
        Self::Health,
        Self::LastContact,
        Self::Segment,
        Self::Id,
        Self::Ended,
        Self::Trial,
        Self::Status,
        Self::Interval,
        Self::Quantity,
        Self::Currency,
        Self::IntervalCount,
    ];

    /// Lower is better. `None` if `header` does not name it.
    pub(crate) fn rank(self, header: &str) -> Option<usize> {
        let (header, (names, exceptions)) = (plain(header), self.headers());
        find(&header, names).filter(|_| find(&header, exceptions).is_none())
    }

    /// The phrases that name it, the surest first; and those that rule a header out.
    fn headers(self) -> (&'static str, &'static str) {
        match self {
            Self::Name => (
                "account name|company name|customer name|client name|=account|=company|=customer|=client|associated company|organization|organisation|business name|=name|\
                 customer description|entreprise|societe|empresa|cliente|kunde|firma|pelanggan|mteja|=nom|=nombre|=nome|=nama|=jina|deal name|opportunity name|\
                 customer email|customer id|account id|company id|account|company|customer|client|name",
                "owner|manager|csm|parent|type|domain|size|status|health|since|segment|tier|date|value|revenue|first|last|plan|product",
            ),
            Self::Revenue => (
                "arr|annual recurring|mrr|monthly recurring|acv|contract value|recurring|=amount|total revenue|=revenue|amount|revenue|chiffre|umsatz|ingresos|receita|pendapatan|mapato|\
                 montant|importe|valor|betrag|value|price|total spend|spend|fee|=total",
                "date|currency|id|growth|change|range",
            ),
            Self::Renewal => (
                "renewal|renews|renew|contract end|subscription end|term end|expiry|expires|expiration|renouvellement|echeance|renovacion|renovacao|vencimiento|vencimento|\
                 start|started|since|signup|signed|close date|period end|end date|=end|=ends|next",
                "trial|period start|contact|contacted|activity|touch|days since|auto|owner|amount|value|arr|mrr|probability",
            ),
            Self::Health => (
                "health|sante|salud|saude|kesehatan|afya|rag|risk|=score|=status|colour|color|score",
                "date|lead|credit",
            ),
            Self::LastContact => (
                "last contact|last contacted|since contact|last touch|last activity|last meeting|last engagement|last seen|dernier contact|ultimo contacto|ultimo contato|contacted",
                "owner",
            ),
            Self::Segment => ("segment|segmento|segmen|tier|size|plan|type|category", "id"),
            Self::Id => (
                "customer id|account id|company id|client id|customer number|account number",
                "parent|owner",
            ),
            Self::Ended => (
                "ended|churn date|churned|churn flag|end date|=end|canceled|cancelled|cancellation date",
                "trial|period|contract|reason",
            ),
            Self::Trial => ("is trial|=trial|on trial|in trial", "start|end|date"),
            Self::Status => (
                "=status|subscription status|account status|customer status|stage|=state|=type",
                "health",
            ),
            Self::Interval => (
                "interval|billing period|billing cycle|billing frequency|=frequency|=period",
                "count",
            ),
            Self::IntervalCount => ("interval count", ""),
            Self::Quantity => ("=quantity|=qty", ""),
            Self::Currency => (
                "=currency|currency code|currency iso code|amount currency|revenue currency|=devise|=moneda|=moeda",
                "",
            ),
        }
    }

    /// Whether a cell that is not blank could belong to it.
    pub(crate) fn fits(self, cell: &str) -> bool {
        let is_date = || date::read(cell, true).is_some();
        match self {
            Self::Name | Self::Id => true,
            Self::Revenue => Amount::of(cell).and_then(|amount| amount.value(false)).is_some(),
            Self::Renewal | Self::LastContact => is_date() || number(cell).is_some(),
            Self::Health => Score::of(cell).is_some(),
            Self::Segment => Segment::of(cell).is_some(),
            Self::Ended => is_date() || yes_or_no(cell).is_some(),
            Self::Trial => yes_or_no(cell).is_some(),
            Self::Status => [ENDED, TRIAL, "active|customer|won|live|current|past due|paused"]
                .iter()
                .any(|words| has(cell, words)),
            Self::Interval => payments_a_year(cell).is_some(),
            Self::Quantity | Self::IntervalCount => number(cell).is_some(),
            Self::Currency => cell.chars().count() <= 3,
        }
    }
}

pub(crate) fn payments_a_year(cell: &str) -> Option<f64> {
    let intervals = [
        ("quarter|quarterly|3 months", 4.0),
        ("semi|half|6 months", 2.0),
        ("12 months", 1.0),
        (YEARLY, 1.0),
        (MONTHLY, 12.0),
        ("week|weekly", 52.0),
        ("day|daily", 365.0),
    ];
    let words = plain(cell);
    intervals.into_iter().find_map(|(names, payments)| find(&words, names).map(|_| payments))
}

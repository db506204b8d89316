use crate::words::{find, plain};
use arcade_rules::daily::Date;
use arcade_rules::renewals::{Health, Kind, OwnCustomer};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// One customer, with all of its rows added up. A kept portfolio stores these.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub name: String,
    /// In hundredths of the file's unit.
    pub revenue: u64,
    pub renewal: Option<Date>,
    /// In hundredths of ten points.
    pub health: Option<u32>,
    pub last_contact: Option<Date>,
    pub segment: Option<Segment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Segment {
    Large,
    Middle,
    Small,
}

impl Segment {
    pub(crate) fn of(cell: &str) -> Option<Self> {
        let names = [
            (
                Self::Middle,
                "mid|midmarket|medium|mm|commercial|traditional|standard|pro|professional|tier 2|silver|=b|=2",
            ),
            (
                Self::Large,
                "enterprise|ent|strategic|large|key|corporate|premium|tier 1|gold|platinum|=a|=1",
            ),
            (
                Self::Small,
                "smb|sme|small|startup|start up|starter|basic|self serve|tier 3|bronze|=c|=3",
            ),
        ];
        let words = plain(cell);
        names.into_iter().find_map(|(segment, names)| find(&words, names).map(|_| segment))
    }
}

impl Account {
    pub fn to_customer(&self, today: Date) -> OwnCustomer {
        let renewal = self.renewal.map(|date| crate::date::next_anniversary(date, today));
        OwnCustomer {
            name: self.name.clone(),
            revenue: self.revenue,
            health: self.health.map(Health::new),
            days_to_renewal: renewal.map(|date| date.number() - today.number()),
            days_since_contact: self
                .last_contact
                .map(|date| today.number().saturating_sub(date.number())),
            kind: self.segment.map(|segment| match segment {
                Segment::Large => Kind::Enterprise,
                Segment::Middle => Kind::Traditional,
                Segment::Small => Kind::StartUp,
            }),
        }
    }

    /// Takes in another of the customer's subscriptions.
    pub(crate) fn add(&mut self, other: Self) {
        self.revenue = self.revenue.saturating_add(other.revenue);
        self.renewal = self.renewal.into_iter().chain(other.renewal).min();
        self.health = self.health.into_iter().chain(other.health).min();
        self.last_contact = self.last_contact.max(other.last_contact);
        self.segment = self.segment.or(other.segment);
    }
}

/// Who comes first for a place on the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Largest,
    NextToRenew,
    /// The least healthy, and then the longest out of touch.
    MostAtRisk,
}

impl Order {
    /// Whether the accounts say anything that it could go by.
    pub fn applies_to(self, accounts: &[Account]) -> bool {
        accounts.iter().any(|account| self.key(account) != (u32::MAX, u32::MAX))
    }

    /// The places in `accounts` of the first `count`. Among equals, the larger comes first.
    pub fn first(self, accounts: &[Account], count: usize) -> Vec<usize> {
        let mut places: Vec<usize> = (0..accounts.len()).collect();
        places.sort_unstable_by_key(|&place| {
            (self.key(&accounts[place]), Reverse(accounts[place].revenue), place)
        });
        places.truncate(count);
        places
    }

    fn key(self, account: &Account) -> (u32, u32) {
        let day = |date: Option<Date>| date.map_or(u32::MAX, Date::number);
        match self {
            Self::Largest => (0, 0),
            Self::NextToRenew => (day(account.renewal), u32::MAX),
            Self::MostAtRisk => (account.health.unwrap_or(u32::MAX), day(account.last_contact)),
        }
    }
}

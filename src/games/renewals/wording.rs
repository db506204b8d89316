//! Customers and events in the player's words.

use super::model::Remark;
use crate::platform::text::{count, fill, number, text};
use arcade_rules::renewals::{Action, Customer, Event, Health, Item, Kind, Mind, Need, Round};

/// The catalogue's `renewals.<group>.<index>`. Indexes follow the order of the rules' enums.
pub fn listed(group: &str, index: usize) -> String {
    text(&format!("renewals.{group}.{index}"))
}

pub fn firm(customer: &Customer) -> String {
    listed("firm", customer.firm as usize)
}

pub fn item(item: Item) -> String {
    listed(if item.action == Action::FixBug { "bug" } else { "feature" }, item.name as usize)
}

/// Hundredths of health, to one decimal place. Rounding down keeps a red 3.49 from reading 3.5.
pub fn tenths(hundredths: u32) -> String {
    number(f64::from(hundredths / 10) / 10.0)
}

pub fn gain(hundredths: u32) -> String {
    ["+", &number(f64::from(hundredths) / 100.0)].concat()
}

pub fn health(health: Health) -> String {
    let band = listed("band", health.band() as usize);
    fill("renewals.health", &[("band", &band), ("health", &tenths(health.hundredths()))])
}

pub fn need(round: &Round, need: Need) -> String {
    match need.item().map(|place| round.backlog()[place]) {
        Some(wanted) => fill(
            if wanted.action == Action::FixBug {
                "renewals.need.bug"
            } else {
                "renewals.need.feature"
            },
            &[("item", &item(wanted))],
        ),
        None => listed("need", need as usize),
    }
}

pub fn mind(round: &Round, customer: &Customer) -> Option<String> {
    match customer.mind() {
        Mind::Content => None,
        Mind::Hidden => Some(text("renewals.need.hidden")),
        Mind::Known(known) => Some(need(round, known)),
    }
}

pub fn message(customer: &Customer) -> Option<String> {
    let keys = ["renewals.message.ticket", "renewals.message.email"];
    customer.message.map(|open| count(keys[open.topic as usize], open.days_left))
}

pub fn work(customer: &Customer) -> Option<String> {
    customer.work.map(|work| under_way(&listed("action", work.action as usize), work.days_left))
}

pub fn under_way(what: &str, days: u32) -> String {
    fill("renewals.work", &[("what", what), ("days", &count("renewals.days", days))])
}

/// All that the chart shows of a customer, the most pressing first.
pub fn describe(round: &Round, customer: &Customer) -> String {
    let facts = [
        Some(firm(customer)),
        Some(health(customer.health)),
        Some(count("renewals.silent_for", customer.days_since_contact)),
        Some(count("renewals.renews_in", customer.days_to_renewal)),
        Some(count("renewals.pays", customer.value)),
        (customer.kind == Kind::Restless).then(|| listed("kind", customer.kind as usize)),
        (customer.margin() < 0).then(|| text("renewals.loss_maker")),
        mind(round, customer),
        message(customer),
        work(customer),
    ];
    join(&facts, ". ")
}

pub fn join(parts: &[Option<String>], separator: &str) -> String {
    let mut joined = String::new();
    for part in parts.iter().flatten() {
        joined.push_str(if joined.is_empty() { "" } else { separator });
        joined.push_str(part);
    }
    joined
}

pub fn remark(round: &Round, remark: &Remark) -> String {
    match *remark {
        Remark::Chosen(ref customer) => describe(round, customer),
        Remark::CheckedIn(customer) => tell(round, "checked_in", customer, ""),
        Remark::Sinking(customer) => tell(round, "sinking", customer, ""),
    }
}

pub fn headline(round: &Round, event: Event) -> String {
    let (key, customer, detail) = match event {
        Event::Boosted { customer, gain: amount } => ("served", customer, gain(amount)),
        Event::Renewed { customer, growth: 0 } => ("renewed", customer, String::new()),
        Event::Renewed { customer, growth } => ("grew", customer, number(growth)),
        Event::Left { customer, reason } => ("left", customer, listed("reason", reason as usize)),
        Event::Referred { customer, by } => ("referred", by, firm(&round.customers()[customer])),
        Event::Started { customer, action } => {
            ("started", customer, listed("action", action as usize))
        }
        Event::Served { customer, gain: amount, met_need, .. } => {
            (if met_need { "need_met" } else { "served" }, customer, gain(amount))
        }
        Event::Shipped(shipped) => ("shipped", 0, item(shipped)),
        Event::Troubled { customer } => ("troubled", customer, String::new()),
        Event::Revealed { customer, need: known } => ("revealed", customer, need(round, known)),
        Event::Wrote { customer, topic } => {
            (["ticket", "email"][topic as usize], customer, String::new())
        }
        Event::Soured { customer, loss, .. } => ("soured", customer, tenths(loss)),
        Event::Refilled => ("refilled", 0, String::new()),
        Event::Contacted { .. } | Event::Floated { .. } | Event::Ended(_) => return String::new(),
    };
    tell(round, key, customer, &detail)
}

fn tell(round: &Round, key: &str, customer: usize, detail: &str) -> String {
    let name = round.customers().get(customer).map(firm).unwrap_or_default();
    fill(&["renewals.news.", key].concat(), &[("firm", &name), ("detail", detail)])
}

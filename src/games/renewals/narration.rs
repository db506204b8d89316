//! Customers and events in the player's words.

use super::money::{money, money_phrase};
use super::news::News;
use crate::platform::text::Text;
use arcade_rules::renewals::{
    Action, Customer, Event, Health, Item, Kind, Mind, Need, Outcome, Round,
};
use std::rc::Rc;

/// What only a screen reader is told.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// As it was when it was chosen, so that it is read out once.
    Chosen(Rc<Customer>),
    CheckedIn(usize),
    Sinking(usize),
}

/// The catalogue's `renewals.<group>.<index>`. Indexes follow the order of the rules' enums.
pub fn indexed(text: &Text, group: &str, index: usize) -> String {
    text.get(&format!("renewals.{group}.{index}"))
}

pub fn ending(text: &Text, round: &Round) -> String {
    let has_survived = round.outcome() == Some(Outcome::Survived);
    text.get(if has_survived { "renewals.over.survived" } else { "renewals.over.all_gone" })
}

pub fn firm(text: &Text, round: &Round, firm: u32) -> String {
    round.own_name(firm).map_or_else(|| indexed(text, "firm", firm as usize), Into::into)
}

/// The name of the customer in that place.
pub fn name(text: &Text, round: &Round, index: usize) -> String {
    round.customers().get(index).map(|one| firm(text, round, one.firm)).unwrap_or_default()
}

pub fn item(text: &Text, item: Item) -> String {
    indexed(text, if item.action == Action::FixBug { "bug" } else { "feature" }, item.name as usize)
}

/// Hundredths of health, to one decimal place. Rounding down keeps a red 3.49 from reading 3.5.
pub fn tenths(text: &Text, hundredths: u32) -> String {
    text.number(f64::from(hundredths / 10) / 10.0)
}

pub fn gain(text: &Text, hundredths: u32) -> String {
    format!("+{}", text.number(f64::from(hundredths) / 100.0))
}

pub fn health(text: &Text, health: Health) -> String {
    let band = indexed(text, "band", health.band() as usize);
    text.fill("renewals.health", &[("band", &band), ("health", &tenths(text, health.hundredths()))])
}

fn need(text: &Text, round: &Round, need: Need) -> String {
    match need.item().map(|place| round.backlog()[place]) {
        Some(wanted) => text.fill(
            if wanted.action == Action::FixBug {
                "renewals.need.bug"
            } else {
                "renewals.need.feature"
            },
            &[("item", &item(text, wanted))],
        ),
        None => indexed(text, "need", need as usize),
    }
}

pub fn mind(text: &Text, round: &Round, customer: &Customer) -> Option<String> {
    match customer.mind() {
        Mind::Content => None,
        Mind::Hidden => Some(text.get("renewals.need.hidden")),
        Mind::Known(known) => Some(need(text, round, known)),
    }
}

pub fn message(text: &Text, customer: &Customer) -> Option<String> {
    let keys = ["renewals.message.ticket", "renewals.message.email"];
    customer.message.map(|open| text.count(keys[open.topic as usize], open.days_left))
}

pub fn work(text: &Text, customer: &Customer) -> Option<String> {
    customer
        .work
        .map(|work| under_way(text, &indexed(text, "action", work.action as usize), work.days_left))
}

fn under_way(text: &Text, what: &str, days: u32) -> String {
    text.fill("renewals.work", &[("what", what), ("days", &text.count("renewals.days", days))])
}

/// All that the chart shows of a customer, the most pressing first.
pub fn describe(text: &Text, round: &Round, customer: &Customer) -> String {
    let facts = [
        Some(firm(text, round, customer.firm)),
        Some(health(text, customer.health)),
        Some(text.count("renewals.silent_for", customer.days_since_contact)),
        Some(text.count("renewals.renews_in", customer.days_to_renewal)),
        Some(money_phrase(
            text,
            round,
            customer,
            customer.value,
            ["renewals.pays", "renewals.own.pays"],
        )),
        (customer.kind == Kind::Restless).then(|| indexed(text, "kind", customer.kind as usize)),
        (customer.margin() < 0).then(|| text.get("renewals.loss_maker")),
        mind(text, round, customer),
        message(text, customer),
        work(text, customer),
    ];
    join(&facts, ". ")
}

pub fn join(phrases: &[Option<String>], separator: &str) -> String {
    phrases.iter().flatten().map(String::as_str).collect::<Vec<_>>().join(separator)
}

pub fn remark(text: &Text, round: &Round, remark: &Remark) -> String {
    match *remark {
        Remark::Chosen(ref customer) => describe(text, round, customer),
        Remark::CheckedIn(customer) => tell(text, round, "checked_in", customer, ""),
        Remark::Sinking(customer) => tell(text, round, "sinking", customer, ""),
    }
}

pub fn headline(text: &Text, round: &Round, news: &News) -> String {
    let (key, customer, detail) = match news.event {
        Event::Boosted { customer, gain: amount } => ("served", customer, gain(text, amount)),
        Event::Renewed { customer, growth: 0 } => ("renewed", customer, String::new()),
        Event::Renewed { customer, growth } => (
            "grew",
            customer,
            money(text, round, round.money(&round.customers()[customer], growth)),
        ),
        Event::Left { customer, reason } => {
            ("left", customer, indexed(text, "reason", reason as usize))
        }
        Event::Referred { customer, by } => ("referred", by, name(text, round, customer)),
        Event::Started { customer, action } => {
            ("started", customer, indexed(text, "action", action as usize))
        }
        Event::Served { customer, gain: amount, met_need, .. } => {
            (if met_need { "need_met" } else { "served" }, customer, gain(text, amount))
        }
        Event::Shipped(shipped) if !news.helped.is_empty() => {
            let names: Vec<_> =
                news.helped.iter().map(|&index| Some(name(text, round, index))).collect();
            return text.fill(
                "renewals.news.helped",
                &[("detail", &item(text, shipped)), ("firms", &join(&names, ", "))],
            );
        }
        Event::Shipped(shipped) => ("shipped", 0, item(text, shipped)),
        Event::Troubled { customer } => ("troubled", customer, String::new()),
        Event::Revealed { customer, need: known } => {
            ("revealed", customer, need(text, round, known))
        }
        Event::Wrote { customer, topic } => {
            (["ticket", "email"][topic as usize], customer, String::new())
        }
        Event::Soured { customer, loss, .. } => ("soured", customer, tenths(text, loss)),
        Event::Refilled => ("refilled", 0, String::new()),
        Event::Contacted { .. } | Event::Floated { .. } | Event::Ended(_) => return String::new(),
    };
    tell(text, round, key, customer, &detail)
}

fn tell(text: &Text, round: &Round, key: &str, customer: usize, detail: &str) -> String {
    text.fill(
        &format!("renewals.news.{key}"),
        &[("firm", &name(text, round, customer)), ("detail", detail)],
    )
}

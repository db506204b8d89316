//! The parts of an offer or a voucher, wherever it is listed.

use crate::components::Icon;
use crate::platform::text::Text;
use arcade_protocol::shop::{Offer, Voucher};
use arcade_rules::trail::Day;
use yew::prelude::*;

pub const TICKET: Icon = Icon("M3 6h18v4a2 2 0 0 0 0 4v4H3v-4a2 2 0 0 0 0-4zM14 10v.01M14 14v.01");
const PERCENT: Icon = Icon("M18 5L6 19M7 5.5a1.5 1.5 0 1 0 .01 0M17 15.5a1.5 1.5 0 1 0 .01 0");
const VAN: Icon = Icon("M2 6h12v10H2zM14 9h5l3 4v3h-8M7 17v2M18 17v2");

pub fn emblem(offer: &Offer) -> Html {
    let (class, icon) = match offer.kind.as_str() {
        "discount" => ("emblem discount", PERCENT),
        "free_delivery" => ("emblem delivery", VAN),
        _ => ("emblem", TICKET),
    };
    html! { <span {class}>{icon.view()}</span> }
}

/// Its title, terms and expiry.
pub fn about(text: &Text, offer: &Offer) -> Html {
    html! {
        <>
            <b>{&offer.title}</b>
            <small>{&offer.terms}</small>
            {dated(text, "trail.offers.expires", &offer.expires)}
        </>
    }
}

/// An offer's status or an order's refusal, in words. A newer server may have codes of its own.
pub fn reason(text: &Text, code: &str) -> String {
    let key = format!("trail.offers.status.{code}");
    text.get(if text.has(&key) { &key } else { "trail.offers.status.offer_ended" })
}

pub fn dated(text: &Text, key: &str, date: &str) -> Html {
    html! {
        if !date.is_empty() {
            <small>{text.fill(key, &[("date", &text.date(date))])}</small>
        }
    }
}

/// Whether its last day is past.
pub fn is_expired(voucher: &Voucher, today: Day) -> bool {
    // With no date it is not a number, and so never less.
    js_sys::Date::parse(&voucher.expires) / 86_400_000.0 < f64::from(today.0)
}

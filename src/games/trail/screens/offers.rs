//! The operator's offers, and the question before one is bought.

use super::{Action, Dialog, Model, pieces, prompts, wallet};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::icon::Icon;
use crate::components::markup::{div, element, when, words};
use crate::components::modal::modal;
use crate::games::trail::ledger::Deed;
use crate::games::trail::shop::ShopAction;
use crate::platform::text::{fill, language, text};
use crate::platform::{account, js};
use arcade_protocol::shop::{OPEN, Offer};
use std::rc::Rc;
use yew::Html;

pub const TICKET: Icon = Icon("M3 6h18v4a2 2 0 0 0 0 4v4H3v-4a2 2 0 0 0 0-4zM14 10v.01M14 14v.01");
const PERCENT: Icon = Icon("M18 5L6 19M7 5.5a1.5 1.5 0 1 0 .01 0M17 15.5a1.5 1.5 0 1 0 .01 0");
const VAN: Icon = Icon("M2 6h12v10H2zM14 9h5l3 4v3h-8M7 17v2M18 17v2");

pub fn dialog(model: &Model, shell: &Shell<Action>) -> Html {
    let offers = &model.save.purse.offers;
    let entries = offers.iter().map(|offer| entry(offer, model, shell)).collect();
    let body = vec![
        pieces::balance(model, shell),
        wallet::status(model),
        when(account::player().is_none(), || {
            div("stack", vec![words("p", "", text("trail.offers.sign_in")), wallet::sign_in()])
        }),
        when(account::player().is_some() && offers.is_empty(), || {
            words("p", "", text("trail.offers.none"))
        }),
        element("ul", "entries", entries),
        when(model.shop.guest.is_some(), || {
            let ask = shell.on(Action::Open(Dialog::Carry));
            Button::new(Look::Plain, "trail.carry.title", ask).test_id("guest-wins").view()
        }),
    ];
    modal("offers", text("trail.offers"), Some(shell.on(Action::Close)), body)
}

fn entry(offer: &Offer, model: &Model, shell: &Shell<Action>) -> Html {
    let can_order =
        offer.status == OPEN && model.shop.account.is_some() && !model.save.purse.is_full();
    let pick = can_order.then(|| shell.on(Action::Shop(ShopAction::Pick(Rc::new(offer.clone())))));
    let mut lines = about(offer);
    lines.push(dated("trail.offers.ends", &offer.ends));
    let class = if offer.status == OPEN { "in-stock" } else { "warning" };
    lines.push(words("small", class, reason(&offer.status)));
    pieces::entry(emblem(offer), lines, pieces::price(&offer.title, offer.price.0, "redeem", pick))
}

pub fn confirm(offer: &Rc<Offer>, model: &Model, shell: &Shell<Action>) -> Html {
    let summary = vec![div("hero", vec![emblem(offer)]), div("terms", about(offer))];
    let choice = prompts::pay(offer.price.0, Deed::Redeem(offer.clone()), model, shell);
    let body = vec![div("halves", vec![div("stack", summary), choice])];
    modal("order", text("trail.offers.confirm"), Some(shell.on(Action::Close)), body)
}

pub fn emblem(offer: &Offer) -> Html {
    let (class, icon) = match offer.kind.as_str() {
        "discount" => ("emblem discount", PERCENT),
        "free_delivery" => ("emblem delivery", VAN),
        _ => ("emblem", TICKET),
    };
    element("span", class, vec![icon.view()])
}

/// Its title, terms and expiry.
pub fn about(offer: &Offer) -> Vec<Html> {
    vec![
        words("b", "", offer.title.clone()),
        words("small", "", offer.terms.clone()),
        dated("trail.offers.expires", &offer.expires),
    ]
}

/// An offer's status or an order's refusal, in words. A newer server may have codes of its own.
pub fn reason(code: &str) -> String {
    let key = ["trail.offers.status.", code].concat();
    Some(text(&key))
        .filter(|found| *found != key)
        .unwrap_or_else(|| text("trail.offers.status.offer_ended"))
}

fn dated(key: &str, date: &str) -> Html {
    when(!date.is_empty(), || words("small", "", fill(key, &[("date", &local_date(date))])))
}

/// `2027-03-31` as the page's language writes it. Such a date is read as UTC, so it is written so.
fn local_date(date: &str) -> String {
    let style = js::object(&[
        ("day", "numeric".into()),
        ("month", "short".into()),
        ("year", "numeric".into()),
        ("timeZone", "UTC".into()),
    ]);
    js_sys::Date::new(&date.into()).to_locale_date_string(&language(), &style).into()
}

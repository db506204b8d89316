//! The operator's offers.

use super::list::{Balance, ListDialog, price};
use super::wallet::{SignInButton, SyncStatus};
use crate::components::{Button, Icon};
use crate::games::trail::save::Pending;
use crate::games::trail::state::{Action, Dialog, Model};
use crate::platform::text::Text;
use crate::shell::context::{use_player, use_text};
use crate::shell::dispatch::use_dispatch;
use arcade_protocol::shop::{OPEN, Offer};
use std::rc::Rc;
use yew::prelude::*;

pub const TICKET: Icon = Icon("M3 6h18v4a2 2 0 0 0 0 4v4H3v-4a2 2 0 0 0 0-4zM14 10v.01M14 14v.01");
const PERCENT: Icon = Icon("M18 5L6 19M7 5.5a1.5 1.5 0 1 0 .01 0M17 15.5a1.5 1.5 0 1 0 .01 0");
const VAN: Icon = Icon("M2 6h12v10H2zM14 9h5l3 4v3h-8M7 17v2M18 17v2");

#[derive(PartialEq, Properties)]
pub struct OffersProps {
    pub outbox: Rc<Pending>,
    pub balance: Balance,
    pub has_account: bool,
    pub needs_sign_in: bool,
    pub has_guest_wins: bool,
}

#[component]
pub fn Offers(props: &OffersProps) -> Html {
    let (text, player, dispatch) = (use_text(), use_player(), use_dispatch::<Model>());
    let account = &props.outbox.account;
    let entry = |(key, offer): (usize, &Offer)| {
        let is_open = offer.status == OPEN;
        let can_order = is_open && props.has_account && !account.is_full();
        let onclick =
            can_order.then(|| dispatch.on(Action::Open(Dialog::Order(Rc::new(offer.clone())))));
        html! {
            <li {key} class="entry">
                {emblem(offer)}
                <div class="about">
                    {about(&text, offer)}
                    {dated(&text, "trail.offers.ends", &offer.ends)}
                    <small class={if is_open { "in-stock" } else { "warning" }}>{reason(&text, &offer.status)}</small>
                </div>
                {price(&text, &offer.title, offer.price.0, "redeem", onclick)}
            </li>
        }
    };
    html! {
        <ListDialog test_id="offers" title="trail.offers" balance={props.balance}>
            <SyncStatus outbox={props.outbox.clone()} needs_sign_in={props.needs_sign_in} />
            if player.is_none() {
                <div class="stack"><p>{text.get("trail.offers.sign_in")}</p><SignInButton /></div>
            } else if account.offers.is_empty() {
                <p>{text.get("trail.offers.none")}</p>
            }
            <ul class="entries">{for account.offers.iter().enumerate().map(entry)}</ul>
            if props.has_guest_wins {
                <Button label={text.get("trail.carry.title")} test_id="guest-wins" onclick={dispatch.on(Action::Open(Dialog::Carry))} />
            }
        </ListDialog>
    }
}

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

fn dated(text: &Text, key: &str, date: &str) -> Html {
    html! {
        if !date.is_empty() {
            <small>{text.fill(key, &[("date", &text.date(date))])}</small>
        }
    }
}

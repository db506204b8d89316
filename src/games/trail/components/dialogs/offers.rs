//! The operator's offers.

use super::list::{Balance, ListDialog, price};
use super::offer::{about, dated, emblem, reason};
use super::sync_status::SyncStatus;
use crate::components::SignInButton;
use crate::games::trail::save::Pending;
use crate::games::trail::state::{Action, Dialog, Model};
use crate::shell::context::{use_player, use_text};
use crate::shell::dispatch::use_dispatch;
use arcade_protocol::shop::{OPEN, Offer};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct OffersProps {
    pub outbox: Rc<Pending>,
    pub balance: Balance,
    pub has_account: bool,
    pub needs_sign_in: bool,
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
            if props.has_account {
                <SyncStatus outbox={props.outbox.clone()} needs_sign_in={props.needs_sign_in} />
            }
            if player.is_none() {
                <div class="stack"><p>{text.get("trail.offers.sign_in")}</p><SignInButton /></div>
            } else if account.offers.is_empty() {
                <p>{text.get("trail.offers.none")}</p>
            }
            <ul class="entries">{for account.offers.iter().enumerate().map(entry)}</ul>
        </ListDialog>
    }
}

//! The offer that the player is nearest to, which leads to the shop.

use super::offer::TICKET;
use crate::games::trail::state::{Action, Dialog, Model};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_protocol::shop::{OPEN, Offer};
use arcade_rules::trail::Diamonds;
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NearestOfferProps {
    offer: Offer,
    owned: Diamonds,
    is_on_map: bool,
    is_guest: bool,
}

/// Nothing, if no offer can be had.
pub fn nearest_offer(model: &Model, is_on_map: bool) -> Html {
    let owned = model.progress().diamonds();
    html! {
        if let Some(offer) = nearest(&model.account().offers, owned) {
            <NearestOffer offer={offer.clone()} {owned} {is_on_map} is_guest={model.setup.account.is_none()} />
        }
    }
}

/// The dearest that the player can pay for, or else the cheapest.
fn nearest(offers: &[Offer], owned: Diamonds) -> Option<&Offer> {
    let open = offers.iter().filter(|offer| offer.status == OPEN);
    open.min_by_key(|offer| (offer.price.0 > owned.0, offer.price.0.abs_diff(owned.0)))
}

#[component]
fn NearestOffer(props: &NearestOfferProps) -> Html {
    let &NearestOfferProps { ref offer, owned, is_on_map, is_guest } = props;
    let (text, onclick) =
        (use_text(), use_dispatch::<Model>().on(Action::Open(Dialog::Offers)).reform(drop));
    let (key, short) = match offer.price.0.saturating_sub(owned.0) {
        0 if is_guest => ("trail.nearest.guest", String::new()),
        0 => ("trail.nearest.ready", String::new()),
        short => ("trail.nearest.short", text.count("trail.nearest.diamonds", short)),
    };
    let percent = u64::from(owned.0.min(offer.price.0)) * 100 / u64::from(offer.price.0.max(1));
    html! {
        <button
            type="button"
            class={classes!("button", style(), is_on_map.then_some("offered"))}
            style={format!("--percent:{}%", percent as u32)}
            data-testid="nearest-offer"
            {onclick}
        >
            {TICKET.view()}
            <span>{text.fill(key, &[("more", &short), ("offer", &offer.title)])}</span>
        </button>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        &.button {
          min-height: var(--target);
          background: linear-gradient(90deg, var(--tint, #ffe27a) var(--percent), var(--card, #fff) 0);
          font-size: min(0.82rem, 1.1 * var(--u));
          text-align: left;
        }

        /* Between the trail and its main button. */
        &.offered {
          position: absolute;
          right: max(8px, 50% - 14 * var(--u) + 8px);
          bottom: calc(4.5 * var(--u) + max(8px, env(safe-area-inset-bottom)));
          left: max(8px, 50% - 14 * var(--u) + 8px);
          z-index: 2;
          max-height: calc(3 * var(--u));
          overflow: hidden;
        }

        @media (orientation: landscape) and (max-height: 500px) {
          &.offered {
            right: max(8px, env(safe-area-inset-right));
            left: auto;
            max-width: 38%;
          }
        }
        "#
    )
}

#[test]
fn the_nearest_is_the_best_that_can_be_had_or_else_the_cheapest() {
    let offer = |price, status: &str| Offer {
        price: Diamonds(price),
        status: status.into(),
        ..Offer::default()
    };
    let offers = [offer(60, OPEN), offer(10, "sold_out"), offer(30, OPEN), offer(120, OPEN)];
    let prices =
        [0, 30, 59, 119, 500].map(|owned| nearest(&offers, Diamonds(owned)).unwrap().price.0);
    assert_eq!((prices, nearest(&offers[1..2], Diamonds(99))), ([30, 30, 30, 60, 120], None));
}

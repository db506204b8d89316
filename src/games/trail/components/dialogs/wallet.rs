//! The codes that a player has bought, and the orders that wait or were refused.

use super::list::{Balance, ListDialog};
use super::offer;
use super::sync_status::SyncStatus;
use crate::components::{Button, Icon};
use crate::games::trail::save::Pending;
use crate::platform::clipboard;
use crate::shell::context::use_text;
use arcade_protocol::config::is_web_address;
use arcade_protocol::shop::{PendingDeed, UNCONFIRMED, Voucher};
use arcade_rules::trail::Day;
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

const COPY: Icon = Icon("M9 9h11v11H9zM15 5V4H4v11h1");

#[derive(PartialEq, Properties)]
pub struct WalletProps {
    pub outbox: Rc<Pending>,
    pub balance: Balance,
    pub needs_sign_in: bool,
    pub today: Day,
}

#[component]
pub fn Wallet(props: &WalletProps) -> Html {
    let (text, account) = (use_text(), &props.outbox.account);
    let copied = use_state(|| None);
    let orders: Vec<_> = account.pending().iter().filter(|deed| deed.is_order()).collect();
    let is_empty = orders.is_empty() && account.wallet.is_empty();
    let awaited = |order: &PendingDeed| {
        let offer = account.offers.iter().find(|offer| offer.id == order.offer);
        html! {
            <li key={order.key.clone()} class="entry">
                {offer.map(offer::emblem)}
                <div class="about">
                    <b>{offer.map(|offer| offer.title.clone())}</b>
                    <small>{text.get("trail.wallet.awaited")}</small>
                </div>
                <i class="spinner" />
            </li>
        }
    };
    // New codes come first, so each is numbered from the oldest.
    let cards = account.wallet.iter().rev().enumerate().rev().map(|(number, voucher)| {
        let (is_copied, copied) = (*copied == Some(number), copied.setter());
        html! {
            <VoucherCard
                key={number}
                voucher={voucher.clone()}
                is_expired={offer::is_expired(voucher, props.today)}
                {is_copied}
                on_copy={move |()| copied.set(Some(number))}
            />
        }
    });
    let refusal = |(key, (title, code)): (usize, &(String, String))| {
        let words = text.fill("trail.wallet.refused", &[("reason", &offer::reason(&text, code))]);
        html! { <p {key} class="warning" data-testid="refusal"><b>{title}</b><br />{words}</p> }
    };
    html! {
        <ListDialog test_id="wallet" title="trail.wallet" balance={props.balance} class={classes!(style())}>
            <SyncStatus outbox={props.outbox.clone()} needs_sign_in={props.needs_sign_in} />
            <div class="stack" role="status">{for props.outbox.refused_orders.iter().enumerate().map(refusal)}</div>
            if is_empty {
                <p>{text.get("trail.wallet.empty")}</p>
            }
            <ul class="entries">{for orders.into_iter().map(awaited).chain(cards)}</ul>
        </ListDialog>
    }
}

#[derive(PartialEq, Properties)]
struct VoucherCardProps {
    voucher: Voucher,
    is_expired: bool,
    is_copied: bool,
    on_copy: Callback<()>,
}

#[component]
fn VoucherCard(props: &VoucherCardProps) -> Html {
    let (text, code, voucher) = (use_text(), use_node_ref(), &props.voucher);
    let onclick = {
        let (code, on_copy) = (code.clone(), props.on_copy.clone());
        move |()| {
            if clipboard::copy(&code) {
                on_copy.emit(());
            }
        }
    };
    let (label, icon) = if props.is_copied {
        ("trail.wallet.copied", Icon::CHECK)
    } else {
        ("trail.wallet.copy", COPY)
    };
    if props.is_expired {
        return html! {
            <li class="voucher expired" data-testid="expired">
                <div class="entry">
                    {offer::emblem(voucher)}
                    <div class="about">
                        <b>{&voucher.title}</b>
                        <div class="warning">{offer::dated(&text, "trail.wallet.expired", &voucher.expires)}</div>
                        <s translate="no">{&voucher.code}</s>
                    </div>
                </div>
            </li>
        };
    }
    html! {
        <li class="voucher">
            <div class="entry">{offer::emblem(voucher)}<div class="about">{offer::about(&text, voucher)}</div></div>
            if voucher.status == UNCONFIRMED {
                <p class="warning" data-testid="unconfirmed">{text.get("trail.wallet.unconfirmed")}</p>
            }
            <code ref={code} class="code" translate="no">{&voucher.code}</code>
            <div class="pair">
                <Button label={text.get(label)} {icon} test_id="copy" {onclick} />
                if is_web_address(&voucher.store_url) {
                    <a class="button gold" href={voucher.store_url.clone()} target="_blank" rel="noopener">
                        {text.get("trail.wallet.store")}
                    </a>
                }
            </div>
        </li>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        .expired .emblem {
          filter: grayscale(1);
        }

        .expired s {
          overflow-wrap: anywhere;
        }

        .voucher > .entry.entry {
          padding: calc(0.2 * var(--u)) 0 0;
          border: 0;
        }

        .code {
          padding: calc(0.45 * var(--u)) calc(0.3 * var(--u));
          border: calc(0.15 * var(--u)) dashed var(--trim);
          border-radius: calc(0.6 * var(--u));
          background: var(--card, #fff);
          font:
            700 1.2rem ui-monospace,
            monospace;
          word-break: break-all;
          -webkit-user-select: text;
          user-select: text;
        }
        "#
    )
}

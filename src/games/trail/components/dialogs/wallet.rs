//! The codes that a player has bought, and whatever has yet to reach the server.

use super::list::{Balance, ListDialog};
use super::offer;
use crate::components::{Button, Icon, Look};
use crate::games::trail::components::pending::PendingButton;
use crate::games::trail::save::Pending;
use crate::games::trail::state::Model;
use crate::platform::clipboard;
use crate::shell::context::{use_services, use_text};
use crate::shell::dispatch::use_dispatch;
use crate::shell::outbox::Outbox;
use crate::shell::sign_in;
use crate::shell::state::Message;
use arcade_protocol::config::is_web_address;
use arcade_protocol::shop::{PendingDeed, Voucher};
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

const COPY: Icon = Icon("M9 9h11v11H9zM15 5V4H4v11h1");

#[derive(PartialEq, Properties)]
pub struct WalletProps {
    pub outbox: Rc<Pending>,
    pub balance: Balance,
    pub needs_sign_in: bool,
    /// The server's code for why the latest order was refused.
    pub refusal: Option<String>,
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
                {is_copied}
                on_copy={move |()| copied.set(Some(number))}
            />
        }
    });
    let refusal = props
        .refusal
        .as_ref()
        .map(|code| text.fill("trail.wallet.refused", &[("reason", &offer::reason(&text, code))]));
    html! {
        <ListDialog test_id="wallet" title="trail.wallet" balance={props.balance} class={classes!(style())}>
            <SyncStatus outbox={props.outbox.clone()} needs_sign_in={props.needs_sign_in} />
            <p class="warning" role="status">{refusal}</p>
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
    html! {
        <li class="voucher">
            <div class="entry">{offer::emblem(voucher)}<div class="about">{offer::about(&text, voucher)}</div></div>
            <code ref={code} class="code">{&voucher.code}</code>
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

#[derive(PartialEq, Properties)]
pub struct SyncStatusProps {
    pub outbox: Rc<Pending>,
    pub needs_sign_in: bool,
}

/// Says why deeds or diamonds are waiting, if any are.
#[component]
pub fn SyncStatus(props: &SyncStatusProps) -> Html {
    let (text, held) = (use_text(), props.outbox.account.diamonds_waiting.0);
    html! {
        <div class="stack">
            <PendingButton count={props.outbox.len()} />
            if props.needs_sign_in {
                <p class="warning">{text.get("trail.sign_in_again")}</p>
                <SignInButton />
            }
            if held > 0 {
                <small>{text.count("trail.held", held)}</small>
            }
        </div>
    }
}

/// Nothing, where the site offers no sign-in.
#[component]
pub fn SignInButton() -> Html {
    let (text, services) = (use_text(), use_services());
    let onclick = use_dispatch::<Model>().on_message(Message::SignIn);
    html! {
        if sign_in::is_offered(&services) {
            <Button look={Look::Main} label={text.get("account.sign_in")} test_id="sign-in" {onclick} />
        }
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        .voucher > .entry.entry {
          padding: calc(0.2 * var(--u)) 0 0;
          border: 0;
        }

        .code {
          padding: calc(0.45 * var(--u)) calc(0.3 * var(--u));
          border: calc(0.15 * var(--u)) dashed var(--trim);
          border-radius: calc(0.6 * var(--u));
          background: #fff;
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

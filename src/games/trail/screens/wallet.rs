//! The codes that a player has bought, and whatever has yet to reach the server.

use super::{Action, Model, offers, pieces};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::icon::Icon;
use crate::components::markup::{div, element, ornament, tag_with, when, words};
use crate::components::modal::modal;
use crate::games::trail::shop::ShopAction;
use crate::platform::signals::{self, Signal};
use crate::platform::text::{count, fill, text};
use crate::platform::{account, clipboard};
use arcade_protocol::config::is_web_address;
use arcade_protocol::shop::{PendingDeed, Voucher};
use yew::{Callback, Html};

pub const WALLET: Icon = Icon("M3 7h18v12H3zM3 7l13-3 1 3M16.5 13v.01");
const COPY: Icon = Icon("M9 9h11v11H9zM15 5V4H4v11h1");

pub fn dialog(model: &Model, shell: &Shell<Action>) -> Html {
    let (purse, mut cards) = (&model.save.purse, Vec::new());
    for pending in purse.pending() {
        if pending.is_order() {
            cards.push(awaited(pending, model));
        }
    }
    for (place, voucher) in (0..).zip(&purse.wallet) {
        cards.push(card(voucher, place, model, shell));
    }
    let refusal = model
        .shop
        .refusal
        .as_ref()
        .map(|code| fill("trail.wallet.refused", &[("reason", &offers::reason(code))]));
    let mut news = tag_with("p", "warning", refusal.map(Html::from).into_iter().collect());
    news.add_attribute("role", "status");
    let body = vec![
        pieces::balance(model, shell),
        status(model),
        news.into(),
        when(cards.is_empty(), || words("p", "", text("trail.wallet.empty"))),
        element("ul", "entries", cards),
    ];
    modal("wallet", text("trail.wallet"), Some(shell.on(Action::Close)), body)
}

fn awaited(order: &PendingDeed, model: &Model) -> Html {
    let offer = model.save.purse.offers.iter().find(|offer| offer.id == order.offer);
    let about = vec![
        words("b", "", offer.map(|offer| offer.title.clone()).unwrap_or_default()),
        words("small", "", text("trail.wallet.awaited")),
    ];
    pieces::entry(offer.map(offers::emblem).unwrap_or_default(), about, ornament("spinner"))
}

fn card(voucher: &Voucher, place: u32, model: &Model, shell: &Shell<Action>) -> Html {
    let copied = shell.on(Action::Shop(ShopAction::Copied(place)));
    let copy = Callback::from(move |()| {
        if clipboard::copy(".code", place).is_some() {
            copied.emit(());
        }
    });
    let (label, icon) = match model.shop.copied == Some(place) {
        true => ("trail.wallet.copied", Icon::CHECK),
        false => ("trail.wallet.copy", COPY),
    };
    let mut actions = vec![Button::new(Look::Plain, label, copy).icon(icon).test_id("copy").view()];
    if is_web_address(&voucher.store_url) {
        let mut link = tag_with("a", "button gold", vec![text("trail.wallet.store").into()]);
        link.add_attribute("href", voucher.store_url.clone());
        link.add_attribute("target", "_blank");
        link.add_attribute("rel", "noopener");
        actions.push(link.into());
    }
    let parts = vec![
        div("entry", vec![offers::emblem(voucher), div("about", offers::about(voucher))]),
        words("code", "code", voucher.code.clone()),
        div("pair", actions),
    ];
    element("li", "voucher", parts)
}

/// How many deeds wait, as a button that tries again.
pub fn pending(model: &Model) -> Html {
    let waiting = model.save.purse.pending().len() as u32;
    when(waiting > 0, || {
        let retry = Callback::from(|()| signals::send(&Signal::WorthRetrying));
        let button = Button::labelled(Look::Plain, count("trail.pending", waiting), Some(retry));
        div("unsent", vec![button.icon(Icon::AGAIN).test_id("pending").view()])
    })
}

/// Says why deeds or diamonds are waiting, if any are.
pub fn status(model: &Model) -> Html {
    let held = model.save.purse.diamonds_waiting.0;
    let lines = vec![
        pending(model),
        when(model.shop.needs_sign_in, || words("p", "warning", text("trail.sign_in_again"))),
        when(model.shop.needs_sign_in, sign_in),
        when(held > 0, || words("small", "", count("trail.held", held))),
    ];
    div("stack", lines)
}

pub fn sign_in() -> Html {
    when(account::offers_sign_in(), || {
        let sign_in = Callback::from(|()| account::sign_in().unwrap_or_default());
        Button::new(Look::Main, "account.sign_in", sign_in).test_id("sign-in").view()
    })
}

//! The demo's pages.

use super::HOME;
use super::causes;
use super::markup::template;
use super::store::{self, Bill};
use crate::PlayerId;
use crate::markup::Markup;
use arcade_protocol::giving::Cause;
use arcade_rules::Coins;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};

/// All that a host page has to allow for the embed.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; \
                      form-action 'self'; frame-ancestors 'self'";

/// What a signed-in visitor sees of their own.
pub struct Wallet {
    pub player: PlayerId,
    pub balance: Coins,
}

pub fn home(wallet: Option<Wallet>, causes: &[Cause]) -> Response {
    let account = match wallet {
        None => sign_in_form(HOME, ""),
        Some(Wallet { player, balance }) => {
            template!("wallet", name = player.as_str(), balance = balance)
        }
    };
    let causes = Markup(causes.iter().map(|cause| card(cause).0).collect());
    respond("Play, collect, give", template!("home", account = account, causes = causes))
}

pub fn store(player: Option<&PlayerId>, bill: &Bill) -> Response {
    let money = |cents: u32| Markup(format!("${}.{:02}", cents / 100, cents % 100));
    let content = template!(
        "store",
        account = match player {
            Some(player) => template!("shopper", name = player.as_str()),
            None => sign_in_form(store::PATH, ""),
        },
        goods = money(bill.goods_cents),
        delivery = money(bill.delivery_cents),
        saving = money(bill.saving_cents),
        total = money(bill.goods_cents + bill.delivery_cents - bill.saving_cents),
        notice_name = if bill.saving_cents > 0 { "thanks" } else { "" },
        notice = bill.notice.as_str()
    );
    respond("Store", content)
}

pub fn sign_in(destination: &str, fault: &str) -> Response {
    respond("Sign in", template!("sign-in", form = sign_in_form(destination, fault)))
}

fn sign_in_form(destination: &str, fault: &str) -> Markup {
    template!("sign-in-form", destination = destination, fault = fault)
}

fn card(cause: &Cause) -> Markup {
    template!(
        "cause",
        id = cause.id.as_str(),
        picture = Markup(causes::picture(&cause.picture).into()),
        title = cause.title.as_str(),
        coins = cause.coins,
        goal = cause.goal,
        yours = cause.yours
    )
}

fn respond(title: &str, content: Markup) -> Response {
    let page = template!("layout", title = title, content = content);
    ([(header::CONTENT_SECURITY_POLICY, POLICY)], Html(page.0)).into_response()
}

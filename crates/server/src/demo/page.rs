//! The demo's pages.

use super::HOME;
use super::causes::{CAUSES, Cause};
use super::markup::{Markup, template};
use super::store::{self, Bill};
use crate::{PlayerId, random};
use arcade_rules::Coins;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use std::collections::HashMap;

/// All that a host page has to allow for the embed.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; \
                      form-action 'self'; frame-ancestors 'self'";

/// What a signed-in visitor sees of their own.
pub struct Wallet {
    pub player: PlayerId,
    pub balance: Coins,
    pub given: HashMap<String, Coins>,
    pub notice: Option<Notice>,
}

/// How the last gift went.
#[derive(Clone, Copy)]
pub enum Notice {
    Thanks,
    TooFewCoins,
    OldForm,
    Incomplete,
}

impl Notice {
    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::Thanks, Self::TooFewCoins, Self::OldForm, Self::Incomplete];
        all.into_iter().find(|notice| notice.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Thanks => "thanks",
            Self::TooFewCoins => "too-few-coins",
            Self::OldForm => "old-form",
            Self::Incomplete => "incomplete",
        }
    }

    fn text(self) -> &'static str {
        match self {
            Self::Thanks => "Thank you! Your coins have been given.",
            Self::TooFewCoins => "You do not have that many coins. Play a round to collect more.",
            Self::OldForm => "That form had already been used, so nothing more was given.",
            Self::Incomplete => "Please choose a cause, and a whole number of coins.",
        }
    }
}

pub fn home(wallet: Option<Wallet>) -> Response {
    let cards =
        CAUSES.iter().enumerate().map(|(index, cause)| card(cause, index == 0, wallet.as_ref()));
    let causes = Markup(cards.map(|card| card.0).collect());
    let content = match wallet {
        None => template!(
            "home",
            account = sign_in_form(HOME, ""),
            giving = template!("guest-giving", causes = causes)
        ),
        Some(Wallet { player, balance, notice, .. }) => template!(
            "home",
            account = template!("wallet", name = player.as_str(), balance = balance),
            giving = template!(
                "giving",
                causes = causes,
                balance = balance,
                key = random::hex().as_str(),
                notice_name = notice.map_or("", Notice::name),
                notice = notice.map_or("", Notice::text)
            )
        ),
    };
    respond("Play, collect, give", content)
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
        notice_name = if bill.saving_cents > 0 { Notice::Thanks.name() } else { "" },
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

fn card(cause: &Cause, is_first: bool, wallet: Option<&Wallet>) -> Markup {
    let given = match wallet.and_then(|wallet| wallet.given.get(cause.id)) {
        Some(Coins(1)) => "You have given 1 coin".into(),
        Some(Coins(coins)) => format!("You have given {coins} coins"),
        None => String::new(),
    };
    template!(
        "cause",
        id = cause.id,
        checked = if is_first { "checked" } else { "" },
        picture = Markup(cause.picture.into()),
        title = cause.title,
        summary = cause.summary,
        given = given.as_str()
    )
}

fn respond(title: &str, content: Markup) -> Response {
    let page = template!("layout", title = title, content = content);
    ([(header::CONTENT_SECURITY_POLICY, POLICY)], Html(page.0)).into_response()
}

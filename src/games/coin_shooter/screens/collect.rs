//! The Collect button, the pending badge, and every state of collecting.

use super::super::save::Refused;
use super::{Action, Dialog, Model, pieces};
use crate::components::button::{Button, Look};
use crate::components::count_up::CountUp;
use crate::components::game_canvas::Shell;
use crate::components::icon::Icon;
use crate::components::markup::{div, element, ornament, tag_with, when, words};
use crate::components::modal::modal;
use crate::platform::account;
use crate::platform::js::minute_now;
use crate::platform::signals::{self, Signal};
use crate::platform::text::{count, fill, text};
use arcade_protocol::api::codes;
use arcade_protocol::outbox::Verdict;
use arcade_rules::{Coins, Points};
use yew::prelude::*;

/// Whether there is anything to collect, or on its way.
pub fn has_coins(model: &Model) -> bool {
    model.rate.coins_for(model.save.purse()) > Coins(0) || !model.save.outbox.pending().is_empty()
}

/// Collect, and beside it the badge while anything is pending.
pub fn controls(model: &Model, shell: &Shell<Action>) -> Html {
    controls_for("coin-shooter.collect", Action::Collect, model, shell)
}

pub fn controls_for(label_key: &str, action: Action, model: &Model, shell: &Shell<Action>) -> Html {
    let badge = when(!model.save.outbox.pending().is_empty(), || {
        let label = count("coin-shooter.collect.pending", model.save.outbox.coins());
        let open = shell.on(Action::Open(Dialog::Collect));
        Button::labelled(Look::Plain, label, Some(open)).icon(Icon::CLOCK).test_id("pending").view()
    });
    div("collecting", vec![button(model, label_key, shell.on(action)), badge])
}

fn button(model: &Model, label_key: &str, on_press: Callback<()>) -> Html {
    let coins = model.rate.coins_for(model.shown_purse());
    Button::new(Look::Gold, label_key, (coins > Coins(0)).then_some(on_press))
        .picture(ornament("sprite coin"))
        .detail(conversion(model.rate.price_of(coins), coins))
        .test_id("collect")
        .view()
}

fn conversion(points: Points, coins: Coins) -> String {
    let values = [
        ("points", &*count("coin-shooter.points", points)),
        ("coins", &count("coin-shooter.coins", coins)),
    ];
    fill("coin-shooter.conversion", &values)
}

pub fn dialog(model: &Model, shell: &Shell<Action>) -> Html {
    let pending = model.save.outbox.pending();
    let (points, coins) = match pending {
        [] => model.receipt,
        _ => (
            pending.iter().fold(Points(0), |sum, collect| sum + collect.request.points),
            model.save.outbox.coins(),
        ),
    };
    let is_paid = model.setup.player.is_some() && pending.is_empty();
    let (title, rest) = match &model.trouble {
        _ if model.setup.player.is_none() => ("coin-shooter.collect.guest", as_guest(model, shell)),
        _ if is_paid => ("coin-shooter.collect.done", paid(model, shell)),
        None => (
            "coin-shooter.collect.waiting",
            vec![ornament("spinner"), keep_open(model), carry_on(false, shell)],
        ),
        Some(Verdict::TryAgain { daily_ceiling: true, .. }) => {
            let reason = words("p", "", text("coin-shooter.collect.daily_ceiling"));
            (
                "coin-shooter.collect.later",
                [vec![reason, keep_open(model)], paid(model, shell)].concat(),
            )
        }
        Some(trouble) => ("coin-shooter.collect.failed", delayed(model, trouble, shell)),
    };
    let sum = vec![
        hoard(
            if is_paid { "showcase won" } else { "showcase" },
            when(is_paid && coins > Coins(0), || {
                let gain = html! { <CountUp to={coins.0.min(u32::MAX.into()) as u32} /> };
                div(
                    "takings",
                    vec![pieces("pour", &["sprite coin"; 4]), element("b", "", vec![gain])],
                )
            }),
        ),
        when(coins > Coins(0), || words("p", "conversion", conversion(points, coins))),
    ];
    let mut status = tag_with("div", "stack", rest);
    status.add_attribute("role", "status");
    let close = shell.on(Action::CloseDialog);
    let body = vec![div("halves", vec![div("stack", sum), status.into()])];
    modal("collect-dialog", text(title), Some(close), body)
}

/// A sack among coins, and what is `beside` it.
pub fn hoard(class: &'static str, beside: Html) -> Html {
    let sack = pieces("hoard", &["sprite coin", "sprite coin", "sprite yellow", "sprite coin"]);
    div(class, vec![sack, beside])
}

fn as_guest(model: &Model, shell: &Shell<Action>) -> Vec<Html> {
    let offers_sign_in = account::offers_sign_in();
    vec![
        words(
            "p",
            "",
            text(if model.is_in_memory {
                "coin-shooter.collect.guest_unsaved"
            } else {
                "coin-shooter.collect.guest_hint"
            }),
        ),
        when(offers_sign_in, || {
            sign_in_button(shell.dispatch.reform(|()| Action::SignIn { minute: minute_now() }))
        }),
        carry_on(!offers_sign_in, shell),
    ]
}

fn paid(model: &Model, shell: &Shell<Action>) -> Vec<Html> {
    let link = account::allocate_url().map(|url| {
        let mut link = tag_with(
            "a",
            "button main",
            vec![Icon::HEART.view(), text("coin-shooter.collect.allocate").into()],
        );
        link.add_attribute("href", url);
        link.add_attribute("target", "_top");
        link.add_attribute("data-testid", "allocate");
        Html::from(link)
    });
    let (purse, has_link) = (model.shown_purse(), link.is_some());
    vec![
        words(
            "p",
            "",
            count("coin-shooter.collect.balance", model.save.balance.unwrap_or_default()),
        ),
        when(purse > Points(0), || {
            words("small", "", count("coin-shooter.collect.remainder", purse))
        }),
        link.unwrap_or_default(),
        carry_on(!has_link, shell),
    ]
}

fn delayed(model: &Model, trouble: &Verdict, shell: &Shell<Action>) -> Vec<Html> {
    let needs_sign_in = matches!(trouble, Verdict::Unauthorised | Verdict::WrongPlayer);
    let reason = match trouble {
        _ if needs_sign_in => "coin-shooter.collect.sign_in_again",
        Verdict::TryAgain { after_seconds: Some(_), .. } => "coin-shooter.collect.busy",
        _ => "coin-shooter.collect.offline",
    };
    let picture = if model.is_sending { ornament("spinner") } else { Icon::AGAIN.view() };
    let retry = Button::new(
        if needs_sign_in { Look::Plain } else { Look::Main },
        "coin-shooter.collect.retry",
        Callback::from(|()| signals::send(&Signal::WorthRetrying)),
    );
    vec![
        words("p", "", text(reason)),
        keep_open(model),
        when(needs_sign_in && account::offers_sign_in(), || {
            sign_in_button(Callback::from(|()| _ = account::sign_in()))
        }),
        retry.picture(picture).test_id("retry").view(),
        carry_on(false, shell),
    ]
}

fn keep_open(model: &Model) -> Html {
    when(model.is_in_memory, || words("p", "warning", text("coin-shooter.collect.keep_open")))
}

fn sign_in_button(on_press: Callback<()>) -> Html {
    Button::new(Look::Main, "account.sign_in", on_press).test_id("sign-in").view()
}

fn carry_on(is_main: bool, shell: &Shell<Action>) -> Html {
    let look = if is_main { Look::Main } else { Look::Plain };
    Button::new(look, "result.continue", shell.on(Action::CloseDialog)).test_id("carry-on").view()
}

pub fn refused(refusal: &Refused, shell: &Shell<Action>) -> Html {
    let reason = match refusal.code.as_str() {
        codes::KEY_REUSED => text("coin-shooter.refused.key_reused"),
        codes::RATE_NOT_OFFERED => text("coin-shooter.refused.rate"),
        codes::COLLECT_TOO_LARGE => text("coin-shooter.refused.too_large"),
        _ => refusal.detail.clone(),
    };
    let body = vec![
        hoard("showcase", Html::default()),
        words("p", "", reason),
        when(refusal.points_back > Points(0), || {
            words("p", "conversion", count("coin-shooter.refused.points_back", refusal.points_back))
        }),
        carry_on(true, shell),
    ];
    modal(
        "collect-refused",
        text("coin-shooter.refused.title"),
        Some(shell.on(Action::CloseDialog)),
        body,
    )
}

//! The daily reward, and what diamonds buy. Each part of the screen is one function.

use super::{Action, Dialog, Model, narration, offers, pieces, prompts, wallet};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::icon::Icon;
use crate::components::markup::{div, element, when, words};
use crate::components::modal::modal;
use crate::games::trail::ledger::Deed;
use crate::games::trail::scene::sheet;
use crate::platform::text::{count, text};
use arcade_rules::trail::{PowerUp, STREAK_REWARDS};
use yew::Html;

pub fn dialog(model: &Model, shell: &Shell<Action>) -> Html {
    let door = |look, label, dialog| Button::new(look, label, shell.on(Action::Open(dialog)));
    let doors = vec![
        door(Look::Gold, "trail.offers", Dialog::Offers)
            .icon(offers::TICKET)
            .test_id("open-offers")
            .view(),
        when(model.shop.account.is_some(), || {
            door(Look::Plain, "trail.wallet", Dialog::Wallet)
                .icon(wallet::WALLET)
                .test_id("open-wallet")
                .view()
        }),
    ];
    let sections = vec![daily(model, shell), power_ups(model, shell)];
    let body = vec![pieces::balance(model, shell), div("halves", sections), div("pair", doors)];
    modal("shop", text("trail.rewards"), Some(shell.on(Action::Close)), body)
}

fn daily(model: &Model, shell: &Shell<Action>) -> Html {
    let streak = model.progress().streak(model.today);
    let due = model.progress().daily_reward(model.today);
    let week = STREAK_REWARDS.len() as u32;
    // A long streak shows the week that it is in, where every day pays as the seventh.
    let first = streak.saturating_sub(1) / week * week;
    let day = |offset: u32| {
        let day = first.saturating_add(offset + 1);
        let mut reward = STREAK_REWARDS[day.min(week) as usize - 1];
        reward.power_up = (offset + 1 == week).then_some(PowerUp::ExtraThrows);
        let is_paid = day < streak || (day == streak && due.is_none());
        let class = match (is_paid, day == streak) {
            (true, _) => "day past",
            (_, true) => "day today",
            _ => "day",
        };
        let parts = vec![
            words("small", "", count("trail.day", day)),
            pieces::reward(reward),
            when(is_paid, || Icon::CHECK.view()),
        ];
        element("li", class, parts)
    };
    let button = match due {
        Some(_) => Button::new(Look::Main, "trail.claim", shell.on(Action::Book(Deed::ClaimDaily)))
            .picture(pieces::picture(sheet::GIFT)),
        None => Button::new(Look::Plain, "trail.tomorrow", None).icon(Icon::CLOCK),
    };
    let parts = vec![
        words("h3", "", count(if streak > 1 { "trail.streak" } else { "trail.daily" }, streak)),
        element("ol", "week", (0..week).map(day).collect()),
        button.test_id("claim-daily").view(),
    ];
    div("stack", parts)
}

fn power_ups(model: &Model, shell: &Shell<Action>) -> Html {
    let entry = |&power_up: &PowerUp| {
        let (name, price) = (narration::power_up(power_up), power_up.price().0);
        let owned = words("small", "", count("trail.owned", model.stock(power_up)));
        let button =
            pieces::price(&name, price, "buy", Some(shell.on(Action::Open(Dialog::Buy(power_up)))));
        pieces::entry(pieces::power_up(power_up), vec![words("b", "", name), owned], button)
    };
    let entries = element("ul", "entries", PowerUp::ALL.iter().map(entry).collect());
    div("stack", vec![words("h3", "", text("trail.power_ups")), entries])
}

/// Asks before diamonds are spent.
pub fn confirm(power_up: PowerUp, model: &Model, shell: &Shell<Action>) -> Html {
    let about = vec![
        div("hero", vec![pieces::power_up(power_up)]),
        words(
            "p",
            "",
            text(&["trail.power_up.", narration::power_up_id(power_up), ".text"].concat()),
        ),
    ];
    let choice = prompts::pay(power_up.price().0, Deed::Buy(power_up), model, shell);
    let body = vec![div("halves", vec![div("stack", about), choice])];
    modal("purchase", narration::power_up(power_up), Some(shell.on(Action::Close)), body)
}

//! The daily gift, and what diamonds buy.

use super::day::DayTerms;
use super::list::{Balance, ListDialog, price, reward};
use super::offer::TICKET;
use crate::components::{Button, Icon, Look, halves};
use crate::games::trail::components::pieces::{self, piece};
use crate::games::trail::narration;
use crate::games::trail::save::Profile;
use crate::games::trail::scene::sheet;
use crate::games::trail::state::{Action, Dialog, Model, Transaction};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::trail::{Day, PowerUp, STREAK_REWARDS};
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

const WALLET: Icon = Icon("M3 7h18v12H3zM3 7l13-3 1 3M16.5 13v.01");
const WEEK: u32 = STREAK_REWARDS.len() as u32;

#[derive(PartialEq, Properties)]
pub struct RewardsProps {
    pub profile: Rc<Profile>,
    pub today: Day,
    pub terms: DayTerms,
    pub balance: Balance,
    /// In the order of [`PowerUp::ALL`].
    pub stock: [u32; 3],
    pub has_account: bool,
}

#[component]
pub fn Rewards(props: &RewardsProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let progress = &props.profile.progress;
    let due = progress.daily_reward(props.today);
    let gift = html! {
        <>
            <DailyGift streak={progress.streak(props.today)} is_due={due.is_some()} />
            {props.terms.end(&text)}
            {props.terms.limit(&text, due)}
        </>
    };
    let entry = |(power_up, stock): (PowerUp, u32)| {
        let name = narration::power_up(&text, power_up);
        html! {
            <li key={narration::power_up_id(power_up)} class="entry">
                {pieces::power_up(power_up)}
                <div class="about"><b>{&name}</b><small>{text.count("trail.owned", stock)}</small></div>
                {price(&text, &name, power_up.price().0, "buy", Some(dispatch.on(Action::Open(Dialog::Buy(power_up)))))}
            </li>
        }
    };
    let power_ups = html! {
        <>
            <h3>{text.get("trail.power_ups")}</h3>
            <ul class="entries">{for PowerUp::ALL.into_iter().zip(props.stock).map(entry)}</ul>
        </>
    };
    html! {
        <ListDialog test_id="shop" title="trail.rewards" balance={props.balance} class={classes!(style())}>
            {halves(gift, power_ups)}
            <div class="pair">
                <Button
                    look={Look::Gold}
                    label={text.get("trail.offers")}
                    icon={TICKET}
                    test_id="open-offers"
                    onclick={dispatch.on(Action::Open(Dialog::Offers))}
                />
                if props.has_account {
                    <Button
                        label={text.get("trail.wallet")}
                        icon={WALLET}
                        test_id="open-wallet"
                        onclick={dispatch.on(Action::Open(Dialog::Wallet))}
                    />
                }
            </div>
        </ListDialog>
    }
}

#[derive(PartialEq, Properties)]
struct DailyGiftProps {
    streak: u32,
    is_due: bool,
}

#[component]
fn DailyGift(&DailyGiftProps { streak, is_due }: &DailyGiftProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    // A long streak shows the week that it is in, where every day pays as the seventh.
    let days_before = streak.saturating_sub(1) / WEEK * WEEK;
    let day = |weekday: u32| {
        let day = days_before.saturating_add(weekday);
        let mut gift = STREAK_REWARDS[day.min(WEEK) as usize - 1];
        gift.power_up = (weekday == WEEK).then_some(PowerUp::ExtraThrows);
        let is_paid = day < streak || (day == streak && !is_due);
        html! {
            <li key={weekday} class={classes!("day", is_paid.then_some("past").or((day == streak).then_some("today")))}>
                <small>{text.count("trail.day", day)}</small>
                {reward(&text, gift)}
                if is_paid {
                    {Icon::CHECK.view()}
                }
            </li>
        }
    };
    html! {
        <>
            <h3>{text.count(if streak > 1 { "trail.streak" } else { "trail.daily" }, streak)}</h3>
            <ol class="week">{for (1..=WEEK).map(day)}</ol>
            <Button
                look={Look::main_if(is_due)}
                label={text.get(if is_due { "trail.claim" } else { "trail.tomorrow" })}
                icon={(!is_due).then_some(Icon::CLOCK)}
                test_id="claim-daily"
                disabled={!is_due}
                onclick={dispatch.on(Action::transact(Transaction::ClaimDaily))}
            >
                {piece(sheet::GIFT)}
            </Button>
        </>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        /* Vouchers are what diamonds are for, so the way to them stays in sight. */
        & .stack > .pair {
          position: sticky;
          bottom: 0;
          background: var(--paper);
          box-shadow: 0 2px 0 6px var(--paper);
        }

        .day .icon {
          color: var(--go);
        }

        .week {
          display: flex;
          flex-wrap: wrap;
          margin: calc(-0.15 * var(--u));
          padding: 0;
        }

        .day:last-child {
          flex-basis: 45%;
          background: var(--tint, #ffe27a);
        }

        .day.today {
          background: var(--card, #fff);
          box-shadow: 0 0 0 calc(0.2 * var(--u)) var(--go);
        }

        .day.past {
          background: var(--tint, #d3eeb4);
        }

        .day .icon {
          position: absolute;
          top: calc(-0.4 * var(--u));
          right: calc(-0.2 * var(--u));
          width: calc(1.1 * var(--u));
          stroke-width: 5;
        }
        "#
    )
}

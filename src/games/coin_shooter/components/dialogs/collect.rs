//! Every state of collecting.

use super::style;
use crate::components::{Button, CountUp, Icon, Look, Modal, SignInButton};
use crate::games::coin_shooter::components::collect_button::conversion;
use crate::games::coin_shooter::components::pieces::{coin_sack, sprites};
use crate::games::coin_shooter::state::{Action, Model};
use crate::platform::page;
use crate::shell::context::{use_services, use_text};
use crate::shell::dispatch::use_dispatch;
use crate::shell::sign_in;
use crate::shell::state::{Delay, Message, Shell};
use arcade_rules::{Coins, Points};
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Guest,
    Waiting,
    Delayed(Delay),
    Paid,
}

impl Status {
    pub fn of(shell: &Shell<Model>) -> Self {
        match shell.player {
            None => Self::Guest,
            Some(_) if shell.save.outbox.collects.pending().is_empty() => Self::Paid,
            Some(_) => shell.delay.map_or(Self::Waiting, Self::Delayed),
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::Guest => "coin-shooter.collect.guest",
            Self::Waiting => "coin-shooter.collect.waiting",
            Self::Delayed(Delay::DailyCeiling) => "coin-shooter.collect.later",
            Self::Delayed(_) => "coin-shooter.collect.failed",
            Self::Paid => "coin-shooter.collect.done",
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct CollectDialogProps {
    pub status: Status,
    pub points: Points,
    pub coins: Coins,
    /// `None` until it is known.
    pub balance: Option<Coins>,
    /// The points that made no whole coin.
    pub remainder: Points,
    pub is_sending: bool,
    pub is_unsaved: bool,
    /// The causes' cards, if there are any and the player has coins for them.
    pub giving: Option<Html>,
}

#[component]
pub fn CollectDialog(props: &CollectDialogProps) -> Html {
    let (text, services, dispatch) = (use_text(), use_services(), use_dispatch::<Model>());
    let CollectDialogProps { status, points, coins, .. } = *props;
    let is_paid = status == Status::Paid;
    let shows_balance = is_paid || status == Status::Delayed(Delay::DailyCeiling);
    let giving =
        props.giving.clone().filter(|_| matches!(status, Status::Paid | Status::Delayed(_)));
    let allocate_url = services
        .link("allocateUrl", &page::config().allocate_url)
        .filter(|_| shows_balance && giving.is_none());
    let wants_sign_in = matches!(status, Status::Guest | Status::Delayed(Delay::NeedsSignIn));
    let explanation = match status {
        Status::Guest if props.is_unsaved => Some("coin-shooter.collect.guest_unsaved"),
        Status::Guest => Some("coin-shooter.collect.guest_hint"),
        Status::Delayed(Delay::NeedsSignIn) => Some("coin-shooter.collect.sign_in_again"),
        Status::Delayed(Delay::DailyCeiling) => Some("coin-shooter.collect.daily_ceiling"),
        Status::Delayed(Delay::Busy) => Some("coin-shooter.collect.busy"),
        Status::Delayed(Delay::Offline) => Some("coin-shooter.collect.offline"),
        Status::Waiting | Status::Paid => None,
    };
    let is_last_step = (shows_balance && allocate_url.is_none() && giving.is_none())
        || (status == Status::Guest && !sign_in::is_offered(&services));
    let on_close = dispatch.on(Action::CloseDialog);
    html! {
        <Modal
            test_id="collect-dialog"
            title={text.get(status.title())}
            class={classes!(style::shared(), own_style(), giving.is_some().then_some("giving"))}
            on_close={&on_close}
        >
            <div class="halves">
                <div class="stack">
                    <div class={classes!("showcase", is_paid.then_some("won"))}>
                        {coin_sack()}
                        if is_paid && coins > Coins(0) {
                            <div class="takings">
                                {sprites("pour", &["sprite coin"; 4])}
                                <b><CountUp to={u32::try_from(coins.0).unwrap_or(u32::MAX)} /></b>
                            </div>
                        }
                    </div>
                    if coins > Coins(0) {
                        <p class="conversion">{conversion(&text, points, coins)}</p>
                    }
                </div>
                <div class="stack" role="status">
                    if status == Status::Waiting {
                        <i class="spinner" />
                    }
                    if let Some(key) = explanation {
                        <p>{text.get(key)}</p>
                    }
                    if props.is_unsaved && matches!(status, Status::Waiting | Status::Delayed(_)) {
                        <p class="warning">{text.get("coin-shooter.collect.keep_open")}</p>
                    }
                    if shows_balance {
                        if let Some(balance) = props.balance.filter(|_| giving.is_none()) {
                            <p>{text.count("coin-shooter.collect.balance", balance)}</p>
                        }
                        if props.remainder > Points(0) {
                            <small>{text.count("coin-shooter.collect.remainder", props.remainder)}</small>
                        }
                    }
                    {giving.clone()}
                    if let Some(href) = allocate_url {
                        <a class="button main" {href} target="_top" data-testid="allocate">
                            {Icon::HEART.view()}{text.get("coin-shooter.collect.allocate")}
                        </a>
                    }
                    if wants_sign_in {
                        <SignInButton />
                    }
                    if matches!(status, Status::Delayed(_)) && !shows_balance {
                        <Button
                            look={Look::main_if(status != Status::Delayed(Delay::NeedsSignIn) && giving.is_none())}
                            label={text.get("coin-shooter.collect.retry")}
                            icon={(!props.is_sending).then_some(Icon::AGAIN)}
                            test_id="retry"
                            onclick={dispatch.on_message(Message::Retry)}
                        >
                            <i class="spinner" />
                        </Button>
                    }
                    <Button
                        look={Look::main_if(is_last_step)}
                        label={text.get(if giving.is_some() { "coin-shooter.give.later" } else { "result.continue" })}
                        test_id="carry-on"
                        onclick={&on_close}
                    />
                </div>
            </div>
        </Modal>
    }
}

fn own_style() -> StyleSource {
    css!(
        r#"
        /* The causes are what matters now, and a small screen has no room for both. */
        @media (max-height: 46em) and (orientation: portrait) {
          &.giving .showcase {
            display: none;
          }
        }

        a.button.main {
          font-size: 1.1rem;
        }

        .takings b {
          font-size: min(3rem, 15vw);
        }

        .won .hoard > .yellow {
          margin-top: 0.2em;
          animation: coin-shooter-gulp 0.22s 0.3s 5;
        }

        .takings {
          position: static;
        }

        .takings b {
          position: relative;
          display: block;
          line-height: 1;
        }

        .takings b::before {
          content: "+";
        }

        .pour > i {
          --size: 3;

          position: absolute;
          top: calc(1.2 * var(--u));
          left: 50%;
          margin-left: -0.5em;
          opacity: 0;
          animation: coin-shooter-pour 0.4s calc(var(--i) * 0.15s) ease-in 2;
        }

        .pour > :nth-child(1) {
          --i: 0;
          --side: -1;
        }

        .pour > :nth-child(2) {
          --i: 1;
          --side: 1;
        }

        .pour > :nth-child(3) {
          --i: 2;
          --side: -0.5;
        }

        .pour > :nth-child(4) {
          --i: 3;
          --side: 0.6;
        }

        @keyframes coin-shooter-pour {
          0% {
            opacity: 1;
            transform: translate(calc(var(--side) * 2.2em), -0.5em) scale(1.3) rotate(200deg);
          }

          100% {
            opacity: 1;
            transform: scale(0.4);
          }
        }

        @keyframes coin-shooter-gulp {
          50% {
            transform: scale(1.14, 0.92);
          }
        }
        "#
    )
}

//! The causes' cards. One tap on a card gives to it.

use crate::components::sheet::Sheet;
use crate::games::coin_shooter::components::impact::units;
use crate::games::coin_shooter::state::{Action, Model};
use crate::platform::text::Text;
use crate::platform::{js, page, runtime};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use crate::shell::state::Message;
use arcade_protocol::giving::Cause;
use arcade_rules::Coins;
use std::rc::Rc;
use stylist::{StyleSource, css};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// In `assets/causes/`. The first stands in for one that is missing.
const OWN_PICTURES: [&str; 5] = ["heart", "water", "meals", "books", "trees"];

#[derive(Clone, PartialEq, Properties)]
pub struct CausesProps {
    pub causes: Vec<Cause>,
    pub to_give: Coins,
}

/// From the start screen.
#[component]
pub fn CausesDialog(props: &CausesProps) -> Html {
    let (text, on_close) = (use_text(), use_dispatch::<Model>().on(Action::CloseDialog));
    html! {
        <Sheet test_id="causes" title={text.get("coin-shooter.causes")} {on_close}>
            <CauseCards ..props.clone() />
        </Sheet>
    }
}

#[component]
pub fn CauseCards(&CausesProps { ref causes, to_give }: &CausesProps) -> Html {
    let (text, dispatch, asked) = (use_text(), use_dispatch::<Model>(), use_state(|| to_give));
    // All of them, until the player has moved the slider.
    let has_chosen = use_state_eq(|| false);
    let coins = if *has_chosen { to_give.min(*asked) } else { to_give };
    let oninput = move |event: InputEvent| {
        asked.set(Coins(
            event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(1),
        ));
        has_chosen.set(true);
    };
    let card = |cause: &Cause| {
        let (dispatch, id) = (dispatch.clone(), Rc::<str>::from(&*cause.id));
        let onclick = move |_| {
            let (id, key) = (id.clone(), runtime::random_id());
            dispatch.message(Message::Update(Rc::new(move |model| model.give(&id, coins, &key))));
        };
        let can_give = cause.is_open && coins > Coins(0);
        let (before, after) =
            (cause.units(cause.yours).0, cause.units(Coins(cause.yours.0.saturating_add(coins.0))));
        let effect = match (can_give, after.0 - before) {
            (true, 0) => text.count("coin-shooter.give.short", after.1),
            (true, more) => format!("+{}", units(&text, cause, more)),
            _ if !cause.is_open => text.get("coin-shooter.give.closed"),
            _ => text.fill("coin-shooter.give.yours", &[("made", &units(&text, cause, before))]),
        };
        html! {
            <button key={&*cause.id} type="button" class="button cause" disabled={!can_give} data-testid="cause" {onclick}>
                <Picture cause={cause.clone()} />
                <span>
                    {&cause.title}
                    <small class="effect">{effect}</small>
                    {progress(&text, cause)}
                </span>
            </button>
        }
    };
    html! {
        <div class={classes!(style(), "stack")}>
            if to_give == Coins(0) {
                <p>{text.get("coin-shooter.give.none")}</p>
            } else {
                <label>
                    <b>{text.count("coin-shooter.give.ask", coins)}</b>
                    if to_give > Coins(1) {
                        <input type="range" min="1" max={to_give.0.to_string()} value={coins.0.to_string()} data-testid="gift-coins" {oninput} />
                    }
                </label>
            }
            <div class="stack">{for causes.iter().map(card)}</div>
        </div>
    }
}

/// How near all players together have brought `cause` to its goal.
pub fn progress(text: &Text, cause: &Cause) -> Html {
    let percent = (cause.coins.0.saturating_mul(100) / cause.goal.0.max(1)).min(100) as u32;
    let figures = [("coins", &*text.number(cause.coins)), ("goal", &text.number(cause.goal))];
    html! {
        <small class={progress_style()} style={format!("--percent:{percent}%")}>{text.fill("coin-shooter.give.progress", &figures)}</small>
    }
}

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub cause: Cause,
}

#[component]
pub fn Picture(props: &PictureProps) -> Html {
    let (is_missing, picture) = (use_state_eq(|| false), props.cause.picture.clone());
    let own = OWN_PICTURES
        .into_iter()
        .find(|&own| own == picture)
        .or((*is_missing || picture.is_empty()).then_some(OWN_PICTURES[0]));
    // The query tells the service worker to keep it.
    let src = own.map_or_else(
        || format!("{picture}?picture"),
        |own| page::asset_url(&format!("causes/{own}.svg")),
    );
    let onerror = move |_| {
        if own.is_none() {
            js::warn(&format!(
                "config.json: coin_shooter.causes: there is no picture at {picture}"
            ));
            is_missing.set(true);
        }
    };
    html! { <img class="cause-picture" {src} alt="" draggable="false" {onerror} /> }
}

fn progress_style() -> StyleSource {
    css!(
        r#"
        display: block;
        color: var(--soft-ink);
        font-size: 0.7rem;

        &::before {
          content: "";
          display: block;
          height: calc(0.45 * var(--u));
          margin: 0.3em 0 0.15em;
          border-radius: var(--u);
          background: linear-gradient(90deg, var(--good, var(--go)) var(--percent), var(--paper-shade) 0);
          box-shadow: inset 0 0 0 1px var(--soft-ink);
        }
        "#
    )
}

fn style() -> StyleSource {
    css!(
        r#"
        &.stack,
        .stack {
          gap: calc(0.35 * var(--u));
        }

        input {
          display: block;
          width: 100%;
          height: calc(1.8 * var(--u));
          accent-color: var(--accent, var(--go));
        }

        .cause.cause.button {
          justify-content: flex-start;
          padding: calc(0.3 * var(--u)) calc(0.6 * var(--u)) calc(0.45 * var(--u)) calc(0.3 * var(--u));
          background: var(--card, #fff);
          color: var(--ink);
          text-align: left;
        }

        .cause > span {
          flex: 1;
        }

        .effect {
          color: var(--good, #17753a);
        }

        img {
          width: calc(4.4 * var(--u));
          height: calc(3.6 * var(--u));
          border-radius: calc(0.6 * var(--u));
          background: var(--paper-shade);
          object-fit: cover;
        }
        "#
    )
}

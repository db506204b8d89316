//! The arcade's front page.

use super::icon::Icon;
use super::navigation::SettingsButton;
use crate::platform::page;
use crate::shell::context::use_text;
use stylist::{StyleSource, css};
use yew::prelude::*;
use yew_router::prelude::*;

#[derive(PartialEq)]
pub struct MenuCard<R> {
    pub to: R,
    pub name: &'static str,
    /// How far the player has come.
    pub progress: String,
    /// Whether today's daily round is done.
    pub is_done: bool,
    pub on_daily: Callback<()>,
}

#[derive(PartialEq, Properties)]
pub struct MenuProps<R: PartialEq> {
    pub cards: Vec<MenuCard<R>>,
    /// For the corner opposite the settings.
    pub children: Html,
}

#[component]
pub fn Menu<R: Routable + 'static>(props: &MenuProps<R>) -> Html {
    let text = use_text();
    html! {
        <main class={classes!("lobby", style())}>
            {props.children.clone()}
            <div class="corner"><SettingsButton /></div>
            <h1><i class="logo" />{page::brand_name().unwrap_or_else(|| text.get("arcade.name"))}</h1>
            <nav>
                for card in &props.cards {
                    <div key={card.name}>
                        <Link<R> classes="card" to={card.to.clone()}>
                            {picture(card.name)}
                            <div class="caption">
                                <span class="button main round">{Icon::PLAY.view()}</span>
                                <h2>{text.get(&format!("{}.name", card.name))}</h2>
                                <p>{&card.progress}</p>
                            </div>
                        </Link<R>>
                        <button
                            type="button"
                            class={classes!("daily", card.is_done.then_some("done"))}
                            data-testid="daily"
                            onclick={card.on_daily.reform(drop)}
                        >
                            <span>
                                {if card.is_done { Icon::CHECK } else { Icon::CALENDAR }.view()}
                                <span class="unseen">{text.get(&format!("{}.name", card.name)) + ": "}</span>
                                {text.get(if card.is_done { "arcade.daily_done" } else { "arcade.daily" })}
                            </span>
                        </button>
                    </div>
                }
            </nav>
        </main>
    }
}

/// A game's picture.
pub fn picture(game: &str) -> Html {
    let src = page::asset_url(&format!("menu/{game}.svg"));
    html! { <img class="picture" {src} alt="" width="320" height="200" draggable="false" /> }
}

fn style() -> StyleSource {
    css!(
        r#"
        nav {
            display: grid;
            grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
            gap: var(--u);
            width: 100%;
            max-width: max(64rem, 88vw);
        }

        nav > div {
            position: relative;
            display: grid;
        }

        /* A small tag, with room around it for a finger. */
        .daily {
            position: absolute;
            top: 0;
            right: 0;
            max-width: 100%;
            min-height: var(--target);
            padding: calc(0.4 * var(--u)) calc(0.6 * var(--u));
            border: 0;
            outline: 0;
            background: none;
            box-shadow: none;
            font: inherit;
            cursor: pointer;
        }

        .daily > span {
            display: flex;
            align-items: center;
            padding: 0.15em 0.7em 0.15em 0.5em;
            border: 2px solid var(--ink);
            border-radius: 1em;
            background: var(--paper);
            color: var(--ink);
            font-size: min(0.85rem, 0.95 * var(--u));
            font-weight: bold;
        }

        .daily .icon {
            margin-right: 0.3em;
        }

        .daily.done > span {
            color: var(--good, var(--go));
        }

        .caption {
            display: flow-root;
            padding: 8px 12px;
        }

        .caption span {
            float: right;
        }

        .caption h2 {
            font-size: 1.25rem;
        }

        .caption p {
            color: var(--soft-ink);
            font-size: 0.85rem;
        }

        & > .corner {
          top: max(4px, env(safe-area-inset-top));
          right: max(8px, env(safe-area-inset-right));
        }

        /* Clear of the button in the corner. */
        .corner + h1 {
          margin-right: var(--target);
          margin-left: var(--target);
          font-size: min(2.8 * var(--u), 6.6vw);
        }

        .card {
          overflow: hidden;
          border: var(--outline);
          border-radius: calc(1.4 * var(--u));
          background: var(--paper);
          box-shadow: 0 0.35rem var(--ink);
          color: var(--ink);
          text-align: left;
          text-decoration: none;
          transition: transform 0.12s;
        }

        .card:active {
          box-shadow: none;
          transform: translateY(0.3rem);
        }

        .card .picture {
          display: block;
          width: 100%;
          height: auto;
          max-height: max(calc(7 * var(--u)), 36vh);
          border-bottom: var(--outline);
          object-fit: cover;
        }

        @media (max-width: 496px) {
          .card .picture {
            max-height: max(4.5 * var(--u), var(--vh) / 3 - 7.4 * var(--u));
            object-position: 50% 70%;
          }
        }

        @media (hover: hover) {
          .card:hover {
            transform: translateY(-0.2rem);
          }
        }

        .card:focus,
        .daily:focus > span {
            outline: 0.2rem solid #fff;
            box-shadow: 0 0 0 0.38rem var(--ink);
        }

        @media (min-aspect-ratio: 3/2) {
            nav {
                grid-template-columns: repeat(auto-fit, minmax(0, min(100% / 3 - var(--u), max(21rem, 28vw))));
                justify-content: center;
            }

            .caption h2 {
                font-size: min(1.25rem, 2.7vw);
            }
        }
        "#
    )
}

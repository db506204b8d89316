//! How a round ended.

use super::day;
use super::list::reward;
use super::style;
use crate::components::{Burst, Button, CountUp, Figure, GameOver, Icon, Look};
use crate::games::trail::components::pieces;
use crate::games::trail::components::prompts::question;
use crate::games::trail::state::Settled;
use crate::shell::context::use_text;
use arcade_rules::trail::{Outcome, Round};
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

pub const MAP: Icon = Icon("M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14");

#[derive(PartialEq, Properties)]
pub struct RoundResultProps {
    pub round: Rc<Round>,
    pub settled: Settled,
    pub won_title: String,
    pub still_to_go: String,
    /// The way on after a win.
    pub children: Html,
    pub share: Html,
    /// What the player is saving up for.
    #[prop_or_default]
    pub offer: Html,
    /// The key of the words of the button that leaves.
    #[prop_or("trail.menu")]
    pub exit_label: &'static str,
    pub on_retry: Callback<()>,
    pub on_exit: Callback<()>,
}

#[component]
pub fn RoundResult(props: &RoundResultProps) -> Html {
    let (text, round, Settled { settlement, held }) = (use_text(), &props.round, &props.settled);
    let (level, on_exit) = (round.level(), props.on_exit.clone());
    let is_new_best = settlement.is_best_win && !settlement.is_first_win;
    let score = html! {
        <Figure class="figure total" caption={text.get(if is_new_best { "result.new_best" } else { "result.score" })}>
            <CountUp to={round.score().0} test_id="total" />
        </Figure>
    };
    let retry = |look: Look| {
        html! {
            <Button
                {look}
                label={text.get("trail.retry")}
                icon={Icon::AGAIN}
                test_id="retry"
                onclick={&props.on_retry}
            />
        }
    };
    let menu = html! { <Button label={text.get(props.exit_label)} icon={MAP} test_id="menu" onclick={&on_exit} /> };
    let corner = props.share.clone();
    let class = classes!(style::lists(), own_style());

    let Some(Outcome::Won { stars }) = round.outcome() else {
        let left = props.still_to_go.clone();
        let summary = html! { <>{question(html! { <i class="frog sad" /> }, left)}{score}</> };
        return html! {
            <GameOver title={text.get("trail.over.lost")} {class} {summary} {corner} {on_exit}>
                {retry(Look::Main)}{menu}{props.offer.clone()}
            </GameOver>
        };
    };
    let summary = html! {
        <>
            <div class="hero award"><Burst piece="sprite spark" />{pieces::stars(&text, stars, "result-stars")}</div>
            {score}
            if let Some(&points) = level.star_scores.get(usize::from(stars) - 1) {
                <small>{text.count("trail.next_star", points)}</small>
            }
            if let Some(won) = settlement.reward {
                <div class="prize"><i class="frog" />{reward(&text, won)}</div>
            }
            {day::held(&text, *held)}
        </>
    };
    html! {
        <GameOver title={props.won_title.clone()} {class} {summary} {corner} {on_exit}>
            {props.children.clone()}
            <div class="pair">
                if stars < 3 {
                    {retry(Look::Plain)}
                }
                {menu}
            </div>
            {props.offer.clone()}
        </GameOver>
    }
}

fn own_style() -> StyleSource {
    css!(
        r#"
        .prize > .frog {
          animation: trail-hop 0.7s 3;
        }

        .award {
          font-size: calc(4.2 * var(--u));
        }

        .award::before {
          content: "";
          position: absolute;
          top: calc(50% - 1.5em);
          left: calc(50% - 1.5em);
          z-index: -1;
          width: 3em;
          height: 3em;
          border-radius: 50%;
          background:
            radial-gradient(closest-side, rgba(255, 244, 220, 0) 30%, var(--paper)),
            repeating-conic-gradient(#ffd431 0 15deg, var(--paper) 0 30deg);
          animation: spin 4s cubic-bezier(0, 0.7, 0.3, 1);
        }

        & {
          z-index: 0;
        }

        .award .piece {
          margin-top: var(--u);
          transform: rotate(-12deg);
          animation: trail-star 0.35s 0.25s cubic-bezier(0.3, 1.6, 0.6, 1) backwards;
        }

        .award .piece:nth-child(2) {
          margin-top: 0;
          font-size: 1.3em;
          transform: none;
          animation-delay: 0.55s;
        }

        .award .piece:nth-child(3) {
          transform: rotate(12deg);
          animation-delay: 0.85s;
        }

        .total b {
          font-size: min(2.6rem, 15vw);
        }

        .prize {
          border-radius: var(--radius);
          background: var(--paper-shade);
          font-size: calc(1.6 * var(--u));
          animation:
            fade-in 0.3s 1.1s backwards,
            pop-in 0.3s 1.1s backwards;
        }

        .prize > .frog {
          margin: -0.15em 0.3em 0.05em 0;
          font-size: 1.9em;
        }

        .prize b::before {
          content: "+";
        }

        @media (orientation: landscape) and (max-height: 500px) {
          .award {
            font-size: calc(2.6 * var(--u));
          }

          & .stack {
            gap: calc(0.3 * var(--u));
          }
        }
        "#
    )
}

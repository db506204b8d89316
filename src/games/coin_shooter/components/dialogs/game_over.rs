use super::style;
use crate::components::{Burst, Button, CountUp, Figure, GameOver, Icon, Look};
use crate::games::coin_shooter::components::collect_button::{CollectButton, Collectable};
use crate::games::coin_shooter::components::pieces::sprites;
use crate::games::coin_shooter::narration::ending_key;
use crate::games::coin_shooter::state::{Action, Model};
use crate::shell::context::{use_player, use_text};
use crate::shell::dispatch::use_dispatch;
use arcade_rules::Points;
use arcade_rules::coin_shooter::{Outcome, Round};
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

/// A cleared board has a star for each of these accuracies.
const STAR_PERCENTS: [u32; 3] = [0, 50, 75];

#[derive(PartialEq, Properties)]
pub struct RoundResultProps {
    pub round: Rc<Round>,
    pub best: Points,
    pub collectable: Collectable,
    pub share: Html,
}

#[component]
pub fn RoundResult(props: &RoundResultProps) -> Html {
    let (text, player, dispatch) = (use_text(), use_player(), use_dispatch::<Model>());
    let RoundResultProps { ref round, best, collectable, ref share } = *props;
    let outcome = round.outcome().unwrap_or(Outcome::Quit);
    let (is_cleared, accuracy) = (outcome == Outcome::Cleared, round.accuracy_percent());
    let (class, caption) = match is_cleared && round.score() == best {
        true => ("figure new-best", "result.new_best"),
        false => ("figure", "result.score"),
    };
    let stars = STAR_PERCENTS
        .map(|least| if accuracy >= least { "sprite star" } else { "sprite star unlit" });
    let summary = html! {
        <>
            <div class={classes!("total", "showcase", is_cleared.then_some("won"))}>
                if is_cleared {
                    <Burst piece="sprite coin" />
                    {sprites("rating", &stars)}
                } else {
                    {sprites("heap", &["sprite blue", "sprite green", "sprite"])}
                }
                <Figure {class} caption={text.get(caption)}><CountUp to={round.score().0} /></Figure>
            </div>
            <div class="figures">
                <Figure caption={text.get("coin-shooter.over.shots_used")}>{text.number(round.shots_fired())}</Figure>
                <Figure caption={text.get("coin-shooter.over.accuracy")}>{text.count("percent", accuracy)}</Figure>
                <Figure caption={text.get("result.best")}>{text.number(best)}</Figure>
            </div>
        </>
    };
    let on_exit = dispatch.on(Action::Exit);
    html! {
        <GameOver
            title={text.get(ending_key(outcome))}
            class={classes!(style::shared(), own_style())}
            {summary}
            corner={share.clone()}
            on_exit={&on_exit}
        >
            if collectable.is_any() {
                <CollectButton {collectable} exits={!is_cleared} />
            }
            if is_cleared {
                <Button
                    look={Look::main_if(!collectable.is_any() || player.is_none())}
                    label={text.get("result.continue")}
                    icon={Icon::FORWARD}
                    test_id="continue"
                    onclick={dispatch.on(Action::Continue)}
                />
            } else {
                <div class="pair">
                    <Button
                        look={Look::main_if(!collectable.is_any())}
                        label={text.get("result.again")}
                        icon={Icon::AGAIN}
                        test_id="play-again"
                        onclick={dispatch.on(Action::PlayAgain)}
                    />
                    <Button label={text.get("result.exit")} icon={Icon::HOME} test_id="exit" onclick={&on_exit} />
                </div>
            }
        </GameOver>
    }
}

fn own_style() -> StyleSource {
    css!(
        r#"
        /* These go one above the other when large text leaves them no room. */
        .pair {
          display: grid;
          grid-auto-flow: row;
          grid-template-columns: repeat(auto-fit, minmax(min(7.4rem, 100%), 1fr));
          gap: calc(0.5 * var(--u));
        }

        .figures {
          display: flex;
          flex-wrap: wrap;
        }

        .figures .figure {
          flex: 1 1 4.4rem;
          align-content: space-between;
          margin: 2px;
        }

        .pair .button {
          padding-right: 4px;
          padding-left: 4px;
          font-size: 0.92rem;
        }

        .total b {
          font-size: min(3rem, 15vw);
        }

        .new-best small {
          justify-self: center;
          padding: 0.15em calc(0.7 * var(--u));
          border-radius: 1em;
          background: var(--go);
          animation: coin-shooter-stamp 0.4s 0.9s backwards;
        }

        .rating,
        .heap {
          --size: 3;
        }

        .rating > :nth-child(2),
        .heap > :nth-child(2) {
          --size: 3.9;
          --turn: 1;

          margin-top: -0.1em;
        }

        .rating > :last-child {
          --turn: 2;
        }

        .rating > :not(.unlit) {
          animation: coin-shooter-stamp 0.4s calc(0.2s + var(--turn, 0) * 0.22s) backwards;
        }

        .rating > :nth-child(odd),
        .heap > :nth-child(odd) {
          margin-top: 0.25em;
          transform: rotate(-16deg);
        }

        .rating > :last-child,
        .heap > :last-child {
          transform: rotate(16deg);
        }

        .heap > :nth-child(2) {
          position: relative;
          z-index: 1;
          margin: 0 -0.25em;
        }

        /* A win throws its coins over the whole screen. */
        .showcase > .burst {
          position: fixed;
          top: 40%;
        }

        .burst > i.sprite {
          font-size: calc(4.4 * var(--u));
          animation: coin-shooter-fountain 1.7s calc(var(--i) * 90ms + var(--side) * 30ms + 0.1s)
            ease-out;
        }

        @keyframes coin-shooter-fountain {
          0% {
            opacity: 1;
            transform: scale(0.3);
          }

          35% {
            transform: translate(
              calc(var(--side) * (4vmin + var(--i) * 7vmin)),
              calc(var(--i) * 5vh - 38vh)
            );
            animation-timing-function: ease-in;
          }

          100% {
            opacity: 1;
            transform: translate(calc(var(--side) * (9vmin + var(--i) * 14vmin)), 70vh)
              rotate(calc(var(--side) * 500deg));
          }
        }
        "#
    )
}

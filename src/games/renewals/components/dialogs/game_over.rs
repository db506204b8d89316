//! The closing screen: the score, the revenue, and who left and why.

use super::leavers::Leavers;
use super::style;
use crate::components::{Burst, Button, CountUp, Figure, GameOver, Icon, Look};
use crate::games::renewals::components::chart::slow_clock;
use crate::games::renewals::components::revenue::RevenueGraph;
use crate::games::renewals::state::{Action, Model};
use crate::shell::context::{use_device, use_text};
use crate::shell::device::Switch;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::renewals::{Mode, Outcome, Round};
use std::rc::Rc;
use yew::prelude::*;

/// One star is for lasting the two years, and the others are for the revenue retained. The bots
/// that play at random retain about 40%, and those that prioritise about 70%.
const STAR_PERCENTS: [u32; 3] = [0, 45, 65];

#[derive(PartialEq, Properties)]
pub struct RoundResultProps {
    pub round: Rc<Round>,
    pub best: u32,
    pub is_best: bool,
    /// Whether the round was on the slower clock.
    pub is_slow: bool,
    pub offers_same: bool,
    pub share: Html,
}

#[component]
pub fn RoundResult(props: &RoundResultProps) -> Html {
    let (text, dispatch, round) = (use_text(), use_dispatch::<Model>(), &props.round);
    let is_slow = use_device().is_on(Switch::SlowClock);
    let (mode, books, seed) = (round.mode(), round.books(), round.seed().to_string());
    let has_survived = round.outcome() == Some(Outcome::Survived);
    let stars = STAR_PERCENTS.map(|percent| has_survived && round.retained_percent() >= percent);
    let accounts = [
        ("revenue", &*text.number(books.revenue)),
        ("costs", &text.number(books.costs)),
        ("goodwill", &text.number(f64::from(books.goodwill))),
    ];
    let summary = html! {
        <>
            <div class="total">
                if has_survived {
                    <Burst piece="sprite face green" />
                }
                <Figure caption={text.get(if props.is_best { "result.new_best" } else { "result.score" })}>
                    <CountUp to={round.score().0} />
                </Figure>
                <div
                    class="stars"
                    role="img"
                    aria-label={text.count("renewals.over.stars", stars.map(u32::from).iter().sum::<u32>())}
                >
                    for (key, is_won) in stars.into_iter().enumerate() {
                        <div {key} class={is_won.then_some("won")}>{Icon::STAR.view()}</div>
                    }
                </div>
            </div>
            if props.is_slow {
                {slow_clock(&text)}
            }
            if mode == Mode::Advanced {
                <small>{text.fill("renewals.over.accounts", &accounts)}</small>
            }
            <div data-testid="revenue"><RevenueGraph round={round.clone()} /></div>
            <div class="figures">
                <Figure caption={text.get("renewals.retained")}>
                    {text.count("percent", round.retained_percent())}
                </Figure>
                <Figure caption={text.get("renewals.customers")}>{text.number(round.active().count() as u32)}</Figure>
                <Figure caption={text.get("result.best")}>{text.number(props.best)}</Figure>
            </div>
        </>
    };
    let (start, on_exit) =
        (|seed| dispatch.on(Action::Start { mode, seed, is_slow }), dispatch.on(Action::Exit));
    let title =
        text.get(if has_survived { "renewals.over.survived" } else { "renewals.over.all_gone" });
    html! {
        <GameOver {title} class={classes!(style::result())} {summary} corner={props.share.clone()} on_exit={&on_exit}>
            <Leavers round={round.clone()} />
            <Button
                look={Look::Main}
                label={text.get("result.again")}
                icon={Icon::AGAIN}
                test_id="play-again"
                onclick={start(None)}
            />
            <div class="button-row">
                if props.offers_same {
                    <Button
                        label={text.get("renewals.over.same")}
                        detail={text.fill("renewals.portfolio", &[("seed", &seed)])}
                        test_id="same-portfolio"
                        onclick={start(Some(round.seed()))}
                    />
                }
                <Button
                    look={Look::Round}
                    label={text.get("result.exit")}
                    icon={Icon::HOME}
                    test_id="exit"
                    onclick={&on_exit}
                />
            </div>
        </GameOver>
    }
}

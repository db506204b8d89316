//! The closing screen: the score against par, retention, the debrief, and who left and why.

use super::debrief::RoundDebrief;
use super::leavers::Leavers;
use super::standing::{against_par, retention, stars};
use super::style;
use crate::components::{Burst, Button, CountUp, Figure, GameOver, Icon, Look};
use crate::games::renewals::components::chart::slow_clock;
use crate::games::renewals::components::revenue::RevenueGraph;
use crate::games::renewals::narration;
use crate::games::renewals::state::{Action, Model};
use crate::platform::runtime;
use crate::shell::context::{use_device, use_text};
use crate::shell::device::Switch;
use crate::shell::dispatch::use_dispatch;
use arcade_bots::renewals::Par;
use arcade_rules::renewals::{Mode, Outcome, Round};
use std::rc::Rc;
use yew::prelude::*;

/// Whoever has lost Classic sooner than this is offered the practice.
const EARLY_DAY: u32 = 90;

#[derive(PartialEq, Properties)]
pub struct RoundResultProps {
    pub round: Rc<Round>,
    pub best: u32,
    pub is_best: bool,
    /// Whether the round was on the slower clock.
    pub is_slow: bool,
    pub offers_same: bool,
    pub share: Html,
    pub on_watch: Option<Callback<usize>>,
}

#[component]
pub fn RoundResult(props: &RoundResultProps) -> Html {
    let (text, dispatch, round) = (use_text(), use_dispatch::<Model>(), &props.round);
    let is_slow = use_device().is_on(Switch::SlowClock);
    let (mode, books, seed) = (round.mode(), round.books(), round.seed().to_string());
    let has_survived = round.outcome() == Some(Outcome::Survived);
    let par = *use_memo(round.clone(), |round| Par::of(round));
    let is_own = round.labels().is_some();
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
                {stars(&text, par, round)}
            </div>
            {against_par(&text, par, round)}
            if props.is_slow {
                {slow_clock(&text)}
            }
            if is_own {
                <small>{text.get("renewals.debrief.points")}</small>
            } else if mode == Mode::Advanced {
                <small>{text.fill("renewals.over.accounts", &accounts)}</small>
            }
            <div data-testid="revenue"><RevenueGraph round={round.clone()} /></div>
            <div class="figures">
                {retention(&text, round)}
                if !is_own {
                    <Figure caption={text.get("result.best")}>{text.number(props.best)}</Figure>
                }
            </div>
            <small>{text.get("renewals.debrief.retention")}</small>
        </>
    };
    let on_exit = dispatch.on(Action::Exit);
    let start = |seed: Option<u32>| match is_own {
        true => dispatch.on(Action::Begin {
            round: Rc::new(round.with_seed(seed.unwrap_or_else(runtime::random))),
            is_slow,
        }),
        false => dispatch.on(Action::Start { mode, seed, is_slow }),
    };
    let title = narration::ending(&text, round);
    html! {
        <GameOver {title} class={classes!(style::result())} {summary} corner={props.share.clone()} on_exit={&on_exit}>
            if mode == Mode::Classic && round.day() < EARLY_DAY && !is_own {
                <Button label={text.get("renewals.practise")} icon={Icon::CLOCK} test_id="practise" onclick={dispatch.on(Action::Practise { is_slow })} />
            }
            <RoundDebrief round={round.clone()} on_watch={props.on_watch.clone()} />
            <Leavers round={round.clone()} />
            if props.offers_same {
                <Button
                    label={text.get(if is_own { "renewals.debrief.same_luck" } else { "renewals.over.same" })}
                    detail={(!is_own).then(|| text.fill("renewals.portfolio", &[("seed", &seed)]))}
                    test_id="same-portfolio"
                    onclick={start(Some(round.seed()))}
                />
            }
            <div class="button-row">
                <Button
                    look={Look::Main}
                    label={text.get("result.again")}
                    icon={Icon::AGAIN}
                    test_id="play-again"
                    onclick={start(None)}
                />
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

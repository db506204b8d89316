//! The decisions that cost most, and the best one.

use crate::components::{Button, Icon, Look};
use crate::games::renewals::money::money;
use crate::games::renewals::narration::{indexed, name};
use crate::platform::text::Text;
use crate::shell::context::use_text;
use crate::shell::slices::{Job, Progress, use_slices};
use arcade_bots::renewals::{Debrief, Decision, Finding, Par, Review};
use arcade_rules::renewals::{Command, Round};
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

/// A replay begins about so many days before its moment.
const LEAD_IN: usize = 12;

#[derive(PartialEq, Properties)]
pub struct RoundDebriefProps {
    pub round: Rc<Round>,
    /// `None` until the code of replays has come.
    pub on_watch: Option<Callback<usize>>,
}

#[component]
pub fn RoundDebrief(RoundDebriefProps { round, on_watch }: &RoundDebriefProps) -> Html {
    let text = use_text();
    let debrief = match use_slices(Some(round.clone()), review) {
        Some(Progress::Done(debrief)) => Some(debrief),
        _ => None,
    };
    let row = |finding: &Finding, is_cost: bool| {
        let (from, day) = (
            finding.position.saturating_sub(LEAD_IN),
            text.count("renewals.over.day", finding.day),
        );
        html! {
            <li key={finding.decision.customer().unwrap_or_default()} class={if is_cost { "bad" } else { "good" }}>
                <p>
                    <b>{text.fill("renewals.debrief.dated", &[("day", &day), ("what", &decision(&text, round, finding.decision))])}</b>
                    {" "}{price(&text, round, finding, is_cost)}
                    if is_cost {
                        {" "}{advice(&text, round, finding)}
                    }
                </p>
                if let Some(on_watch) = on_watch {
                    <Button
                        look={Look::Round}
                        label={text.count("renewals.debrief.watch", finding.day)}
                        icon={Icon::EYE}
                        test_id="watch-moment"
                        onclick={on_watch.reform(move |()| from)}
                    />
                }
            </li>
        }
    };
    html! {
        <section class={style()} aria-busy={debrief.is_none().to_string()} data-testid="debrief">
            if let Some(debrief) = debrief {
                if debrief.costly.is_empty() {
                    <p>{text.get("renewals.debrief.flawless")}</p>
                } else {
                    <h3>{text.get("renewals.debrief.costly")}</h3>
                    <ul data-testid="costly">{for debrief.costly.iter().map(|finding| row(finding, true))}</ul>
                }
                if let Some(best) = &debrief.best {
                    <h3>{text.get("renewals.debrief.best")}</h3>
                    <ul data-testid="best-decision">{row(best, false)}</ul>
                }
                <small>{text.get("renewals.debrief.estimates")}</small>
            } else {
                <p class="working"><i class="spinner" />{text.get("renewals.debrief.working")}</p>
            }
        </section>
    }
}

fn review(round: &Rc<Round>) -> Job<Debrief> {
    let (round, mut review) = (round.clone(), None);
    Box::new(move || {
        let review = review.get_or_insert_with(|| Review::new(&round, Par::of(&round)));
        review.step().map_or(Progress::Working(0), |debrief| Progress::Done(Rc::new(debrief)))
    })
}

fn decision(text: &Text, round: &Round, decision: Decision) -> String {
    let firm = decision.customer().map(|index| name(text, round, index)).unwrap_or_default();
    let (key, action) = match decision {
        Decision::Did(Command::Act(_, action)) => {
            ("acted", indexed(text, "action", action as usize))
        }
        Decision::Did(Command::LetGo(_)) => ("let_go", String::new()),
        Decision::Did(_) => ("boosted", String::new()),
        Decision::LetSink(_) => ("sank", String::new()),
        Decision::Neglected(_) => ("neglected", String::new()),
        Decision::KeptAtALoss(_) => ("kept", String::new()),
    };
    text.fill(&format!("renewals.debrief.{key}"), &[("firm", &firm), ("action", &action)])
}

fn price(text: &Text, round: &Round, finding: &Finding, is_cost: bool) -> String {
    let points = text.number(about(finding.points.into()) as f64);
    let key = match (is_cost, finding.revenue > 0) {
        (true, false) => "renewals.debrief.cost",
        (true, true) => "renewals.debrief.cost_money",
        (false, false) => "renewals.debrief.gain",
        (false, true) => "renewals.debrief.gain_money",
    };
    text.fill(key, &[("points", &points), ("amount", &money(text, round, about(finding.revenue)))])
}

/// What the bot would have done instead of the player's command.
fn advice(text: &Text, round: &Round, finding: &Finding) -> String {
    let Decision::Did(_) = finding.decision else { return String::new() };
    let (action, index) = match finding.instead {
        Some(Command::Act(index, action)) => (indexed(text, "action", action as usize), index),
        Some(Command::LetGo(index)) => (text.get("renewals.let_go"), index),
        Some(Command::Boost(index)) => (text.get("renewals.debrief.boost"), index),
        _ => return text.get("renewals.debrief.wait"),
    };
    text.fill(
        "renewals.debrief.instead",
        &[("action", &action), ("firm", &name(text, round, index))],
    )
}

/// To two figures, since it is an estimate.
fn about(amount: u64) -> u64 {
    let step = 10_u64.pow(amount.max(10).ilog10() - 1);
    (amount + step / 2) / step * step
}

fn style() -> StyleSource {
    css!(
        r#"
        font-size: 0.8rem;
        font-weight: 600;
        text-align: left;

        h3 {
          margin: 0.3em 0 0.2em;
          font-size: 1.1em;
          font-weight: 900;
        }

        li {
          display: flex;
          align-items: center;
          margin-bottom: 0.3em;
          padding: 0.3em 0.3em 0.3em 0.6em;
          border-left: 0.35em solid var(--band);
          border-radius: 0.5em;
          background: var(--card, #fff);
          box-shadow: 0 0 0 1px var(--grid);
        }

        li p {
          flex: 1;
          min-width: 0;
          margin-right: 0.3em;
        }

        & > small {
          display: block;
          color: var(--soft-ink);
          font-size: 0.7rem;
        }

        .working {
          display: flex;
          align-items: center;
          justify-content: center;
          min-height: 6rem;
        }

        .spinner {
          flex: none;
          margin-right: 0.6em;
        }
        "#
    )
}

#[test]
fn an_estimate_has_two_figures() {
    assert_eq!([0, 7, 99, 149, 41_449, 995_000].map(about), [0, 7, 99, 150, 41_000, 1_000_000]);
}

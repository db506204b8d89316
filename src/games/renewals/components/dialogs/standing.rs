//! How a finished round stands: against par, and in the revenue that it kept.

use super::debrief::RoundDebrief;
use super::style;
use crate::components::{Figure, Icon};
use crate::platform::text::Text;
use crate::shell::context::use_text;
use arcade_bots::renewals::Par;
use arcade_rules::renewals::Round;
use std::rc::Rc;
use yew::prelude::*;

pub fn stars(text: &Text, par: Par, round: &Round) -> Html {
    let stars = par.stars(round.score());
    html! {
        <div class="stars" role="img" aria-label={text.count("renewals.over.stars", stars as u32)}>
            for key in 0..3 {
                <div {key} class={(key < stars).then_some("won")}>{Icon::STAR.view()}</div>
            }
        </div>
    }
}

pub fn against_par(text: &Text, par: Par, round: &Round) -> Html {
    let percent = text.count("percent", par.percent(round.score()) as f64);
    let values = [("par", &*text.number(par.0)), ("percent", &percent)];
    html! { <p class="par" data-testid="par">{text.fill("renewals.debrief.par", &values)}</p> }
}

pub fn retention(text: &Text, round: &Round) -> Html {
    html! {
        <>
            <Figure caption={text.get("renewals.debrief.gross")} test_id="gross-retention">
                {text.count("percent", round.retained_percent())}
            </Figure>
            <Figure caption={text.get("renewals.debrief.net")} test_id="net-retention">
                {text.count("percent", round.net_retained_percent())}
            </Figure>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct SideDebriefProps {
    pub round: Rc<Round>,
    pub on_watch: Callback<usize>,
}

/// For the result of a daily round or a challenge, which already shows the score.
#[component]
pub fn SideDebrief(SideDebriefProps { round, on_watch }: &SideDebriefProps) -> Html {
    let (text, par) = (use_text(), *use_memo(round.clone(), |round| Par::of(round)));
    html! {
        <div class={classes!("stack", style::result())}>
            <div class="total">{stars(&text, par, round)}</div>
            {against_par(&text, par, round)}
            <div class="figures">{retention(&text, round)}</div>
            <RoundDebrief round={round.clone()} on_watch={Some(on_watch.clone())} />
        </div>
    }
}

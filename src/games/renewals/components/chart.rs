//! What the page puts behind the canvas, and over it.

use crate::components::{Icon, hand};
use crate::platform::text::Text;
use crate::shell::context::use_text;
use arcade_rules::renewals::Customer;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct AxesProps {
    pub is_in_round: bool,
    pub is_slow: bool,
}

#[component]
pub fn Axes(props: &AxesProps) -> Html {
    let text = use_text();
    let scale = |class: &'static str, days: &[u32]| {
        html! {
            <div {class}>
                for &day in days {
                    <span key={day}>{text.number(day)}</span>
                }
            </div>
        }
    };
    html! {
        <>
            if props.is_in_round {
                <h1 class="unseen">{text.get("renewals.name")}</h1>
            }
            <div class="plot" aria-hidden="true">
                {scale("across", &[360, 270, 180, 90, 0])}
                {scale("down", &[0, 10, 20, 30])}
                <span class="across-title">{text.get("renewals.axis.renewal")}</span>
                <span class="down-title">{text.get("renewals.axis.contact")}</span>
                <div class="gate">{Icon::AGAIN.view()}</div>
            </div>
            if props.is_in_round && props.is_slow {
                {slow_clock(&text)}
            }
        </>
    }
}

/// Marks a round that is on the slower clock.
pub fn slow_clock(text: &Text) -> Html {
    html! { <small class="slow-clock">{Icon::CLOCK.view()}{text.get("settings.slow-clock")}</small> }
}

#[derive(PartialEq, Properties)]
pub struct LeadInProps {
    /// Whom a new player should tap first.
    pub coached: Option<Customer>,
    pub beat: u32,
}

/// Before the clock starts: a hand on a new player's first bubble, and then the count-in.
#[component]
pub fn LeadIn(props: &LeadInProps) -> Html {
    let text = use_text();
    html! {
        if let Some(Customer { days_to_renewal, days_since_contact, .. }) = &props.coached {
            <div class="coach" style={format!("--across:{days_to_renewal};--down:{days_since_contact}")}>{hand()}</div>
        } else {
            // A new element for each beat, so that each is animated.
            <p class="count-in" data-testid="count-in"><b key={props.beat}>{text.number(props.beat)}</b></p>
        }
    }
}

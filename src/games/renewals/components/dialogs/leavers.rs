use crate::games::renewals::narration::{self, indexed};
use crate::games::renewals::scene::marks::{Mark, face};
use crate::shell::context::use_text;
use arcade_rules::renewals::{Customer, Departure, Mind, Reason, Round};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LeaversProps {
    pub round: Rc<Round>,
}

/// Under each reason, those who left for it, in the order of their leaving.
#[component]
pub fn Leavers(props: &LeaversProps) -> Html {
    let text = use_text();
    let customers = props.round.customers().iter().enumerate();
    let mut leavers: Vec<_> =
        customers.filter_map(|(index, one)| Some((index, one, one.departure?))).collect();
    leavers.sort_unstable_by_key(|&(index, _, departure)| {
        (departure.reason as usize, departure.day, index)
    });
    if leavers.is_empty() {
        return html! { <p>{text.get("renewals.over.nobody_left")}</p> };
    }
    let row = |&(index, customer, departure): &(usize, &Customer, Departure)| {
        let remedy = match customer.mind() {
            Mind::Known(need) if departure.reason == Reason::Unhappy => Some(need.remedy()),
            _ => None,
        };
        html! {
            <li key={index}>
                if let Some(remedy) = remedy {
                    <span
                        role="img"
                        title={text.fill("renewals.over.wanted", &[("action", &indexed(&text, "action", remedy as usize))])}
                    >
                        {Mark::of_action(remedy).view()}
                    </span>
                } else {
                    {face(customer.health.band())}
                }
                <b>{narration::name(&text, &props.round, index)}</b>
                <small>{text.number(departure.day)}</small>
            </li>
        }
    };
    let group = |group: &[(usize, &Customer, Departure)]| {
        let reason = group[0].2.reason as usize;
        html! {
            <key={reason}>
                <h3>{indexed(&text, "reason", reason)}<small>{text.get("renewals.day")}</small></h3>
                <ul>{for group.iter().map(row)}</ul>
            </>
        }
    };
    html! {
        <section class="leavers" aria-label={text.get("renewals.over.leavers")} data-testid="leavers">
            {for leavers.chunk_by(|one, other| one.2.reason == other.2.reason).map(group)}
        </section>
    }
}

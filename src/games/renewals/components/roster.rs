//! The customers as a list: beside the chart where there is room, and always for a screen reader.

use super::meter::health_bar;
use super::revenue::RevenueGraph;
use crate::components::lazy::View;
use crate::components::{Figure, LiveRegion};
use crate::games::renewals::money::{money, money_phrase};
use crate::games::renewals::narration;
use crate::games::renewals::scene::marks::{Mark, face};
use crate::games::renewals::state::{Action, Model};
use crate::platform::split::{SplitLoaderError, wasm_split};
use crate::platform::text::Text;
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::renewals::{Customer, Item, Kind, Mode, Round};
use std::rc::Rc;
use yew::prelude::*;

/// The list, and what a screen reader is told. A first tap needs neither, so they come a moment later.
#[wasm_split(renewals_deferred, fallible)]
pub fn load() -> Result<View<(Rc<Model>, Text)>, SplitLoaderError> {
    Ok(|(model, text)| {
        let (Some(round), Some(listed)) = (model.saved_round(), &model.roster_round) else {
            return html! {};
        };
        let best = model.profile().best_of(round.mode(), model.profile().slow_clock);
        let remark = model.remark.as_ref().map(|remark| narration::remark(&text, round, remark));
        html! {
            <>
                <Roster round={listed.clone()} {best} />
                <LiveRegion test_id="remark" id={model.remark_count} text={remark.unwrap_or_default()} />
            </>
        }
    })
}

#[derive(PartialEq, Properties)]
pub struct RosterProps {
    pub round: Rc<Round>,
    pub best: u32,
}

#[component]
pub fn Roster(RosterProps { round, best }: &RosterProps) -> Html {
    let text = use_text();
    // Classic's ten keep their places, so that no row moves from under a hurried pointer.
    let keeps_places = round.mode() == Mode::Classic && round.active().next().is_some();
    let row = |(index, customer): (usize, &Customer)| {
        let name = narration::name(&text, round, index);
        if !customer.is_active() {
            return keeps_places.then(
                || html! { <li key={index} class="gone" aria-hidden="true"><s>{name}</s></li> },
            );
        }
        Some(html! {
            <Row
                key={index}
                {index}
                customer={customer.clone()}
                {name}
                pays={money_phrase(&text, round, customer, customer.value, ["renewals.per_day", "renewals.own.amount"])}
                description={narration::describe(&text, round, customer)}
            />
        })
    };
    // The bugs and features that somebody is known to be waiting for.
    let backlog_item = |(place, &item): (usize, &Item)| {
        let state = match (item.days_left, round.waiting_for(place).count() as u32) {
            (Some(days), _) => text.count("renewals.ships_in", days),
            (None, 0) => return None,
            (None, waiting) => text.count("renewals.note.helps", waiting),
        };
        Some(html! {
            <div key={place} class="summary">
                {Mark::of_action(item.action).view()}
                <span class="name">{narration::item(&text, item)}</span>
                <small>{state}</small>
            </div>
        })
    };
    let (caption, figure) = match round.mode() {
        Mode::Advanced => ("renewals.goodwill", f64::from(round.goodwill())),
        _ => ("result.best", f64::from(*best)),
    };
    html! {
        <div class="roster" data-testid="roster">
            <div class="figures">
                <Figure caption={text.get(if round.labels().is_some() { "renewals.own.revenue" } else { "renewals.daily" })}>
                    {money(&text, round, round.revenue())}
                </Figure>
                <Figure caption={text.get("renewals.retained")}>
                    {text.count("percent", round.retained_percent())}
                </Figure>
                <Figure caption={text.get(caption)}>{text.number(figure)}</Figure>
            </div>
            <ul aria-label={text.get("renewals.customers")}>
                {for round.customers().iter().enumerate().filter_map(row)}
            </ul>
            <div class="backlog">{for round.backlog().iter().enumerate().filter_map(backlog_item)}</div>
            <RevenueGraph round={round.clone()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    index: usize,
    customer: Customer,
    name: AttrValue,
    pays: AttrValue,
    description: AttrValue,
}

#[component]
fn Row(props: &RowProps) -> Html {
    let customer = &props.customer;
    let (dispatch, index) = (use_dispatch::<Model>(), props.index);
    let oncontextmenu = dispatch.on(Action::AlternateTap(index)).reform(drop);
    let onclick = move |event: MouseEvent| {
        dispatch.action(if event.alt_key() {
            Action::AlternateTap(index)
        } else {
            Action::Tap(index)
        });
    };
    html! {
        <li>
            <button type="button" class="button" {onclick} {oncontextmenu}>
                <span class="summary" aria-hidden="true">
                    {face(customer.health.band())}
                    <span class="name">
                        <b>{&props.name}</b>
                        <small>{&props.pays}</small>
                    </span>
                    {(customer.kind == Kind::Restless).then(|| Mark::RESTLESS.view())}
                    {(customer.margin() < 0).then(|| Mark::LOSS.view())}
                    {customer.message.map(|message| Mark::of_topic(message.topic).view())}
                    {Mark::of_need(customer).map(Mark::view)}
                    {health_bar(customer.health)}
                </span>
                <span>{&props.description}</span>
            </button>
        </li>
    }
}

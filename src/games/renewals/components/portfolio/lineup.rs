//! Who is on the chart.

use super::import::{Edit, ImportProps};
use crate::components::Select;
use crate::games::renewals::money::rate;
use crate::games::renewals::narration::{self, join};
use crate::games::renewals::scene::marks::{Mark, face};
use crate::platform::text::Text;
use crate::shell::context::use_text;
use arcade_portfolio::{Account, Order};
use arcade_rules::renewals::{Health, STARTING_CUSTOMERS, Unit};
use web_sys::HtmlInputElement;
use yew::prelude::*;

const ORDERS: [(Option<Order>, &str); 4] = [
    (Some(Order::Largest), "renewals.import.largest"),
    (Some(Order::NextToRenew), "renewals.import.next"),
    (Some(Order::MostAtRisk), "renewals.import.at_risk"),
    (None, "renewals.import.by_hand"),
];
/// Of all who match a search, so many are listed.
const MOST_FOUND: usize = 20;

#[component]
pub fn Lineup(props: &ImportProps) -> Html {
    let (text, import, search) = (use_text(), &props.import, use_state(String::new));
    let (accounts, unit) = (&import.reading.accounts, &import.reading.unit);
    let orders: Vec<_> = ORDERS
        .into_iter()
        .filter(|(order, _)| order.is_none_or(|order| order.applies_to(accounts)))
        .collect();
    let total = accounts
        .iter()
        .fold(0_u64, |total, account| total.saturating_add(account.revenue))
        .min(u64::MAX / 2);
    let places = [
        ("n", &*text.number(import.chosen.len() as u32)),
        ("most", &text.number(STARTING_CUSTOMERS as u32)),
    ];
    let oninput = {
        let search = search.setter();
        move |event: InputEvent| {
            search.set(
                event.target_unchecked_into::<HtmlInputElement>().value().trim().to_lowercase(),
            );
        }
    };
    let listed: Vec<usize> = match import.order {
        Some(_) => import.chosen.clone(),
        None => {
            let found = (0..accounts.len())
                .filter(|&place| accounts[place].name.to_lowercase().contains(&**search));
            // In the file's order, so that no row moves when it is ticked.
            let mut listed: Vec<usize> = found
                .take(MOST_FOUND)
                .chain(import.chosen.iter().copied().filter(|_| search.is_empty()))
                .collect();
            listed.sort_unstable();
            listed.dedup();
            listed
        }
    };
    let row = |place: usize| {
        let is_chosen = import.chosen.contains(&place);
        html! {
            <li key={place}>
                if import.order.is_some() {
                    {summary(&text, unit, &accounts[place])}
                } else {
                    <button
                        class="row"
                        role="switch"
                        aria-checked={is_chosen.to_string()}
                        disabled={!is_chosen && import.chosen.len() >= STARTING_CUSTOMERS}
                        onclick={props.on(move |_| Edit::Toggle(place))}
                    >
                        {summary(&text, unit, &accounts[place])}
                        <i class="switch" />
                    </button>
                }
            </li>
        }
    };
    html! {
        <section class="columns">
            <h3>{text.count("renewals.import.customers", accounts.len() as u32)}{" · "}{rate(&text, unit, total)}</h3>
            if accounts.len() > 1 {
                <Select
                    label={text.get("renewals.import.on_chart")}
                    options={orders.iter().map(|(_, key)| text.get(key)).collect::<Vec<_>>()}
                    chosen={orders.iter().position(|(order, _)| *order == import.order).unwrap_or_default()}
                    test_id="portfolio-order"
                    on_choose={props.on(move |place: usize| Edit::Order(orders[place].0))}
                />
            }
            if import.order.is_none() {
                <label class="select">
                    <span>{text.get("renewals.import.search")}</span>
                    <input type="search" spellcheck="false" autocomplete="off" data-testid="portfolio-search" {oninput} />
                </label>
                <small role="status">{text.fill("renewals.import.places", &places)}</small>
            }
            <ul class="accounts" data-testid="portfolio-accounts">{for listed.into_iter().map(row)}</ul>
        </section>
    }
}

pub fn summary(text: &Text, unit: &Unit, account: &Account) -> Html {
    let (health, yearly) =
        (account.health.map(Health::new), Unit { is_monthly: false, ..unit.clone() });
    let facts = [
        Some(rate(text, unit, account.revenue)),
        unit.is_monthly.then(|| rate(text, &yearly, account.revenue.saturating_mul(12))),
        account.renewal.map(|date| {
            text.fill("renewals.import.renews", &[("date", &text.date(&date.to_string()))])
        }),
        health.map(|health| narration::health(text, health)),
    ];
    html! {
        <>
            {health.map_or_else(|| Mark::HIDDEN_NEED.view(), |health| face(health.band()))}
            <span><b translate="no">{&account.name}</b><small>{join(&facts, " · ")}</small></span>
        </>
    }
}

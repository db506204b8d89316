use super::meter::meter;
use crate::components::Figure;
use crate::games::renewals::scene::marks::Mark;
use crate::shell::context::use_text;
use arcade_rules::renewals::{MONTH_DAYS, Resource, Round};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Stocks {
    /// Each is what is left, and the most that there can be.
    hours: (u32, u32),
    engineering: (u32, u32),
    days_to_refill: u32,
}

impl Stocks {
    pub fn of(round: &Round) -> Self {
        let stock = |resource| (round.stock(resource), round.settings().supply(resource).1);
        Self {
            hours: stock(Resource::Hours),
            engineering: stock(Resource::Engineering),
            days_to_refill: round.days_to_refill(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct StockBarProps {
    pub stocks: Stocks,
}

/// Hours and engineering, over the month's progress towards more.
#[component]
pub fn StockBar(StockBarProps { stocks }: &StockBarProps) -> Html {
    let text = use_text();
    let stock = |(left, most): (u32, u32), mark: Mark, name: &'static str| {
        html! {
            <div class="stock">
                {mark.view()}
                <Figure caption={text.get(&format!("renewals.{name}"))} test_id={name}>
                    {format!("{}/{}", text.number(left), text.number(most))}
                </Figure>
            </div>
        }
    };
    html! {
        <div class="plate">
            {stock(stocks.hours, Mark::HOURS, "hours")}
            {stock(stocks.engineering, Mark::ENGINEERING, "engineering")}
            {meter("meter", MONTH_DAYS - stocks.days_to_refill, MONTH_DAYS)}
        </div>
    }
}

//! The customers as a list: beside the chart where there is room, and always for a screen reader.

use super::super::marks::{Mark, face};
use super::{Action, Model, Shell, with, wording};
use crate::components::button::{Button, Look};
use crate::components::hud::statistic;
use crate::components::markup::{div, element, tag_with, when, words};
use crate::platform::text::{count, number, text};
use arcade_rules::renewals::{Customer, Kind, Mode, Round};
use yew::Html;

pub fn view(model: &Model, shell: &Shell) -> Html {
    let Some(round) = model.round() else { return Html::default() };
    let figures = vec![
        statistic("renewals.daily", number(round.daily_revenue())),
        statistic("renewals.retained", count("percent", round.retained_percent())),
        when(round.mode() == Mode::Advanced, || {
            statistic("renewals.goodwill", number(f64::from(round.goodwill())))
        }),
    ];
    // One who has left keeps its place, so that the focus stays with the same customer.
    let rows = round.customers().iter().enumerate();
    let rows = rows.map(|(index, one)| when(one.is_active(), || row(round, index, one, shell)));
    let list = with(tag_with("ul", "", rows.collect()), "aria-label", text("renewals.customers"));
    with(
        tag_with("div", "roster", vec![div("figures", figures), list, backlog(round)]),
        "data-testid",
        "roster",
    )
}

/// The bugs and features that somebody is known to be waiting for.
fn backlog(round: &Round) -> Html {
    let rows = round.backlog().iter().enumerate().map(|(place, &item)| {
        let waiting = round.waiting_for(place).count() as u32;
        when(waiting > 0 || item.days_left.is_some(), || {
            let state = match item.days_left {
                Some(days) => count("renewals.ships_in", days),
                None => count("renewals.note.helps", waiting),
            };
            let name = words("span", "name", wording::item(item));
            div(
                "summary",
                vec![Mark::of_action(item.action).view(), name, words("small", "", state)],
            )
        })
    });
    div("backlog", rows.collect())
}

fn row(round: &Round, index: usize, customer: &Customer, shell: &Shell) -> Html {
    let marks = [
        (customer.kind == Kind::Restless).then_some(Mark::RESTLESS),
        (customer.margin() < 0).then_some(Mark::LOSS),
        customer.message.map(|message| Mark::of_topic(message.topic)),
        Mark::of_need(customer),
    ];
    let name = vec![
        words("b", "", wording::firm(customer)),
        words("small", "", count("renewals.per_day", customer.value)),
    ];
    let summary = vec![
        face(customer.health.band()),
        element("span", "name", name),
        marks.into_iter().flatten().map(Mark::view).collect(),
    ];
    let summary = with(tag_with("span", "summary", summary), "aria-hidden", "true");
    let on_press = Some(shell.on(Action::Tap(index)));
    let button = Button::labelled(Look::Plain, wording::describe(round, customer), on_press);
    element("li", "", vec![button.picture(summary).view()])
}

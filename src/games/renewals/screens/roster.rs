//! The customers as a list: beside the chart where there is room, and always for a screen reader.

use super::super::marks::{Mark, face};
use super::{Action, Part, health_bar, revenue, with, wording};
use crate::components::button::{Button, Look};
use crate::components::hud::statistic;
use crate::components::markup::{div, element, tag_with, when, words};
use crate::platform::text::{count, number, text};
use arcade_rules::renewals::{Kind, MONTH_DAYS, Mode};
use yew::Html;

pub fn view(whole: &Part) -> Html {
    let Some(round) = whole.model.round() else { return Html::default() };
    let (revision, is_running) = (whole.revision(), u32::from(whole.model.is_running()));
    let rows = round.customers().iter().enumerate().map(|(index, customer)| {
        let last_contact = round.day().wrapping_sub(customer.days_since_contact);
        whole.part(row, [index as u32, revision, last_contact])
    });
    let list = with(tag_with("ul", "", rows.collect()), "aria-label", text("renewals.customers"));
    let parts = vec![
        whole.part(figures, [revision, 0, 0]),
        list,
        whole.part(backlog, [revision, 0, 0]),
        whole.part(trend, [round.day() / MONTH_DAYS, round.daily_revenue(), is_running]),
    ];
    with(tag_with("div", "roster", parts), "data-testid", "roster")
}

fn figures(Part { model, .. }: &Part) -> Html {
    let Some(round) = model.round() else { return Html::default() };
    let figures = vec![
        statistic("renewals.daily", number(round.daily_revenue())),
        statistic("renewals.retained", count("percent", round.retained_percent())),
        match round.mode() {
            Mode::Advanced => statistic("renewals.goodwill", number(f64::from(round.goodwill()))),
            mode => statistic("result.best", number(model.save.best_of(mode))),
        },
    ];
    div("figures", figures)
}

fn trend(Part { model, .. }: &Part) -> Html {
    model.round().map(revenue::graph).unwrap_or_default()
}

/// The bugs and features that somebody is known to be waiting for.
fn backlog(Part { model, .. }: &Part) -> Html {
    let Some(round) = model.round() else { return Html::default() };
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

/// The customer is the stamp's first number.
fn row(Part { model, shell, stamp, .. }: &Part) -> Html {
    let Some(round) = model.round() else { return Html::default() };
    let index = stamp[0] as usize;
    let customer = &round.customers()[index];
    if !customer.is_active() {
        // Classic's ten keep their places, so that no row moves from under a hurried pointer.
        return when(round.mode() == Mode::Classic && round.active().next().is_some(), || {
            let name = words("s", "", wording::firm(customer));
            with(tag_with("li", "gone", vec![name]), "aria-hidden", "true")
        });
    }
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
        health_bar(customer.health),
    ];
    let summary = with(tag_with("span", "summary", summary), "aria-hidden", "true");
    let on_press = Some(shell.on(Action::Tap(index)));
    let button = Button::labelled(Look::Plain, wording::describe(round, customer), on_press);
    element("li", "", vec![button.picture(summary).view()])
}

//! What the page puts behind the canvas, and over it.

use super::super::attention::first_to_tap;
use super::{Model, Part, with};
use crate::components::icon::Icon;
use crate::components::markup::{div, element, tag_with, when, words};
use crate::components::tutorial::hand;
use crate::platform::text::{number, text};
use yew::Html;

pub fn axes(Part { model, .. }: &Part) -> Html {
    let scale = |class, days: &[u32]| {
        div(class, days.iter().map(|&day| words("span", "", number(day))).collect())
    };
    let parts = vec![
        scale("across", &[360, 270, 180, 90, 0]),
        scale("down", &[0, 10, 20, 30]),
        words("span", "across-title", text("renewals.axis.renewal")),
        words("span", "down-title", text("renewals.axis.contact")),
        div("gate", vec![Icon::AGAIN.view()]),
    ];
    let plot = with(tag_with("div", "plot", parts), "aria-hidden", "true");
    let title = when(model.round().is_some(), || words("h1", "unseen", text("renewals.name")));
    [title, plot, slow_clock(model)].into_iter().collect()
}

/// Marks a round that is on the slower clock.
pub fn slow_clock(model: &Model) -> Html {
    when(model.save.slow_clock && model.round().is_some(), || {
        element("small", "slow-clock", vec![Icon::CLOCK.view(), text("settings.slow-clock").into()])
    })
}

/// Before the clock starts: a hand on a new player's first bubble, and then the count-in.
pub fn lead_in(model: &Model) -> Html {
    let round = model.round().filter(|_| model.is_running() && model.count_in > 0);
    let Some(customer) = round.and_then(first_to_tap) else { return Html::default() };
    if model.coaching > 0 {
        let (across, down) = (customer.days_to_renewal, customer.days_since_contact);
        let place = format!("--across:{across};--down:{down}");
        return with(tag_with("div", "coach", vec![hand()]), "style", place);
    }
    let mut beat = tag_with("b", "", vec![number(model.count_in).into()]);
    // A new element for each beat, so that each is animated.
    beat.key = Some(model.count_in.into());
    with(tag_with("p", "count-in", vec![beat.into()]), "data-testid", "count-in")
}

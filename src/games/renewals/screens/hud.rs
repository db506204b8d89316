//! The bars above and below the chart.

use super::super::attention::{awaits_check_in, deepest};
use super::super::marks::Mark;
use super::{Action, Dialog, Model, Part, Shell, meter, wording};
use crate::components::button::{Button, Look};
use crate::components::hud::{figure, help_button, mute_button, pause_button};
use crate::components::markup::{div, tag_with};
use crate::components::pause::PauseChange;
use crate::platform::page;
use crate::platform::text::{count, number, text};
use arcade_rules::renewals::{Command, Event, GAME_DAYS, MONTH_DAYS, Mode, Resource, Round};
use yew::Html;

pub fn pause(Part { model, shell, .. }: &Part) -> Html {
    pause_button(model.can_pause().then(|| shell.on(Action::Pause(PauseChange::Choose))))
}

pub fn sound_and_help(Part { model, shell, .. }: &Part) -> Html {
    let help = help_button(shell.on(Action::Open(Dialog::Tutorial(model.mode()))));
    [mute_button(), help].into_iter().collect()
}

pub fn score(round: &Round) -> Html {
    let parts = vec![
        figure("figure day", text("renewals.day"), number(round.day()).into(), Some("day")),
        figure("figure wide", text("result.score"), number(round.score()).into(), Some("points")),
        meter("meter", round.day(), GAME_DAYS),
    ];
    div("plate", parts)
}

pub fn news(Part { model, .. }: &Part) -> Html {
    let line = match (model.round(), model.headline) {
        (Some(round), Some(event)) => wording::headline(round, event),
        _ if model.mode() == Mode::Advanced => text("renewals.hint.advanced"),
        _ => text("renewals.hint.classic"),
    };
    let tone = match model.headline {
        Some(Event::Left { .. } | Event::Soured { .. }) => "bad",
        Some(
            Event::Renewed { .. }
            | Event::Referred { .. }
            | Event::Boosted { .. }
            | Event::Served { .. }
            | Event::Shipped(_),
        ) => "good",
        _ => "plain",
    };
    let mut item = tag_with("span", tone, vec![line.clone().into()]);
    // A new element for each line, so that each slides in.
    item.key = Some(line.into());
    item.into()
}

pub fn remark(Part { model, .. }: &Part) -> Html {
    let remark = model.round().zip(model.remark.as_ref());
    remark.map(|(round, one)| wording::remark(round, one)).unwrap_or_default().into()
}

/// Changes whenever [`tools`] would, between two revisions.
pub fn tools_stamp(model: &Model) -> u32 {
    model.round().map_or(0, |round| {
        let waiting = check_in(round).map_or(0, |index| index as u32 + 1);
        (round.boost_wait_days() + waiting) * 2 + u32::from(model.is_armed)
    })
}

pub fn tools(Part { model, shell, .. }: &Part) -> Html {
    match model.round() {
        Some(round) if round.mode() == Mode::Advanced => team(round, shell),
        Some(round) => boost(model, round, shell),
        None => Html::default(),
    }
}

fn boost(model: &Model, round: &Round, shell: &Shell) -> Html {
    let (days_left, days) = (round.boost_wait_days(), round.settings().boost_wait_days);
    let (class, detail) = if days_left > 0 {
        let seconds = (f64::from(days_left) * 10.0 / model.days_per_second()).ceil() / 10.0;
        ("boost waiting", count("renewals.boost.wait", seconds))
    } else if model.is_armed {
        ("boost armed", text("renewals.boost.armed"))
    } else if page::matches_media("(hover: hover) and (pointer: fine)") {
        ("boost", text("renewals.boost.mouse"))
    } else {
        ("boost", text("renewals.boost.touch"))
    };
    let label = count("renewals.boost", f64::from(round.settings().boost) / 100.0);
    let button = Button::labelled(Look::Plain, label, Some(shell.on(Action::ToggleArmed)));
    let button = button.picture(Mark::BOOST.view()).detail(detail).test_id("boost");
    div(class, vec![meter("meter", days - days_left, days), button.view()])
}

fn team(round: &Round, shell: &Shell) -> Html {
    let on_press = check_in(round).map(|index| shell.on(Action::Play(Command::Contact(index))));
    let button = Button::new(Look::Round, "renewals.check_in", on_press);
    let button = button.picture(Mark::CHECK_IN.view()).test_id("check-in");
    div("team", vec![stocks(round), button.view()])
}

fn check_in(round: &Round) -> Option<usize> {
    deepest(round).filter(|(_, one)| awaits_check_in(round, one)).map(|(index, _)| index)
}

/// Hours and engineering, over the month's progress towards more.
pub fn stocks(round: &Round) -> Html {
    let stock = |resource, mark: Mark, key, test_id| {
        let most = round.settings().supply(resource).1;
        let amount = [&number(round.stock(resource)), "/", &number(most)].concat();
        div("stock", vec![mark.view(), figure("figure", text(key), amount.into(), Some(test_id))])
    };
    let parts = vec![
        stock(Resource::Hours, Mark::HOURS, "renewals.hours", "hours"),
        stock(Resource::Engineering, Mark::ENGINEERING, "renewals.engineering", "engineering"),
        meter("meter", MONTH_DAYS - round.days_to_refill(), MONTH_DAYS),
    ];
    div("plate", parts)
}

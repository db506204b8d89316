//! Advanced's sheet: one customer, and what can be done for it.

use super::super::attention::neighbour;
use super::super::marks::{Mark, face};
use super::wording::{self, gain, join, listed};
use super::{Action, Dialog, Shell, health_bar, hud};
use crate::components::button::{Button, Look};
use crate::components::icon::Icon;
use crate::components::markup::{div, element, words};
use crate::components::modal::modal;
use crate::platform::text::{count, fill, number, text};
use arcade_rules::renewals::{self, Band, Command, Customer, Forecast, Refusal, Resource, Round};
use yew::Html;

const TEST_IDS: [&str; 7] = ["email", "call", "meeting", "training", "ticket", "bug", "feature"];

pub fn sheet(round: &Round, index: usize, shell: &Shell) -> Html {
    let customer = &round.customers()[index];
    let close = shell.on(Action::CloseDialog);
    let refusal = round.check(Command::LetGo(index)).err();
    let on_let_go = refusal.is_none().then(|| shell.on(Action::Open(Dialog::LetGo(index))));
    let price = count("renewals.cost.hours", round.settings().let_go_cost);
    let let_go = Button::new(Look::Plain, "renewals.let_go", on_let_go)
        .detail(refusal.map_or(price, reason))
        .test_id("let-go");
    let back = Button::new(Look::Round, "dialog.close", close.clone()).icon(Icon::CLOSE);
    let step = |is_rightward, key, icon| {
        let other = neighbour(round, Some(index), is_rightward).filter(|&other| other != index);
        let on_press = other.map(|other| shell.on(Action::Open(Dialog::Actions(other))));
        Button::new(Look::Round, key, on_press).icon(icon).view()
    };
    let buttons = vec![
        step(false, "renewals.previous", Icon::BACK),
        step(true, "renewals.next", Icon::FORWARD),
        let_go.view(),
        back.test_id("close").view(),
    ];
    let offers = renewals::Action::ALL.map(|action| offer(round, index, action, shell));
    let halves = vec![
        div("stack", vec![profile(round, customer), hud::stocks(round), refill(round)]),
        div("offers", offers.into()),
        div("button-row", buttons),
    ];
    modal("actions", wording::firm(customer), Some(close), vec![div("halves", halves)])
}

fn refill(round: &Round) -> Html {
    let hours = count("renewals.cost.hours", round.settings().hours_per_month);
    let engineering = count("renewals.cost.engineering", round.settings().engineering_per_month);
    let days = count("renewals.days", round.days_to_refill());
    let parts = [("hours", &*hours), ("engineering", &engineering), ("days", &days)];
    words("small", "refill", fill("renewals.refill", &parts))
}

/// Asks first, because it cannot be undone.
pub fn let_go(round: &Round, index: usize, shell: &Shell) -> Html {
    let customer = &round.customers()[index];
    let back = shell.on(Action::Open(Dialog::Actions(index)));
    let confirm = shell.on(Action::Play(Command::LetGo(index)));
    let question = vec![
        words("p", "", text("renewals.let_go.warning")),
        Button::new(Look::Main, "renewals.let_go.keep", back.clone()).test_id("keep").view(),
        Button::new(Look::Plain, "renewals.let_go", confirm).test_id("confirm").view(),
    ];
    let body = vec![div("halves", vec![profile(round, customer), div("stack", question)])];
    let title = fill("renewals.let_go.title", &[("firm", &wording::firm(customer))]);
    modal("let-go-prompt", title, Some(back), body)
}

fn profile(round: &Round, customer: &Customer) -> Html {
    let line = |picture: Html, words: Option<String>| {
        words.map_or_else(Html::default, |words| element("li", "", vec![picture, words.into()]))
    };
    let mark = |mark: Option<Mark>| mark.map(Mark::view).unwrap_or_default();
    let outlook = round.outlook(customer);
    let days = round.days_to_verdict(customer);
    let (verdict, likely) = if days < customer.days_to_renewal {
        ("renewals.ends_in", ["renewals.outlook.bonus", "renewals.outlook.no_bonus"])
    } else {
        ("renewals.renews_in", ["renewals.outlook.stay", "renewals.outlook.leave"])
    };
    let likely = text(likely[usize::from(outlook.band() == Band::Red)]);
    let money = fill(
        "renewals.money",
        &[("pays", &number(customer.value)), ("costs", &number(customer.cost))],
    );
    let kind = listed("kind", customer.kind as usize);
    let lines = vec![
        line(
            face(customer.health.band()),
            Some(join(&[Some(wording::health(customer.health)), Some(kind)], " · ")),
        ),
        line(face(outlook.band()), Some(join(&[Some(count(verdict, days)), Some(likely)], ". "))),
        line(if customer.margin() < 0 { Mark::LOSS } else { Mark::COIN }.view(), Some(money)),
        line(mark(Mark::of_need(customer)), wording::mind(round, customer)),
        line(
            mark(customer.message.map(|open| Mark::of_topic(open.topic))),
            wording::message(customer),
        ),
        line(mark(customer.work.map(|work| Mark::of_action(work.action))), wording::work(customer)),
    ];
    div("profile", vec![health_bar(customer.health), element("ul", "", lines)])
}

fn offer(round: &Round, index: usize, action: renewals::Action, shell: &Shell) -> Html {
    let (command, customer) = (Command::Act(index, action), &round.customers()[index]);
    let refusal = round.check(command).err();
    if matches!(refusal, Some(Refusal::NoOpenTicket | Refusal::NotAskedFor)) {
        return Html::default();
    }
    let forecast = round.forecast(customer, action);
    let item = customer.known_item().filter(|_| action.resource() == Resource::Engineering);
    let price = if item.is_some() { "renewals.cost.engineering" } else { "renewals.cost.hours" };
    let terms = [count(price, forecast.cost), count("renewals.days", forecast.days)].map(Some);
    let (least, most) = (gain(forecast.least_gain), gain(forecast.most_gain));
    let effect = if least == most {
        fill("renewals.gain", &[("gain", &least)])
    } else {
        let chance = count("percent", forecast.need_percent);
        fill("renewals.gain.uncertain", &[("least", &least), ("most", &most), ("chance", &chance)])
    };
    let mut lines = vec![Some(effect), Some(join(&terms, " · "))];
    match (refusal, item.and_then(|place| round.backlog()[place].days_left)) {
        (Some(_), Some(days)) => lines.push(Some(count("renewals.ships_in", days))),
        (Some(refusal), None) => lines.push(Some(reason(refusal))),
        (None, _) => lines.extend(notes(&forecast)),
    }
    let helped = item.map(|place| round.waiting_for(place).count() as u32);
    lines.push(helped.map(|customers| count("renewals.note.helps", customers)));
    let on_press = refusal.is_none().then(|| shell.on(Action::Play(command)));
    let button = Button::labelled(Look::Plain, listed("action", action as usize), on_press)
        .picture(Mark::of_action(action).view())
        .detail(join(&lines, "\n"))
        .test_id(TEST_IDS[action as usize]);
    div(if forecast.need_percent == 100 { "offer fits" } else { "offer" }, vec![button.view()])
}

fn notes(forecast: &Forecast) -> [Option<String>; 6] {
    let note = |holds: bool, key, amount: u32| holds.then(|| count(key, amount));
    let freshness = forecast.freshness_percent;
    [
        note(forecast.need_percent == 100, "renewals.note.meets_need", 0),
        note(forecast.reveals_need, "renewals.note.reveals", 0),
        note(forecast.answers_message, "renewals.note.answers", 0),
        note(forecast.saving > 0, "renewals.note.saves", forecast.saving),
        note(freshness < 100, "renewals.note.worn", freshness),
        note(forecast.is_late, "renewals.note.late", 0),
    ]
}

fn reason(refusal: Refusal) -> String {
    text(match refusal {
        Refusal::TooFewHours => "renewals.refused.hours",
        Refusal::TooLittleEngineering => "renewals.refused.engineering",
        _ => "renewals.refused.busy",
    })
}

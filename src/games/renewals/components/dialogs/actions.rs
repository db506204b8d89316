//! Advanced's sheet: one customer, and what can be done for it.

use crate::components::{Button, Icon, Look, Modal};
use crate::games::renewals::attention::neighbour;
use crate::games::renewals::components::meter::health_bar;
use crate::games::renewals::components::stocks::{StockBar, Stocks};
use crate::games::renewals::guide::Lesson;
use crate::games::renewals::money::{money, money_phrase, rate};
use crate::games::renewals::narration::{self, gain, indexed, join};
use crate::games::renewals::scene::marks::{Mark, face};
use crate::games::renewals::state::{Action, Dialog, Model};
use crate::platform::text::Text;
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::renewals::{self, Band, Command, Customer, Forecast, Refusal, Resource, Round};
use std::rc::Rc;
use yew::prelude::*;

const TEST_IDS: [&str; 7] = ["email", "call", "meeting", "training", "ticket", "bug", "feature"];

/// One of the round's customers.
#[derive(Clone, PartialEq, Properties)]
pub struct CustomerProps {
    pub round: Rc<Round>,
    pub index: usize,
    /// What the guide is teaching with this customer.
    #[prop_or_default]
    pub lesson: Option<Lesson>,
}

#[component]
pub fn ActionSheet(props: &CustomerProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let CustomerProps { ref round, index, lesson } = *props;
    let (settings, on_close) = (round.settings(), dispatch.on(Action::CloseDialog));
    let refill = [
        ("hours", &*text.count("renewals.cost.hours", settings.hours_per_month)),
        ("engineering", &text.count("renewals.cost.engineering", settings.engineering_per_month)),
        ("days", &text.count("renewals.days", round.days_to_refill())),
    ];
    let step = |is_rightward, label, icon: Icon| {
        let other = neighbour(round, Some(index), is_rightward).unwrap_or(index);
        let onclick = dispatch.on(Action::Open(Dialog::Actions(other)));
        html! { <Button look={Look::Round} label={text.get(label)} {icon} disabled={other == index} {onclick} /> }
    };
    let refusal = round.check(Command::LetGo(index)).err();
    let let_go_detail = match refusal {
        Some(refusal) => reason(&text, refusal),
        None => text.count("renewals.cost.hours", settings.let_go_cost),
    };
    html! {
        <Modal test_id="actions" title={narration::name(&text, round, index)} on_close={&on_close}>
            <div class="halves">
                <div class="stack">
                    <Facts ..props.clone() />
                    if let Some(lesson) = lesson {
                        <p class="lesson" data-testid="lesson-hint">{indexed(&text, "hint", lesson as usize)}</p>
                    }
                    <StockBar stocks={Stocks::of(round)} />
                    <small class="refill">{text.fill("renewals.refill", &refill)}</small>
                </div>
                <div class="offers">
                    for action in renewals::Action::ALL {
                        <Offer key={action as usize} round={round.clone()} {index} {action} />
                    }
                </div>
                <div class="button-row">
                    {step(false, "renewals.previous", Icon::BACK)}
                    {step(true, "renewals.next", Icon::FORWARD)}
                    <Button
                        label={text.get("renewals.let_go")}
                        detail={let_go_detail}
                        test_id="let-go"
                        disabled={refusal.is_some()}
                        onclick={dispatch.on(Action::Open(Dialog::LetGo(index)))}
                    />
                    <Button
                        look={Look::Round}
                        label={text.get("dialog.close")}
                        icon={Icon::CLOSE}
                        test_id="close"
                        onclick={&on_close}
                    />
                </div>
            </div>
        </Modal>
    }
}

/// Asks first, because it cannot be undone.
#[component]
pub fn LetGoPrompt(props: &CustomerProps) -> Html {
    let (text, dispatch, index) = (use_text(), use_dispatch::<Model>(), props.index);
    let firm = narration::name(&text, &props.round, index);
    let on_close = dispatch.on(Action::Open(Dialog::Actions(index)));
    html! {
        <Modal
            test_id="let-go-prompt"
            title={text.fill("renewals.let_go.title", &[("firm", &firm)])}
            on_close={&on_close}
        >
            <div class="halves">
                <Facts ..props.clone() />
                <div class="stack">
                    <p>{text.get("renewals.let_go.warning")}</p>
                    <Button
                        look={Look::Main}
                        label={text.get("renewals.let_go.keep")}
                        test_id="keep"
                        onclick={&on_close}
                    />
                    <Button
                        label={text.get("renewals.let_go")}
                        test_id="confirm"
                        onclick={dispatch.on(Action::Play(Command::LetGo(index)))}
                    />
                </div>
            </div>
        </Modal>
    }
}

#[component]
fn Facts(CustomerProps { round, index, .. }: &CustomerProps) -> Html {
    let (text, customer) = (&use_text(), &round.customers()[*index]);
    let (outlook, days) = (round.outlook(customer), round.days_to_verdict(customer));
    let (verdict, likely) = if days < customer.days_to_renewal {
        ("renewals.ends_in", ["renewals.outlook.bonus", "renewals.outlook.no_bonus"])
    } else {
        ("renewals.renews_in", ["renewals.outlook.stay", "renewals.outlook.leave"])
    };
    let likely = text.get(likely[usize::from(outlook.band() == Band::Red)]);
    let [pays, costs] = [customer.value, customer.cost].map(|daily| round.money(customer, daily));
    let (key, pays) = match round.labels() {
        Some(labels) => ("renewals.own.money", rate(text, &labels.unit, pays)),
        None => ("renewals.money", money(text, round, pays)),
    };
    let pays_and_costs = text.fill(key, &[("pays", &pays), ("costs", &money(text, round, costs))]);
    let line = |mark: Option<Mark>, words: Option<String>| {
        html! {
            if let Some(words) = words {
                <li>{mark.map(Mark::view)}{words}</li>
            }
        }
    };
    html! {
        <div class="profile">
            {health_bar(customer.health)}
            <ul>
                <li>
                    {face(customer.health.band())}
                    {format!("{} · {}", narration::health(text, customer.health), indexed(text, "kind", customer.kind as usize))}
                </li>
                <li>{face(outlook.band())}{format!("{}. {likely}", text.count(verdict, days))}</li>
                {line(Some(if customer.margin() < 0 { Mark::LOSS } else { Mark::COIN }), Some(pays_and_costs))}
                {line(Mark::of_need(customer), narration::mind(text, round, customer))}
                {line(customer.message.map(|open| Mark::of_topic(open.topic)), narration::message(text, customer))}
                {line(customer.work.map(|work| Mark::of_action(work.action)), narration::work(text, customer))}
            </ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct OfferProps {
    round: Rc<Round>,
    index: usize,
    action: renewals::Action,
}

/// One action, with what it would cost and bring. Nothing, if it has no bearing on this customer.
#[component]
fn Offer(props: &OfferProps) -> Html {
    let (text, dispatch) = (&use_text(), use_dispatch::<Model>());
    let OfferProps { ref round, index, action } = *props;
    let (command, customer) = (Command::Act(index, action), &round.customers()[index]);
    let refusal = round.check(command).err();
    if matches!(refusal, Some(Refusal::NoOpenTicket | Refusal::NotAskedFor)) {
        return html! {};
    }
    let forecast = round.forecast(customer, action);
    let item = customer.known_item().filter(|_| action.resource() == Resource::Engineering);
    let price = if item.is_some() { "renewals.cost.engineering" } else { "renewals.cost.hours" };
    let terms = format!(
        "{} · {}",
        text.count(price, forecast.cost),
        text.count("renewals.days", forecast.days)
    );
    let (least, most) = (gain(text, forecast.least_gain), gain(text, forecast.most_gain));
    let effect = if least == most {
        text.fill("renewals.gain", &[("gain", &least)])
    } else {
        let chance = text.count("percent", forecast.need_percent);
        text.fill(
            "renewals.gain.uncertain",
            &[("least", &least), ("most", &most), ("chance", &chance)],
        )
    };
    let mut lines = vec![Some(effect), Some(terms)];
    match (refusal, item.and_then(|place| round.backlog()[place].days_left)) {
        (Some(_), Some(days)) => lines.push(Some(text.count("renewals.ships_in", days))),
        (Some(refusal), None) => lines.push(Some(reason(text, refusal))),
        (None, _) => lines.extend(notes(text, round, customer, &forecast)),
    }
    lines.push(
        item.map(|place| {
            text.count("renewals.note.helps", round.waiting_for(place).count() as u32)
        }),
    );
    html! {
        <div class={if forecast.need_percent == 100 { "offer fits" } else { "offer" }}>
            <Button
                label={indexed(text, "action", action as usize)}
                detail={join(&lines, "\n")}
                test_id={TEST_IDS[action as usize]}
                disabled={refusal.is_some()}
                onclick={dispatch.on(Action::Play(command))}
            >
                {Mark::of_action(action).view()}
            </Button>
        </div>
    }
}

fn notes(
    text: &Text,
    round: &Round,
    customer: &Customer,
    forecast: &Forecast,
) -> [Option<String>; 6] {
    let note = |holds: bool, key, amount: u32| holds.then(|| text.count(key, amount));
    let freshness = forecast.freshness_percent;
    [
        note(forecast.need_percent == 100, "renewals.note.meets_need", 0),
        note(forecast.reveals_need, "renewals.note.reveals", 0),
        note(forecast.answers_message, "renewals.note.answers", 0),
        (forecast.saving > 0).then(|| {
            money_phrase(
                text,
                round,
                customer,
                forecast.saving,
                ["renewals.note.saves", "renewals.own.saves"],
            )
        }),
        note(freshness < 100, "renewals.note.worn", freshness),
        note(forecast.is_late, "renewals.note.late", 0),
    ]
}

fn reason(text: &Text, refusal: Refusal) -> String {
    text.get(match refusal {
        Refusal::TooFewHours => "renewals.refused.hours",
        Refusal::TooLittleEngineering => "renewals.refused.engineering",
        _ => "renewals.refused.busy",
    })
}

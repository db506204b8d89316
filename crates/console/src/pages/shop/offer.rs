use super::codes::CodesForm;
use super::offer_form::OfferForm;
use crate::components::figures;
use crate::format::{date, number};
use crate::hooks::use_sender;
use arcade_console_api::{Change, OfferLine};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Edit,
    Upload,
    Void,
}

#[derive(PartialEq, Properties)]
pub struct OfferCardProps {
    pub line: OfferLine,
}

#[component]
pub fn OfferCard(OfferCardProps { line }: &OfferCardProps) -> Html {
    let (task, sender, offer) = (use_state(|| None), use_sender(), &line.offer);
    let on_close = use_callback(task.setter(), |(), task| task.set(None));
    let button = |own: Task, text: &'static str| {
        let (setter, is_open) = (task.setter(), *task == Some(own));
        html! { <button aria-expanded={is_open.to_string()} onclick={move |_| setter.set((!is_open).then_some(own))}>{text}</button> }
    };
    let dates = [("from", &offer.starts), ("until", &offer.ends)]
        .map(|(word, day)| day.as_deref().map(|day| format!(" · {word} {}", date(day))));
    let pause = sender
        .on_click(Change::PauseOffer { id: offer.id.clone(), is_paused: !line.is_paused }, None);
    html! {
        <section class="card" data-testid="offer">
            <div class="row apart">
                <div>
                    <h2><bdi>{&offer.title}</bdi></h2>
                    <small>{&offer.id}{for dates.into_iter().flatten()}{line.is_read_only.then_some(" · read-only, since it is in config.json")}</small>
                </div>
                <span class={classes!("badge", (line.state == "On sale").then_some("good"))}>{&line.state}</span>
            </div>
            {figures([
                ("Price in diamonds", number(offer.price)),
                ("Codes left", if offer.shared_code && line.codes_left > 0 { "Shared".into() } else { number(line.codes_left) }),
                ("Days of stock left", line.days_left.map_or("–".into(), number)),
                ("Sold", number(line.sold)),
            ])}
            if let Some(warning) = &line.warning {
                <p class="warning">{warning}</p>
            }
            <div class="row">
                {button(Task::Upload, "Upload codes")}
                {button(Task::Void, "Void codes")}
                if !line.is_read_only {
                    {button(Task::Edit, "Edit")}
                    <button onclick={pause}>{if line.is_paused { "Resume" } else { "Pause" }}</button>
                }
            </div>
            {match *task {
                Some(Task::Edit) => html! { <OfferForm offer={offer.clone()} {on_close} /> },
                Some(task) => html! { <CodesForm key={task as u8} offer={offer.id.clone()} is_voiding={task == Task::Void} {on_close} /> },
                None => html! {},
            }}
        </section>
    }
}

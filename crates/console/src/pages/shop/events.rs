//! The operator's own levels, from the editor.

use crate::components::{Table, chosen_file, on_submit, use_form};
use crate::format::{date, number};
use crate::hooks::use_sender;
use arcade_console_api::{Change, Event as LevelEvent};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct EventsProps {
    pub events: Vec<LevelEvent>,
}

#[component]
pub fn Events(EventsProps { events }: &EventsProps) -> Html {
    let (sender, is_adding) = (use_sender(), use_state(|| false));
    let show_form = use_callback(is_adding.setter(), |is_shown, is_adding| is_adding.set(is_shown));
    let row = |event: &LevelEvent| {
        let question =
            format!("Remove “{}”? To have it again, you will need its file.", event.title);
        let remove = html! {
            if event.is_read_only {
                {"In config.json"}
            } else {
                <button class="danger" aria-label={format!("Remove {}", event.title)} onclick={sender.on_click(Change::RemoveEvent { id: event.id.clone() }, Some(question))}>{"Remove"}</button>
            }
        };
        let [starts, ends] =
            [&event.starts, &event.ends].map(|day| day.as_deref().map_or("–".into(), date));
        [event.title.clone(), event.id.clone(), starts, ends, number(event.diamonds)]
            .into_iter()
            .map(Html::from)
            .chain([remove])
            .collect()
    };
    let taken: Vec<String> = events.iter().map(|event| event.id.clone()).collect();
    html! {
        <section class="card">
            <div class="row apart">
                <h2>{"Events"}</h2>
                <button aria-expanded={is_adding.to_string()} onclick={show_form.reform(|_| true)}>{"Upload a level"}</button>
            </div>
            if *is_adding {
                <EventForm {taken} on_close={show_form.reform(|()| false)} />
            }
            <Table label="Events" columns={vec!["Title", "Id", "First day", "Last day", "Diamonds", "Remove"]} rows={events.iter().map(row).collect::<Vec<_>>()} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct EventFormProps {
    /// The ids in use.
    taken: Vec<String>,
    on_close: Callback<()>,
}

#[component]
fn EventForm(EventFormProps { taken, on_close }: &EventFormProps) -> Html {
    let (form, sender, level) =
        (use_form(|| vec![("diamonds", "20".into())]), use_sender(), use_state(String::new));
    let set_level = level.setter();
    let onchange = move |event: Event| {
        let (Some(file), set_level) = (chosen_file(&event), set_level.clone()) else { return };
        spawn_local(async move {
            set_level.set(
                JsFuture::from(file.text())
                    .await
                    .ok()
                    .and_then(|text| text.as_string())
                    .unwrap_or_default(),
            );
        });
    };
    let event = LevelEvent {
        id: form.text("id"),
        title: form.text("title"),
        starts: form.optional("starts"),
        ends: form.optional("ends"),
        diamonds: form.number("diamonds").unwrap_or(0),
        is_read_only: false,
    };
    let question = taken.contains(&event.id).then(|| format!("Replace the event {}?", event.id));
    let (change, on_done) =
        (Change::SaveEvent { event, level: (*level).clone() }, on_close.clone());
    let onsubmit = on_submit(move || sender.change(&change, question.as_deref(), on_done.clone()));
    html! {
        <form {onsubmit}>
            <p>{"Make a level in "}<a href="../trail/editor/" target="_blank">{"the editor"}</a>{", have its bots prove it, and save it as a file."}</p>
            <div class="fields">
                <label>{"The level's file"}<input type="file" required=true {onchange} /></label>
                {form.input("title", "text", "Title", "Shown on the map.")}
                {form.input("id", "text", "Id", "A short name with no spaces. A player is paid once for each id.")}
                {form.input("diamonds", "number", "Diamonds for a win", "")}
                {form.input("starts", "date", "First day (optional)", "")}
                {form.input("ends", "date", "Last day (optional)", "")}
            </div>
            <div class="row">
                <button class="main">{"Save the event"}</button>
                <button type="button" onclick={on_close.reform(drop)}>{"Cancel"}</button>
            </div>
        </form>
    }
}

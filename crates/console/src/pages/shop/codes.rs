//! Uploads or voids the codes in a file, after showing what would be taken from it.

use crate::api::encode;
use crate::components::{chosen_file, on_submit, use_form};
use crate::format::number;
use crate::hooks::{use_sender, use_shared};
use arcade_console_api::{Change, CodesPreview};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CodesFormProps {
    pub offer: String,
    pub is_voiding: bool,
    pub on_close: Callback<()>,
}

#[component]
pub fn CodesForm(&CodesFormProps { ref offer, is_voiding, ref on_close }: &CodesFormProps) -> Html {
    let (form, sender, file) = (use_form(Vec::new), use_sender(), use_state(|| None::<File>));
    let query = format!(
        "offer={}&column={}&verbatim={}&voiding={is_voiding}",
        encode(offer),
        encode(&form.text("column")),
        form.is_ticked("verbatim")
    );
    let (preview, is_current) = use_preview((*file).clone(), query.clone());
    let count = preview.as_ref().filter(|_| is_current).map_or(0, |preview| preview.count as i64);
    let verb = if is_voiding { "Void" } else { "Upload" };
    let question = format!(
        "Void these {count} codes? They can never be sold, even if they are uploaded again."
    );
    let void_all = sender.on_click(Change::VoidCodes { offer: offer.clone() }, Some(format!("Void every unsold code of {offer}? They can never be sold, even if they are uploaded again.")));
    let (chosen, on_done) = ((*file).clone(), on_close.clone());
    let onsubmit = on_submit(move || {
        if let Some(file) =
            chosen.clone().filter(|_| !is_voiding || gloo::dialogs::confirm(&question))
        {
            sender.post(
                format!("codes/{}?{query}", if is_voiding { "void" } else { "import" }),
                file.into(),
                on_done.clone(),
            );
        }
    });
    let (set_file, reset) = (file.setter(), form.clone());
    let onchange = move |event: Event| {
        reset.set("column", String::new());
        set_file.set(chosen_file(&event));
    };
    html! {
        <form {onsubmit}>
            <label>
                {"A file of codes"}
                <input type="file" {onchange} />
                <small>{"Your store's export as CSV, or a list with one code on each line. Up to 16 MB."}</small>
            </label>
            if let Some(CodesPreview { columns, column, count, examples, notes, fault }) = &preview {
                if columns.len() > 1 || fault.is_some() {
                    {form.select("column", "The column with the codes", &options(columns))}
                }
                <div class="stack" role="status" data-testid="preview">
                    if let Some(fault) = fault {
                        <p class="fault">{format!("This file cannot be used as it is: {}", for_the_console(fault))}</p>
                    } else {
                        <p>{format!("{} codes in the column “{}”, such as ", number(*count as i64), column.as_deref().unwrap_or_default())}<code>{examples.join(", ")}</code></p>
                    }
                    for note in notes {
                        <p class="warning">{note}</p>
                    }
                </div>
                if form.is_ticked("verbatim") || fault.as_ref().is_some_and(|fault| fault.contains("--verbatim")) {
                    {form.tick("verbatim", "Take the codes exactly as they are")}
                }
            }
            <div class="row">
                <button class="main" disabled={count == 0}>{format!("{verb} {} codes", number(count))}</button>
                if is_voiding {
                    <button type="button" class="danger" onclick={void_all}>{"Void every unsold code"}</button>
                }
                <button type="button" onclick={on_close.reform(drop)}>{"Cancel"}</button>
            </div>
        </form>
    }
}

/// The latest preview, and whether it is of this very file and these choices.
#[hook]
fn use_preview(file: Option<File>, query: String) -> (Option<CodesPreview>, bool) {
    let (api, answer, asked) = (use_shared().api, use_state(|| None), (file, query));
    let (setter, latest) = (answer.setter(), use_mut_ref(|| asked.clone()));
    use_effect_with(asked.clone(), move |asked| {
        let asked = asked.clone();
        latest.replace(asked.clone());
        spawn_local(async move {
            let Some(file) = asked.0.clone() else { return setter.set(None) };
            let preview =
                api.post(&format!("codes/preview?{}", asked.1), "preview", file.into()).await;
            if *latest.borrow() == asked {
                setter.set(Some((
                    asked,
                    preview.unwrap_or_else(|fault| CodesPreview {
                        fault: Some(fault),
                        ..CodesPreview::default()
                    }),
                )));
            }
        });
    });
    (*answer).clone().map_or((None, false), |(of, preview)| (Some(preview), of == asked))
}

fn options(columns: &[String]) -> Vec<(&str, &str)> {
    let mut options = vec![("", "Find it for me")];
    for name in columns {
        if options.iter().all(|(value, _)| value != name) {
            options.push((name, name));
        }
    }
    options
}

/// The server words its advice for the command line.
fn for_the_console(fault: &str) -> String {
    fault
        .replace("--column", "the list above")
        .replace("give --verbatim", "tick the box below")
        .replace("--verbatim", "the box below")
}

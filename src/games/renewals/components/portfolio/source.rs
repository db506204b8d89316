//! Where the rows come from: a file that is chosen or dropped, or the clipboard.

use super::import::Edit;
use crate::components::{Button, Icon};
use crate::platform::runtime::spawn;
use crate::platform::{file, js};
use crate::shell::context::use_text;
use arcade_portfolio::{Fault, MAX_BYTES};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, File, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

const TABLE: Icon = Icon("M4 4h16v16H4zM4 10h16M4 15h16M10 4v16");

#[derive(PartialEq, Properties)]
pub struct SourceProps {
    /// Accounts are on the screen already, so it takes little room.
    pub is_another: bool,
    pub on_edit: Callback<Edit>,
}

#[component]
pub fn Source(props: &SourceProps) -> Html {
    let (text, rows) = (use_text(), use_node_ref());
    // Anywhere on the page, since a browser would open a file that missed the dialog.
    use_memo((), |()| {
        [("dragover", ""), ("drop", "dataTransfer"), ("paste", "clipboardData")].map(
            |(name, data)| {
                let on_edit = props.on_edit.clone();
                js::listen(&document(), name, move |event| {
                    let is_in_search =
                        event.target().is_some_and(|target| target.has_type::<HtmlInputElement>())
                            && name == "paste";
                    if !is_in_search {
                        event.prevent_default();
                        js::get(event, data).dyn_ref().inspect(|data| take(data, &on_edit));
                    }
                })
            },
        )
    });
    let on_edit = props.on_edit.clone();
    let onchange =
        move |event: Event| file::chosen(&event).into_iter().for_each(|file| read(file, &on_edit));
    let on_typed = {
        let rows = rows.clone();
        props.on_edit.reform(move |()| {
            Edit::Load(Ok(rows
                .cast::<HtmlTextAreaElement>()
                .map(|rows| rows.value())
                .unwrap_or_default()))
        })
    };
    html! {
        <div class="stack">
            <label class={classes!("button", (!props.is_another).then_some("drop"))}>
                {TABLE.view()}
                if props.is_another {
                    <span>{text.get("renewals.import.another")}</span>
                } else {
                    <span>{text.get("renewals.import.choose")}<small>{text.get("renewals.import.needs")}</small></span>
                }
                <input class="unseen" type="file" data-testid="portfolio-file" {onchange} />
            </label>
            if !props.is_another {
                <div class="paste">
                    <textarea
                        ref={rows}
                        rows="2"
                        spellcheck="false"
                        aria-label={text.get("renewals.import.paste")}
                        placeholder={text.get("renewals.import.paste")}
                        data-testid="portfolio-text"
                    />
                    <Button label={text.get("renewals.import.read")} test_id="portfolio-read" onclick={on_typed} />
                </div>
            }
        </div>
    }
}

/// Text comes first, since Excel also puts a picture of the rows on the clipboard.
fn take(data: &DataTransfer, on_edit: &Callback<Edit>) {
    let text = data.get_data("text/plain").unwrap_or_default();
    match data.files().and_then(|files| files.get(0)) {
        Some(file) if !text.contains('\t') => read(file, on_edit),
        _ => on_edit.emit(Edit::Load(Ok(text))),
    }
}

fn read(file: File, on_edit: &Callback<Edit>) {
    let on_edit = on_edit.clone();
    spawn(async move {
        let is_too_large = file.size() > MAX_BYTES as f64;
        let text = if is_too_large {
            Err(Fault::TooLarge)
        } else {
            file::text(&file).await.ok_or(Fault::NotText)
        };
        on_edit.emit(Edit::Load(text));
    });
}

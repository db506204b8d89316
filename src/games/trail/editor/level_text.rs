use super::state::{Edit, State};
use crate::platform::text::Text;
use crate::shell::context::use_text;
use arcade_rules::trail::quest::Fault;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

pub fn fault_message(text: &Text, (fault, line): (Fault, Option<u32>)) -> String {
    let reason = text.get(&format!("trail.editor.fault.{}", fault.name()));
    match line {
        Some(line) => {
            text.fill("trail.editor.line", &[("n", &text.number(line)), ("reason", &reason)])
        }
        None => reason,
    }
}

#[derive(PartialEq, Properties)]
pub struct LevelTextProps {
    pub state: UseReducerHandle<State>,
}

/// The level as text, to read, copy and paste into.
#[component]
pub fn LevelText(LevelTextProps { state }: &LevelTextProps) -> Html {
    let (text, edit, value) = (use_text(), state.dispatcher(), state.text());
    let oninput = move |event: InputEvent| {
        edit.dispatch(Edit::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    };
    let rows = (value.lines().count() + 1).clamp(8, 50).to_string();
    let fault = state.fault().filter(|(_, line)| line.is_some());
    html! {
        <section class="stack">
            <h2><label for="level-text">{text.get("trail.editor.text")}</label></h2>
            if let Some(fault) = fault {
                <p id="text-fault" class="warning" data-testid="text-fault">{fault_message(&text, fault)}</p>
            }
            <textarea
                id="level-text"
                {rows}
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                autocorrect="off"
                translate="no"
                aria-invalid={fault.is_some().to_string()}
                aria-describedby={fault.map(|_| "text-fault")}
                data-testid="level-text"
                value={AttrValue::from(value)}
                {oninput}
            />
            <small>{text.get("trail.editor.symbols")}</small>
        </section>
    }
}

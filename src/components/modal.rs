use crate::platform::{input, js};
use crate::shell::context::{use_back, use_focus_place, use_services};
use crate::shell::focus::{Layer, focused};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};
use yew::prelude::*;

const FOCUSABLE: &str = "button:enabled,select,input,textarea,a[href],[tabindex='0']";

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub test_id: &'static str,
    pub title: AttrValue,
    pub children: Html,
    /// What Escape does, if anything.
    #[prop_or_default]
    pub on_close: Option<Callback<()>>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or(Layer::Dialog)]
    pub layer: Layer,
    /// A small letter whose key does as Escape does.
    #[prop_or_default]
    pub close_key: Option<char>,
}

/// Holds the focus while it is open, and gives it back. `<dialog>` is too new for our browsers.
#[component]
pub fn Modal(props: &ModalProps) -> Html {
    let services = use_services();
    // The dialog itself takes the focus, so that a Space meant for the game presses no button.
    let node = use_focus_place(props.layer);
    use_back(props.layer, props.on_close.clone());
    use_memo(props.on_close.clone(), |on_close| {
        let (dialog, on_close, close_key) = (node.clone(), on_close.clone(), props.close_key);
        js::listen(&document(), "keydown", move |event| {
            if let Some(element) = dialog.cast().filter(|_| services.focus.is_top(&dialog)) {
                handle_key(event.unchecked_ref(), &element, on_close.as_ref(), close_key);
            }
        })
    });

    html! {
        <div class="backdrop" data-dialog={props.test_id}>
            <div
                ref={node}
                class={classes!("panel", props.class.clone())}
                role="dialog"
                aria-modal="true"
                aria-label={&props.title}
                tabindex="-1"
                data-testid={props.test_id}
            >
                <h2>{&props.title}</h2>
                <div class="stack">{props.children.clone()}</div>
            </div>
        </div>
    }
}

/// Two stacks: one above the other, or side by side on a phone that lies on its side.
pub fn halves(first: Html, second: Html) -> Html {
    html! {
        <div class="halves">
            <div class="stack">{first}</div>
            <div class="stack">{second}</div>
        </div>
    }
}

fn handle_key(
    event: &KeyboardEvent,
    dialog: &HtmlElement,
    on_close: Option<&Callback<()>>,
    close_key: Option<char>,
) -> Option<()> {
    let focused = focused();
    let key = event.key();
    let is_close_key = close_key.is_some_and(|own| input::character_of(event) == Some(own))
        && !event.ctrl_key()
        && !event.meta_key();
    let control = match if is_close_key { "Escape" } else { &key } {
        // One press closes one dialog.
        "Escape" if !event.repeat() && !event.default_prevented() => {
            event.prevent_default();
            return on_close.map(|on_close| on_close.emit(()));
        }
        "Enter" if focused.as_ref() == Some(dialog) && !event.repeat() => {
            event.prevent_default();
            dialog
                .query_selector(".main")
                .ok()?
                .or(dialog.query_selector(FOCUSABLE).ok()?)?
                .unchecked_into::<HtmlElement>()
                .click();
            return None;
        }
        "Tab" => {
            let controls = dialog.query_selector_all(FOCUSABLE).ok()?;
            let count = controls.length();
            let current = (0..count).find(|&index| {
                controls.item(index).as_ref() == focused.as_ref().map(AsRef::as_ref)
            });
            let next = if event.shift_key() {
                current.unwrap_or(0) + count.checked_sub(1)?
            } else {
                current.map_or(0, |index| index + 1)
            };
            controls.item(next.checked_rem(count)?)?
        }
        _ => return None,
    };
    event.prevent_default();
    control.unchecked_into::<HtmlElement>().focus().ok()
}

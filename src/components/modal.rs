use super::markup::{div, ornament};
use crate::platform::js;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};
use yew::prelude::*;

const FOCUSABLE: &str = "button:enabled,select,a[href],[tabindex='0']";

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    /// Tells one dialog from another, and is its `data-testid`.
    pub name: &'static str,
    pub title: String,
    /// What Escape does, if anything.
    pub on_close: Option<Callback<()>>,
    pub children: Html,
}

pub fn modal(
    name: &'static str,
    title: String,
    on_close: Option<Callback<()>>,
    body: Vec<Html>,
) -> Html {
    html! { <Modal {name} {title} {on_close}>{div("stack", body)}</Modal> }
}

/// Pieces that fly out once from the middle of their parent. `class` says what they are.
pub fn burst(class: &'static str) -> Html {
    div("burst", (0..10).map(|_| ornament(class)).collect())
}

/// Holds the focus while it is open, and gives it back. `<dialog>` is too new for our browsers.
#[component]
fn Modal(props: &ModalProps) -> Html {
    let node = use_node_ref();
    let dialog = node.clone();
    use_effect_with(props.name, move |_| {
        let opener = document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
        // The dialog itself, so that a Space meant for the game presses no button.
        take_focus(dialog.cast());
        || take_focus(opener)
    });
    let (dialog, on_close) = (node.clone(), props.on_close.clone());
    use_effect(move || {
        let on_key = move |event: &web_sys::Event| {
            if let Some(dialog) = dialog.cast::<HtmlElement>().filter(is_topmost) {
                handle_key(event.unchecked_ref(), &dialog, on_close.as_ref());
            }
        };
        let listener = js::listen(&document(), "keydown", Box::new(on_key));
        || drop(listener)
    });

    html! {
        <div class="backdrop">
            <div ref={node} class="panel" role="dialog" aria-modal="true" aria-label={props.title.clone()} tabindex="-1" data-testid={props.name}>
                <h2>{&props.title}</h2>
                {props.children.clone()}
            </div>
        </div>
    }
}

/// The settings may be open over a game's own dialog.
fn is_topmost(dialog: &HtmlElement) -> bool {
    let all = document().query_selector_all("[aria-modal]");
    all.is_ok_and(|all| all.item(all.length().wrapping_sub(1)).as_ref() == Some(dialog))
}

/// An embed must not pull the focus, and the scroll, away from its host page.
fn take_focus(element: Option<HtmlElement>) {
    let is_framed = window().parent().ok().flatten().is_some_and(|parent| parent != window());
    if let Some(element) = element.filter(|_| !is_framed || document().has_focus().unwrap_or(false))
    {
        element.focus().ok();
    }
}

fn handle_key(
    event: &KeyboardEvent,
    dialog: &HtmlElement,
    on_close: Option<&Callback<()>>,
) -> Option<()> {
    let focused = document().active_element();
    let control = match event.key().as_str() {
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
            let current =
                (0..count).find(|&index| controls.item(index).as_ref() == focused.as_deref());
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

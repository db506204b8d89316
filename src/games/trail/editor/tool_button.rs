use crate::components::Icon;
use yew::prelude::*;

/// A click this soon after a tap is that tap's own.
const CLICK_AFTER_TAP_MS: f64 = 500.0;

#[derive(PartialEq, Properties)]
pub struct ToolButtonProps {
    pub label: AttrValue,
    pub icon: Icon,
    pub test_id: &'static str,
    #[prop_or_default]
    pub disabled: bool,
    /// Given for a toggle.
    #[prop_or_default]
    pub is_pressed: Option<bool>,
    pub on_press: Callback<()>,
}

/// A round button that acts as a finger lifts. A browser takes a tap straight after a quick stroke
/// as stopping a fling, and sends no click for it.
#[component]
pub fn ToolButton(props: &ToolButtonProps) -> Html {
    let tapped_ms = use_mut_ref(|| None::<f64>);
    let onpointerup = {
        let (tapped_ms, on_press) = (tapped_ms.clone(), props.on_press.clone());
        let disabled = props.disabled;
        move |event: PointerEvent| {
            if event.pointer_type() == "touch" && event.is_primary() && !disabled {
                tapped_ms.replace(Some(event.time_stamp()));
                on_press.emit(());
            }
        }
    };
    let on_press = props.on_press.clone();
    let onclick = move |event: MouseEvent| {
        if tapped_ms.take().is_none_or(|ms| event.time_stamp() - ms > CLICK_AFTER_TAP_MS) {
            on_press.emit(());
        }
    };
    html! {
        <button
            type="button"
            class="button round"
            aria-label={&props.label}
            aria-pressed={props.is_pressed.map(|is_pressed| is_pressed.to_string())}
            data-testid={props.test_id}
            disabled={props.disabled}
            {onpointerup}
            {onclick}
        >
            {props.icon.view()}
        </button>
    }
}

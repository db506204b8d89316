use crate::platform::runtime::now_ms;
use crate::shell::context::{use_device, use_text};
use crate::shell::device::Switch;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

const LENGTH_MS: f64 = 700.0;
const STEP_MS: u32 = 33;

#[derive(PartialEq, Properties)]
pub struct CountUpProps {
    pub to: u32,
    #[prop_or_default]
    pub test_id: Option<&'static str>,
}

/// A number that runs up from zero. A screen reader is given only its end.
#[component]
pub fn CountUp(props: &CountUpProps) -> Html {
    let (text, update) = (use_text(), use_force_update());
    let start_ms = *use_memo((), |()| now_ms());
    let left = match use_device().is_on(Switch::ReducedMotion) {
        true => 0.0,
        false => (1.0 - (now_ms() - start_ms) / LENGTH_MS).max(0.0),
    };
    use_effect(move || {
        let next_step = (left > 0.0).then(|| Timeout::new(STEP_MS, move || update.force_update()));
        || drop(next_step)
    });
    html! {
        <span role="img" translate="no" aria-label={text.number(props.to)} data-testid={props.test_id}>
            {text.number((f64::from(props.to) * (1.0 - left * left)).floor())}
        </span>
    }
}

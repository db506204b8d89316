use crate::platform::device::Switch;
use crate::platform::frames::{Frames, Pace};
use crate::platform::text::number;
use std::rc::Rc;
use web_sys::Node;
use yew::prelude::*;

const LENGTH_MS: f64 = 700.0;

#[derive(PartialEq, Properties)]
pub struct CountUpProps {
    pub to: u32,
}

/// A number that runs up from zero. It writes its own text, so Yew does not render each frame.
#[component]
pub fn CountUp(props: &CountUpProps) -> Html {
    let node = use_node_ref();
    let target = node.clone();
    use_effect_with(props.to, move |&to| {
        let frames = run_up(to, move || target.get());
        || drop(frames)
    });
    html! { <span ref={node} role="img" aria-label={number(props.to)} /> }
}

/// Counts to `to` in whatever `target` finds, for as long as the frames are kept.
pub fn run_up(to: u32, target: impl Fn() -> Option<Node> + 'static) -> Rc<Frames> {
    let mut start_ms = Switch::ReducedMotion.is_on().then_some(f64::MIN);
    let frames = Frames::new(Box::new(move |now_ms| {
        let left = 1.0 - ((now_ms - *start_ms.get_or_insert(now_ms)) / LENGTH_MS).min(1.0);
        if let Some(target) = target() {
            target.set_text_content(Some(&number((f64::from(to) * (1.0 - left * left)).floor())));
        }
        if left > 0.0 { Pace::Gentle } else { Pace::Still }
    }));
    frames.wake();
    frames
}

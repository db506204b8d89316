use crate::shell::announcer::Announcer;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LiveRegionProps {
    pub text: AttrValue,
    /// Change it to have the same words read again.
    #[prop_or_default]
    pub id: usize,
    pub test_id: &'static str,
}

/// Tells a screen reader what the canvas shows.
#[component]
pub fn LiveRegion(props: &LiveRegionProps) -> Html {
    let text = use_mut_ref(Announcer::default).borrow_mut().announce(props.id, &props.text);
    html! {
        <p class="unseen" role="status" aria-live="polite" aria-atomic="true" data-testid={props.test_id}>
            {text}
        </p>
    }
}

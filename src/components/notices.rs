use super::button::{Button, Look};
use super::icon::Icon;
use crate::shell::context::{use_changes, use_services, use_text};
use gloo::timers::callback::Timeout;
use yew::prelude::*;

const SHOWN_MS: u32 = 10_000;

/// Shows each notice in turn, until it is closed or has had its time.
#[component]
pub fn Notices() -> Html {
    let (text, notices) = (use_text(), use_services().notices.clone());
    use_changes(&notices.current.changes);
    let notice = notices.current.get();
    let onclick = Callback::from(move |()| notices.close());
    let close = onclick.clone();
    use_effect_with(notice, move |notice| {
        let timer = notice.map(|_| Timeout::new(SHOWN_MS, move || close.emit(())));
        || drop(timer)
    });
    html! {
        <div class="notices" role="status">
            if let Some(key) = notice {
                <div class="notice" data-testid="notice">
                    <p>{text.get(key)}</p>
                    <Button look={Look::Round} label={text.get("dialog.close")} icon={Icon::CLOSE} {onclick} />
                </div>
            }
        </div>
    }
}

use super::button::{Button, Look};
use super::icon::Icon;
use super::markup::words;
use crate::platform::js;
use crate::platform::signals::{self, Signal};
use crate::platform::text::text;
use std::rc::Rc;
use stylist::css;
use yew::prelude::*;

const SHOWN_MS: u32 = 10_000;

/// Shows each notice in turn, until it is closed or has had its time.
#[component]
pub fn Notices() -> Html {
    let closed = use_state(|| 0);
    let render_again = use_force_update();
    let known = signals::notices();
    let notice = known.get(*closed).copied();
    let close = Callback::from(move |()| closed.set(*closed + 1));
    let expire = close.clone();
    use_effect_with(notice, move |notice| {
        let timer = notice.map(|_| js::after(SHOWN_MS, Box::new(move || expire.emit(()))));
        // A game that opens may raise one between this render and this effect.
        if signals::notices() != known {
            render_again.force_update();
        }
        let subscription = signals::subscribe(Rc::new(move |signal| {
            if matches!(signal, Signal::Notice(_)) {
                render_again.force_update();
            }
        }));
        || drop((timer, subscription))
    });

    // Only its button takes presses, so that it is never in the way of a shot.
    let place = css!(
        position: fixed;
        top: 3.9rem;
        left: 0;
        z-index: 9;
        width: 100%;
        pointer-events: none;
    );
    let close = Button::new(Look::Round, "dialog.close", close).icon(Icon::CLOSE);
    html! {
        <div class={place} role="status">
            if let Some(key) = notice {
                <div class="notice" data-testid="notice">{words("p", "", text(key))}{close.view()}</div>
            }
        </div>
    }
}

use super::button::{Button, Look};
use super::icon::Icon;
use crate::shell::context::{use_changes, use_services, use_text};
use gloo::timers::callback::Timeout;
use stylist::{StyleSource, css};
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
        <div class={classes!("notices", style())} role="status">
            if let Some(key) = notice {
                <div class="notice" data-testid="notice">
                    <p>{text.get(key)}</p>
                    <Button look={Look::Round} label={text.get("dialog.close")} icon={Icon::CLOSE} {onclick} />
                </div>
            }
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        /* Only a notice's button takes presses, so that it is never in the way of a shot. */
        & {
          position: fixed;
          top: calc(3.9 * var(--u) + env(safe-area-inset-top));
          left: 0;
          z-index: 9;
          width: 100%;
          pointer-events: none;
        }

        .notice {
          display: flex;
          align-items: center;
          width: 94%;
          max-width: 26rem;
          margin: auto;
          padding: calc(0.4 * var(--u)) calc(0.4 * var(--u)) calc(0.4 * var(--u)) calc(0.8 * var(--u));
          border: var(--outline);
          border-radius: var(--radius);
          background: var(--card, #fff);
          font-size: 0.9rem;
          text-align: left;
          animation: pop-in 0.2s;
        }

        .notice p {
          flex: 1;
        }

        .notice .button {
          pointer-events: auto;
        }
        "#
    )
}

use super::medal::{medal, title};
use crate::features::journal::JournalStore;
use crate::shell::context::{use_changes, use_text};
use gloo::timers::callback::Timeout;
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

const SHOWN_MS: u32 = 4000;

#[derive(PartialEq, Properties)]
pub struct ToastProps {
    pub store: Rc<JournalStore>,
}

/// Tells of each new achievement in turn. It is mounted only where no round is in play.
#[component]
pub fn Toast(props: &ToastProps) -> Html {
    let (text, store) = (use_text(), props.store.clone());
    use_changes(&store.unannounced.changes);
    let shown = store.unannounced.get().first().copied();
    use_effect_with(shown, move |&shown| {
        let timer = shown.map(|_| {
            let store = store.clone();
            Timeout::new(SHOWN_MS, move || store.dismiss(shown))
        });
        // One that a new round has cut short has been seen.
        move || {
            drop(timer);
            store.dismiss(shown);
        }
    });
    html! {
        <div class={classes!(style())} aria-live="polite">
            if let Some(achievement) = shown {
                <p key={title(&text, &achievement)} data-testid="toast">
                    {medal(&achievement, &props.store.achievements, true)}
                    <span><small>{text.get("achievement.new")}</small>{" "}{title(&text, &achievement)}</span>
                </p>
            }
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        position: fixed;
        top: max(2px, env(safe-area-inset-top));
        left: 0;
        z-index: 7;
        display: flex;
        justify-content: center;
        width: 100%;
        padding: 0 calc(0.3 * var(--u));
        pointer-events: none;

        p {
          display: flex;
          align-items: center;
          padding: 2px calc(0.8 * var(--u)) 2px calc(0.5 * var(--u));
          border: var(--outline);
          border-radius: var(--radius);
          background: var(--night);
          box-shadow: 0 0 0 2px var(--gold);
          color: #fff;
          font-size: min(0.85rem, var(--u));
          line-height: 1.1;
          text-align: left;
          animation: pop-in 0.4s cubic-bezier(0.3, 3, 0.6, 1);
        }

        small {
          display: block;
          color: var(--gold);
          font-size: 0.85em;
        }

        .medal {
          flex: none;
          width: calc(2.2 * var(--u));
          margin-right: calc(0.4 * var(--u));
        }
        "#
    )
}

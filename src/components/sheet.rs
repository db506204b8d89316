//! What the dialogs that load later share.

use super::button::{Button, Look};
use super::icon::Icon;
use super::modal::Modal;
use crate::shell::context::use_text;
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub test_id: &'static str,
    pub title: AttrValue,
    pub children: Html,
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
}

/// A dialog with a button in its corner that closes it.
#[component]
pub fn Sheet(props: &SheetProps) -> Html {
    let label = use_text().get("dialog.close");
    html! {
        <Modal test_id={props.test_id} title={&props.title} class={classes!(shared(), props.class.clone())} on_close={&props.on_close}>
            {props.children.clone()}
            <div class="corner">
                <Button look={Look::Round} {label} icon={Icon::CLOSE} test_id="close" onclick={&props.on_close} />
            </div>
        </Modal>
    }
}

pub fn shared() -> StyleSource {
    css!(
        r#"
        & > h2 {
          min-height: calc(3.2 * var(--u));
          padding-right: calc(3.1 * var(--u));
          padding-left: calc(3.1 * var(--u));
          font-size: min(1.45rem, 6.4vw);
        }

        .pair {
          grid-auto-flow: row;
          grid-template-columns: repeat(auto-fit, minmax(min(7.4rem, 100%), 1fr));
        }

        .picture {
          display: block;
          width: 100%;
          height: auto;
          max-height: calc(var(--vh) - 24 * var(--u));
          min-height: calc(6 * var(--u));
          border: var(--outline);
          border-radius: var(--radius);
          object-fit: cover;
        }

        .pair .button {
          padding-right: 4px;
          padding-left: 4px;
          font-size: 0.9rem;
        }

        @media (orientation: landscape) and (max-height: 500px) {
          .pair .button {
            font-size: 0.8rem;
          }
        }

        .note {
          color: var(--soft-ink);
          font-size: 0.85rem;
        }

        /* A lit window for the figure that a dialog is about. */
        .window {
          position: relative;
          padding: calc(0.6 * var(--u)) calc(0.3 * var(--u));
          border: var(--outline);
          border-radius: var(--radius);
          background: radial-gradient(rgba(255, 201, 51, 0.22), transparent 75%) var(--night);
          color: #fff;
        }

        .window small {
          font-size: 0.9rem;
        }

        .window b {
          color: var(--gold);
          font-size: min(2.6rem, 13vw);
        }
        "#
    )
}

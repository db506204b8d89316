use super::modal::{Modal, halves};
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameOverProps {
    pub title: AttrValue,
    /// The score, and whatever else there is to say of the round.
    pub summary: Html,
    /// What the player can do next.
    pub children: Html,
    /// A button that goes in the title's corner, and whatever that reveals below.
    pub corner: Html,
    pub on_exit: Callback<()>,
    pub class: Classes,
}

/// The end of a round, won or lost.
#[component]
pub fn GameOver(props: &GameOverProps) -> Html {
    html! {
        <Modal test_id="game-over" title={&props.title} class={classes!(style(), props.class.clone())} on_close={&props.on_exit}>
            {halves(props.summary.clone(), props.children.clone())}
            {props.corner.clone()}
        </Modal>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        &.panel[role] > h2 {
          padding-right: calc(3.1 * var(--u));
          padding-left: calc(0.5 * var(--u));
          font-size: min(1.45rem, 6.6vw);
        }

        @media (min-width: 380px) {
          &.panel[role] > h2 {
            padding-left: calc(3.1 * var(--u));
          }
        }
        "#
    )
}

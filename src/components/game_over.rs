use super::modal::{Modal, halves};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameOverProps {
    pub title: AttrValue,
    /// The score, and whatever else there is to say of the round.
    pub summary: Html,
    /// What the player can do next.
    pub children: Html,
    pub on_exit: Callback<()>,
    pub class: Classes,
}

/// The end of a round, won or lost.
#[component]
pub fn GameOver(props: &GameOverProps) -> Html {
    html! {
        <Modal test_id="game-over" title={&props.title} class={props.class.clone()} on_close={&props.on_exit}>
            {halves(props.summary.clone(), props.children.clone())}
        </Modal>
    }
}

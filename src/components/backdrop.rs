use crate::shell::context::use_text;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BackdropProps {
    pub game: &'static str,
}

/// What is behind a dialog that has a game's page to itself.
#[component]
pub fn Backdrop(props: &BackdropProps) -> Html {
    let name = use_text().get(&format!("{}.name", props.game));
    html! { <main class="lobby"><h1 class="unseen">{name}</h1></main> }
}

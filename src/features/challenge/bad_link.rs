use crate::components::sheet::Sheet;
use crate::components::{Button, Icon, Look};
use crate::shell::context::use_text;
use arcade_rules::share::LinkError;
use yew::prelude::*;

/// The key of what the player is told.
pub fn message_for(error: LinkError) -> &'static str {
    match error {
        LinkError::Damaged => "challenge.damaged",
        LinkError::TooLong => "challenge.too_long",
        LinkError::Newer => "challenge.newer",
    }
}

#[derive(PartialEq, Properties)]
pub struct BadLinkProps {
    /// Its key in the catalogue.
    pub message: &'static str,
    pub on_close: Callback<()>,
}

#[component]
pub fn BadLink(props: &BadLinkProps) -> Html {
    let text = use_text();
    html! {
        <Sheet test_id="bad-link" title={text.get("challenge.bad_title")} on_close={&props.on_close}>
            <p role="alert">{text.get(props.message)}</p>
            <Button look={Look::Main} label={text.get("challenge.to_game")} icon={Icon::PLAY} test_id="continue" onclick={&props.on_close} />
        </Sheet>
    }
}

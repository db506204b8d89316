//! What may come over any page. A first shot needs none of it, so it is a download of its own.

use super::history::use_back_button;
use super::identity_prompt::IdentityPrompt;
use super::lazy::View;
use super::notices::Notices;
use crate::platform::split::{SplitLoaderError, wasm_split};
use crate::shell::context::use_identity;
use yew::prelude::*;

#[wasm_split(overlays, fallible)]
pub fn load() -> Result<View<()>, SplitLoaderError> {
    Ok(|()| html! { <Overlays /> })
}

#[component]
fn Overlays() -> Html {
    let is_asking = use_identity().is_asking();
    use_back_button();
    html! {
        <>
            if is_asking {
                <IdentityPrompt />
            }
            <Notices />
        </>
    }
}

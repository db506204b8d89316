use super::button::{Button, Look};
use crate::shell::context::{use_services, use_text};
use crate::shell::sign_in;
use yew::prelude::*;

/// Nothing, where the site offers no sign-in.
#[component]
pub fn SignInButton() -> Html {
    let (text, services) = (use_text(), use_services());
    html! {
        if sign_in::is_offered(&services) {
            <Button
                look={Look::Main}
                label={text.get("account.sign_in")}
                test_id="sign-in"
                onclick={move |()| sign_in::begin(&services)}
            />
        }
    }
}

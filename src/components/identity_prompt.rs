//! Asks who is here, when the site no longer says.

use super::button::{Button, Look};
use super::modal::{Modal, halves};
use super::sign_in_button::SignInButton;
use crate::shell::context::{use_back, use_identity, use_services, use_text};
use crate::shell::focus::Layer;
use crate::shell::identity::{Identity, IdentityEvent};
use crate::shell::sign_in;
use yew::prelude::*;

#[component]
pub fn IdentityPrompt() -> Html {
    let (text, services) = (use_text(), use_services());
    let identity = use_identity();
    // Or Back would resume the round beneath.
    use_back(Layer::Account, Some(Callback::noop()));
    let has_lapsed = matches!(identity, Identity::Lapsed(_));
    let name = if has_lapsed { "lapsed" } else { "undecided" };
    let words = |part| text.get(&format!("account.{name}.{part}"));
    let choose = |event: IdentityEvent| {
        let account = services.account.clone();
        move |()| account.apply(event.clone())
    };
    let offers_sign_in = has_lapsed && sign_in::is_offered(&services);
    let answers = html! {
        <>
            if offers_sign_in {
                <SignInButton />
            }
            <Button
                look={Look::main_if(!offers_sign_in)}
                label={words("go_on")}
                test_id="go-on"
                onclick={choose(IdentityEvent::ChoseToGoOn)}
            />
            <Button label={text.get("account.as_guest")} test_id="as-guest" onclick={choose(IdentityEvent::ChoseGuest)} />
        </>
    };
    html! {
        <Modal test_id={name} title={words("title")} layer={Layer::Account}>
            {halves(html! { <p>{words("text")}</p> }, answers)}
        </Modal>
    }
}

use crate::api::Api;
use crate::components::{on_submit, use_form};
use arcade_console_api::{Session, SignIn};
use gloo::utils::body;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SignInProps {
    /// Why the last sign-in ended, or empty.
    pub fault: String,
    pub on_token: Callback<String>,
}

#[component]
pub fn SignInPage(props: &SignInProps) -> Html {
    let (form, fault) = (use_form(Vec::new), use_state(|| props.fault.clone()));
    let request =
        serde_json::json!(SignIn { name: form.text("name"), secret: form.text("secret") })
            .to_string();
    let (on_token, set_fault) = (props.on_token.clone(), fault.setter());
    let onsubmit = on_submit(move || {
        let (request, on_token, set_fault) = (request.clone(), on_token.clone(), set_fault.clone());
        spawn_local(async move {
            match Api::default().post("sign-in", "sign-in", request.into()).await {
                Ok(Session { token }) => on_token.emit(token),
                Err(fault) => set_fault.set(fault),
            }
        });
    });
    html! {
        <main class="narrow">
            <form class="card" {onsubmit}>
                <h1>{"Arcade console"}</h1>
                {form.input("name", "text", "Your name", "The log will say who did what.")}
                if body().get_attribute("data-asks-for-secret").as_deref() == Some("false") {
                    <p class="warning">{"This is a demo, so anyone can sign in."}</p>
                } else {
                    {form.input("secret", "password", "The console's secret", "")}
                }
                if !fault.is_empty() {
                    <p class="fault" role="alert">{&*fault}</p>
                }
                <button class="main">{"Sign in"}</button>
            </form>
        </main>
    }
}

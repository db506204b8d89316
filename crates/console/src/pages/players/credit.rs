use crate::components::{on_submit, use_form};
use crate::hooks::use_sender;
use arcade_console_api::{Change, Currency};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CreditFormProps {
    pub player: String,
}

#[component]
pub fn CreditForm(CreditFormProps { player }: &CreditFormProps) -> Html {
    let (form, sender) = (use_form(|| vec![("currency", "coins".into())]), use_sender());
    let (amount, unit) = (form.number("amount").unwrap_or(0), form.text("currency"));
    let currency = if unit == "coins" { Currency::Coins } else { Currency::Diamonds };
    let change =
        Change::Credit { player: player.clone(), currency, amount, reason: form.text("reason") };
    let question = format!("Credit {amount} {unit} to {player}? This cannot be undone.");
    let emptied = form.clone();
    let on_done = Callback::from(move |()| emptied.set("amount", String::new()));
    let onsubmit = on_submit(move || sender.change(&change, Some(&question), on_done.clone()));
    html! {
        <form class="card" {onsubmit}>
            <h2>{"Credit this player"}</h2>
            <div class="fields">
                {form.input("amount", "number", "Amount", "")}
                {form.select("currency", "In", &[("coins", "Coins"), ("diamonds", "Diamonds")])}
                {form.input("reason", "text", "Reason", "It is kept for ever, so leave personal details out.")}
            </div>
            <div class="row"><button class="main">{"Credit"}</button></div>
        </form>
    }
}

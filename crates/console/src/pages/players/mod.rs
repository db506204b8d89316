mod credit;
mod player;

use crate::components::{Table, on_submit, use_form};
use crate::hooks::{shown, use_fetched, use_shared};
use arcade_console_api::Unusual;
use player::{HoldButton, Player};
use yew::prelude::*;

#[component]
pub fn PlayersPage() -> Html {
    let (form, chosen) = (use_form(Vec::new), use_state(|| None::<String>));
    let unusual = use_fetched::<Vec<Unusual>>("unusual".into());
    let (typed, choose) = (form.optional("id"), chosen.setter());
    let on_refresh = use_shared().on_refresh;
    let onsubmit = on_submit(move || {
        choose.set(typed.clone());
        on_refresh.emit(());
    });
    let row = |Unusual { player, reason, is_on_hold }: &Unusual| {
        let (choose, id) = (chosen.setter(), player.clone());
        vec![
            html! { <button onclick={move |_| choose.set(Some(id.clone()))}>{player}</button> },
            reason.into(),
            html! { <HoldButton player={player.clone()} is_on_hold={*is_on_hold} /> },
        ]
    };
    let on_anonymised = use_callback(chosen.setter(), |(), chosen| chosen.set(None));
    html! {
        <>
            <h1>{"Players"}</h1>
            <form class="row" role="search" {onsubmit}>
                {form.input("id", "search", "Your site's id for the user", "")}
                <button class="main">{"Look up"}</button>
            </form>
            if let Some(id) = (*chosen).clone() {
                <Player key={id.clone()} id={id.clone()} {on_anonymised} />
            }
            <section class="card">
                <h2>{"Accounts that earn unlike people"}</h2>
                <p class="hint">{"This is a reason to look, and no proof. Someone who has played for weeks with no network sends it all at once too."}</p>
                {shown(unusual, |unusual| html! {
                    <Table label="Unusual accounts" columns={vec!["Player", "Why", "Vouchers"]} rows={unusual.iter().map(row).collect::<Vec<_>>()} />
                })}
            </section>
        </>
    }
}

use super::Table;
use crate::format::{number, time};
use crate::hooks::use_sender;
use arcade_console_api::{Change, Sale};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SalesProps {
    pub sales: Vec<Sale>,
}

#[component]
pub fn Sales(SalesProps { sales }: &SalesProps) -> Html {
    let sender = use_sender();
    let row = |Sale { id, time: at, player, offer, code, price, is_refunded }: &Sale| {
        let question = format!(
            "Give {player} their {price} diamonds back? The code {code} leaves their wallet for good. Unless other players share it, cancel it in your store too."
        );
        let refund = html! {
            if *is_refunded {
                {"Refunded"}
            } else {
                <button class="danger" aria-label={format!("Refund {code}")} onclick={sender.on_click(Change::Refund { sale: *id }, Some(question))}>{"Refund"}</button>
            }
        };
        let cells = [time(at), player.clone(), offer.clone(), code.clone(), number(*price)];
        cells.into_iter().map(Html::from).chain([refund]).collect()
    };
    html! {
        <section class="card">
            <h2>{"Latest sales"}</h2>
            <Table label="Sales" columns={vec!["Time (UTC)", "Player", "Offer", "Code", "Diamonds", "Refund"]} rows={sales.iter().map(row).collect::<Vec<_>>()} />
        </section>
    }
}

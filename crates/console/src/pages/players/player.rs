use super::credit::CreditForm;
use crate::api::encode;
use crate::components::{Download, Sales, Table, figures};
use crate::format::{number, time};
use crate::hooks::{shown, use_fetched, use_sender};
use arcade_console_api::{Change, HistoryLine, PlayerPage};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PlayerProps {
    pub id: String,
    pub on_anonymised: Callback<()>,
}

#[component]
pub fn Player(PlayerProps { id, on_anonymised }: &PlayerProps) -> Html {
    let (page, sender) =
        (use_fetched::<PlayerPage>(format!("player?id={}", encode(id))), use_sender());
    let (player, on_anonymised) = (id.clone(), on_anonymised.clone());
    let anonymise = move |_| {
        let question = format!(
            "Anonymise {player}? They lose their coins, diamonds, vouchers and progress. This cannot be undone."
        );
        sender.change(
            &Change::Anonymise { player: player.clone() },
            Some(&question),
            on_anonymised.clone(),
        );
    };
    let signed = |amount: i64| match amount {
        0 => String::new(),
        1.. => format!("+{}", number(amount)),
        _ => number(amount),
    };
    let row = |line: &HistoryLine| {
        [time(&line.time), line.what.clone(), signed(line.coins), signed(line.diamonds)]
            .map(Html::from)
            .into()
    };
    // A donor whose very first collect was lost has no account yet.
    if let Some(Err(fault)) = &page {
        return html! { <><p class="warning" role="alert">{fault}</p><CreditForm player={id.clone()} /></> };
    }
    shown(page, |page| {
        html! {
            <>
                <section class="card" data-testid="player">
                    <div class="row apart">
                        <h2><bdi>{id}</bdi></h2>
                        if page.is_on_hold {
                            <span class="badge warning">{"On hold"}</span>
                        }
                    </div>
                    {figures([
                        ("Coins", number(page.coins)),
                        ("Diamonds", number(page.diamonds)),
                        ("Diamonds waiting", number(page.diamonds_waiting)),
                        ("Levels won", number(page.levels_won)),
                    ])}
                    <div class="row">
                        <HoldButton player={id.clone()} is_on_hold={page.is_on_hold} />
                        <Download path={format!("player/export?id={}", encode(id))} file_name="player.json" text="Export their data" />
                        <button class="danger" onclick={anonymise}>{"Anonymise"}</button>
                    </div>
                </section>
                <CreditForm player={id.clone()} />
                <section class="card">
                    <h2>{"Latest history"}</h2>
                    <Table label="History" columns={vec!["Time (UTC)", "What", "Coins", "Diamonds"]} rows={page.history.iter().map(row).collect::<Vec<Vec<Html>>>()} />
                </section>
                if !page.sales.is_empty() {
                    <Sales sales={page.sales.clone()} />
                }
            </>
        }
    })
}

#[derive(PartialEq, Properties)]
pub struct HoldButtonProps {
    pub player: String,
    pub is_on_hold: bool,
}

#[component]
pub fn HoldButton(HoldButtonProps { player, is_on_hold }: &HoldButtonProps) -> Html {
    let onclick = use_sender()
        .on_click(Change::Hold { player: player.clone(), is_on_hold: !is_on_hold }, None);
    html! { <button {onclick}>{if *is_on_hold { "Lift the hold" } else { "Put vouchers on hold" }}</button> }
}

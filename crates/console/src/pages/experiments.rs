use crate::components::{Bar, Bars, Table, use_dates};
use crate::format::number;
use crate::hooks::{shown, use_fetched};
use arcade_console_api::{Estimate, Experiment, VariantFigures};
use yew::prelude::*;

#[component]
pub fn ExperimentsPage() -> Html {
    let (query, dates) = use_dates();
    let experiment = use_fetched::<Experiment>(format!("experiment?{query}"));
    html! {
        <>
            <div class="row apart"><h1>{"Experiments"}</h1>{dates}</div>
            {shown(experiment, view)}
        </>
    }
}

fn view(Experiment { variants, winner, verdict, .. }: &Experiment) -> Html {
    let row = |one: &VariantFigures| {
        [one.name.clone(), number(one.players), number(one.compared)].map(Html::from).into()
    };
    let card = |title: &'static str,
                of: fn(&VariantFigures) -> Option<Estimate>,
                write: fn(f64) -> String| {
        let bar = |one: &VariantFigures| match of(one) {
            Some(Estimate { value, low, high }) => {
                let text = format!("{} (between {} and {})", write(value), write(low), write(high));
                Bar { name: one.name.clone(), text, value, interval: Some([low, high]) }
            }
            None => Bar {
                name: one.name.clone(),
                text: "too few players".into(),
                value: 0.0,
                interval: None,
            },
        };
        html! { <section class="card"><h2>{title}</h2><Bars bars={variants.iter().map(bar).collect::<Vec<_>>()} /></section> }
    };
    html! {
        <>
            <p class={if winner.is_some() { "good" } else { "warning" }} data-testid="verdict"><b>{verdict}</b></p>
            if variants.is_empty() {
                <p>{"To start one, list "}<code>{"coin_shooter.variants"}</code>{" in config.json."}</p>
            } else {
                <div class="columns">
                    {card("Came back the next day", |one| one.returned, |share| format!("{:.1}%", share * 100.0))}
                    <section class="card">
                        <h2>{"Players"}</h2>
                        <Table label="Players" columns={vec!["Variant", "Shown it", "Compared"]} rows={variants.iter().map(row).collect::<Vec<Vec<Html>>>()} />
                    </section>
                    {card("Rounds each, in the first week", |one| one.rounds, |mean| format!("{mean:.1}"))}
                    {card("Coins each, in the first week", |one| one.coins, |mean| format!("{mean:.0}"))}
                </div>
                <p class="hint">
                    {"You can look every day: the intervals and the verdict allow for that. Set “From” to the day that the experiment began. \
                      Everyone who was shown a variant counts, whether or not they played. They are compared once their next day is over, \
                      if they arrived while all the variants ran."}
                </p>
            }
        </>
    }
}

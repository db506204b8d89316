use crate::components::Table;
use crate::format::time;
use crate::hooks::{shown, use_fetched};
use arcade_console_api::LogLine;
use yew::prelude::*;

#[component]
pub fn LogPage() -> Html {
    let before = use_state(|| None::<i64>);
    let lines =
        use_fetched::<Vec<LogLine>>(before.map_or("log".into(), |id| format!("log?before={id}")));
    let go = |to: Option<i64>| {
        let before = before.setter();
        move |_| before.set(to)
    };
    let row = |line: &LogLine| {
        [
            time(&line.time),
            line.staff.clone(),
            line.summary.clone(),
            line.player.clone().unwrap_or_default(),
        ]
        .map(Html::from)
        .into()
    };
    html! {
        <>
            <h1>{"Log"}</h1>
            {shown(lines, |lines| html! {
                <section class="card">
                    <Table label="Log" columns={vec!["Time (UTC)", "Who", "What", "Player"]} rows={lines.iter().map(row).collect::<Vec<Vec<Html>>>()} />
                    <div class="row">
                        if before.is_some() {
                            <button onclick={go(None)}>{"Latest"}</button>
                        }
                        if let Some(last) = lines.last().filter(|last| last.id > 1) {
                            <button onclick={go(Some(last.id))}>{"Earlier"}</button>
                        }
                    </div>
                </section>
            })}
        </>
    }
}

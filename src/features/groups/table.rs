use super::client::{ask, failure, group_route, use_fetched};
use super::props::MemberRound;
use crate::components::{Button, Icon, Look};
use crate::platform::runtime::spawn;
use crate::shell::api::Api;
use crate::shell::context::{use_services, use_text};
use crate::shell::outbox::Request;
use arcade_protocol::groups::{Member, Period, Replay, Row, Table};
use arcade_rules::daily::Date;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ScoreTableProps {
    pub group: u64,
    pub game: &'static str,
    pub period: Period,
    pub date: Date,
    /// If this page can show that game's rounds.
    pub on_watch: Option<Callback<MemberRound>>,
}

#[component]
pub fn ScoreTable(props: &ScoreTableProps) -> Html {
    let (text, services, failed) = (use_text(), use_services(), use_state(|| None));
    let ScoreTableProps { group, game, period, date, .. } = *props;
    let span = if period == Period::Day { "day" } else { "week" };
    let table = use_fetched::<Table>(Request::get(group_route(
        group,
        &format!("tables/{game}/{span}/{date}"),
    )));
    let watch = |member: &Member, on_watch: &Callback<MemberRound>| {
        let request =
            Request::get(group_route(group, &format!("replays/{game}/{date}/{}", member.id)));
        let parts =
            (Api::of(&services), request, member.name.clone(), on_watch.clone(), failed.setter());
        Callback::from(move |()| {
            let (api, request, name, on_watch, failed) = parts.clone();
            spawn(async move {
                let replay = ask(&api, &request).await;
                failed.set(
                    replay
                        .map(|Replay { moves }| on_watch.emit(MemberRound { name, date, moves }))
                        .err(),
                );
            });
        })
    };
    let view = |table: &Table| {
        let has_played = table.rows.iter().any(|row| row.member.is_self);
        let on_watch = props.on_watch.as_ref().filter(|_| has_played && period == Period::Day);
        let row = |(index, Row { place, member, score }): (usize, &Row)| {
            html! {
                <li
                    key={member.id}
                    class={classes!(member.is_self.then_some("own"), (*place as usize > index + 1).then_some("far"))}
                    data-testid="table-row"
                >
                    <b class="place" data-place={place.to_string()}>{text.number(*place)}</b>
                    <bdi>{&member.name}</bdi>
                    <b translate="no">{text.number(*score as f64)}</b>
                    if let Some(on_watch) = on_watch {
                        <Button
                            look={Look::Round}
                            label={format!("{}: {}", text.get("replay.watch"), member.name)}
                            icon={Icon::EYE}
                            test_id="watch"
                            onclick={watch(member, on_watch)}
                        />
                    }
                </li>
            }
        };
        html! {
            <>
                if table.rows.is_empty() {
                    <p class="note">{text.get("group.no_scores")}</p>
                } else {
                    <ol>{for table.rows.iter().enumerate().map(row)}</ol>
                    <p class="note">
                        {text.count("group.points", table.points as f64)}
                        if !has_played && period == Period::Day {
                            {" "}{text.get("group.failure.play_first")}
                        }
                    </p>
                }
                {failed.as_ref().map(|code| failure(&text, code))}
            </>
        }
    };
    table.view(&text, view)
}

use super::members::MembersDialog;
use super::props::MemberRound;
use super::style;
use super::table::ScoreTable;
use crate::components::sheet::Sheet;
use crate::components::{Button, Icon, halves};
use crate::features::address;
use crate::features::challenge::Share;
use crate::features::hooks::set_to;
use crate::platform::page::from_brand;
use crate::shell::context::{use_services, use_text};
use crate::shell::today::use_today;
use arcade_protocol::groups::{Group, Groups, Period};
use arcade_rules::Coins;
use arcade_rules::share::invite_fragment;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GroupPageProps {
    pub group: Group,
    pub game: &'static str,
    pub games: Vec<&'static str>,
    pub on_watch: Callback<MemberRound>,
    pub on_groups: Callback<Groups>,
    pub on_list: Callback<()>,
    pub on_close: Callback<()>,
}

#[component]
pub fn GroupPage(props: &GroupPageProps) -> Html {
    let (text, services, date, group) = (use_text(), use_services(), use_today(), &props.group);
    let (game, period, shows_members) =
        (use_state(|| props.game), use_state(|| Period::Day), use_state(|| false));
    let tab = |own: Period, label, test_id: &'static str| {
        let period = period.clone();
        html! {
            <button type="button" class="button" aria-pressed={(*period == own).to_string()} data-testid={test_id} onclick={move |_| period.set(own)}>
                {text.get(label)}
            </button>
        }
    };
    let onchange = {
        let (game, games) = (game.setter(), props.games.clone());
        move |event: Event| {
            let chosen = event.target_unchecked_into::<HtmlSelectElement>().value();
            games.iter().find(|&&name| name == chosen).inspect(|&&name| game.set(name));
        }
    };
    let table = html! {
        <>
            if props.games.len() > 1 {
                <select aria-label={text.get("group.game")} data-testid="table-game" {onchange}>
                    for &name in &props.games {
                        <option key={name} value={name} selected={name == *game}>{text.get(&format!("{name}.name"))}</option>
                    }
                </select>
            }
            <div class="pair">{tab(Period::Day, "group.today", "table-day")}{tab(Period::Week, "group.week", "table-week")}</div>
            <ScoreTable group={group.id} game={*game} period={*period} {date} on_watch={(*game == props.game).then(|| props.on_watch.clone())} />
        </>
    };
    let rest = html! {
        <>
            if group.coins > Coins(0) {
                <p class="together" data-testid="group-coins">{Icon::HEART.view()}{text.count("group.coins", group.coins)}</p>
            }
            if let Some(code) = &group.invitation {
                <Share
                    key={code.clone()}
                    line={from_brand(text.fill("group.line", &[("name", &group.name)]))}
                    link={address::link(&services, props.game, &invite_fragment(props.game, code))}
                    label="group.invite"
                />
            }
            <div class="pair">
                <Button label={text.count("group.members", group.members)} icon={Icon::PEOPLE} test_id="show-members" onclick={set_to(&shows_members, true)} />
                <Button label={text.get("group.all")} test_id="all-groups" onclick={&props.on_list} />
            </div>
            <p class="note">{text.get("group.on_trust")}</p>
        </>
    };
    html! {
        <>
            <Sheet test_id="group-page" title={group.name.clone()} class={classes!(style::groups())} on_close={&props.on_close}>
                {halves(table, rest)}
            </Sheet>
            if *shows_members {
                <MembersDialog group={group.clone()} on_groups={&props.on_groups} on_close={set_to(&shows_members, false)} />
            }
        </>
    }
}

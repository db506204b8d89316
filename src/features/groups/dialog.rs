//! Which of the groups' screens is open.

use super::client::use_fetched;
use super::invitation::InvitationScreen;
use super::list::GroupList;
use super::page::GroupPage;
use super::props::GroupsProps;
use super::style;
use crate::components::SignInButton;
use crate::components::lazy::{Load, OnDemand, View};
use crate::components::sheet::Sheet;
use crate::features::address;
use crate::platform::split::{SplitLoaderError, wasm_split};
use crate::shell::context::{use_player, use_services, use_text};
use crate::shell::outbox::Request;
use arcade_protocol::groups::{Groups, routes};
use std::rc::Rc;
use yew::prelude::*;

#[wasm_split(groups, fallible)]
fn load() -> Result<View<GroupsProps>, SplitLoaderError> {
    Ok(|props| html! { <SignInCheck ..props /> })
}

#[component]
pub fn GroupsDialog(props: &GroupsProps) -> Html {
    let load: Load<GroupsProps> = || Box::pin(load());
    html! { <OnDemand<GroupsProps> {load} props={props.clone()} on_close={&props.on_close} /> }
}

#[component]
fn SignInCheck(props: &GroupsProps) -> Html {
    let (text, services, player) = (use_text(), use_services(), use_player());
    let has_server = services.site.may_give_tokens();
    html! {
        if has_server && player.is_some() {
            <SignedIn ..props.clone() />
        } else {
            <Sheet test_id="groups-dialog" title={text.get("group.title")} on_close={&props.on_close}>
                <p>{text.get(if has_server { "group.sign_in" } else { "group.unavailable" })}</p>
                <SignInButton />
            </Sheet>
        }
    }
}

#[component]
fn SignedIn(props: &GroupsProps) -> Html {
    let (text, services) = (use_text(), use_services());
    let fetched = use_fetched::<Groups>(Request::get(routes::GROUPS.into()));
    let (changed, invitation) = (use_state(|| None), use_state(|| props.invitation.clone()));
    // `None` until the player has chosen. Someone who is in one group goes straight to it.
    let chosen = use_state(|| None::<Option<u64>>);
    let on_groups =
        use_callback(changed.setter(), |groups, changed| changed.set(Some(Rc::new(groups))));
    let on_choose = use_callback(chosen.setter(), |id, chosen| chosen.set(Some(id)));

    if let Some(code) = (*invitation).clone() {
        let on_joined = move |(id, groups)| {
            address::forget(&services);
            on_groups.emit(groups);
            on_choose.emit(Some(id));
            invitation.set(None);
        };
        return html! { <InvitationScreen {code} {on_joined} on_close={&props.on_close} /> };
    }
    let groups = (*changed).clone().or(fetched.get());
    let only = groups.as_ref().filter(|all| all.groups.len() == 1).map(|all| all.groups[0].id);
    let open = groups
        .as_ref()
        .and_then(|all| all.groups.iter().find(|group| Some(group.id) == chosen.unwrap_or(only)));
    html! {
        if let Some(group) = open {
            <GroupPage
                key={group.id}
                group={group.clone()}
                game={props.game}
                games={props.games.clone()}
                on_watch={&props.on_watch}
                {on_groups}
                on_list={on_choose.reform(|()| None)}
                on_close={&props.on_close}
            />
        } else {
            <Sheet test_id="groups-dialog" title={text.get("group.title")} class={classes!(style::groups())} on_close={&props.on_close}>
                if let Some(groups) = groups {
                    <GroupList {groups} {on_groups} on_open={on_choose.reform(Some)} />
                } else {
                    {fetched.view(&text, |_| html! {})}
                }
            </Sheet>
        }
    }
}

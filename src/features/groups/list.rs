use super::client::{failure, use_change};
use crate::components::{Button, Icon, Look};
use crate::shell::context::use_text;
use crate::shell::outbox::Request;
use arcade_protocol::groups::{Groups, MAX_GROUPS, MAX_NAME_CHARS, NewGroup, routes};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GroupListProps {
    pub groups: Rc<Groups>,
    pub on_groups: Callback<Groups>,
    pub on_open: Callback<u64>,
}

/// The player's groups, and a form that makes another.
#[component]
pub fn GroupList(props: &GroupListProps) -> Html {
    let (text, name) = (use_text(), use_node_ref());
    let (on_groups, on_open) = (props.on_groups.clone(), props.on_open.clone());
    let change = use_change(Callback::from(move |all: Groups| {
        all.groups.last().inspect(|group| on_open.emit(group.id));
        on_groups.emit(all);
    }));
    let create = {
        let (name, send) = (name.clone(), change.send.clone());
        Callback::from(move |()| {
            let Some(field) = name.cast::<HtmlInputElement>() else { return };
            match field.value().trim() {
                "" => _ = field.focus(),
                name => send.emit(Request::post(routes::GROUPS, &NewGroup { name: name.into() })),
            }
        })
    };
    let groups = &props.groups.groups;
    html! {
        <>
            if groups.is_empty() {
                <p>{text.get("group.pitch")}</p>
            }
            for group in groups {
                <Button
                    key={group.id}
                    label={group.name.clone()}
                    detail={text.count("group.members", group.members)}
                    test_id="group"
                    onclick={{ let id = group.id; props.on_open.reform(move |()| id) }}
                />
            }
            if groups.len() < MAX_GROUPS as usize {
                <form class="stack" onsubmit={create.reform(|event: SubmitEvent| event.prevent_default())}>
                    <label>
                        {text.get("group.name")}
                        <input ref={name} maxlength={MAX_NAME_CHARS.to_string()} autocomplete="off" data-testid="group-name" />
                    </label>
                    <Button
                        look={Look::main_if(groups.is_empty())}
                        label={text.get("group.create")}
                        icon={(!change.is_busy).then_some(Icon::PLUS)}
                        test_id="create-group"
                        onclick={create}
                    >
                        <i class="spinner" />
                    </Button>
                </form>
            } else {
                <p class="note">{text.get("group.failure.too_many_groups")}</p>
            }
            {change.failure.map(|code| failure(&text, &code))}
        </>
    }
}

use super::client::{failure, use_change, use_fetched};
use super::style;
use crate::components::sheet::Sheet;
use crate::components::{Button, Icon, Look};
use crate::shell::context::use_text;
use crate::shell::outbox::Request;
use arcade_protocol::groups::{Groups, Invitation, Preview, routes};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct InvitationScreenProps {
    pub code: String,
    /// With the group's id.
    pub on_joined: Callback<(u64, Groups)>,
    pub on_close: Callback<()>,
}

/// Shows what the members would see of the player, before anything is done.
#[component]
pub fn InvitationScreen(props: &InvitationScreenProps) -> Html {
    let (text, invitation) = (use_text(), Invitation { code: props.code.clone() });
    let preview = use_fetched::<Preview>(Request::post(routes::PREVIEW, &invitation));
    let id = preview.get().map_or(0, |preview| preview.id);
    let change = use_change(props.on_joined.reform(move |groups| (id, groups)));
    let onclick = change.send.reform(move |()| Request::post(routes::JOIN, &invitation));
    let about = |preview: &Preview| {
        html! {
            <>
                <div class="window"><bdi>{&preview.name}</bdi><small>{text.count("group.members", preview.members)}</small></div>
                <p>{text.get("group.seen_as")}{" "}<bdi class="name" data-testid="own-name">{&preview.own_name}</bdi></p>
                <p class="note">{text.get("group.seen")}</p>
                <Button
                    look={Look::Main}
                    label={text.get(if preview.is_member { "result.continue" } else { "group.join" })}
                    icon={(!change.is_busy).then_some(Icon::PEOPLE)}
                    test_id="join-group"
                    {onclick}
                >
                    <i class="spinner" />
                </Button>
                {change.failure.map(|code| failure(&text, &code))}
            </>
        }
    };
    html! {
        <Sheet test_id="invitation" title={text.get("group.invited")} class={classes!(style::groups())} on_close={&props.on_close}>
            {preview.view(&text, about)}
        </Sheet>
    }
}

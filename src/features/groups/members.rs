use super::client::{bare_post, group_route, use_fetched};
use super::confirm::{Confirm, Question};
use super::style;
use crate::components::sheet::Sheet;
use crate::components::{Button, Icon, Look};
use crate::features::hooks::set_to;
use crate::shell::context::use_text;
use crate::shell::outbox::Request;
use arcade_protocol::groups::{Group, Groups, MEMBERS_A_PAGE, Member, Members};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct MembersDialogProps {
    pub group: Group,
    pub on_groups: Callback<Groups>,
    pub on_close: Callback<()>,
}

/// Who is in a group. Any member can leave from here, and the owner can do the rest.
#[component]
pub fn MembersDialog(
    MembersDialogProps { group, on_groups, on_close }: &MembersDialogProps,
) -> Html {
    let (text, after, question) = (use_text(), use_state(|| 0), use_state(|| None));
    let page =
        use_fetched::<Members>(Request::get(group_route(group.id, &format!("members/{}", *after))));
    let ask = |title, warning: String, action: String| {
        let request = bare_post(group_route(group.id, &action));
        set_to(&question, Some(Question { title: text.get(title), warning, request }))
    };
    let is_owner = group.invitation.is_some();
    let row = |Member { id, name, is_self }: &Member| {
        html! {
            <li key={*id} class={is_self.then_some("own")} data-testid="member">
                <bdi>{name}</bdi>
                if is_owner && !is_self {
                    <Button
                        look={Look::Round}
                        label={format!("{}: {name}", text.get("group.remove"))}
                        icon={Icon::CLOSE}
                        test_id="remove-member"
                        onclick={ask("group.remove", text.fill("group.remove_warning", &[("name", name)]), format!("remove/{id}"))}
                    />
                }
            </li>
        }
    };
    let list = |Members { members }: &Members| {
        let last = members.last().map_or(0, |member| member.id);
        html! {
            <>
                <ol>{for members.iter().map(row)}</ol>
                if members.len() == MEMBERS_A_PAGE {
                    <Button label={text.get("group.next_members")} icon={Icon::FORWARD} test_id="more-members" onclick={set_to(&after, last)} />
                }
            </>
        }
    };
    let on_cancel = set_to(&question, None);
    let on_done = {
        let (on_cancel, on_groups, refresh) =
            (on_cancel.clone(), on_groups.clone(), page.on_retry.clone());
        move |groups| {
            on_cancel.emit(());
            refresh.emit(());
            on_groups.emit(groups);
        }
    };
    html! {
        <>
            <Sheet test_id="members" title={text.count("group.members", group.members)} class={classes!(style::groups())} {on_close}>
                <div class="pair">
                    if is_owner {
                        <Button
                            label={text.get("group.new_link")}
                            test_id="new-link"
                            onclick={ask("group.new_link", text.get("group.new_link_warning"), "invitation".into())}
                        />
                    }
                    <Button
                        label={text.get("group.leave")}
                        test_id="leave-group"
                        onclick={ask("group.leave", text.get("group.leave_warning"), "leave".into())}
                    />
                </div>
                {page.view(&text, list)}
            </Sheet>
            if let Some(question) = (*question).clone() {
                <Confirm {question} {on_done} on_close={on_cancel} />
            }
        </>
    }
}

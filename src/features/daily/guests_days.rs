use crate::components::{Button, Icon};
use crate::features::journal::{Journal, JournalStore};
use crate::shell::context::{use_player, use_services, use_text};
use crate::shell::today::today;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GuestsDaysProps {
    pub store: Rc<JournalStore>,
}

/// Offers a signed-in player the streak that was begun here as a guest. It may be someone else's.
#[component]
pub fn GuestsDays(props: &GuestsDaysProps) -> Html {
    let (text, services, player, update) =
        (use_text(), use_services(), use_player(), use_force_update());
    let guests = use_memo((), |()| JournalStore::slot_of(&services, None));
    let (guest, store) = (guests.current.get(), props.store.clone());
    if player.is_none() || guest.days_played() == 0 {
        return html! {};
    }
    let label = text.count("daily.guests_days", guest.days_played());
    let onclick = move |()| {
        let (guest, today) = (guest.clone(), today());
        store.update(move |journal| journal.merge_guest(&guest, today));
        guests.update(|journal| *journal = Journal::default());
        update.force_update();
    };
    html! { <div class="pair"><Button {label} icon={Icon::FLAME} test_id="take-days" {onclick} /></div> }
}

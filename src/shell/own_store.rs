use super::context::{use_changes, use_player, use_services};
use super::save::owned_name;
use super::slot::Saved;
use super::slot_store::SlotStore;
use crate::platform::runtime::Browser;
use std::rc::Rc;
use yew::prelude::*;

/// The player's own `what`. The component renders again when this tab or another changes it.
#[hook]
pub fn use_own_store<T: Saved + Clone + Eq + 'static>(what: &'static str) -> Rc<SlotStore<T>> {
    let services = use_services();
    let name = owned_name(what, use_player().as_deref());
    let store = use_memo((), |()| SlotStore::named(name, services.saves.clone(), Rc::new(Browser)));
    use_memo((), |()| {
        let store = store.clone();
        services.saves.storage.changes().subscribe(move |key| store.follow(key))
    });
    use_changes(&store.current.changes);
    store
}

//! A game, and the features around it.

use crate::components::featured::Featured;
use crate::components::lazy::{Lazy, Load, use_lazy};
use crate::components::{GameCanvas, Slots};
use crate::features::{FeaturesProps, is_linked};
use crate::shell::context::use_services;
use crate::shell::focus::Layer;
use crate::shell::use_game::Source;
use arcade_rules::daily::Daily;
use yew::prelude::*;

/// Implemented by the list in `games.rs`, for each of its games.
pub trait Listed: Featured<Rules: Daily> {
    const LOAD_FEATURES: Load<FeaturesProps<Self>>;
}

#[component]
pub fn GamePage<G: Listed>() -> Html {
    let services = use_services();
    let source = use_memo((), |()| Source::new(None, Box::new(G::open)));
    // `None` while the features have the page to themselves, and the player's own game is closed.
    let slots = use_state_eq(|| (!is_linked()).then(Slots::default));
    let on_slots = use_callback(slots.setter(), |new, slots| slots.set(new));
    let features = use_lazy(G::LOAD_FEATURES, slots.is_none());
    if slots.is_none() && matches!(features, Lazy::Failed(_)) {
        services.announce_playable();
    }
    let on_close = on_slots.reform(|()| Some(Slots::default()));
    html! {
        <>
            if let Some(slots) = (*slots).clone() {
                <GameCanvas<G> source={source.clone()} {slots} />
            }
            if slots.is_none() || matches!(features, Lazy::Ready(_)) {
                {features.dialog(FeaturesProps { source, on_slots }, Layer::Dialog, on_close)}
            }
        </>
    }
}

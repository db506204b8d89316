//! One folder a game, and the list of them. Games never import each other.

pub mod coin_shooter;
mod entry;
pub mod renewals;
pub mod trail;

pub(crate) use entry::{GameEntry, Mount};

// In the menu's order.
entry::games! {
    coin_shooter,
    trail,
    renewals,
}

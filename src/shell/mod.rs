//! What every game needs and none should write: who is playing, saves, the outbox, the event log,
//! pause and focus.

pub mod account;
pub mod announcer;
pub mod api;
mod autosave;
pub mod back;
mod backoff;
mod checkpoint;
pub mod claim;
pub mod context;
pub mod device;
pub mod dispatch;
pub mod double_press;
pub mod effect;
mod effect_runner;
pub mod focus;
pub mod identity;
pub mod layout_effect;
pub mod log;
pub mod notices;
pub mod outbox;
pub mod own_store;
pub mod pause;
pub mod save;
pub mod services;
pub mod sign_in;
pub mod site;
pub mod slices;
pub mod slot;
pub mod slot_store;
pub mod state;
pub mod sync;
#[cfg(test)]
pub mod tests;
pub mod today;
pub mod use_game;

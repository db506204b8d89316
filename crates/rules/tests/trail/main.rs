//! Bubble Trail's rules, through their public interface.

mod days;
mod formats;
mod impacts;
mod progress;
mod quests;
mod reach;
mod rounds;
mod scene;

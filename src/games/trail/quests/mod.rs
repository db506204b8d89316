//! Quests, events and the editor's levels. None of this is in a first download.
//!
//! They have rules of their own, and so are a [`Game`](crate::components::Game) of their own, whose
//! every round is a side round. What a round earns goes to the trail's save, through its reducer.

mod attempt;
mod events;
mod game;
mod intro;
mod map;
mod narration;
mod page;
mod pictures;
mod screens;
mod side_path;
mod state;

pub use super::choice::Choice;
pub use map::use_map;
pub use page::QuestPage;
pub use state::{Model, Supplies};

pub(super) use narration::{cell_name, goal_name, quest_name, still_to_go, tile_name};
pub(super) use pictures::{badge, picture};

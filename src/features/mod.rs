//! What works across the games: daily rounds, challenge links, replays, groups, achievements and play records.
//!
//! It comes in three downloads. [`view`] follows a game's first, and fills its slots. [`screen`]
//! comes when one of their buttons is pressed, or a link asks for it. Groups come when opened.

mod achievements;
mod address;
mod challenge;
mod challenge_page;
mod daily;
mod groups;
mod hooks;
mod journal;
mod menu;
mod phase;
mod records;
mod replay;
mod root;
mod screens;
mod side_play;
mod side_round;

pub use address::{ask_for_daily, forget as forget_link, is_linked};
pub use challenge::ShareAlone;
pub use challenge_page::ChallengePage;
pub use menu::{GameSummary, MenuFeatures};
pub use records::play_records;
pub use root::{FeaturesProps, view};
pub use screens::{ScreenProps, screen};

//! Each game's round for each date.

mod button;
mod deal;
mod reward;
mod screen;
mod week;

pub use button::DailyButton;
pub use deal::{deal, files_ahead};
pub use reward::RewardLine;
pub use screen::DailyScreen;

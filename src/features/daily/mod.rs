//! Each game's round for each date.

mod button;
mod deal;
mod guests_days;
mod panel;
mod reward;
mod screen;
mod week;

pub use button::DailyButton;
pub use deal::{deal, files_ahead};
pub use reward::RewardLine;
pub use screen::DailyScreen;

//! Achievements: those of the whole arcade, and how any is shown. Each game lists its own.

mod common;
mod list;
mod medal;
mod toast;

pub use common::{BEATEN, SHARED, with_common};
pub use list::AchievementList;
pub use toast::Toast;

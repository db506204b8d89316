use crate::components::Icon;
use crate::components::featured::Achievement;
use crate::features::journal::{DAILIES, STREAK};

pub const SHARED: &str = "shared";
pub const BEATEN: &str = "friends_beaten";

const PLANE: Icon = Icon("M21 3L3 10l7 4 4 7zM21 3L10 14");
const CROWN: Icon = Icon("M3 7l5 5 4-7 4 7 5-5-2 12H5z");

const COMMON: [Achievement; 8] = [
    Achievement::new(DAILIES, 1, Icon::CALENDAR),
    Achievement::new(DAILIES, 50, Icon::CALENDAR),
    Achievement::new(STREAK, 3, Icon::FLAME),
    Achievement::new(STREAK, 7, Icon::FLAME),
    Achievement::new(STREAK, 30, Icon::FLAME),
    Achievement::new(SHARED, 1, PLANE),
    Achievement::new(BEATEN, 1, CROWN),
    Achievement::new(BEATEN, 10, CROWN),
];

pub fn with_common(own: &[Achievement]) -> Vec<Achievement> {
    [&COMMON, own].concat()
}

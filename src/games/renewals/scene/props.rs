//! What goes into the scene, and what comes out.

use crate::platform::text::Text;
use arcade_rules::renewals::Command;

#[derive(Clone)]
pub struct Props {
    pub text: Text,
    pub is_running: bool,
    pub is_playground_still: bool,
    pub wants_contrast: bool,
    pub days_per_second: f64,
    /// Beats until the clock starts.
    pub count_in: u32,
    /// The round is over, and its end is still to be seen.
    pub is_closing: bool,
    /// The customer that the keys act on.
    pub chosen: Option<usize>,
    /// The next tap is a boost.
    pub is_armed: bool,
}

pub enum Output {
    Command(Command),
    Tap(usize),
    Choose(usize),
    OpenActions(usize),
    /// One beat of the count-in has passed.
    Beat,
    /// The end of the round has been seen.
    Closed,
}

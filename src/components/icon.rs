use yew::prelude::*;

/// A stroked path in a box of 24 by 24.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const AGAIN: Self = Self("M5 12a7 7 0 1 0 3-5.7M7 2.5v4.5h4.5");
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const BATTERY: Self = Self("M2 7h17v10H2zM22 11v2M6 11v2M10 11v2");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM8 3v4M16 3v4M4 11h16");
    pub const CHECK: Self = Self("M5 13l5 5 9-11");
    pub const CLOCK: Self = Self("M12 3a9 9 0 1 0 .01 0M12 8v4l3 2");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const EYE: Self = Self("M2 12q10-13 20 0-10 13-20 0zM12 10.5a1.5 1.5 0 1 0 .01 0");
    pub const FLAME: Self =
        Self("M12 21c-8 0-8-8-4-12 0 2 1 3 2 3-1-4 1-7 4-9-1 5 5 7 5 12 0 4-3 6-7 6z");
    pub const FORWARD: Self = Self("M9 5l7 7-7 7");
    pub const HEART: Self = Self("M12 20C-2 11 7 0 12 8c5-8 14 3 0 12z");
    pub const HELP: Self = Self("M8 8.5a4 4 0 1 1 6 3.4q-2 1-2 2.6M12 19.5v.01");
    pub const HOME: Self = Self("M3 12l9-8 9 8M6 11v9h12v-9");
    pub const MUTED: Self = Self("M3 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5");
    pub const PAUSE: Self = Self("M7.5 6h1v12h-1zM15.5 6h1v12h-1z");
    pub const PEOPLE: Self =
        Self("M9 4a3.5 3.5 0 1 0 .01 0M2 20q1-6 7-6t7 6M17 5a3 3 0 0 1 0 6M19 14q3 2 3 6");
    pub const PLAY: Self = Self("M8 5v14l11-7zM10 9v6l5-3z");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const SHUFFLE: Self =
        Self("M3 7c9 0 7 10 17 10M3 17c9 0 7-10 17-10M18 4l3 3-3 3M18 14l3 3-3 3");
    pub const SOUND: Self = Self("M3 10v4h3l5 4V6l-5 4zM15.5 9.5q1.5 2.5 0 5M19 6.5q4 5.5 0 11");
    pub const STAR: Self =
        Self("M12 2l3 6.4 7 .9-5.1 4.8 1.3 7L12 17.7l-6.2 3.4 1.3-7L2 9.3l7-.9z");
    pub const TROPHY: Self =
        Self("M7 4h10v5a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 14v6M8 20h8");
    pub const UP: Self = Self("M6 12l6-6 6 6M6 19l6-6 6 6");

    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}

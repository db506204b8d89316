/// A relationship's health, from 0 to 10, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Health(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    /// Will not renew.
    Red,
    Yellow,
    /// In Advanced, grows at renewal and refers another customer.
    Green,
}

impl Health {
    pub const FULL: Self = Self(1000);
    pub const LOWEST_YELLOW: Self = Self(350);
    pub const HIGHEST_YELLOW: Self = Self(750);

    /// Anything above 10 is 10.
    pub fn new(hundredths: u32) -> Self {
        Self(hundredths.min(Self::FULL.0))
    }

    pub const fn hundredths(self) -> u32 {
        self.0
    }

    pub fn band(self) -> Band {
        if self < Self::LOWEST_YELLOW {
            Band::Red
        } else if self > Self::HIGHEST_YELLOW {
            Band::Green
        } else {
            Band::Yellow
        }
    }

    pub(super) fn change(&mut self, hundredths: i32) {
        *self = Self::new(self.0.saturating_add_signed(hundredths));
    }
}

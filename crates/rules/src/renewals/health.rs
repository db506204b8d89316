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

    /// The most that it can gain.
    pub(super) fn room(self) -> u32 {
        Self::FULL.0 - self.0
    }

    /// Returns how far it has really moved, since it stops at 0 and at 10.
    pub(super) fn change(&mut self, hundredths: i32) -> u32 {
        let before = std::mem::replace(self, Self::new(self.0.saturating_add_signed(hundredths)));
        self.0.abs_diff(before.0)
    }
}

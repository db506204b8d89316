use super::Boss;

/// What wins a quest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// As on the trail.
    Clear,
    /// Free every creature.
    Rescue,
    /// Pop any bubble of the top row.
    Ceiling,
    /// Let the firefly float to the top row.
    Lift,
    Boss(Boss),
}

impl Objective {
    /// Links name them by their place here, so a new one goes at the end.
    pub const ALL: [Self; 10] = [
        Self::Clear,
        Self::Rescue,
        Self::Ceiling,
        Self::Lift,
        Self::Boss(Boss::Spider),
        Self::Boss(Boss::Crab),
        Self::Boss(Boss::Bear),
        Self::Boss(Boss::Chameleon),
        Self::Boss(Boss::Yeti),
        Self::Boss(Boss::Bat),
    ];

    /// Its word in a quest's text.
    pub fn name(self) -> &'static str {
        match self {
            Self::Clear => "clear",
            Self::Rescue => "rescue",
            Self::Ceiling => "ceiling",
            Self::Lift => "lift",
            Self::Boss(boss) => {
                ["spider", "crab", "bear", "chameleon", "yeti", "bat"][boss as usize]
            }
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|objective| objective.name() == name)
    }

    pub fn boss(self) -> Option<Boss> {
        if let Self::Boss(boss) = self { Some(boss) } else { None }
    }
}

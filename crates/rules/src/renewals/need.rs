use super::Action;

/// What would make a customer happier. Records hold these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Advice,
    Attention,
    Skills,
    FirstBug,
    SecondBug,
    FirstFeature,
    SecondFeature,
}

/// What the player knows of a customer's need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mind {
    Content,
    /// It needs something, and has not said what.
    Hidden,
    Known(Need),
}

impl Need {
    pub const ALL: [Self; 7] = [
        Self::Advice,
        Self::Attention,
        Self::Skills,
        Self::FirstBug,
        Self::SecondBug,
        Self::FirstFeature,
        Self::SecondFeature,
    ];

    /// The one action that meets this need.
    pub fn remedy(self) -> Action {
        match self {
            Self::Advice => Action::Call,
            Self::Attention => Action::Meeting,
            Self::Skills => Action::Training,
            Self::FirstBug | Self::SecondBug => Action::FixBug,
            Self::FirstFeature | Self::SecondFeature => Action::BuildFeature,
        }
    }

    /// Its place in the backlog, if it is a bug or a feature.
    pub fn item(self) -> Option<usize> {
        (self as usize).checked_sub(Self::FirstBug as usize)
    }
}

use super::Need::{self, *};
use super::{Action, Settings};

/// What sort of firm a customer is. Records hold these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Classic's ordinary customer.
    Steady,
    /// In Classic, loses health fast and renews in the rush.
    Restless,
    /// Pays most, and wants visits and features.
    Enterprise,
    /// Pays little, grows twice as fast, and wants advice and a better product.
    StartUp,
    /// Cheap to serve, and wants training.
    Traditional,
    /// Costs more than it pays, and writes twice as often.
    Demanding,
}

/// Pairs are the least and the most that a new customer is dealt.
pub(super) struct Traits {
    pub value: (u8, u8),
    pub cost_percent: (u8, u8),
    /// Each entry is equally likely.
    pub needs: [Need; 5],
}

const CLASSIC_NEEDS: [Need; 5] = [Advice; 5];

const TRAITS: [Traits; 6] = [
    Traits { value: (10, 100), cost_percent: (0, 0), needs: CLASSIC_NEEDS },
    Traits { value: (20, 120), cost_percent: (0, 0), needs: CLASSIC_NEEDS },
    Traits {
        value: (110, 180),
        cost_percent: (20, 35),
        needs: [Attention, Attention, FirstBug, FirstFeature, SecondFeature],
    },
    Traits {
        value: (20, 60),
        cost_percent: (10, 30),
        needs: [Advice, Advice, FirstBug, SecondBug, FirstFeature],
    },
    Traits {
        value: (25, 80),
        cost_percent: (10, 25),
        needs: [Skills, Skills, Advice, Attention, SecondBug],
    },
    Traits {
        value: (50, 100),
        cost_percent: (105, 165),
        needs: [Skills, Attention, FirstBug, SecondBug, SecondFeature],
    },
];

impl Kind {
    pub const ALL: [Self; 6] = [
        Self::Steady,
        Self::Restless,
        Self::Enterprise,
        Self::StartUp,
        Self::Traditional,
        Self::Demanding,
    ];

    pub(super) fn traits(self) -> &'static Traits {
        &TRAITS[self as usize]
    }

    /// How often a need of this kind of customer is one that `action` meets.
    pub fn need_percent(self, action: Action) -> u32 {
        self.traits().needs.iter().filter(|need| need.remedy() == action).count() as u32 * 20
    }

    /// What its payment grows by when it renews green in Advanced.
    pub fn growth_percent(self, settings: &Settings) -> u32 {
        settings.growth_percent * if self == Self::StartUp { 2 } else { 1 }
    }

    /// The most health that it loses by chance in a day.
    pub fn drift_down(self, settings: &Settings) -> u32 {
        match self {
            Self::Steady => settings.drift_down,
            Self::Restless => settings.restless_drift_down,
            _ => settings.advanced_drift_down,
        }
    }
}

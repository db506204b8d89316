/// What a level is there to teach. A view explains it as the level opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Match,
    Drop,
    Swap,
    Bounce,
    Scroll,
    BombPowerUp,
    RainbowPowerUp,
    Stone,
    Ice,
    Bomb,
    Changer,
    Lightning,
}

/// In the order of the variants.
const NAMES: [(Lesson, &str); 12] = [
    (Lesson::Match, "match"),
    (Lesson::Drop, "drop"),
    (Lesson::Swap, "swap"),
    (Lesson::Bounce, "bounce"),
    (Lesson::Scroll, "scroll"),
    (Lesson::BombPowerUp, "bomb-power-up"),
    (Lesson::RainbowPowerUp, "rainbow-power-up"),
    (Lesson::Stone, "stone"),
    (Lesson::Ice, "ice"),
    (Lesson::Bomb, "bomb"),
    (Lesson::Changer, "changer"),
    (Lesson::Lightning, "lightning"),
];

impl Lesson {
    /// Its word in a level's text.
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn from_name(name: &str) -> Option<Self> {
        NAMES.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }
}

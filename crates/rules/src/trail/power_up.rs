use super::Diamonds;
use serde::{Deserialize, Serialize};

/// The throws that one [`PowerUp::ExtraThrows`] adds.
pub const EXTRA_THROWS: u32 = 5;
/// How often a round can be extended. It keeps boards and command lists bounded.
pub const MAX_EXTRA_THROWS_USES: u32 = 5;

/// Something that a player owns, and uses up in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum PowerUp {
    Bomb,
    Rainbow,
    ExtraThrows,
}

impl PowerUp {
    pub const ALL: [Self; 3] = [Self::Bomb, Self::Rainbow, Self::ExtraThrows];

    pub fn price(self) -> Diamonds {
        Diamonds([40, 30, 50][self as usize])
    }
}

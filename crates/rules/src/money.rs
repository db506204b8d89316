use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Sub};

/// What play earns. Sums stop at the ends of the range and never wrap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(maximum = 4_294_967_295_u32))]
#[serde(transparent)]
pub struct Points(pub u32);

impl Add for Points {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Points {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// What points are collected as, and what a player gives to causes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(
    feature = "openapi",
    derive(utoipa::ToSchema),
    schema(maximum = 18_446_744_073_709_551_615_u64)
)]
#[serde(transparent)]
pub struct Coins(pub u64);

/// So many points make so many coins. Neither side is ever zero.
///
/// ```
/// use arcade_rules::{Coins, Points, Rate};
///
/// let rate = Rate::new(100, 10)?;
/// assert_eq!(rate.coins_for(Points(457)), Coins(45));
/// assert_eq!(rate.price_of(Coins(45)), Points(450));
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "openapi",
    derive(utoipa::ToSchema),
    schema(description = "So many points make so many coins.")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(!try_from, description = "So many points make so many coins."))]
#[serde(try_from = "UncheckedRate", deny_unknown_fields)]
pub struct Rate {
    /// The points given.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 1_000_000))]
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = Rate::MAX_SIDE)))]
    points: u32,
    /// The coins that they make.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 1_000_000))]
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = Rate::MAX_SIDE)))]
    coins: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UncheckedRate {
    points: u32,
    coins: u32,
}

impl Rate {
    /// The most that either side may be.
    pub const MAX_SIDE: u32 = 1_000_000;

    pub fn new(points: u32, coins: u32) -> Result<Self, &'static str> {
        let side = 1..=Self::MAX_SIDE;
        if side.contains(&points) && side.contains(&coins) {
            Ok(Self { points, coins })
        } else {
            Err("a rate's points and coins must each be from 1 to 1000000")
        }
    }

    pub fn points(self) -> u32 {
        self.points
    }

    pub fn coins(self) -> u32 {
        self.coins
    }

    /// The whole coins that `points` make.
    pub fn coins_for(self, points: Points) -> Coins {
        Coins(u64::from(points.0) * u64::from(self.coins) / u64::from(self.points))
    }

    /// The fewest points that make `coins`.
    pub fn price_of(self, coins: Coins) -> Points {
        let points = coins.0.saturating_mul(self.points.into()).div_ceil(self.coins.into());
        Points(points.try_into().unwrap_or(u32::MAX))
    }
}

impl Default for Rate {
    fn default() -> Self {
        Self { points: 100, coins: 10 }
    }
}

impl TryFrom<UncheckedRate> for Rate {
    type Error = &'static str;
    fn try_from(rate: UncheckedRate) -> Result<Self, Self::Error> {
        Self::new(rate.points, rate.coins)
    }
}

use super::Kind::{self, *};
use super::{CONTRACT_DAYS, Health, Mode, Need, SILENCE_DAYS, Settings};
use crate::Dice;

/// Names that the text catalogue must hold. No round has more customers, past and present.
pub const FIRMS: u32 = 24;
pub const STARTING_CUSTOMERS: usize = 10;
/// The most that a customer in a record may pay or cost a day, so that no sum overflows.
pub const MAX_VALUE: u32 = 10_000;

const PORTFOLIO_STREAM: u32 = 0;
/// Leaves the player over a second and a half, at Classic's speed, before anybody sinks.
pub(super) const DEEPEST_START_DAYS: u32 = 20;
/// Nobody renews before the player has had time to do something about it.
pub(super) const EARLIEST_RENEWAL_DAYS: u32 = 45;
const EARLIEST_RUSH_DAYS: u32 = 120;
/// About a bubble's width on a phone, so that steady customers do not crowd the rush's column.
const RUSH_CLEARANCE_DAYS: u32 = 40;
/// Advanced opens with a few needs in plain view, so that there is an obvious first move.
pub(super) const KNOWN_AT_START: usize = 3;
/// Also the odds of each kind among referrals.
const ADVANCED_KINDS: [Kind; STARTING_CUSTOMERS] = [
    Enterprise,
    StartUp,
    Traditional,
    Demanding,
    Enterprise,
    StartUp,
    Traditional,
    Demanding,
    StartUp,
    Traditional,
];

/// A customer on the day that it joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    /// Below [`FIRMS`].
    pub firm: u32,
    pub kind: Kind,
    pub value: u32,
    pub cost: u32,
    pub health: Health,
    pub days_to_renewal: u32,
    pub days_since_contact: u32,
    pub need: Option<Need>,
    pub need_is_known: bool,
}

impl Profile {
    /// The ten customers that `seed` deals.
    pub fn portfolio(mode: Mode, settings: &Settings, seed: u32) -> Vec<Self> {
        let dice = &mut Dice::new(seed, PORTFOLIO_STREAM);
        let mut firms: Vec<u32> = (0..FIRMS).collect();
        // A row each, so that no two bubbles start on top of each other or sink together.
        let mut rows: Vec<u32> = (0..DEEPEST_START_DAYS / 2 + 1).collect();
        let rush = between(dice, EARLIEST_RUSH_DAYS, CONTRACT_DAYS + 1 - settings.rush_days);
        let mut portfolio = Vec::new();
        for (index, &advanced_kind) in ADVANCED_KINDS.iter().enumerate() {
            let kind = match mode {
                Mode::Advanced => advanced_kind,
                Mode::Classic if (index as u32) < settings.restless_customers => Restless,
                _ => Steady,
            };
            let mut profile = Self::newcomer(dice, kind, &mut firms);
            profile.days_since_contact = dice.take(&mut rows).unwrap_or(0) * 2;
            profile.days_to_renewal = match kind {
                Restless => rush + dice.below(settings.rush_days),
                Steady if mode == Mode::Classic => clear_of(dice, rush, settings.rush_days),
                _ => between(dice, EARLIEST_RENEWAL_DAYS, CONTRACT_DAYS),
            };
            profile.health = Health::new(match kind {
                Steady => between(dice, 200, 1000),
                Restless => between(dice, 800, 1000),
                _ => between(dice, 400, 850),
            });
            if mode == Mode::Advanced && (index < KNOWN_AT_START || dice.chance(50)) {
                profile.need = dice.pick(&kind.traits().needs).copied();
                profile.need_is_known = index < KNOWN_AT_START;
            }
            portfolio.push(profile);
        }
        portfolio
    }

    /// The customer who takes place `index`, whoever refers it and whenever.
    pub(super) fn referral(seed: u32, index: usize, free_firms: &mut Vec<u32>) -> Self {
        let dice = &mut Dice::new(seed, PORTFOLIO_STREAM + index as u32);
        let kind = dice.pick(&ADVANCED_KINDS).copied().unwrap_or(StartUp);
        Self::newcomer(dice, kind, free_firms)
    }

    fn newcomer(dice: &mut Dice, kind: Kind, free_firms: &mut Vec<u32>) -> Self {
        let mut roll = |(least, most): (u8, u8)| between(dice, least.into(), most.into());
        let value = roll(kind.traits().value);
        let cost = value * roll(kind.traits().cost_percent) / 100;
        Self {
            firm: dice.take(free_firms).unwrap_or(0),
            kind,
            value,
            cost,
            health: Health::new(700),
            days_to_renewal: CONTRACT_DAYS,
            days_since_contact: 0,
            need: None,
            need_is_known: false,
        }
    }

    /// Stored as numbers, because a derived reader for the struct would add to the download.
    pub(super) fn to_row(self) -> Vec<u32> {
        vec![
            self.firm,
            self.kind as u32,
            self.value,
            self.cost,
            self.health.hundredths(),
            self.days_to_renewal,
            self.days_since_contact,
            self.need.map_or(0, |need| need as u32 + 1),
            self.need_is_known.into(),
        ]
    }

    pub(super) fn from_row(row: &[u32]) -> Option<Self> {
        let &[firm, kind, value, cost, health, renewal, contact, need, known] = row else {
            return None;
        };
        let profile = Self {
            firm,
            kind: *Kind::ALL.get(kind as usize)?,
            value,
            cost,
            health: Health::new(health),
            days_to_renewal: renewal,
            days_since_contact: contact,
            need: Need::ALL.get((need as usize).wrapping_sub(1)).copied(),
            need_is_known: known == 1,
        };
        let is_sound = firm < FIRMS
            && value.max(cost) <= MAX_VALUE
            && (1..=CONTRACT_DAYS).contains(&renewal)
            && contact < SILENCE_DAYS
            && profile.to_row() == row;
        is_sound.then_some(profile)
    }
}

/// Days to a renewal that is well before the rush, or well after it.
fn clear_of(dice: &mut Dice, rush: u32, rush_days: u32) -> u32 {
    let first = rush - RUSH_CLEARANCE_DAYS;
    let skipped = (rush + rush_days + RUSH_CLEARANCE_DAYS).min(CONTRACT_DAYS + 1) - first;
    let days = between(dice, EARLIEST_RENEWAL_DAYS, CONTRACT_DAYS - skipped);
    if days < first { days } else { days + skipped }
}

pub(super) fn between(dice: &mut Dice, least: u32, most: u32) -> u32 {
    least + dice.below(most + 1 - least)
}

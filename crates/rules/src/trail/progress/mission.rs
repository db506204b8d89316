use super::{Day, Denial, Progress, Reward};
use crate::trail::Goal::{self, BankShots, Falls, Pops, SpareThrows, Stars, Wins};
use crate::trail::PowerUp::{self, Bomb, ExtraThrows, Rainbow};
use serde::{Deserialize, Serialize};

/// A goal, the count that meets it, and the diamonds and power-up that it pays.
type Terms = (Goal, u16, u8, Option<PowerUp>);

const MISSIONS_A_DAY: u8 = 3;
/// A day takes three in a row, so no three in a row share a goal.
const DAILY: [Terms; 8] = [
    (Wins, 2, 3, None),
    (Pops, 150, 3, None),
    (BankShots, 5, 4, None),
    (Stars, 6, 4, None),
    (Falls, 80, 3, None),
    (Wins, 4, 5, None),
    (SpareThrows, 10, 4, None),
    (Falls, 200, 5, None),
];
/// Saves name these by position: add to the end only, and to 32 at most.
const LONG_RUNNING: [Terms; 20] = [
    (Wins, 3, 10, Some(Bomb)),
    (Wins, 20, 20, Some(ExtraThrows)),
    (Wins, 100, 50, Some(Rainbow)),
    (Wins, 250, 75, Some(Bomb)),
    (Wins, 500, 100, Some(ExtraThrows)),
    (Wins, 1000, 250, None),
    (Stars, 25, 10, Some(Rainbow)),
    (Stars, 150, 25, None),
    (Stars, 600, 50, Some(Bomb)),
    (Stars, 1500, 100, None),
    (Stars, 3000, 250, None),
    (Pops, 1000, 10, None),
    (Pops, 10_000, 30, Some(Bomb)),
    (Pops, 50_000, 100, None),
    (Falls, 500, 10, None),
    (Falls, 5000, 30, Some(Rainbow)),
    (Falls, 25_000, 100, None),
    (BankShots, 25, 10, None),
    (BankShots, 250, 30, Some(ExtraThrows)),
    (BankShots, 2000, 100, None),
];

/// 0 to 2 are a day's missions, and higher numbers are the long-running ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(maximum = 255))]
#[serde(transparent)]
pub struct MissionId(pub u8);

impl MissionId {
    pub fn is_daily(self) -> bool {
        self.0 < MISSIONS_A_DAY
    }

    /// Its position among the missions of its kind.
    fn index(self) -> u8 {
        self.0.checked_sub(MISSIONS_A_DAY).unwrap_or(self.0)
    }
}

/// A mission, and how far a player is with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mission {
    pub id: MissionId,
    pub goal: Goal,
    /// Stops at `needed`.
    pub done: u32,
    pub needed: u32,
    pub reward: Reward,
    pub paid: bool,
}

impl Mission {
    pub fn is_claimable(&self) -> bool {
        !self.paid && self.done == self.needed
    }
}

impl Progress {
    /// The day's three missions, then the first unpaid long-running one of each goal.
    pub fn missions(&self, today: Day) -> Vec<Mission> {
        let mut shown: Vec<Mission> = Vec::new();
        for mission in (0..u8::MAX).map_while(|id| self.mission(MissionId(id), today)) {
            let waits =
                shown.iter().any(|other| !other.id.is_daily() && other.goal == mission.goal);
            if mission.id.is_daily() || !(mission.paid || waits) {
                shown.push(mission);
            }
        }
        shown
    }

    pub fn claim_mission(&mut self, id: MissionId, today: Day) -> Result<Reward, Denial> {
        let mission = self.mission(id, today).ok_or(Denial::UnknownMission)?;
        if !mission.is_claimable() {
            return Err(if mission.paid { Denial::AlreadyPaid } else { Denial::MissionUnfinished });
        }
        if id.is_daily() {
            let mut entry = self.days.entry(today);
            entry.paid |= 1 << id.index();
            self.days.store(entry);
        } else {
            self.missions_paid |= 1 << id.index();
        }
        Ok(self.grant(mission.reward))
    }

    fn mission(&self, id: MissionId, today: Day) -> Option<Mission> {
        let index = usize::from(id.index());
        let (terms, done, paid) = if id.is_daily() {
            let first = (today.0 % DAILY.len() as u32) as usize * usize::from(MISSIONS_A_DAY);
            let (terms, entry) = (DAILY[(first + index) % DAILY.len()], self.days.entry(today));
            (terms, entry.tally.of(terms.0), entry.paid)
        } else {
            let terms = *LONG_RUNNING.get(index)?;
            // These two count each level once, so playing it again adds nothing.
            let done = match terms.0 {
                Wins => self.levels_won(),
                Stars => self.total_stars(),
                goal => self.tally.of(goal),
            };
            (terms, done, self.missions_paid)
        };
        let (goal, needed, diamonds, power_up) = terms;
        Some(Mission {
            id,
            goal,
            done: done.min(needed.into()),
            needed: needed.into(),
            reward: Reward::new(diamonds.into(), power_up),
            paid: paid >> index & 1 == 1,
        })
    }
}

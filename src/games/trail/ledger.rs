//! The one place where a player's progress changes.

use super::save::Save;
use arcade_rules::trail::{Day, Denial, MissionId, PowerUp, Reward, Round, Settlement};
use std::rc::Rc;

/// Something that earns or spends.
#[derive(Clone, Debug)]
pub enum Deed {
    /// A round that has ended, won or lost.
    Finish(Rc<Round>),
    Buy(PowerUp),
    ClaimMission(MissionId),
    ClaimDaily,
}

impl Save {
    /// Says what the deed brought. One that is denied changes nothing.
    pub fn book(&mut self, deed: &Deed, today: Day) -> Result<Settlement, Denial> {
        let progress = &mut self.progress;
        let reward = match *deed {
            Deed::Finish(ref round) => {
                let settlement = progress.settle(round, today)?;
                self.round = None;
                return Ok(settlement);
            }
            Deed::Buy(power_up) => {
                progress.buy(power_up)?;
                Reward { power_up: Some(power_up), ..Reward::default() }
            }
            Deed::ClaimMission(id) => progress.claim_mission(id, today)?,
            Deed::ClaimDaily => progress.claim_daily(today)?,
        };
        Ok(Settlement { reward: Some(reward), ..Settlement::default() })
    }
}

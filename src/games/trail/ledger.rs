//! The one place where a player changes their progress. For an account, the same write queues
//! the change for the server.

use super::save::Save;
use arcade_protocol::shop::{self, Account, Offer, Purse};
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
    /// The offer as the player was shown it.
    Redeem(Rc<Offer>),
}

impl Save {
    /// Says what the deed brought, unless it is denied, and so changes nothing.
    pub fn book(
        &mut self,
        deed: &Deed,
        today: Day,
        account: Option<&Account>,
    ) -> Option<Settlement> {
        if matches!(deed, Deed::Redeem(_)) && (account.is_none() || self.purse.is_full()) {
            return None;
        }
        let (settlement, for_server) = self.apply(deed, today).ok()?;
        if let (Some(account), Some(deed)) = (account, for_server) {
            self.purse.queue(deed, today, account);
        }
        Some(settlement)
    }

    fn apply(
        &mut self,
        deed: &Deed,
        today: Day,
    ) -> Result<(Settlement, Option<shop::Deed>), Denial> {
        let progress = &mut self.progress;
        let (reward, for_server) = match *deed {
            Deed::Finish(ref round) => {
                let settlement = progress.settle(round, today)?;
                self.round = None;
                // A level that was opened and left changes nothing.
                let was_played = round.throws_left() < round.level().throws
                    || PowerUp::ALL.iter().any(|&one| round.used(one) > 0);
                return Ok((settlement, was_played.then(|| shop::Deed::Round((&**round).into()))));
            }
            Deed::Buy(power_up) => {
                progress.buy(power_up)?;
                (
                    Some(Reward { power_up: Some(power_up), ..Reward::default() }),
                    shop::Deed::Buy(power_up),
                )
            }
            Deed::ClaimMission(id) => {
                (Some(progress.claim_mission(id, today)?), shop::Deed::ClaimMission(id))
            }
            Deed::ClaimDaily => (Some(progress.claim_daily(today)?), shop::Deed::ClaimDaily),
            Deed::Redeem(ref offer) => (None, Purse::order(offer, progress)?),
        };
        Ok((Settlement { reward, ..Settlement::default() }, Some(for_server)))
    }
}

use super::Verdict;
use crate::api::CollectRequest;
use arcade_rules::coin_shooter::{Command, Round};
use arcade_rules::{Coins, Points, Rate};
use serde::{Deserialize, Serialize};

/// The most collects that wait at once. Further points stay in the purse.
pub const MAX_PENDING: usize = 200;

/// Collects that the server has not yet settled, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Outbox(Vec<PendingCollect>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PendingCollect {
    pub key: String,
    pub request: CollectRequest,
}

/// Who collects, and on what conditions.
#[derive(Clone, Copy, Debug)]
pub struct Terms<'a> {
    pub player: &'a str,
    pub variant: Option<&'a str>,
    pub rate: Rate,
    pub max_coins: Coins,
}

impl Outbox {
    /// Moves all the round's points that make whole coins into the outbox, in
    /// parts no larger than the ceiling. Returns those points and their coins.
    pub fn collect(&mut self, round: &mut Round, terms: Terms) -> (Points, Coins) {
        let Terms { rate, max_coins, .. } = terms;
        let mut total = (Points(0), Coins(0));
        while self.0.len() < MAX_PENDING {
            let coins = rate.coins_for(part_of(round.purse(), rate, max_coins));
            let (points, key) = (rate.price_of(coins), round.next_collect_key());
            if round.apply(Command::Collect(points)).is_err() {
                break;
            }
            let (player, variant) = (Some(terms.player.into()), terms.variant.map(Into::into));
            self.0.push(PendingCollect {
                key,
                request: CollectRequest { points, rate, coins, player, variant },
            });
            total = (total.0 + points, Coins(total.1.0 + coins.0));
        }
        total
    }

    /// Removes the collect if `verdict` is final, and puts a refused one's
    /// points back in the purse of the player's latest round. Returns the
    /// collect, unless it stays or had already been settled.
    pub fn settle(
        &mut self,
        key: &str,
        verdict: &Verdict,
        round: &mut Round,
    ) -> Option<PendingCollect> {
        let index = self.0.iter().position(|pending| pending.key == key)?;
        match verdict {
            Verdict::Confirmed(_) => {}
            Verdict::Refused(problem) => {
                let unpaid = self.0[index].request.points - problem.paid_points;
                round.apply(Command::Deposit(unpaid)).ok()?;
            }
            Verdict::Unauthorised | Verdict::WrongPlayer | Verdict::TryAgain { .. } => return None,
        }
        Some(self.0.remove(index))
    }

    pub fn pending(&self) -> &[PendingCollect] {
        &self.0
    }

    /// The coins that are on their way.
    pub fn coins(&self) -> Coins {
        Coins(self.0.iter().fold(0, |sum, pending| sum.saturating_add(pending.request.coins.0)))
    }
}

/// As much of `purse` as one collect may hold.
fn part_of(purse: Points, rate: Rate, max_coins: Coins) -> Points {
    if rate.coins_for(purse) <= max_coins {
        return purse;
    }
    let most = rate.price_of(Coins(max_coins.0 + 1)).0 - 1;
    // A whole number of the rate's own steps loses nothing to rounding.
    let step = rate.points() / greatest_common_divisor(rate.points(), rate.coins());
    Points(if most >= step { most - most % step } else { most })
}

fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

//! Does a player's deed to the server's copy of their progress.

use super::answer::{Answer, Unpaid, refusal};
use super::events::HONOURED_DAYS;
use super::journal::{Entry, round_digest};
use super::levels::Replay;
use super::redeem::{Sale, try_lock_offer};
use super::{Levels, Standing};
use crate::database::Change;
use crate::ledger::{IdempotencyKey, Refusal, count_refusal, lock_account};
use crate::settings::TrailSettings;
use crate::{PlayerId, Timestamp};
use arcade_protocol::api::codes;
use arcade_protocol::shop::{Deed, DeedRequest, MAX_CLAIM_AGE_DAYS, ROUND_REPEATED};
use arcade_rules::trail::{Day, Diamonds, Outcome, Reward};
use sqlx::AnyConnection;
use std::ops::RangeInclusive;
use std::sync::Arc;

#[derive(Clone)]
pub struct DoDeed {
    player: PlayerId,
    key: IdempotencyKey,
    request: DeedRequest,
    /// A round's replay, made before the account is locked.
    replay: Option<Arc<Result<Replay, Refusal>>>,
    settings: Arc<TrailSettings>,
    at: Timestamp,
}

pub enum Attempt {
    /// Kept under the key, but for a refusal with the code `daily_ceiling`, which holds only today.
    Settled(Box<Result<Answer, Refusal>>),
    /// Another transaction is selling the same offer. Nothing was done: try again.
    OfferBusy,
}

impl DoDeed {
    pub fn new(
        (player, key): (PlayerId, IdempotencyKey),
        request: DeedRequest,
        levels: &Levels,
        settings: Arc<TrailSettings>,
        at: Timestamp,
    ) -> Self {
        let replay = match &request.deed {
            Deed::Round(played) => Some(Arc::new(levels.replay_any(played, at))),
            _ => None,
        };
        Self { player, key, request, replay, settings, at }
    }

    /// A refusal leaves `standing` as it was.
    async fn judge(
        &self,
        connection: &mut AnyConnection,
        account: i64,
        standing: &mut Standing,
        entry: &mut Entry<'_>,
    ) -> sqlx::Result<Result<Answer, Refusal>> {
        let open_days = standing.open_days();
        let day = self.request.day.unwrap_or(*open_days.end());
        // A wrong clock must not cost a win, so only what pays by the day is refused for its date.
        let nearest_day = day.clamp(*open_days.start(), *open_days.end());
        let progress = &mut standing.progress;
        let paying = |reward: Reward| Answer { earned: reward.diamonds, ..Answer::default() };
        let outcome = match self.request.deed {
            Deed::Round(_) => {
                return self.count_round(connection, standing, entry, nearest_day).await;
            }
            Deed::Redeem(ref order) => {
                let sale = Sale { account, order, settings: &self.settings, at: self.at };
                return sale.make(connection, progress).await;
            }
            Deed::ClaimDaily if day != nearest_day => return Ok(Err(day_not_open())),
            Deed::ClaimDaily => progress.claim_daily(day).map(paying),
            Deed::ClaimMission(id) if id.is_daily() && day != nearest_day => {
                return Ok(Err(day_not_open()));
            }
            Deed::ClaimMission(id) => progress.claim_mission(id, nearest_day).map(paying),
            Deed::Buy(power_up) => progress
                .buy(power_up)
                .map(|()| Answer { spent: power_up.price(), ..Answer::default() }),
        };
        Ok(outcome.map_err(Refusal::from))
    }

    /// The day that the phone gives counts too, since another device may have been in contact since.
    fn was_played_in(&self, days: &RangeInclusive<Day>, nearest_day: Day) -> bool {
        let today = self.settings.today(self.at);
        let recent = Day(today.0.saturating_sub(HONOURED_DAYS))..=today;
        // A round that was begun on the last day may end on the next.
        let open = *days.start()..=Day(days.end().0.saturating_add(1));
        open.contains(&nearest_day)
            || self.request.day.is_some_and(|day| recent.contains(&day) && open.contains(&day))
    }

    async fn count_round(
        &self,
        connection: &mut AnyConnection,
        standing: &mut Standing,
        entry: &mut Entry<'_>,
        day: Day,
    ) -> sqlx::Result<Result<Answer, Refusal>> {
        let replay = match self.replay.as_deref().expect("`new` replays every round") {
            Ok(replay) => replay,
            Err(refusal) => return Ok(Err(refusal.clone())),
        };
        let round = match replay {
            Replay::Level(round) => round,
            Replay::Quest { days, .. } if !self.was_played_in(days, day) => {
                return Ok(Err(refusal("event_closed", "That event was not open on that day.")));
            }
            Replay::Quest { round, .. } => round.plain(),
        };
        // Of the commands as the rules write them, so that idle swaps do not make a new round.
        let digest = round_digest(&round.into());
        if entry.has_counted(connection, &digest).await? {
            let detail = "The very same round has been counted before.";
            return Ok(Err(refusal(ROUND_REPEATED, detail)));
        }
        let settled = match replay {
            Replay::Level(round) => standing.progress.settle(round, day),
            Replay::Quest { round, diamonds, .. } => {
                standing.progress.settle_quest(round, *diamonds, day)
            }
        };
        let settlement = match settled {
            Ok(settlement) => settlement,
            Err(denial) => return Ok(Err(denial.into())),
        };
        // The journal has the commands, and stats are a long download with them.
        standing.progress.forget_commands(round.level().id);
        // A round that lacked a power-up may be played again by a player who has bought one.
        entry.round_digest = (!settlement.lacked_power_up).then_some(digest);
        let (stars, unpaid) = match round.outcome() {
            Some(Outcome::Won { stars }) if settlement.lacked_power_up => {
                (stars, Unpaid::LackedPowerUp)
            }
            Some(Outcome::Won { stars }) => (stars, Unpaid::AlreadyPaid),
            _ => (0, Unpaid::Lost),
        };
        Ok(Ok(Answer {
            earned: settlement.reward.map_or(Diamonds(0), |reward| reward.diamonds),
            score: Some(round.score()),
            stars: Some(stars),
            unpaid: settlement.reward.is_none().then_some(unpaid),
            ..Answer::default()
        }))
    }
}

impl Change for DoDeed {
    type Outcome = Attempt;

    fn player(&self) -> &PlayerId {
        &self.player
    }

    async fn apply(&self, connection: &mut AnyConnection) -> sqlx::Result<Attempt> {
        let account = lock_account(connection, &self.player).await?;
        let mut entry = Entry::new(account, &self.key, &self.request)?;
        if let Some(outcome) = entry.earlier_outcome(connection).await? {
            return Ok(Attempt::Settled(Box::new(outcome)));
        }
        if let Deed::Redeem(order) = &self.request.deed
            && let Some(offer) = self.settings.offer(&order.offer)
            && !try_lock_offer(connection, &offer.id).await?
        {
            return Ok(Attempt::OfferBusy);
        }
        let (today, ceiling) = (self.settings.today(self.at), self.settings.max_diamonds_per_day);
        let mut standing = Standing::load_or_new(connection, account, today).await?;
        standing.record_contact(today, ceiling);
        let mut outcome = self.judge(connection, account, &mut standing, &mut entry).await?;
        if let Ok(answer) = &mut outcome {
            standing.hold_to_ceiling(answer.earned, ceiling);
            answer.diamonds = standing.progress.diamonds();
            answer.diamonds_waiting = standing.waiting;
        } else if !count_refusal(connection, account, self.at).await? {
            let detail = "The player has had too many requests refused today.";
            return Ok(Attempt::Settled(Box::new(Err(refusal(codes::DAILY_CEILING, detail)))));
        }
        standing.store(connection, account).await?;
        entry.append(connection, &outcome, self.at).await?;
        Ok(Attempt::Settled(Box::new(outcome)))
    }
}

fn day_not_open() -> Refusal {
    let detail = format!(
        "A day's reward is paid only from the last contact until today, and for at most \
         {MAX_CLAIM_AGE_DAYS} days back."
    );
    refusal("day_not_open", detail)
}

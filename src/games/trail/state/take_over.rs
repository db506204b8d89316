//! Does again, in this account, what was done in another save. It is done in the same order and by
//! the same rules as the server will use, so the result here is the account's.

use super::packs::pack_path;
use super::{Model, Transaction};
use crate::games::trail::choice::{Choice, Unavailable};
use crate::platform::http;
use crate::shell::claim::{Earnings, Handover, TakeOver};
use crate::shell::state::GameState;
use arcade_protocol::json;
use arcade_protocol::shop::{Deed, DeedRequest, PlayedRound};
use arcade_rules::trail::quest::{Quest, QuestRound};
use arcade_rules::trail::{Day, Diamonds, Level, Mission, PowerUp, Progress, Round, read_pack};
use futures::future::LocalBoxFuture;
use std::rc::Rc;

impl Earnings<Model> {
    /// In the order in which they were done.
    fn deeds(&self) -> Vec<(Deed, Day)> {
        let earlier = self.before.outbox.account.pending();
        let deeds =
            self.after.outbox.account.pending().iter().filter(|deed| !earlier.contains(deed));
        let requests = deeds.filter_map(|deed| json::parse::<DeedRequest>(&deed.body).ok());
        requests.filter_map(|request| Some((request.deed, request.day?))).collect()
    }

    fn new_best_wins(&self) -> Vec<PlayedRound> {
        let after = &self.after.profile.progress;
        let played = |level| {
            let win = after.best_win(level)?;
            Some(PlayedRound { level, revision: win.revision, commands: win.commands.clone() })
        };
        self.before
            .profile
            .progress
            .clone()
            .keep_better_wins(after)
            .into_iter()
            .filter_map(played)
            .collect()
    }

    /// How far a count has risen.
    fn rise(&self, count: impl Fn(&Progress) -> u32) -> u32 {
        count(&self.after.profile.progress).saturating_sub(count(&self.before.profile.progress))
    }
}

/// Every level and quest that was played.
#[derive(Default)]
pub struct Played {
    pub(super) levels: Vec<Level>,
    /// With what each pays.
    pub(super) quests: Vec<(Quest, Diamonds)>,
}

impl TakeOver for Model {
    type Fetched = Played;

    fn fetch(earnings: &Earnings<Self>) -> LocalBoxFuture<'static, Option<Played>> {
        let listed = earnings.deeds().into_iter().filter_map(|(deed, _)| match deed {
            Deed::Round(played) => Some(played),
            _ => None,
        });
        let ids: Vec<_> =
            listed.chain(earnings.new_best_wins()).map(|played| played.level).collect();
        Box::pin(async move {
            let Played { mut levels, mut quests } = Played::default();
            for id in ids {
                if id.exists() && levels.iter().all(|level| level.id != id) {
                    levels.extend(read_pack(&http::asset(&pack_path(id), false).await?).ok()?);
                } else if let Some(choice) = Choice::of_level(id)
                    && quests.iter().all(|(quest, _)| quest.id != id)
                {
                    match choice.fetch().await {
                        Ok(quest) => quests.push((quest, choice.diamonds())),
                        Err(Unavailable::Offline) => return None,
                        Err(Unavailable::Damaged | Unavailable::Closed) => {}
                    }
                }
            }
            Some(Played { levels, quests })
        })
    }

    fn can_take_over(&self) -> bool {
        self.has_stats || self.setup.account.is_none()
    }

    fn take_over(&mut self, earnings: &Earnings<Self>, played: &Played) -> Handover {
        let (own, own_waiting) = (self.progress().clone(), self.account().diamonds_waiting.0);
        let dropped_purchases =
            Redo { model: self, earnings, played, own_diamonds: own.diamonds().0 }.all();
        let (has_round, moves_round) = self.take_round(earnings);

        let (now, theirs, today) =
            (self.progress(), &earnings.after.profile.progress, self.today());
        let held = self.account().diamonds_waiting.0.saturating_sub(own_waiting);
        let diamonds = now.diamonds().0.saturating_sub(own.diamonds().0) + held;
        let power_ups =
            |progress: &Progress| PowerUp::ALL.iter().map(|&one| progress.owned(one)).sum::<u32>();
        let gained = power_ups(now).saturating_sub(power_ups(&own));
        let has_streak = earnings.rise(|progress| progress.streak(today)) > 0;
        let streak_if = |is_kept: bool| {
            let holds = has_streak && is_kept == (now.streak(today) >= theirs.streak(today));
            ("trail.claim.streak", if holds { theirs.streak(today) } else { 0 })
        };
        let wins = earnings.new_best_wins();
        let kept_wins =
            wins.iter().filter(|win| now.stars(win.level) >= theirs.stars(win.level)).count();
        let moves = [
            ("trail.claim.levels", kept_wins as u32),
            ("trail.diamonds", diamonds),
            ("trail.claim.power_ups", gained),
            ("trail.claim.power_ups_used", power_ups(&own).saturating_sub(power_ups(now))),
            streak_if(true),
            ("claim.round", u32::from(moves_round)),
        ];
        let stays = [
            ("trail.claim.levels", (wins.len() - kept_wins) as u32),
            (
                "trail.claim.diamonds_lost",
                earnings.rise(|progress| progress.diamonds().0).saturating_sub(diamonds),
            ),
            ("trail.claim.power_ups", earnings.rise(power_ups).saturating_sub(gained)),
            ("trail.claim.purchases", dropped_purchases),
            streak_if(false),
            ("claim.round", u32::from(has_round && !moves_round)),
        ];
        Handover::new(&moves, &stays)
    }
}

impl Model {
    /// Whether there is a round in play to take, and whether there was room for it.
    fn take_round(&mut self, Earnings { before, after }: &Earnings<Self>) -> (bool, bool) {
        let is_begun = |round: &&Round| round.throws_left() < round.level().throws;
        let Some(round) =
            after.round.as_deref().filter(is_begun).filter(|_| after.round != before.round)
        else {
            return (false, false);
        };
        let fits = self.round().is_none()
            && self.unfinished_round().is_none()
            && self.progress().is_unlocked(round.level().id)
            // Or a win would pay nothing.
            && PowerUp::ALL.iter().all(|&one| round.used(one) <= self.progress().owned(one));
        if fits {
            self.set_round(Some(round.clone()));
            // It waits on the map.
            self.go_to_map();
        }
        (true, fits)
    }
}

struct Redo<'a> {
    model: &'a mut Model,
    earnings: &'a Earnings<Model>,
    played: &'a Played,
    /// What the account had before. A purchase that is made again must not spend these.
    own_diamonds: u32,
}

impl Redo<'_> {
    /// Returns how many purchases and orders could not be made again.
    fn all(&mut self) -> u32 {
        let (deeds, today) = (self.earnings.deeds(), self.model.today());
        let first_day = self.model.account().limits.map(|limits| limits.first_open_day.min(today));
        // With no server, any day will do. An older one does not say which are open.
        let oldest_listed = deeds.first().map_or(today, |&(_, day)| day.min(today));
        let first_day = first_day.unwrap_or(if self.model.setup.account.is_some() {
            today
        } else {
            oldest_listed
        });

        // Wins from before deeds were listed come first. Those from after the list was full are still locked.
        let is_listed = |win: &PlayedRound| {
            deeds.iter().any(|(deed, _)| matches!(deed, Deed::Round(one) if one == win))
        };
        let mut unlisted = self.earnings.new_best_wins();
        unlisted.retain(|win| !is_listed(win));
        if deeds.is_empty() {
            self.claim_unlisted_gifts(first_day);
        }
        unlisted.retain(|win| self.unlisted_win(win).is_none());
        let mut dropped_purchases = 0;
        for (deed, day) in &deeds {
            let is_done = self.listed(deed, *day, (*day).clamp(first_day, today)).is_some();
            dropped_purchases +=
                u32::from(!is_done && matches!(deed, Deed::Buy(_) | Deed::Redeem(_)));
        }
        unlisted.iter().for_each(|win| _ = self.unlisted_win(win));
        self.claim_unlisted_gifts(first_day);
        self.carry_other_wins();
        dropped_purchases
    }

    /// What pays by the day can be claimed only on a day that is open. All else counts for the nearest.
    fn listed(&mut self, deed: &Deed, day: Day, nearest: Day) -> Option<()> {
        let transaction = match *deed {
            Deed::Round(ref played) if played.level.exists() => {
                Transaction::Finish(self.replay(played)?)
            }
            Deed::Round(ref played) => return self.quest(played, day.min(nearest)),
            Deed::Buy(power_up) => return self.buy(power_up),
            Deed::ClaimDaily if day == nearest => Transaction::ClaimDaily,
            Deed::ClaimMission(id) if day == nearest || !id.is_daily() => {
                Transaction::ClaimMission(id)
            }
            // An order was made with another account's diamonds.
            _ => return None,
        };
        self.model.transact_on(nearest, &transaction).map(drop)
    }

    /// It keeps its own day, since an event may have ended meanwhile.
    fn quest(&mut self, played: &PlayedRound, day: Day) -> Option<()> {
        let is_same = |quest: &Quest| (quest.id, quest.revision) == (played.level, played.revision);
        let Some((quest, diamonds)) = self.played.quests.iter().find(|(quest, _)| is_same(quest))
        else {
            // Only the server can replay an earlier revision.
            let account = self.model.setup.account.clone()?;
            self.model.shell.save.edit().1.queue(Deed::Round(played.clone()), day, &account);
            return Some(());
        };
        let round = Rc::new(QuestRound::replay(quest.clone(), &played.commands).ok()?);
        self.model.transact_on(day, &Transaction::FinishQuest(round, *diamonds)).map(drop)
    }

    /// With the missions that it completed, and the purchases that it needed.
    fn unlisted_win(&mut self, played: &PlayedRound) -> Option<()> {
        let round =
            self.replay(played).filter(|_| self.model.progress().is_unlocked(played.level))?;
        for power_up in PowerUp::ALL {
            while round.used(power_up) > self.model.progress().owned(power_up)
                && self.buy(power_up).is_some()
            {}
        }
        self.model.transact(&Transaction::Finish(round))?;
        let (today, theirs) = (self.model.today(), &self.earnings.after.profile.progress);
        let unclaimed: Vec<_> =
            theirs.missions(today).into_iter().filter(|one| !one.paid).map(|one| one.id).collect();
        for mission in
            self.model.progress().missions(today).into_iter().filter(Mission::is_claimable)
        {
            if !unclaimed.contains(&mission.id) {
                self.model.transact(&Transaction::ClaimMission(mission.id));
            }
        }
        Some(())
    }

    fn claim_unlisted_gifts(&mut self, first_day: Day) {
        let Earnings { before, after } = self.earnings;
        for day in (first_day.0..=self.model.today().0).map(Day) {
            if after.profile.progress.daily_reward(day).is_none()
                && before.profile.progress.daily_reward(day).is_some()
            {
                self.model.transact_on(day, &Transaction::ClaimDaily);
            }
        }
    }

    /// Moves wins on an earlier revision of their level, which only the server can replay.
    fn carry_other_wins(&mut self) {
        let (setup, today, theirs) =
            (self.model.setup.clone(), self.model.today(), &self.earnings.after.profile.progress);
        // The other player's own wins would come with them.
        if self.earnings.before.profile.progress.levels_won() > 0 {
            return;
        }
        let (progress, local) = self.model.shell.save.edit();
        match &setup.account {
            Some(account) => local.carry(progress, theirs, today, account),
            None => drop(progress.keep_better_wins(theirs)),
        }
    }

    fn buy(&mut self, power_up: PowerUp) -> Option<()> {
        self.model
            .progress()
            .diamonds()
            .0
            .checked_sub(self.own_diamonds)?
            .checked_sub(power_up.price().0)?;
        self.model.transact(&Transaction::Buy(power_up)).map(drop)
    }

    fn replay(&self, played: &PlayedRound) -> Option<Rc<Round>> {
        let level = self
            .played
            .levels
            .iter()
            .find(|level| (level.id, level.revision) == (played.level, played.revision))?;
        Round::replay(level.clone(), &played.commands).ok().map(Rc::new)
    }
}

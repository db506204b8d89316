//! A month of play by bots, so that the demo's console has something to show. The rounds are really played.
//! Who comes back, and who signs in, is chance.

use super::marks;
use crate::app::Shared;
use crate::clock::DAY_MS;
use crate::ledger::{Collect, Give, IdempotencyKey};
use crate::records::{self, Arrival, Visitor};
use crate::shop::{Attempt, DoDeed};
use crate::{PlayerId, Timestamp};
use arcade_bots::{coin_shooter, trail};
use arcade_protocol::api::CollectRequest;
use arcade_protocol::records::{Ending, Played, Visit};
use arcade_protocol::shop::{Deed, DeedRequest, Order};
use arcade_rules::share::Shared as _;
use arcade_rules::trail::{Level, Outcome};
use arcade_rules::{Dice, Points, Rules};
use futures_util::future::try_join_all;

const BOTS: u32 = 600;
const DAYS: i64 = 30;
/// Each with the chance that its players come back.
const VARIANTS: [(&str, u32); 2] = [("sample-a", 30), ("sample-b", 55)];

/// Does nothing to a database that the demo did not make, or that has them.
pub async fn add_samples(services: &Shared) -> anyhow::Result<()> {
    let database = &services.database;
    if !marks::owns(database).await? || marks::has_samples(database.pool()).await? {
        return Ok(());
    }
    marks::set(database.pool(), "samples").await?;
    let levels = services.levels.latest();
    for first in (0..BOTS).step_by(50) {
        let bots = (first..first + 50).map(|number| Bot::new(services, number).play_month(&levels));
        records::store(database, &try_join_all(bots).await?).await?;
    }
    Ok(())
}

struct Bot<'a> {
    services: &'a Shared,
    number: u32,
    dice: Dice,
    /// `None` for a guest.
    player: Option<PlayerId>,
    levels_won: usize,
    requests: u32,
}

impl<'a> Bot<'a> {
    fn new(services: &'a Shared, number: u32) -> Self {
        let mut dice = Dice::new(number, 0);
        let player = format!("sample-bot-{number}").parse().ok().filter(|_| dice.chance(35));
        Self { services, number, dice, player, levels_won: 0, requests: 0 }
    }

    async fn play_month(mut self, levels: &[&Level]) -> anyhow::Result<Arrival> {
        let (now, mut visits) = (self.services.clock.now(), Vec::new());
        let variant = VARIANTS.get(self.number as usize % 3);
        let mut days_ago = i64::from(self.dice.below(DAYS as u32));
        while days_ago >= 0 {
            let at = Timestamp(now.0 - days_ago * DAY_MS);
            let visit = match variant {
                Some((name, _)) => {
                    Visit { variant: Some((*name).into()), ..self.play_coin_shooter(at).await? }
                }
                None => self.play_trail(levels, at).await?,
            };
            visits.push((at.day(), Visit { id: days_ago.to_string(), ..visit }));
            if !self.dice.chance(variant.map_or(70, |variant| variant.1)) {
                break;
            }
            days_ago -= self.dice.pick(&[1, 1, 1, 2, 6]).unwrap_or(&1);
        }
        let visitor = self
            .player
            .map_or(Visitor::Guest(format!("sample-bot-{}", self.number)), Visitor::Player);
        Ok(Arrival { visitor, visits, today: now.day() })
    }

    fn key(&mut self) -> IdempotencyKey {
        self.requests += 1;
        format!("sample-{}", self.requests).parse().expect("it is a plain key")
    }

    /// A round of Coin Bag Shooter, whose coins are collected and mostly given.
    async fn play_coin_shooter(&mut self, at: Timestamp) -> anyhow::Result<Visit> {
        let (database, settings) = (&self.services.database, &self.services.settings);
        let tuning = settings.config().coin_shooter.settings(None);
        let mut round = arcade_rules::coin_shooter::Round::deal(
            String::new(),
            1,
            tuning.level(1),
            self.dice.below(u32::MAX),
        );
        coin_shooter::Bot::Casual.play(&mut round, &mut self.dice);
        let end = if round.summary().outcome == Some(arcade_rules::Outcome::Cleared) {
            Ending::Won
        } else {
            Ending::Lost
        };
        let mut visit = Visit {
            game: arcade_rules::coin_shooter::Round::NAME.into(),
            rounds: vec![Played { level: 1, end }],
            ..Visit::default()
        };
        let Some(player) = self.player.clone() else { return Ok(visit) };
        let (points, rate): (Points, _) = (round.purse(), tuning.rate);
        let coins = rate.coins_for(points);
        let request = CollectRequest { points, rate, coins, variant: None, player: None };
        let collect = Collect {
            player: player.clone(),
            key: self.key(),
            request,
            config: settings.config().clone(),
            at,
        };
        if database.write(collect).await?.is_ok() {
            visit.coins = coins.0.try_into()?;
            if let Some(cause) = self.dice.pick(settings.causes()).filter(|_| self.dice.chance(70))
            {
                database
                    .write(Give {
                        player,
                        key: self.key(),
                        cause: cause.id.clone(),
                        coins,
                        is_open: true,
                        at,
                    })
                    .await?
                    .ok();
            }
        }
        Ok(visit)
    }

    /// Some rounds of Bubble Trail, and perhaps an order.
    async fn play_trail(&mut self, levels: &[&Level], at: Timestamp) -> anyhow::Result<Visit> {
        let mut visit = Visit { game: arcade_rules::trail::Round::NAME.into(), ..Visit::default() };
        for _ in 0..self.dice.below(9) {
            let level = levels[self.levels_won];
            let round = trail::Bot::Casual.play(level, &mut self.dice);
            let is_won = matches!(round.outcome(), Some(Outcome::Won { .. }));
            self.levels_won += usize::from(is_won);
            visit.rounds.push(Played {
                level: level.id.0,
                end: if is_won { Ending::Won } else { Ending::Lost },
            });
            self.do_deed(Deed::Round((&round).into()), at).await?;
        }
        if let Some(offer) = self
            .services
            .settings
            .trail()
            .offers
            .first()
            .filter(|_| self.levels_won > 10 && self.dice.chance(25))
        {
            visit.has_redeemed = self
                .do_deed(Deed::Redeem(Order { offer: offer.id.clone(), price: offer.price }), at)
                .await?;
        }
        Ok(visit)
    }

    /// Says whether it was done.
    async fn do_deed(&mut self, deed: Deed, at: Timestamp) -> anyhow::Result<bool> {
        let Some(player) = self.player.clone() else { return Ok(false) };
        let (request, services) = (DeedRequest { deed, day: None, player: None }, self.services);
        let deed = DoDeed::new(
            (player, self.key()),
            request,
            &services.levels,
            services.settings.trail().clone(),
            at,
        );
        Ok(
            matches!(services.database.write(deed).await?, Attempt::Settled(outcome) if outcome.is_ok()),
        )
    }
}

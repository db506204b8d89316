use arcade_protocol::api::routes;
use arcade_protocol::giving::{self, Gifts, GiveRequest, PendingGift};
use arcade_protocol::outbox::{
    Courier, Outbox, PendingCollect, REQUEST_TIMEOUT_MS, Step, Terms, Verdict,
};
use arcade_rules::coin_shooter::{Command, Round, Settings};
use arcade_rules::{Coins, Points, Rate};
use serde_json::json;
use std::collections::BTreeMap;

/// One player's game, doing what the browser does.
pub struct Phone {
    pub player: String,
    pub token: String,
    /// The rate and ceiling last heard of, which may be out of date.
    pub terms: (Rate, Coins),
    round: Round,
    outbox: Outbox,
    gifts: Gifts,
    gifts_made: u32,
    /// One for each queue.
    lines: [Line; 2],
    attempts: u32,
    /// The auditor's notes, which the game itself never reads.
    pub earned: Points,
    pub confirmed: BTreeMap<String, (Points, Coins)>,
    pub given: BTreeMap<String, (String, Coins)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Queue {
    Collects,
    Gifts,
}

pub const QUEUES: [Queue; 2] = [Queue::Collects, Queue::Gifts];

#[derive(Clone)]
pub struct Sending {
    pub route: &'static str,
    pub key: String,
    pub body: String,
}

#[derive(Default)]
struct Line {
    courier: Courier,
    in_flight: Option<Attempt>,
}

struct Attempt {
    number: u32,
    key: String,
    deadline_ms: i64,
}

impl Phone {
    pub fn new(player: String, token: String, terms: (Rate, Coins)) -> Self {
        Self {
            player,
            token,
            terms,
            // Every phone uses the same keys, which must not matter.
            round: Round::deal("round".into(), 1, Settings::default().level(1), 0),
            outbox: Outbox::default(),
            gifts: Gifts::default(),
            gifts_made: 0,
            lines: Default::default(),
            attempts: 0,
            earned: Points(0),
            confirmed: BTreeMap::new(),
            given: BTreeMap::new(),
        }
    }

    pub fn purse(&self) -> Points {
        self.round.purse()
    }

    pub fn is_settled(&self) -> bool {
        self.outbox.pending().is_empty() && self.gifts.is_empty()
    }

    pub fn earn(&mut self, points: Points) {
        self.round.apply(Command::Deposit(points)).unwrap();
        self.earned += points;
    }

    pub fn press_collect(&mut self) {
        let (rate, max_coins) = self.terms;
        self.outbox.collect(
            &mut self.round,
            Terms { player: &self.player, variant: None, rate, max_coins },
        );
    }

    /// `mistaken` is how many coins too many it believes that it has, as when the site has spent some.
    pub fn give(&mut self, cause: &str, coins: Coins, mistaken: u64) {
        let balance = self.confirmed.values().map(|(_, coins)| coins.0).sum::<u64>();
        let given = self.given.values().map(|(_, coins)| coins.0).sum::<u64>();
        let owns = Coins((balance + self.outbox.coins().0 + mistaken).saturating_sub(given));
        self.gifts_made += 1;
        let request = GiveRequest { cause: cause.into(), coins, player: Some(self.player.clone()) };
        self.gifts.queue(PendingGift { key: format!("gift-{}", self.gifts_made), request }, owns);
    }

    pub fn press_retry(&mut self) {
        self.lines.iter_mut().for_each(|line| line.courier.hurry());
    }

    /// Keeps only what is in the save.
    pub fn restart(&mut self) {
        let save =
            serde_json::to_string(&(self.round.record(), &self.outbox, &self.gifts)).unwrap();
        let (record, outbox, gifts) = serde_json::from_str(&save).unwrap();
        (self.round, self.outbox, self.gifts) = (Round::replay(record).unwrap(), outbox, gifts);
        self.lines = Default::default();
    }

    /// The attempt whose time has run out, if any.
    pub fn overdue_attempt(&self, queue: Queue, now_ms: i64) -> Option<u32> {
        let attempt = self.lines[queue as usize].in_flight.as_ref()?;
        (attempt.deadline_ms <= now_ms).then_some(attempt.number)
    }

    fn oldest(&self, queue: Queue) -> Option<Sending> {
        let (route, key, body) = match (queue, self.outbox.pending().first()) {
            (Queue::Collects, Some(collect)) => {
                (routes::COLLECT, &collect.key, json!(collect.request))
            }
            (Queue::Gifts, None) => {
                let gift = self.gifts.pending().first()?;
                (giving::routes::GIVE, &gift.key, json!(gift.request))
            }
            _ => return None,
        };
        Some(Sending { route, key: key.clone(), body: body.to_string() })
    }

    /// What to send now, with its attempt's number, or how long the courier will wait.
    pub fn next_request(
        &mut self,
        queue: Queue,
        now_ms: i64,
    ) -> Result<(u32, Sending), Option<u32>> {
        let oldest = self.oldest(queue).ok_or(None)?;
        let line = &mut self.lines[queue as usize];
        match line.courier.next(now_ms as f64) {
            Step::Busy => Err(None),
            Step::Wait { ms } => Err(Some(ms)),
            Step::Send => {
                self.attempts += 1;
                let deadline_ms = now_ms + i64::from(REQUEST_TIMEOUT_MS);
                line.in_flight =
                    Some(Attempt { number: self.attempts, key: oldest.key.clone(), deadline_ms });
                Ok((self.attempts, oldest))
            }
        }
    }

    /// Says which queue the attempt was of, unless the phone has given up on it.
    pub fn hear(
        &mut self,
        number: u32,
        verdict: &Verdict,
        now_ms: i64,
        jitter: f64,
    ) -> Option<Queue> {
        let (queue, Attempt { key, .. }) = QUEUES.into_iter().find_map(|queue| {
            let in_flight = &mut self.lines[queue as usize].in_flight;
            Some((queue, in_flight.take_if(|attempt| attempt.number == number)?))
        })?;
        self.lines[queue as usize].courier.answered(verdict, now_ms as f64, jitter);
        match queue {
            Queue::Collects => self.settle_collect(&key, verdict),
            Queue::Gifts => self.settle_gift(&key, verdict),
        }
        Some(queue)
    }

    fn settle_collect(&mut self, key: &str, verdict: &Verdict) {
        let settled = self.outbox.settle(key, verdict, &mut self.round);
        if let (Some(PendingCollect { key, request }), Verdict::Confirmed(reply)) =
            (settled, verdict)
        {
            assert_eq!(
                reply.coins, request.coins,
                "{} was paid other coins than were shown",
                self.player
            );
            let earlier = self.confirmed.insert(key, (request.points, request.coins));
            assert_eq!(earlier, None, "{} used a key twice", self.player);
        }
    }

    fn settle_gift(&mut self, key: &str, verdict: &Verdict) {
        if let (Some(PendingGift { key, request }), Verdict::Confirmed(_)) =
            (self.gifts.settle(key, verdict), verdict)
        {
            self.given.insert(key, (request.cause, request.coins));
        }
    }
}

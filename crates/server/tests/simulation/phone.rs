use arcade_protocol::outbox::{
    Courier, Outbox, PendingCollect, REQUEST_TIMEOUT_MS, Step, Terms, Verdict,
};
use arcade_rules::coin_shooter::{Command, Round, Settings};
use arcade_rules::{Coins, Points, Rate};
use std::collections::BTreeMap;

/// One player's game, doing what the browser does.
pub struct Phone {
    pub player: String,
    pub token: String,
    /// The rate and ceiling last heard of, which may be out of date.
    pub terms: (Rate, Coins),
    round: Round,
    outbox: Outbox,
    courier: Courier,
    in_flight: Option<Attempt>,
    attempts: u32,
    /// The auditor's notes, which the game itself never reads.
    pub earned: Points,
    pub confirmed: BTreeMap<String, (Points, Coins)>,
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
            courier: Courier::default(),
            in_flight: None,
            attempts: 0,
            earned: Points(0),
            confirmed: BTreeMap::new(),
        }
    }

    pub fn purse(&self) -> Points {
        self.round.purse()
    }

    pub fn is_settled(&self) -> bool {
        self.outbox.pending().is_empty()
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

    pub fn press_retry(&mut self) {
        self.courier.hurry();
    }

    /// Keeps only what is in the save.
    pub fn restart(&mut self) {
        let save = serde_json::to_string(&(self.round.record(), &self.outbox)).unwrap();
        let (record, outbox) = serde_json::from_str(&save).unwrap();
        (self.round, self.outbox) = (Round::replay(record).unwrap(), outbox);
        (self.courier, self.in_flight) = (Courier::default(), None);
    }

    /// The attempt whose time has run out, if any.
    pub fn overdue_attempt(&self, now_ms: i64) -> Option<u32> {
        let attempt = self.in_flight.as_ref()?;
        (attempt.deadline_ms <= now_ms).then_some(attempt.number)
    }

    /// A collect to send now, with its attempt's number, or how long the courier will wait.
    pub fn next_request(&mut self, now_ms: i64) -> Result<(u32, PendingCollect), Option<u32>> {
        let oldest = self.outbox.pending().first().ok_or(None)?;
        match self.courier.next(now_ms as f64) {
            Step::Busy => Err(None),
            Step::Wait { ms } => Err(Some(ms)),
            Step::Send => {
                self.attempts += 1;
                let deadline_ms = now_ms + i64::from(REQUEST_TIMEOUT_MS);
                self.in_flight =
                    Some(Attempt { number: self.attempts, key: oldest.key.clone(), deadline_ms });
                Ok((self.attempts, oldest.clone()))
            }
        }
    }

    /// Returns false for an attempt that the phone has given up on.
    pub fn hear(&mut self, number: u32, verdict: &Verdict, now_ms: i64, jitter: f64) -> bool {
        let Some(attempt) = self.in_flight.take_if(|attempt| attempt.number == number) else {
            return false;
        };
        self.courier.answered(verdict, now_ms as f64, jitter);
        let settled = self.outbox.settle(&attempt.key, verdict, &mut self.round);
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
        true
    }
}

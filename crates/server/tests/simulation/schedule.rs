use super::Counts;
use super::audit::audit;
use super::host::{CAUSES, Host};
use super::phone::{Phone, QUEUES, Queue, Sending};
use crate::support::token_at;
use arcade_protocol::outbox::{Reply, Verdict};
use arcade_rules::{Coins, Dice, Points};
use arcade_server::{Clock, Timestamp};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

const FAULTY_STEPS: u32 = 32;
/// Far more than any schedule needs, so reaching it means that a request is stuck.
const MAX_DRAIN_STEPS: u32 = 5000;
const START_MS: i64 = 1_800_000_000_000;
const HOUR_MS: u32 = 3_600_000;

#[derive(Clone)]
enum Payload {
    Request { token: String, sending: Sending },
    Reply(Reply),
}

#[derive(Clone)]
struct Message {
    due_ms: i64,
    phone: usize,
    attempt: u32,
    payload: Payload,
}

struct Schedule<'a> {
    database_url: &'a str,
    dice: Dice,
    now_ms: Arc<AtomicI64>,
    clock: Clock,
    daily_ceiling: u32,
    host: Host,
    phones: [Phone; 2],
    network: Vec<Message>,
    is_network_faulty: bool,
    counts: &'a mut Counts,
}

pub async fn run(database_url: &str, seed: u32, counts: &mut Counts) {
    let mut schedule = Schedule::new(database_url, seed, counts).await;
    for _ in 0..FAULTY_STEPS {
        schedule.random_event().await;
        schedule.exchange().await;
    }
    assert!(schedule.drain().await, "seed {seed}: a request is stuck");
    schedule.deliver_stragglers().await;
    for phone in &schedule.phones {
        audit(phone, schedule.host.app.database(), schedule.daily_ceiling, schedule.counts).await;
    }
    schedule.host.stop().await;
    schedule.count("schedules");
}

impl<'a> Schedule<'a> {
    async fn new(database_url: &'a str, seed: u32, counts: &'a mut Counts) -> Self {
        let mut dice = Dice::new(seed, 0);
        let now_ms = Arc::new(AtomicI64::new(START_MS));
        let reading = now_ms.clone();
        let clock = Clock::new(move || Timestamp(reading.load(Ordering::Relaxed)));
        let daily_ceiling = *dice.pick(&[60, 150, 50_000]).unwrap();
        let host = Host::start(database_url, &clock, daily_ceiling, &mut dice).await;
        let phones = ["a", "b"].map(|name| {
            let player = format!("seed-{seed}-{name}");
            let token = token_at(&player, clock.now());
            Phone::new(player, token, host.terms)
        });
        let network = Vec::new();
        Self {
            database_url,
            dice,
            now_ms,
            clock,
            daily_ceiling,
            host,
            phones,
            network,
            is_network_faulty: true,
            counts,
        }
    }

    /// Time passes, and a player or the operator does something.
    async fn random_event(&mut self) {
        let longest_ms = if self.dice.chance(3) { 30 * HOUR_MS } else { 8000 };
        let pause_ms = self.dice.below(longest_ms);
        self.wait(pause_ms);
        let index = self.dice.below(2) as usize;
        match self.dice.below(100) {
            0..18 => {
                self.phones[index].earn(Points(self.dice.below(300)));
                self.phones[index].press_collect();
            }
            18..30 => self.phones[index].press_retry(),
            30..36 => {
                self.phones[index].restart();
                self.count("phone restarts");
            }
            36..39 => self.phones[index].token = self.phones[1 - index].token.clone(),
            39..42 => self.restart_host().await,
            42..54 => {
                let (cause, coins) = (*self.dice.pick(&CAUSES).unwrap(), 1 + self.dice.below(20));
                self.phones[index].give(
                    cause,
                    Coins(coins.into()),
                    *self.dice.pick(&[0, 0, 20]).unwrap(),
                );
            }
            _ => {}
        }
    }

    async fn restart_host(&mut self) {
        self.host.stop().await;
        // The stopped server answers what is on its way with 503.
        self.exchange().await;
        self.host =
            Host::start(self.database_url, &self.clock, self.daily_ceiling, &mut self.dice).await;
        self.count("server restarts");
    }

    /// Each phone sends if it will, and whatever is due arrives. Returns the shortest backoff.
    async fn exchange(&mut self) -> Option<u32> {
        let (now_ms, mut waits) = (self.clock.now().0, Vec::new());
        for (index, queue) in
            (0..self.phones.len()).flat_map(|index| QUEUES.map(|queue| (index, queue)))
        {
            if let Some(attempt) = self.phones[index].overdue_attempt(queue, now_ms) {
                self.hear(index, attempt, None);
            }
            match self.phones[index].next_request(queue, now_ms) {
                Ok((attempt, sending)) => {
                    let token = self.phones[index].token.clone();
                    self.send(index, attempt, Payload::Request { token, sending });
                }
                Err(wait_ms) => waits.extend(wait_ms),
            }
        }
        while let Some(position) = self.pick_due_message(now_ms) {
            let Message { phone, attempt, payload, .. } = self.network.swap_remove(position);
            match payload {
                Payload::Request { token, sending } => {
                    let reply = self.host.answer(&token, &sending).await;
                    self.count("requests answered");
                    self.send(phone, attempt, Payload::Reply(reply));
                }
                Payload::Reply(reply) => self.hear(phone, attempt, Some(&reply)),
            }
        }
        waits.into_iter().min()
    }

    /// Any one of them, so that messages overtake each other.
    fn pick_due_message(&mut self, now_ms: i64) -> Option<usize> {
        let due: Vec<_> =
            (0..self.network.len()).filter(|&at| self.network[at].due_ms <= now_ms).collect();
        self.dice.pick(&due).copied()
    }

    fn send(&mut self, phone: usize, attempt: u32, payload: Payload) {
        let mut message = Message { due_ms: self.clock.now().0, phone, attempt, payload };
        match if self.is_network_faulty { self.dice.below(100) } else { 100 } {
            0..12 => return self.count("messages lost"),
            12..27 => {
                let longest_ms = *self.dice.pick(&[1, 60_000, 500 * HOUR_MS]).unwrap();
                let due_ms = message.due_ms + i64::from(self.dice.below(longest_ms));
                self.network.push(Message { due_ms, ..message.clone() });
                self.count("messages repeated");
            }
            27..45 => {
                message.due_ms += i64::from(self.dice.below(30_000));
                self.count("messages delayed");
            }
            45..50 => {
                let status = *self.dice.pick(&[200, 400, 422, 502]).unwrap();
                let body = "<h1>Sign in to this network</h1>".into();
                message.payload = Payload::Reply(Reply { status, body, retry_after_seconds: None });
                self.count("captive portals");
            }
            _ => {}
        }
        self.network.push(message);
    }

    fn hear(&mut self, index: usize, attempt: u32, reply: Option<&Reply>) {
        let (verdict, now, phone) = (Verdict::of(reply), self.clock.now(), &mut self.phones[index]);
        let Some(queue) = phone.hear(attempt, &verdict, now.0, self.dice.fraction()) else {
            return self.count("replies too late");
        };
        if matches!(verdict, Verdict::Unauthorised | Verdict::WrongPlayer | Verdict::Refused(_)) {
            (phone.token, phone.terms) = (token_at(&phone.player, now), self.host.terms);
        }
        let status = reply.map(|reply| reply.status);
        self.count(match &verdict {
            Verdict::Confirmed(_) if queue == Queue::Gifts => "gifts confirmed",
            Verdict::Confirmed(_) => "collects confirmed",
            Verdict::Refused(problem) => &problem.code,
            Verdict::Unauthorised => "expired_token",
            Verdict::WrongPlayer => "wrong_player",
            Verdict::TryAgain { daily_ceiling: true, .. } => "daily_ceiling",
            Verdict::TryAgain { .. } if status == Some(429) => "rate_limited",
            Verdict::TryAgain { .. } if status == Some(503) => "database_unavailable",
            Verdict::TryAgain { .. } => "attempts unanswered",
        });
    }

    /// The network mends, and the players collect until no whole coin is left.
    async fn drain(&mut self) -> bool {
        self.is_network_faulty = false;
        for _ in 0..MAX_DRAIN_STEPS {
            self.phones.iter_mut().for_each(Phone::press_collect);
            if self.phones.iter().all(Phone::is_settled) {
                return true;
            }
            let wait_ms = self.exchange().await;
            self.wait(wait_ms.unwrap_or(1000));
        }
        false
    }

    /// Copies of settled requests turn up days late, with a good token, under other settings.
    async fn deliver_stragglers(&mut self) {
        self.network.retain(|message| matches!(message.payload, Payload::Request { .. }));
        if !self.network.is_empty() {
            self.restart_host().await;
        }
        for message in std::mem::take(&mut self.network) {
            if let Payload::Request { sending, .. } = message.payload {
                self.wait(48 * HOUR_MS);
                let token = token_at(&self.phones[message.phone].player, self.clock.now());
                self.host.answer(&token, &sending).await;
                self.count("requests days late");
            }
        }
    }

    fn wait(&self, ms: u32) {
        self.now_ms.fetch_add(ms.into(), Ordering::Relaxed);
    }

    fn count(&mut self, what: &str) {
        *self.counts.entry(what.into()).or_default() += 1;
    }
}

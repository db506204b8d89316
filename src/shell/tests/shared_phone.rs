//! Three people share a phone. Nothing is shown or paid to anyone but its earner without a yes, and
//! nothing is lost.

use super::counter::Action::{Collect, Earn};
use super::counter::Model;
use super::phone::{Page, Phone};
use crate::shell::identity::{Identity, IdentityEvent};
use crate::shell::save::SaveFile;
use crate::shell::site::Session;
use crate::shell::state::Message;
use arcade_rules::Dice;

const PEOPLE: [&str; 3] = ["a", "b", "c"];
/// Each person earns in a unit of their own, so any sum says how much of it is whose.
const UNITS: [u32; 3] = [1, 1000, 1_000_000];

fn share(points: u32, person: usize) -> u32 {
    points / UNITS[person] % 1000
}

struct Schedule {
    seed: u32,
    dice: Dice,
    phone: Phone,
    page: Page,
    holder: usize,
    earned: u32,
    /// People say yes only to what is theirs.
    is_honest: bool,
    /// Whose earnings each has been given by a yes, by giver and then by account.
    allowed: [[bool; 3]; 3],
    /// On this page, the account that somebody has said yes to going on in.
    agreed: Option<usize>,
}

impl Schedule {
    fn new(seed: u32) -> Self {
        let phone = Phone::default();
        let allowed = [0, 1, 2].map(|earner| [0, 1, 2].map(|account| earner == account));
        let (dice, page) = (Dice::new(seed, 0), phone.open());
        Self {
            seed,
            dice,
            phone,
            page,
            holder: 0,
            earned: 0,
            is_honest: seed.is_multiple_of(2),
            allowed,
            agreed: None,
        }
    }

    fn step(&mut self) {
        let backend = self.phone.backend.clone();
        match self.dice.below(20) {
            0..5 => self.earn(),
            5..8 => self.page.game.act(&[Collect]),
            8 | 9 => self.sign_in(),
            10 | 11 => self.hand_over(),
            12 => backend.is_offline.set(self.dice.chance(40)),
            13 => backend.token_address_fails.set(self.dice.chance(40)),
            14 => backend.loses_replies.set(self.dice.chance(40)),
            15 => backend.token_age.update(|age| age + 1),
            // The session lapses.
            16 => backend.session.set(None),
            17 => self.page.game.wait(150_000.0),
            _ => self.come_back(),
        }
        self.page.run();
        self.answer_questions();
    }

    /// By a reload, or from another app.
    fn come_back(&mut self) {
        if self.dice.chance(50) {
            (self.page, self.agreed) = (self.phone.open(), None);
        } else {
            self.page.account.apply(IdentityEvent::CameBack);
            self.page.account.recheck();
        }
    }

    fn sign_in(&mut self) {
        let (backend, name) = (&self.phone.backend, PEOPLE[self.holder]);
        if backend.is_offline.get() {
            return;
        }
        backend.session.set(Some(name));
        if self.dice.chance(30) {
            let secret = Some(format!("{name} {}", backend.token_age.get()));
            self.page.account.announce(Session { player: Some(name.into()), secret });
        } else {
            self.come_back();
        }
    }

    /// The holder signs out by one of three routes, and passes the phone on.
    fn hand_over(&mut self) {
        self.phone.backend.session.set(None);
        match self.dice.below(3) {
            0 => self.page.account.announce(Session::default()),
            1 => {
                self.phone.forget_last_player();
                (self.page, self.agreed) = (self.phone.open(), None);
            }
            // The site tells nobody. Whoever has said yes on an open page closes it.
            _ if self.agreed.is_some() => (self.page, self.agreed) = (self.phone.open(), None),
            _ => self.come_back(),
        }
        self.holder = self.dice.below(3) as usize;
    }

    fn account(&self) -> Option<usize> {
        let identity = self.page.account.identity.get();
        PEOPLE.iter().position(|name| identity.player().is_some_and(|player| **player == **name))
    }

    fn earn(&mut self) {
        if let Some(account) = self.account() {
            assert!(
                account == self.holder || self.agreed == Some(account),
                "seed {}: another's game is open",
                self.seed
            );
            self.allowed[self.holder][account] = true;
        }
        self.earned += UNITS[self.holder];
        self.page.game.act(&[Earn(UNITS[self.holder])]);
    }

    fn answer_questions(&mut self) {
        if let Identity::Undecided(player) | Identity::Lapsed(player) =
            self.page.account.identity.get()
        {
            let goes_on = self.says_yes(*player == *PEOPLE[self.holder]);
            self.page.account.apply(if goes_on {
                IdentityEvent::ChoseToGoOn
            } else {
                IdentityEvent::ChoseGuest
            });
            self.page.run();
            self.agreed = self.account();
        }
        while let Some((claim, points)) = self.page.question() {
            let is_yes = self.says_yes(points == share(points, self.holder) * UNITS[self.holder]);
            let account = self.account().unwrap();
            for earner in (0..3).filter(|&earner| is_yes && share(points, earner) > 0) {
                self.allowed[earner][account] = true;
            }
            self.page.answer(claim, is_yes);
        }
        let account = self.account();
        assert!(
            account.is_none() || [Some(self.holder), self.agreed].contains(&account),
            "seed {}: another's game is shown",
            self.seed
        );
    }

    fn says_yes(&mut self, is_true: bool) -> bool {
        if self.is_honest { is_true } else { self.dice.chance(50) }
    }

    /// On a good day everyone signs in and collects. Returns how many were paid another's points.
    fn audit(self) -> usize {
        let Self { seed, phone, .. } = self;
        let backend = &phone.backend;
        [&backend.is_offline, &backend.token_address_fails, &backend.loses_replies]
            .iter()
            .for_each(|fault| fault.set(false));
        let guest = SaveFile::<Model>::new(&phone.saves(), None).read();
        let (mut total, mut crossings) = (guest.round.map_or(0, |round| round.score), 0);
        for (account, name) in PEOPLE.into_iter().enumerate() {
            backend.session.set(Some(name));
            let page = phone.open();
            page.game.act(&[Collect]);
            page.game.send(Message::Retry);
            let paid = backend
                .paid
                .borrow()
                .iter()
                .filter(|((owner, _), _)| owner == name)
                .map(|(_, points)| points)
                .sum();
            for earner in (0..3).filter(|&earner| earner != account && share(paid, earner) > 0) {
                assert!(
                    self.allowed[earner][account] && !self.is_honest,
                    "seed {seed}: {name} was paid for {earner}"
                );
                crossings += 1;
            }
            total += paid;
        }
        assert_eq!(total, self.earned, "seed {seed}");
        crossings
    }
}

fn run(schedules: u32) {
    let crossings = (0..schedules).map(|seed| {
        let mut schedule = Schedule::new(seed);
        (0..150).for_each(|_| schedule.step());
        schedule.audit()
    });
    // The careless say yes to others' points, which shows that the audit can see them.
    assert!(crossings.sum::<usize>() > schedules as usize / 4);
}

#[test]
fn nobody_gets_another_persons_things() {
    run(300);
}

#[test]
#[ignore = "slow; scripts/check-release runs it"]
fn nobody_gets_another_persons_things_in_ten_thousand_schedules() {
    run(10_000);
}

#[test]
fn a_crash_between_the_two_writes_of_a_yes_moves_the_points_once() {
    let phone = Phone::default();
    phone.open().game.act(&[Earn(7)]);
    phone.backend.session.set(Some("a"));
    let mut page = phone.open();
    phone.disk.gate.is_shut.set(true);
    page.answer(page.question().unwrap().0, true);
    phone.disk.gate.let_one_through();
    page.run();
    phone.disk.gate.is_shut.set(false);

    let mut page = phone.open();
    let (claim, _) = page.question().unwrap();
    assert!(claim.is_taken_by(&page.game.model()));
    page.answer(claim, true);
    assert_eq!((page.game.score(), page.question().is_none()), (7, true));
}

#[test]
fn a_yes_that_storage_refuses_leaves_the_guests_save() {
    let phone = Phone::default();
    phone.open().game.act(&[Earn(7)]);
    phone.backend.session.set(Some("a"));
    let mut page = phone.open();
    phone.disk.is_full.set(true);
    page.answer(page.question().unwrap().0, true);
    assert_eq!(phone.open().question().map(|(_, points)| points), Some(7));
}

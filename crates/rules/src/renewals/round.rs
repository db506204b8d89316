use super::{
    Action, BACKLOG_ITEMS, Books, Command, Customer, Departure, Event, GAME_DAYS, Item, Labels,
    MONTH_DAYS, Mode, Outcome, Profile, Reason, Refusal, Resource, Settings, Topic, record,
};
use std::sync::Arc;

/// A round as its commands have left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// The version of the rules that it began with.
    pub(super) version: u32,
    pub(super) mode: Mode,
    pub(super) settings: Settings,
    pub(super) seed: u32,
    pub(super) opening: Vec<Profile>,
    pub(super) commands: Vec<u32>,
    pub(super) day: u32,
    pub(super) customers: Vec<Customer>,
    pub(super) backlog: [Item; BACKLOG_ITEMS],
    /// By [`Resource`].
    pub(super) stock: [u32; 2],
    pub(super) books: Books,
    pub(super) labels: Option<Arc<Labels>>,
    pub(super) revenue_steps: Vec<(u32, u64)>,
    next_boost_day: u32,
}

impl Round {
    /// A new round, with the portfolio that `seed` deals.
    pub fn deal(mode: Mode, settings: Settings, seed: u32) -> Self {
        Self::open(mode, settings, seed, Profile::portfolio(mode, &settings, seed))
    }

    /// A new round with chosen customers, as for a tutorial.
    pub fn open(mode: Mode, settings: Settings, seed: u32, opening: Vec<Profile>) -> Self {
        let mut round = Self {
            version: record::RULES_VERSION,
            mode,
            settings,
            seed,
            opening: Vec::new(),
            commands: Vec::new(),
            day: 0,
            customers: Vec::new(),
            backlog: Item::OPENING,
            stock: [settings.max_hours, settings.max_engineering],
            books: Books::default(),
            labels: None,
            revenue_steps: Vec::new(),
            next_boost_day: 0,
        };
        for profile in &opening {
            round.admit(profile);
        }
        round.opening = opening;
        round.books.daily_revenue.push(round.daily_revenue());
        round.with_labels(None)
    }

    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        if let Some(entry) = record::encode(self.day, command) {
            self.commands.push(entry);
        }
        let mut events = Vec::new();
        match command {
            Command::Tick => self.pass_day(&mut events),
            Command::Contact(customer) => {
                self.customers[customer].days_since_contact = 0;
                events.push(Event::Contacted { customer });
            }
            Command::Boost(customer) => {
                self.customers[customer].days_since_contact = 0;
                let gain = self.customers[customer].health.change(self.settings.boost as i32);
                self.next_boost_day = self.day + self.settings.boost_wait_days;
                events.push(Event::Boosted { customer, gain });
            }
            Command::Act(customer, action) => {
                self.start(customer, action);
                events.push(Event::Started { customer, action });
            }
            Command::LetGo(customer) => {
                self.stock[Resource::Hours as usize] -= self.settings.let_go_cost;
                self.lose(customer, Reason::LetGo, &mut events);
            }
        }
        if events.iter().any(|event| matches!(event, Event::Left { .. } | Event::Renewed { .. })) {
            self.note_revenue();
        }
        if let Some(outcome) = self.outcome() {
            events.push(Event::Ended(outcome));
        }
        Ok(events)
    }

    /// Why [`apply`](Self::apply) would refuse `command`, if it would.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        require(self.outcome().is_none(), Refusal::RoundOver)?;
        let is_advanced = self.mode == Mode::Advanced;
        let (index, is_in_mode) = match command {
            Command::Tick => return Ok(()),
            Command::Contact(index) => (index, true),
            Command::Boost(index) => (index, !is_advanced),
            Command::Act(index, _) | Command::LetGo(index) => (index, is_advanced),
        };
        require(is_in_mode, Refusal::NotInThisMode)?;
        let customer = self.customers.get(index).filter(|customer| customer.is_active());
        let customer = customer.ok_or(Refusal::NoSuchCustomer)?;
        match command {
            Command::Boost(_) => require(self.boost_wait_days() == 0, Refusal::BoostNotReady),
            Command::Act(_, action) => self.check_action(customer, action),
            Command::LetGo(_) => self.afford(Resource::Hours, self.settings.let_go_cost),
            _ => Ok(()),
        }
    }

    /// The price is checked last, so a refusal over it means that saving up would be enough.
    fn check_action(&self, customer: &Customer, action: Action) -> Result<(), Refusal> {
        if action.resource() == Resource::Engineering {
            let asked_for = customer.known_item().map(|item| self.backlog[item].action);
            require(asked_for == Some(action), Refusal::NotAskedFor)?;
            require(!self.engineers_work_for(customer), Refusal::UnderWay)?;
        } else {
            let has_ticket = customer.message.is_some_and(|open| open.topic == Topic::Ticket);
            require(has_ticket || action != Action::AnswerTicket, Refusal::NoOpenTicket)?;
            require(customer.work.is_none(), Refusal::UnderWay)?;
        }
        self.afford(action.resource(), self.settings.terms(action).cost)
    }

    fn afford(&self, resource: Resource, cost: u32) -> Result<(), Refusal> {
        let refusal = match resource {
            Resource::Hours => Refusal::TooFewHours,
            Resource::Engineering => Refusal::TooLittleEngineering,
        };
        require(self.stock(resource) >= cost, refusal)
    }

    pub(super) fn admit(&mut self, profile: &Profile) {
        self.customers.push(Customer::new(profile, self.seed, self.customers.len()));
    }

    pub(super) fn lose(&mut self, customer: usize, reason: Reason, events: &mut Vec<Event>) {
        self.customers[customer].departure = Some(Departure { day: self.day, reason });
        events.push(Event::Left { customer, reason });
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Ticks so far.
    pub fn day(&self) -> u32 {
        self.day
    }

    /// Everybody who has been a customer. A customer keeps its place for the whole round.
    pub fn customers(&self) -> &[Customer] {
        &self.customers
    }

    /// The customers on the chart, with their places.
    pub fn active(&self) -> impl Iterator<Item = (usize, &Customer)> {
        self.customers.iter().enumerate().filter(|(_, customer)| customer.is_active())
    }

    /// 0 when the boost is ready.
    pub fn boost_wait_days(&self) -> u32 {
        self.next_boost_day.saturating_sub(self.day)
    }

    pub fn stock(&self, resource: Resource) -> u32 {
        self.stock[resource as usize]
    }

    pub fn days_to_refill(&self) -> u32 {
        MONTH_DAYS - self.day % MONTH_DAYS
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.active().next() {
            None => Some(Outcome::AllGone),
            Some(_) => (self.day == GAME_DAYS).then_some(Outcome::Survived),
        }
    }
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

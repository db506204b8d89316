//! What a tick does: customers pay, drift, sink and come up for renewal.

use super::{
    Band, CONTRACT_DAYS, Customer, Event, FIRMS, GAME_DAYS, Mode, Profile, Reason, Round,
    SILENCE_DAYS,
};

impl Round {
    pub(super) fn pass_day(&mut self, events: &mut Vec<Event>) {
        self.day += 1;
        // The range is fixed first, so a customer referred today starts tomorrow.
        let present = 0..self.customers.len();
        for index in present.clone() {
            if self.customers[index].is_active() {
                self.pass_day_for(index, events);
            }
        }
        if self.mode == Mode::Advanced {
            self.advance_team(events);
        }
        // After all work, so that what ends on the day of a renewal counts for it.
        for index in present {
            let customer = &self.customers[index];
            if customer.is_active() && customer.days_to_renewal == 0 {
                self.renew(index, events);
            }
        }
        self.books.daily_revenue.push(self.daily_revenue());
        if self.mode == Mode::Advanced && self.day == GAME_DAYS {
            self.books.goodwill = self.goodwill();
        }
    }

    /// What the score would gain if this were the last day of Advanced.
    pub fn goodwill(&self) -> i32 {
        let staying = self.active().filter(|(_, customer)| customer.health.band() != Band::Red);
        let margin: i32 = staying.map(|(_, customer)| customer.margin()).sum();
        margin * self.settings.goodwill_days as i32
    }

    /// Whether `customer` will be lost at the bottom unless the player gets in touch.
    pub fn needs_check_in(&self, customer: &Customer) -> bool {
        self.float_days(customer).is_none() && !self.is_afloat(customer)
    }

    /// The days without contact at which `customer` goes to the top unasked.
    fn float_days(&self, customer: &Customer) -> Option<u32> {
        let assistant_days = self.settings.assistant_days;
        match self.mode {
            Mode::Playground => Some(SILENCE_DAYS),
            // A red customer will not take the assistant's call.
            Mode::Advanced if customer.health.band() != Band::Red => {
                (assistant_days < SILENCE_DAYS).then_some(assistant_days)
            }
            _ => None,
        }
    }

    fn pass_day_for(&mut self, index: usize, events: &mut Vec<Event>) {
        let is_afloat = self.is_afloat(&self.customers[index]);
        let customer = &mut self.customers[index];
        self.books.revenue += customer.value;
        self.books.costs += customer.cost;
        customer.days_to_renewal -= 1;
        customer.days_since_contact = if is_afloat { 0 } else { customer.days_since_contact + 1 };
        let fortune = customer.luck.next_day(&self.settings);
        match self.mode {
            Mode::Playground => {}
            Mode::Classic => _ = customer.health.change(fortune.drift),
            Mode::Advanced => self.advance_customer(index, fortune, events),
        }
        let silent_days = self.customers[index].days_since_contact;
        if self.float_days(&self.customers[index]).is_some_and(|days| silent_days >= days) {
            self.customers[index].days_since_contact = 0;
            events.push(Event::Floated { customer: index });
        } else if silent_days >= SILENCE_DAYS {
            self.lose(index, Reason::Silence, events);
        }
    }

    fn renew(&mut self, index: usize, events: &mut Vec<Event>) {
        let customer = &mut self.customers[index];
        let band = customer.health.band();
        if band == Band::Red && self.mode != Mode::Playground {
            return self.lose(index, Reason::Unhappy, events);
        }
        let thrives = band == Band::Green && self.mode == Mode::Advanced;
        let percent = if thrives { customer.kind.growth_percent(&self.settings) } else { 0 };
        let growth = customer.value * percent / 100;
        customer.value += growth;
        customer.days_to_renewal = CONTRACT_DAYS;
        events.push(Event::Renewed { customer: index, growth });
        if thrives {
            self.refer(index, events);
        }
    }

    fn refer(&mut self, by: usize, events: &mut Vec<Event>) {
        let customer = self.customers.len();
        if customer as u32 >= FIRMS || self.active().count() as u32 >= self.settings.max_customers {
            return;
        }
        let is_free = |firm: &u32| self.customers.iter().all(|other| other.firm != *firm);
        let mut free_firms = (0..FIRMS).filter(is_free).collect();
        self.admit(&Profile::referral(self.seed, customer, &mut free_firms));
        events.push(Event::Referred { customer, by });
    }
}

//! Advanced's side of a round: needs, messages, and the work that answers them.

use super::{
    Action, BACKLOG_ITEMS, Event, Fortune, MONTH_DAYS, Message, Need, Resource, Round, Topic, Work,
};

impl Round {
    pub(super) fn start(&mut self, index: usize, action: Action) {
        let terms = self.settings.terms(action);
        self.stock[action.resource() as usize] -= terms.cost;
        let customer = &mut self.customers[index];
        customer.days_since_contact = 0;
        customer.answer(action);
        match customer.known_item().filter(|_| action.resource() == Resource::Engineering) {
            Some(item) => self.backlog[item].days_left = Some(terms.days),
            None => customer.work = Some(Work { action, days_left: terms.days }),
        }
    }

    pub(super) fn advance_customer(
        &mut self,
        index: usize,
        fortune: Fortune,
        events: &mut Vec<Event>,
    ) {
        let customer = &mut self.customers[index];
        let drain = if customer.need.is_some() { self.settings.need_drain } else { 0 };
        customer.health.change(fortune.drift - drain as i32);
        for days in &mut customer.memory_days {
            *days = days.saturating_sub(1);
        }
        if customer.need.is_none() && fortune.need.is_some() {
            customer.need = fortune.need;
            customer.need_is_known = false;
            customer.need_since = self.day;
            events.push(Event::Troubled { customer: index });
        }
        self.advance_message(index, fortune.message, events);
        if let Some(work) = &mut self.customers[index].work {
            work.days_left -= 1;
            if let Work { action, days_left: 0 } = *work {
                self.customers[index].work = None;
                self.serve(index, action, events);
            }
        }
    }

    fn advance_message(&mut self, index: usize, sent: Option<Topic>, events: &mut Vec<Event>) {
        let engineers_are_on_it = self.engineers_work_for(&self.customers[index]);
        let customer = &mut self.customers[index];
        let has_bug = customer.need.map(Need::remedy) == Some(Action::FixBug);
        if let Some(message) = &mut customer.message {
            message.days_left -= 1;
            let Message { topic, days_left } = *message;
            if topic == Topic::Ticket && has_bug && engineers_are_on_it {
                customer.message = None;
            } else if days_left == 0 {
                customer.message = None;
                customer.soured_messages += 1;
                let loss = customer.health.change(-(self.settings.sour_loss as i32));
                events.push(Event::Soured { customer: index, topic, loss });
            }
        } else if let Some(topic) = sent {
            customer.message = Some(Message { topic, days_left: self.settings.patience_days });
            events.push(Event::Wrote { customer: index, topic });
            if topic == Topic::Ticket && has_bug {
                self.reveal(index, events);
            }
        }
    }

    /// Engineers work for a day, and a new month refills the stock.
    pub(super) fn advance_team(&mut self, events: &mut Vec<Event>) {
        for place in 0..BACKLOG_ITEMS {
            let item = &mut self.backlog[place];
            item.days_left = item.days_left.map(|days| days - 1);
            if item.days_left == Some(0) {
                self.ship(place, events);
            }
        }
        if self.day.is_multiple_of(MONTH_DAYS) {
            for resource in [Resource::Hours, Resource::Engineering] {
                let (monthly, most) = self.settings.supply(resource);
                self.stock[resource as usize] = (self.stock(resource) + monthly).min(most);
            }
            events.push(Event::Refilled);
        }
    }

    fn ship(&mut self, place: usize, events: &mut Vec<Event>) {
        let item = self.backlog[place];
        self.backlog[place] = item.successor();
        events.push(Event::Shipped(item));
        for index in 0..self.customers.len() {
            let customer = &mut self.customers[index];
            if customer.is_active() && customer.need.and_then(Need::item) == Some(place) {
                customer.answer(item.action);
                self.serve(index, item.action, events);
            }
        }
    }

    /// Gives a finished action its effect.
    fn serve(&mut self, index: usize, action: Action, events: &mut Vec<Event>) {
        let met_need = self.customers[index].need.map(Need::remedy) == Some(action);
        let gain = self.gain(&self.customers[index], action, met_need, 0);
        let saving = self.saving(&self.customers[index], action);
        let customer = &mut self.customers[index];
        let gain = customer.health.change(gain as i32);
        customer.cost -= saving;
        customer.is_trained |= action == Action::Training;
        customer.memory_days[action as usize] += self.settings.repeat_days;
        events.push(Event::Served { customer: index, action, gain, met_need });
        if met_need {
            customer.need = None;
        } else if action.is_talk() {
            self.reveal(index, events);
        }
    }

    fn reveal(&mut self, index: usize, events: &mut Vec<Event>) {
        let customer = &mut self.customers[index];
        if let (Some(need), false) = (customer.need, customer.need_is_known) {
            customer.need_is_known = true;
            events.push(Event::Revealed { customer: index, need });
        }
    }
}

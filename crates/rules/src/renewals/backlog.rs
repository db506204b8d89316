use super::{Action, Customer, Round};

/// The backlog always holds two bugs, then two features.
pub const BACKLOG_ITEMS: usize = 4;
/// Names that the text catalogue must hold for bugs, and as many again for features.
pub const ITEM_NAMES: u32 = 8;

/// A bug or a feature. When it ships, another takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    /// [`Action::FixBug`] or [`Action::BuildFeature`].
    pub action: Action,
    /// Below [`ITEM_NAMES`].
    pub name: u32,
    /// Set while engineers are working on it.
    pub days_left: Option<u32>,
}

impl Item {
    pub(super) const OPENING: [Self; BACKLOG_ITEMS] = [
        Self::open(Action::FixBug, 0),
        Self::open(Action::FixBug, 1),
        Self::open(Action::BuildFeature, 0),
        Self::open(Action::BuildFeature, 1),
    ];

    const fn open(action: Action, name: u32) -> Self {
        Self { action, name, days_left: None }
    }

    /// One place takes the even names and the other the odd, so the two never share one.
    pub(super) fn successor(self) -> Self {
        Self::open(self.action, (self.name + 2) % ITEM_NAMES)
    }
}

impl Round {
    pub fn backlog(&self) -> &[Item; BACKLOG_ITEMS] {
        &self.backlog
    }

    /// The customers known to be waiting for `item`. It also helps any who have not said so.
    pub fn waiting_for(&self, item: usize) -> impl Iterator<Item = (usize, &Customer)> {
        self.active().filter(move |(_, customer)| customer.known_item() == Some(item))
    }

    /// Whether work under way keeps `customer` at the top of the chart.
    pub fn is_afloat(&self, customer: &Customer) -> bool {
        customer.work.is_some() || self.engineers_work_for(customer)
    }

    pub(super) fn engineers_work_for(&self, customer: &Customer) -> bool {
        customer.known_item().is_some_and(|item| self.backlog[item].days_left.is_some())
    }
}

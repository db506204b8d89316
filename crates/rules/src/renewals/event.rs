use super::{Action, Item, Need, Reason, Topic};

/// What a command did, in order. Gains and losses are the hundredths by which health really moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player checked in.
    Contacted {
        customer: usize,
    },
    /// It went to the top unasked: in the playground, or at the assistant's check-in.
    Floated {
        customer: usize,
    },
    Boosted {
        customer: usize,
        gain: u32,
    },
    /// It is at the left edge again, and pays `growth` more a day.
    Renewed {
        customer: usize,
        growth: u32,
    },
    Left {
        customer: usize,
        reason: Reason,
    },
    Referred {
        customer: usize,
        by: usize,
    },
    Started {
        customer: usize,
        action: Action,
    },
    /// An action ended. A bug or a feature gives one of these for each customer that it helps.
    Served {
        customer: usize,
        action: Action,
        gain: u32,
        met_need: bool,
    },
    Shipped(Item),
    /// It has a new need, which is hidden.
    Troubled {
        customer: usize,
    },
    Revealed {
        customer: usize,
        need: Need,
    },
    Wrote {
        customer: usize,
        topic: Topic,
    },
    Soured {
        customer: usize,
        topic: Topic,
        loss: u32,
    },
    /// A new month brought hours and engineering.
    Refilled,
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The last day came with somebody still on the chart.
    Survived,
    AllGone,
}

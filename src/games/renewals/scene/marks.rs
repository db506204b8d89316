//! The badges and faces in `assets/renewals/sprites.svg`. The chart and the screens show the same ones.

use crate::render::Sprite;
use arcade_rules::renewals::{Action, Band, Customer, Mind, Topic};
use yew::{Html, html};

const COLUMNS: u16 = 12;
const FIRST_ROW: u16 = 6;

/// A badge's place on the sheet. The actions come first, in their own order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(u16);

impl Mark {
    pub const HIDDEN_NEED: Self = Self(7);
    pub const LOSS: Self = Self(8);
    pub const RESTLESS: Self = Self(9);
    pub const CHECK_IN: Self = Self(10);
    pub const BOOST: Self = Self(11);
    pub const HOURS: Self = Self(12);
    pub const ENGINEERING: Self = Self(13);
    pub const COIN: Self = Self(15);

    pub fn of_action(action: Action) -> Self {
        Self(action as u16)
    }

    pub fn of_topic(topic: Topic) -> Self {
        Self::of_action(if topic == Topic::Ticket { Action::AnswerTicket } else { Action::Email })
    }

    /// A known need wears the badge of the action that meets it.
    pub fn of_need(customer: &Customer) -> Option<Self> {
        match customer.mind() {
            Mind::Content => None,
            Mind::Hidden => Some(Self::HIDDEN_NEED),
            Mind::Known(need) => Some(Self::of_action(need.remedy())),
        }
    }

    pub fn sprite(self) -> Sprite {
        Sprite::square(24, self.0 % COLUMNS, FIRST_ROW + self.0 / COLUMNS)
    }

    pub fn view(self) -> Html {
        let (column, row) = (self.0 % COLUMNS, FIRST_ROW + self.0 / COLUMNS);
        html! { <i class="mark" style={format!("background-position:-{column}em -{row}em")} /> }
    }
}

pub fn face(band: Band) -> Html {
    html! { <i class={["face red", "face yellow", "face green"][band as usize]} /> }
}

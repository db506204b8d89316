//! The reducer of a spreadsheet that is being looked over.

use super::kept::Portfolio;
use arcade_portfolio::{Choices, Fault, Field, Order, Reading, Table};
use arcade_rules::daily::Date;
use arcade_rules::renewals::STARTING_CUSTOMERS;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone)]
pub struct Import {
    today: Date,
    pub table: Option<Rc<Table>>,
    /// Why the latest text was refused.
    pub fault: Option<Fault>,
    pub choices: Choices,
    pub reading: Rc<Reading>,
    /// `None` is the player's own choice.
    pub order: Option<Order>,
    /// Places in the reading's accounts.
    pub chosen: Vec<usize>,
}

impl PartialEq for Import {
    /// Comparing 50,000 rows for each render would be slow. A new table or choice makes a new reading.
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.reading, &other.reading)
            && (self.fault, self.order, &self.chosen) == (other.fault, other.order, &other.chosen)
    }
}

pub enum Edit {
    Load(Result<String, Fault>),
    Column(Field, Option<usize>),
    Monthly(bool),
    HealthOutOf(u32),
    DayFirst(bool),
    DecimalComma(bool),
    Order(Option<Order>),
    Toggle(usize),
}

#[derive(PartialEq, Properties)]
pub struct ImportProps {
    pub import: UseReducerHandle<Import>,
}

impl ImportProps {
    pub fn on<T: 'static>(&self, edit: impl Fn(T) -> Edit + 'static) -> Callback<T> {
        let import = self.import.dispatcher();
        Callback::from(move |value| import.dispatch(edit(value)))
    }
}

impl Import {
    pub fn new(today: Date) -> Self {
        Self {
            today,
            table: None,
            fault: None,
            choices: Choices::default(),
            reading: Rc::default(),
            order: Some(Order::Largest),
            chosen: Vec::new(),
        }
    }

    /// Those on the chart. It is empty until every question has its answer.
    pub fn portfolio(&self) -> Portfolio {
        let chosen = self.chosen.iter().filter(|_| self.reading.is_settled);
        Portfolio {
            unit: self.reading.unit.clone(),
            accounts: chosen.map(|&place| self.reading.accounts[place].clone()).collect(),
        }
    }

    fn read_again(&mut self, change: impl FnOnce(&mut Choices, &Table)) {
        let Some(table) = &self.table else { return };
        change(&mut self.choices, table);
        let before =
            std::mem::replace(&mut self.reading, Rc::new(table.read(&self.choices, self.today)));
        let accounts = &self.reading.accounts;
        let place_now = |&place: &usize| {
            accounts.iter().position(|one| one.name == before.accounts[place].name)
        };
        self.chosen = self.chosen.iter().filter_map(place_now).collect();
        self.chosen.dedup();
        self.put_in(
            self.order.map(|order| if order.applies_to(accounts) { order } else { Order::Largest }),
        );
    }

    fn put_in(&mut self, order: Option<Order>) {
        self.order = order;
        if let Some(order) = order {
            self.chosen = order.first(&self.reading.accounts, STARTING_CUSTOMERS);
        }
    }
}

impl Reducible for Import {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let mut import = Rc::unwrap_or_clone(self);
        match edit {
            Edit::Load(text) => match text.and_then(|text| Table::parse(&text)) {
                Ok(table) => {
                    import = Self { table: Some(Rc::new(table)), ..Self::new(import.today) };
                    import.read_again(|choices, table| *choices = Choices::guess(table));
                }
                Err(fault) => import = Self { fault: Some(fault), ..Self::new(import.today) },
            },
            Edit::Column(field, column) => {
                import.read_again(|choices, table| choices.take(table, field, column));
            }
            Edit::Monthly(is_monthly) => {
                import.read_again(|choices, _| choices.is_monthly = is_monthly);
            }
            Edit::HealthOutOf(most) => {
                import.read_again(|choices, _| choices.health_out_of = Some(most));
            }
            Edit::DayFirst(is_so) => {
                import.read_again(|choices, _| choices.is_day_first = Some(is_so));
            }
            Edit::DecimalComma(is_so) => {
                import.read_again(|choices, _| choices.has_decimal_comma = Some(is_so));
            }
            Edit::Order(order) => import.put_in(order),
            Edit::Toggle(place) if import.chosen.contains(&place) => {
                import.chosen.retain(|&other| other != place);
            }
            Edit::Toggle(place) => {
                import.chosen.extend((import.chosen.len() < STARTING_CUSTOMERS).then_some(place));
            }
        }
        Rc::new(import)
    }
}

#[test]
fn a_players_own_choice_holds_ten_and_outlasts_a_change_of_column() {
    let rows: String =
        (1..=12).map(|n| format!("Firm {n},{n},{}\n", if n == 3 { 0 } else { 20 - n })).collect();
    let edits = [
        Edit::Load(Ok(format!("Name,ARR,Other\n{rows}"))),
        Edit::Order(None),
        Edit::Toggle(0),
        Edit::Toggle(11),
        Edit::Toggle(1),
        Edit::Column(Field::Revenue, Some(2)),
    ];
    let import = edits.into_iter().fold(Rc::new(Import::new(Date::default())), Import::reduce);
    let names: Vec<String> = import.portfolio().accounts.into_iter().map(|one| one.name).collect();
    assert_eq!(names, [11, 10, 9, 8, 7, 6, 5, 4, 2].map(|n| format!("Firm {n}")));
}

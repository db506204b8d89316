//! The accounts that a player has asked to keep on this device: only those on the chart.

use crate::shell::slot::Saved;
use arcade_portfolio::Account;
use arcade_rules::renewals::Unit;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Portfolio {
    pub unit: Unit,
    pub accounts: Vec<Account>,
}

impl Saved for Portfolio {
    const VERSION: u32 = 1;
}

#[test]
fn version_1_opens() {
    let kept: Portfolio =
        serde_json::from_str(include_str!("../../../../../tests/fixtures/portfolio-v1.json"))
            .unwrap();
    // Its renewal has passed, so the next is on the anniversary.
    let customer = kept.accounts[0].to_customer("2027-04-19".parse().unwrap());
    assert_eq!(
        (&*kept.unit.currency, &*customer.name, customer.revenue),
        ("€", "Elm Foundry", 800_000)
    );
    assert_eq!((customer.days_to_renewal, customer.days_since_contact), (Some(365), Some(120)));
    assert_eq!(kept.accounts[1].health, None);
}

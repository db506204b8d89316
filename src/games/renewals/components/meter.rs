use arcade_rules::renewals::Health;
use yew::prelude::*;

/// A bar that is `amount` of `whole` full.
pub fn meter(class: &'static str, amount: u32, whole: u32) -> Html {
    html! { <i {class} style={format!("--full:{}", amount * 100 / whole)} /> }
}

pub fn health_bar(health: Health) -> Html {
    let class = ["health red", "health yellow", "health green"][health.band() as usize];
    meter(class, health.hundredths(), 1000)
}

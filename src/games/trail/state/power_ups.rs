use arcade_rules::trail::{Command, Diamonds, PowerUp};

/// How many of `power_up` the rules are told of, for `command`. Extra throws that the player could
/// buy count, so that a last throw leads to the offer of them and not to a loss.
pub fn usable(power_up: PowerUp, owned: u32, diamonds: Diamonds, command: Command) -> u32 {
    let is_for_sale = power_up == PowerUp::ExtraThrows && command != Command::ExtraThrows;
    owned + u32::from(is_for_sale && diamonds >= power_up.price())
}

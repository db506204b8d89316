use arcade_rules::Dice;

/// A normally distributed error with the standard deviation `sigma`.
pub fn gaussian(dice: &mut Dice, sigma: f64) -> f64 {
    // The sum of twelve even draws has a variance of one, and needs no platform maths.
    ((0..12).map(|_| dice.fraction()).sum::<f64>() - 6.0) * sigma
}

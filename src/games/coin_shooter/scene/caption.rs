use crate::platform::text::Text;
use arcade_rules::Points;

/// What a popup says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    Total { bags: u32, points: Points },
    Combo { percent: u32 },
    Chain { percent: u32 },
    Streak { shots: u32, points: Points },
    BonusShots(u32),
}

pub fn write(text: &Text, caption: Caption) -> String {
    match caption {
        Caption::Total { bags, points } => total(text, bags, points),
        Caption::Combo { percent } => {
            text.count("coin-shooter.popup.combo", f64::from(percent) / 100.0)
        }
        Caption::Chain { percent } => {
            text.count("coin-shooter.popup.chain", f64::from(percent) / 100.0)
        }
        Caption::Streak { shots, points } => text.fill(
            "coin-shooter.popup.streak",
            &[("shots", &text.number(shots)), ("points", &text.number(points))],
        ),
        Caption::BonusShots(shots) => text.count("coin-shooter.popup.shots", shots),
    }
}

pub fn total(text: &Text, bags: u32, points: Points) -> String {
    let (bags, points) =
        (text.count("coin-shooter.bags", bags), text.count("coin-shooter.points", points));
    text.fill("coin-shooter.popup.total", &[("bags", &bags), ("points", &points)])
}

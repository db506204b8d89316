//! Health as a score or as a colour.

use crate::money::number;
use crate::words::{find, plain};

/// Each with its hundredths of the game's ten points, and its emoji.
const COLOURS: [(&str, u32, char); 3] = [
    (
        "red|at risk|unhealthy|poor|bad|critical|unhappy|=r|rouge|rojo|vermelho|rot|merah|nyekundu",
        200,
        '🔴',
    ),
    (
        "amber|yellow|orange|neutral|average|fair|medium|ok|=a|=y|jaune|amarillo|amarelo|gelb|kuning|njano",
        550,
        '🟡',
    ),
    ("green|healthy|good|great|excellent|happy|=g|vert|verde|grun|hijau|kijani", 850, '🟢'),
];

#[derive(Clone, Copy)]
pub enum Score {
    /// In hundredths of the game's ten points.
    Named(u32),
    /// From 0 to 1. It says its own scale, as `85%` and `4/5` do.
    Share(f64),
    Bare(f64),
}

impl Score {
    pub fn of(cell: &str) -> Option<Self> {
        let score = match (cell.strip_suffix('%'), cell.split_once('/')) {
            (Some(percent), _) => number(percent).map(|percent| Self::Share(percent / 100.0)),
            (_, Some((part, whole))) => {
                number(part).zip(number(whole)).map(|(part, whole)| Self::Share(part / whole))
            }
            _ => number(cell).map(Self::Bare),
        };
        score.or_else(|| {
            let words = plain(cell);
            let colour = COLOURS
                .iter()
                .find(|(names, _, emoji)| find(&words, names).is_some() || cell.contains(*emoji));
            let level = || find(&words, "=low|=high").map(|level| Self::Share([0.2, 0.85][level]));
            colour.map(|&(_, health, _)| Self::Named(health)).or_else(level)
        })
    }

    /// `None` if it is off the scale. A column of risk runs the other way.
    pub fn hundredths(self, out_of: u32, is_risk: bool) -> Option<u32> {
        let share = match self {
            Self::Named(health) => return Some(health),
            Self::Share(share) => share,
            Self::Bare(score) => score / f64::from(out_of),
        };
        let health = if is_risk { 1.0 - share } else { share };
        (0.0..=1.0).contains(&health).then(|| (health * 1000.0).round() as u32)
    }
}

/// What a column's bare scores are out of, if it has any. A few that are off the scale do not change it.
pub fn scale<'a>(cells: impl Iterator<Item = &'a str>) -> Option<u32> {
    let bare = |cell| if let Score::Bare(score) = Score::of(cell)? { Some(score) } else { None };
    let scores: Vec<f64> = cells.filter_map(bare).collect();
    let is_within =
        |most: f64| scores.iter().filter(|&&score| score > most).count() * 10 <= scores.len();
    let has_fractions = scores.iter().any(|score| score.fract() != 0.0);
    let scale = if has_fractions && is_within(1.0) {
        1
    } else if is_within(10.0) {
        10
    } else {
        100
    };
    (!scores.is_empty()).then_some(scale)
}

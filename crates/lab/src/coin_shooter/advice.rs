use super::Bot;
use arcade_rules::Dice;
use arcade_rules::coin_shooter::Round;
use serde_json::{Value, json};

/// Where a saved round stands when it is replayed natively, and what the skilled bot would do next.
pub fn advice(round: &Round) -> Value {
    let mut dice = Dice::new(round.record().seed, round.shots_fired());
    json!({
        "board": round.board(),
        "loaded": format!("{:?}", round.loaded_ball()),
        "shots": round.shots_left(),
        "score": round.score(),
        "purse": round.purse(),
        "outcome": round.outcome().map(|outcome| format!("{outcome:?}")),
        "command": round.outcome().is_none().then(|| Bot::Skilled.choose(round, &mut dice)),
    })
}

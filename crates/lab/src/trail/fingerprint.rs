use arcade_rules::hex::Colour;
use arcade_rules::trail::{Board, Bubble};

/// Equal for two boards exactly when mirroring or recolouring makes one the other.
pub fn fingerprint(board: &Board) -> String {
    let mirrored: Board = board.pieces().map(|(cell, bubble)| (cell.mirrored(), bubble)).collect();
    recoloured(board).min(recoloured(&mirrored))
}

/// The board's text, with colours renamed in the order in which they appear.
fn recoloured(board: &Board) -> String {
    let mut seen = Vec::new();
    let mut rename = |colour: Colour| {
        let index = seen.iter().position(|&other| other == colour).unwrap_or(seen.len());
        if index == seen.len() {
            seen.push(colour);
        }
        Colour::ALL[index]
    };
    let mut renamed = Board::default();
    for (cell, bubble) in board.pieces() {
        let bubble = match bubble {
            Bubble::Plain(colour) => Bubble::Plain(rename(colour)),
            Bubble::Ice(colour) => Bubble::Ice(rename(colour)),
            Bubble::Changer(colour) => Bubble::Changer(rename(colour)),
            colourless => colourless,
        };
        renamed.put(cell, bubble);
    }
    renamed.to_text()
}

//! What other members see a player as.

use crate::PlayerId;
use arcade_protocol::groups::MAX_NAME_CHARS;
use ring::digest::{SHA256, digest};

/// Stars and constellations, which read alike in every language.
const NAMES: [&str; 24] = [
    "Altair", "Antares", "Aquila", "Atlas", "Capella", "Carina", "Castor", "Cygnus", "Deneb",
    "Draco", "Electra", "Lyra", "Maia", "Mira", "Mizar", "Orion", "Pavo", "Polaris", "Rigel",
    "Sirius", "Spica", "Tucana", "Vega", "Vela",
];

#[derive(Clone)]
pub struct Person {
    pub id: PlayerId,
    /// From the token, and fit to be shown.
    pub name: Option<String>,
}

impl Person {
    /// A site that signs the id as the name too has given no name.
    pub fn new(id: PlayerId, claim: Option<&str>) -> Self {
        let name = claim.filter(|claim| claim.trim() != id.as_str()).and_then(clean_name);
        Self { id, name }
    }

    /// The same each time for one group's `salt`.
    pub(super) fn generated_name(&self, salt: &str) -> String {
        let hash = digest(&SHA256, format!("{salt}{}", self.id.as_str()).as_bytes());
        let [name, number] = [0, 1].map(|index| usize::from(hash.as_ref()[index]));
        format!("{} {}", NAMES[name % NAMES.len()], 100 + number)
    }
}

/// On one line, cut to length, and without the marks that could reverse the text around it.
/// `None` if nothing is left.
pub fn clean_name(text: &str) -> Option<String> {
    let is_hidden = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words = text.split_whitespace().map(|word| word.replace(is_hidden, ""));
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let name: String = line.chars().take(MAX_NAME_CHARS).collect();
    (!name.is_empty()).then(|| name.trim_end().into())
}

//! Compares cells by their words, whatever their case, accents and punctuation.

/// Small letters and digits, with one space between words: `Customer_ID` and `customerId` are both `customer id`.
pub fn plain(text: &str) -> String {
    let (mut plain, mut last) = (String::new(), ' ');
    for character in text.chars() {
        if character.is_alphanumeric() {
            let starts_word =
                !last.is_alphanumeric() || last.is_lowercase() && character.is_uppercase();
            if starts_word && !plain.is_empty() {
                plain.push(' ');
            }
            plain.extend(character.to_lowercase().map(unaccented));
        }
        last = character;
    }
    plain
}

fn unaccented(letter: char) -> char {
    match letter {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        other => other,
    }
}

/// The place in `phrases`, which are divided by `|`, of the first that `plain` holds as whole words.
/// A phrase that begins with `=` must be all of it.
pub fn find(plain: &str, phrases: &str) -> Option<usize> {
    if plain.is_empty() {
        return None;
    }
    let holds = |phrase: &str| {
        let mut tails = std::iter::successors(Some(plain), |tail| Some(tail.split_once(' ')?.1));
        tails.any(|tail| {
            tail.strip_prefix(phrase)
                .is_some_and(|after| after.is_empty() || after.starts_with(' '))
        })
    };
    phrases.split('|').position(|phrase| {
        phrase.strip_prefix('=').map_or_else(|| holds(phrase), |whole| whole == plain)
    })
}

pub fn has(text: &str, phrases: &str) -> bool {
    find(&plain(text), phrases).is_some()
}

/// Empty, or one of the ways in which exports say so.
pub fn is_blank(cell: &str) -> bool {
    const BLANKS: [&str; 12] =
        ["", "-", "--", "–", "—", "n/a", "#n/a", "na", "null", "none", "nan", "(no value)"];
    BLANKS.iter().any(|blank| cell.eq_ignore_ascii_case(blank))
}

pub fn yes_or_no(cell: &str) -> Option<bool> {
    let plain = plain(cell);
    let is = |phrases| find(&plain, phrases).is_some();
    let is_yes = is("=true|=yes|=y|=t|=1|=x|=vrai|=oui|=wahr|=ja|=si|=sim|=verdadero|=verdadeiro");
    (is_yes || is("=false|=no|=n|=f|=0|=faux|=non|=falsch|=nein|=nao|=falso")).then_some(is_yes)
}

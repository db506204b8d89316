//! Checks of single values. Each error begins with its key.

/// The red, green and blue of `#rgb` or `#rrggbb`.
pub fn parse_colour(text: &str) -> Option<[u8; 3]> {
    let digits = text.strip_prefix('#')?.chars().map(|digit| Some(digit.to_digit(16)? as u8));
    match *digits.collect::<Option<Vec<u8>>>()? {
        [r, g, b] => Some([r * 17, g * 17, b * 17]),
        [r, r2, g, g2, b, b2] => Some([r * 16 + r2, g * 16 + g2, b * 16 + b2]),
        _ => None,
    }
}

/// Whether `text` can stand in a header or a CSV cell as it is.
pub fn is_name(text: &str) -> bool {
    (1..=64).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
}

/// Whether `text` is a language's code, with no region.
pub fn is_language(text: &str) -> bool {
    (2..=3).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_lowercase())
}

pub(super) fn check_text(
    key: &str,
    values: &[String],
    is_valid: fn(&str) -> bool,
    wanted: &str,
) -> Result<(), String> {
    match values.iter().find(|value| !is_valid(value)) {
        Some(value) => Err(format!("{key}: must be {wanted}, not `{value}`")),
        None => Ok(()),
    }
}

pub(super) fn check_range(key: &str, value: u32, min: u32, max: u32) -> Result<(), String> {
    if (min..=max).contains(&value) {
        Ok(())
    } else {
        Err(format!("{key}: must be from {min} to {max}, not {value}"))
    }
}

pub(super) fn check_name(key: &str, name: &String) -> Result<(), String> {
    check_text(key, std::slice::from_ref(name), is_name, "1 to 64 letters, digits, `-`, `_` or `.`")
}

pub(super) fn check_length(key: &str, text: &str, max_chars: usize) -> Result<(), String> {
    let fits = (1..=max_chars).contains(&text.chars().count());
    require(fits, key, &format!("must be 1 to {max_chars} characters"))
}

pub(super) fn require(holds: bool, key: &str, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("{key}: {fault}")) }
}

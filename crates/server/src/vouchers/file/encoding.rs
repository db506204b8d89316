use anyhow::{Context, ensure};

/// The file's text, with every line ending as `\n`.
///
/// Bytes that are not UTF-8 become U+FFFD, which no code may hold. So a file in an old code page
/// is read as long as only its title and its other columns have accents.
pub fn decode(bytes: &[u8]) -> anyhow::Result<String> {
    let is_workbook = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0");
    ensure!(!is_workbook, "it is a workbook or an archive: save the codes as CSV");
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    ensure!(!text.contains('\0'), "it is not text in UTF-8 or UTF-16");
    // Files that were joined have a byte-order mark in the middle, and DOS ended one with Ctrl+Z.
    let text = text.trim_end_matches('\u{1a}').replace('\u{feff}', "");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> anyhow::Result<String> {
    let (pairs, rest) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    let text = String::from_utf16(&units).ok().filter(|_| rest.is_empty());
    text.context("it starts as UTF-16, but is damaged or cut short")
}

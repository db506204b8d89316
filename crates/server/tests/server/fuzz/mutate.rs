//! Damages bytes, and JSON in ways that leave it JSON.

use arcade_rules::Dice;
use serde_json::{Value, json};
use std::ops::Range;

const MAX_BYTES: usize = 20_000;
/// The ends of our own ranges and of the machine's, and their neighbours.
const NUMBERS: &str = "0 1 2 3 4 7 12 13 24 30 31 32 99 100 240 255 256 360 720 721 820 -820 821 -1 \
    999 1000 1001 10000 65535 65536 1000000 1000000000 2147483647 2147483648 -2147483648 4294967294 \
    4294967295 4294967296 9223372036854775807 9223372036854775808 -9223372036854775808 \
    18446744073709551615 18446744073709551616 -0 1.0 0.5 1e3 1e999 007";
const WORDS: &[&str] = &[
    "\"", "\\", ",", ";", ":", ".", "-", "*", "=", "#", "{", "}", "[", "]", " ", "\t", "\n",
    "\n\n", "\r", "\0", "\u{feff}", "\u{85}", "水", "😀", "\\u0000", "\\ud83d", "\\ude00", "null",
    "E+",
];

pub fn damage(bytes: &mut Vec<u8>, donor: &[u8], dice: &mut Dice) {
    match (serde_json::from_slice(bytes), serde_json::from_slice(donor)) {
        (Ok(mut value), Ok(mut donor)) if dice.chance(70) => {
            let graft = any_node(&mut donor, dice).take();
            damage_value(any_node(&mut value, dice), graft, dice);
            *bytes = value.to_string().into();
        }
        _ => damage_bytes(bytes, donor, dice),
    }
    bytes.truncate(MAX_BYTES);
}

fn damage_bytes(bytes: &mut Vec<u8>, donor: &[u8], dice: &mut Dice) {
    let span = any_span(bytes, dice);
    let before = span.start..span.start;
    let (place, new): (_, Vec<u8>) = match dice.below(9) {
        0 => (span, Vec::new()),
        1 => (span.start..bytes.len(), Vec::new()),
        2 => (before, vec![dice.below(256) as u8]),
        3 => (before, dice.pick(WORDS).unwrap().as_bytes().into()),
        4 => (span, donor[any_span(donor, dice)].into()),
        5 => (before, bytes[span].repeat(any_count(dice))),
        6 => (
            span.start..span.end.min(span.start + 1),
            dice.pick(donor).into_iter().copied().collect(),
        ),
        _ => (digits_from(bytes, span.start), any_number(dice).into()),
    };
    bytes.splice(place, new);
}

fn damage_value(value: &mut Value, graft: Value, dice: &mut Dice) {
    let keeps_type = dice.chance(85);
    match value {
        Value::Number(_) if keeps_type => {
            *value = serde_json::from_str(any_number(dice)).unwrap_or(dice.below(500).into());
        }
        Value::String(text) if keeps_type => {
            let mut bytes = text.clone().into_bytes();
            damage_bytes(&mut bytes, graft.as_str().unwrap_or(text).as_bytes(), dice);
            *text = String::from_utf8_lossy(&bytes).into();
        }
        Value::Array(items) if keeps_type => {
            if let Some(item) = dice.take(items).filter(|_| dice.chance(60)) {
                items.extend(vec![item; any_count(dice)]);
            }
        }
        Value::Object(fields) if keeps_type => {
            let (mut place, unwanted) = (0.., dice.below(fields.len() as u32));
            fields.retain(|_, _| place.next() != Some(unwanted));
        }
        _ => {
            let others =
                [Value::Null, json!(true), json!(""), json!([]), json!({}), json!([value])];
            *value = if dice.chance(50) { graft } else { dice.pick(&others).unwrap().clone() };
        }
    }
}

fn any_node<'a>(value: &'a mut Value, dice: &mut Dice) -> &'a mut Value {
    let children = value.as_array().map(Vec::len).or(value.as_object().map(|fields| fields.len()));
    if children.unwrap_or(0) == 0 || dice.chance(10) {
        return value;
    }
    let index = dice.below(children.unwrap() as u32) as usize;
    let child = match value {
        Value::Object(fields) => fields.values_mut().nth(index).unwrap(),
        list => &mut list[index],
    };
    any_node(child, dice)
}

fn any_span(bytes: &[u8], dice: &mut Dice) -> Range<usize> {
    let start = dice.below(bytes.len() as u32 + 1) as usize;
    let longest = [1, 4, 24, 200][dice.below(4) as usize];
    start..bytes.len().min(start + 1 + dice.below(longest) as usize)
}

/// The first run of digits at or after `start`.
fn digits_from(bytes: &[u8], start: usize) -> Range<usize> {
    let start = start + bytes[start..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
    start..start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count()
}

fn any_number(dice: &mut Dice) -> &'static str {
    dice.pick(&NUMBERS.split(' ').collect::<Vec<_>>()).unwrap()
}

fn any_count(dice: &mut Dice) -> usize {
    *dice.pick(&[1, 1, 2, 2, 3, 14, 41, 300]).unwrap()
}

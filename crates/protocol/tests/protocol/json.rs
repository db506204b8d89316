use crate::for_seeds;
use arcade_protocol::api::{CollectRequest, Stats};
use arcade_protocol::json;
use arcade_rules::Dice;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use std::collections::BTreeMap;

type Nested = BTreeMap<String, BTreeMap<String, Vec<u8>>>;

#[test]
fn an_error_names_the_key_being_read() {
    for (text, start) in [
        (r#"{"points": true}"#, "points: invalid type"),
        (r#"{"points": -1}"#, "points: invalid value"),
        (r#"{"rate": {"points": 1, "coins": 1}, "coins": "x"}"#, "coins: invalid type"),
        (r#"{"rate": {"points": 1}}"#, "rate: missing field `coins`"),
        (
            "\u{feff}{\r\n\"player\": \"水\\\":{[\",\r\n\"points\": null\r\n}",
            "points: invalid type",
        ),
        ("<html>", "expected value"),
        ("", "EOF"),
    ] {
        let error = json::parse::<CollectRequest>(text).unwrap_err();
        assert!(error.starts_with(start), "{text}: {error}");
    }
}

#[test]
fn a_missing_field_is_not_blamed_on_its_neighbour() {
    let error = json::parse::<CollectRequest>(r#"{"points": 1, "coins": 1}"#).unwrap_err();
    assert!(error.starts_with("missing field `rate`"), "{error}");
}

#[test]
fn the_path_is_right_wherever_the_fault_is() {
    for_seeds(500, |dice| {
        let keys = ["a", "b:{", "c,]", "水"];
        let inner: BTreeMap<_, _> = keys.iter().map(|key| (key, [1, 2])).collect();
        let mut document = json!(keys.iter().map(|key| (key, &inner)).collect::<BTreeMap<_, _>>());
        let (outer, inner) = (*dice.pick(&keys).unwrap(), *dice.pick(&keys).unwrap());
        let faults = [json!(256), json!("x"), json!(null), json!({"z": 1}), json!([1])];
        document[outer][inner][dice.below(2) as usize] = dice.pick(&faults).unwrap().clone();
        let text = if dice.chance(50) { format!("{document:#}") } else { document.to_string() };
        let error = json::parse::<Nested>(&text).unwrap_err();
        assert!(error.starts_with(&format!("{outer}.{inner}: ")), "{outer}.{inner}: {error}");
    });
}

#[test]
fn text_cut_off_anywhere_is_an_error() {
    let text = "{\"水\\\"\": {\r\n\"b\": [1, 2]}}";
    assert!(json::parse::<Nested>(text).is_ok());
    assert!(text.char_indices().all(|(end, _)| json::parse::<Nested>(&text[..end]).is_err()));
}

#[test]
fn replies_may_have_fewer_or_more_fields() {
    let stats: Stats =
        json::parse(r#"{"player":"p","balance":145,"level":2,"novelty":[]}"#).unwrap();
    assert_eq!(json!(stats), json!({"player": "p", "balance": 145, "level": 2}));
}

fn any_value(dice: &mut Dice, depth: u32) -> Value {
    let text = |dice: &mut Dice| -> String {
        let characters = [
            'a', '"', '\\', '/', '\n', '\t', '\u{1}', '\u{7f}', 'é', '水', '😀', '{', ',', ':', '[',
        ];
        (0..dice.below(5)).map(|_| *dice.pick(&characters).unwrap()).collect()
    };
    match dice.below(if depth < 3 { 7 } else { 5 }) {
        0 => Value::Null,
        1 => dice.chance(50).into(),
        2 => (*dice.pick(&[0, 7, 450, u64::MAX]).unwrap()).into(),
        3 => (*dice.pick(&[-1, -820, i64::MIN]).unwrap()).into(),
        4 => text(dice).into(),
        5 => (0..dice.below(4)).map(|_| any_value(dice, depth + 1)).collect(),
        _ => (0..dice.below(4)).map(|_| (text(dice), any_value(dice, depth + 1))).collect(),
    }
}

#[test]
fn it_reads_and_writes_what_serde_json_does() {
    for_seeds(2000, |dice| {
        let value = any_value(dice, 0);
        assert_eq!(json::parse::<Value>(&format!("{value:#}")).as_ref(), Ok(&value));
        assert_eq!(serde_json::from_str::<Value>(&json::write(&value).unwrap()).unwrap(), value);
    });
}

#[test]
fn it_refuses_the_damaged_text_that_serde_json_does() {
    for_seeds(20_000, |dice| {
        let mut text: Vec<char> = any_value(dice, 0).to_string().chars().collect();
        let at = dice.below(text.len() as u32) as usize;
        let stray = *dice
            .pick(&['"', '\\', ',', ':', '{', '}', '[', ']', '0', '-', '.', 'e', ' ', '\n', '水'])
            .unwrap();
        text.splice(at..at + dice.below(2) as usize, dice.chance(70).then_some(stray));
        let text: String = text.into_iter().collect();
        let theirs = serde_json::from_str::<IgnoredAny>(&text).is_ok();
        assert_eq!(json::parse::<IgnoredAny>(&text).is_ok(), theirs, "{text}");
    });
}

#[test]
fn escapes_and_whole_numbers_are_read_as_other_programs_write_them() {
    assert_eq!(json::parse(r#""\u00e9\ud83d\ude00\/""#), Ok("é😀/".to_owned()));
    assert!(json::parse::<String>(r#""\ud83d""#).is_err());
    assert_eq!(json::parse("45.0"), Ok(45_u32));
    assert!(
        json::parse::<u32>("45.5").is_err() && json::parse::<u64>("18446744073709551616").is_err()
    );
}

#[test]
fn a_fault_of_syntax_gives_its_place_and_deep_nesting_is_refused() {
    let fault = |text: &str| json::parse::<Value>(text).unwrap_err();
    assert_eq!(fault("{\n  \"a\": 1,\n}"), "expected a key in double quotes at line 3 column 1");
    assert!(fault(&"[".repeat(100_000)).starts_with("values are nested too deeply"));
}

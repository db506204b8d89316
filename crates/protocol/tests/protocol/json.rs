use crate::for_seeds;
use arcade_protocol::api::{CollectReply, CollectRequest, Problem, Stats};
use arcade_protocol::config::Config;
use arcade_protocol::json;
use arcade_protocol::shop::{DeedRequest, LocalAccount, Receipt, TrailStats};
use arcade_rules::Dice;
use arcade_rules::trail::{BestWin, Progress, Record};
use serde::de::{DeserializeOwned, IgnoredAny};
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
        let theirs = serde_json::from_str::<Value>(&text).is_ok();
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
    assert_eq!(fault("{\n  \"a\": 1,\n}"), "trailing comma at line 3 column 1");
    assert!(fault(&"[".repeat(100_000)).starts_with("values are nested too deeply"));
}

fn reads<T: DeserializeOwned>(text: &str) -> bool {
    json::parse::<T>(text).is_ok()
}

#[test]
fn the_depth_limit_holds_in_skipped_values_and_not_in_strings() {
    let nested = |lists| format!(r#"{{"other": {}1{}}}"#, "[".repeat(lists), "]".repeat(lists));
    assert!(reads::<Problem>(&nested(63)));
    assert!(!reads::<Problem>(&nested(64)));
    assert!(reads::<Problem>(&format!(r#"{{"code": "\"{}"}}"#, "[".repeat(100))));
    assert!(reads::<Problem>(&format!(r#"{{"other": [{}1]}}"#, "[],".repeat(100))));
}

#[test]
fn a_list_never_stands_for_a_struct() {
    assert!(!reads::<Config>("[]"));
    assert!(!reads::<Config>(r#"{"coin_shooter": []}"#));
    assert!(!reads::<Config>(r#"{"coin_shooter": {"variants": [["a"]]}}"#));
    assert!(!reads::<Problem>(r#"["code"]"#));
    assert!(!reads::<CollectReply>("[45, 145]"));
    assert!(!reads::<Receipt>("[5, null]"));
    assert!(!reads::<Receipt>(r#"{"diamonds": 5, "voucher": []}"#));
    assert!(!reads::<TrailStats>("[]"));
    assert!(!reads::<LocalAccount>("[]"));
    assert!(!reads::<DeedRequest>(r#"{"deed": {"redeem": ["ten-off", 5]}}"#));
}

#[test]
fn a_repeated_key_and_a_list_of_the_wrong_length_are_refused() {
    assert!(!reads::<CollectReply>(r#"{"coins": 1, "coins": 2, "balance": 3}"#));
    let lists = ["[1]", "[1, 2]", "[1, 2, 3]"];
    assert_eq!(lists.map(reads::<[u8; 2]>), [false, true, false]);
}

#[test]
fn a_whole_number_may_have_a_zero_fraction_at_any_depth() {
    assert!(reads::<CollectReply>("\u{feff}{\"coins\": 45.0, \"balance\": 145.00}"));
    assert!(reads::<DeedRequest>(r#"{"deed": {"claim_mission": 1.0}, "day": 20000.0}"#));
    let tuned =
        |shots| json::parse::<Config>(&format!(r#"{{"coin_shooter": {{"tuning": {shots}}}}}"#));
    assert_eq!(
        tuned(r#"{"shots": [30.0], "rows": 5.0}"#).unwrap(),
        tuned(r#"{"shots": [30], "rows": 5}"#).unwrap()
    );
    assert_eq!(json::parse("-820.0"), Ok(-820));
    assert!(!reads::<u64>("9007199254740993.0"), "it would be read as its neighbour");
}

#[test]
fn stored_progress_needs_every_key_and_replies_few() {
    fn needs_every_key<T: DeserializeOwned>(whole: Value) {
        assert!(reads::<T>(&whole.to_string()));
        for key in whole.as_object().unwrap().keys() {
            let mut lacking = whole.clone();
            lacking.as_object_mut().unwrap().remove(key);
            assert!(!reads::<T>(&lacking.to_string()), "{key}");
        }
    }
    needs_every_key::<Progress>(json!(Progress::default()));
    needs_every_key::<BestWin>(json!(BestWin::default()));
    needs_every_key::<Record>(json!(Record::default()));
    needs_every_key::<Receipt>(json!({"diamonds": 5}));
    assert!(reads::<TrailStats>(r#"{"offers": [{}], "novelty": 1}"#));
    assert!(reads::<LocalAccount>(r#"{"outbox": [{}], "novelty": 1}"#));
}

use crate::for_seeds;
use arcade_protocol::api::{CollectRequest, Stats};
use arcade_protocol::json;
use serde_json::json;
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

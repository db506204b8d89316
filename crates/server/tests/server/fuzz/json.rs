use super::{Fuzzer, saves};
use arcade_protocol::json;
use serde::de::IgnoredAny;
use serde_json::Value;

const ODDITIES: &str =
    r#"[{"a\"\\\/\b\f\n\r\t": "\u00e9\ud83d\ude00水"}, -12, 0, true, null, [[], {}]]"#;

#[test]
fn our_json_agrees_with_serde_json() {
    Fuzzer::new(&[ODDITIES, saves::COIN_SHOOTER, saves::TRAIL], 2000).run_on_text(|text, _| {
        let plain = text.strip_prefix('\u{feff}').unwrap_or(text);
        match json::parse::<IgnoredAny>(text) {
            Ok(_) => drop(serde_json::from_str::<IgnoredAny>(plain).unwrap()),
            Err(fault) if fault.contains("nested too deeply") => {}
            Err(fault) => assert!(serde_json::from_str::<Value>(plain).is_err(), "{fault}"),
        }
        let ours: Value = json::parse(text).ok()?;
        let theirs = serde_json::from_str(plain).unwrap();
        assert!(is_same(&ours, &theirs), "{ours} is not {theirs}");
        let written = serde_json::from_str(&json::write(&ours).unwrap()).unwrap();
        assert!(is_same(&ours, &written), "{ours} was written as {written}");
        Some(())
    });
}

/// We read `1.0` and `-0` as whole numbers, and `serde_json` does not. It may misread a float's last digit.
fn is_same(ours: &Value, theirs: &Value) -> bool {
    match (ours, theirs) {
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| is_same(a, b))
        }
        (Value::Number(a), Value::Number(b)) if b.is_f64() => {
            let (a, b) = (a.as_f64().unwrap(), b.as_f64().unwrap());
            (a - b).abs() <= b.abs() * 1e-15
        }
        _ => ours == theirs,
    }
}

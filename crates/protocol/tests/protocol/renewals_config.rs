use arcade_protocol::config::Config;

fn tuned(tuning: &str) -> Result<Config, String> {
    Config::parse(&format!(r#"{{"renewals": {{"tuning": {{{tuning}}}}}}}"#))
}

#[test]
fn tuning_replaces_only_what_it_names() {
    let settings = tuned(r#""boost": 200"#).unwrap().renewals.settings();
    assert_eq!((settings.boost, settings.boost_wait_days), (200, 12));
}

#[test]
fn an_error_names_the_key() {
    for (tuning, key) in [
        (r#""boots": 1"#, "`boots`"),
        (r#""boost": 1001"#, "`boost`"),
        (r#""boost": 2.5"#, "tuning.boost:"),
        (r#""boost": [100, 200]"#, "`boost`"),
        (r#""max_hours": 3"#, "`max_hours`"),
        (r#""feature_cost": 6"#, "`max_engineering`"),
    ] {
        let error = tuned(tuning).unwrap_err();
        assert!(error.starts_with("renewals.tuning") && error.contains(key), "{error}");
    }
}

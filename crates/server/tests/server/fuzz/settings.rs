use super::{Fuzzer, play};
use crate::brand::site_with_a_logo;
use crate::harness::{START, with_changes};
use crate::support::command;
use arcade_protocol::config::Config;
use arcade_rules::tuning::Parameter;
use arcade_rules::{Dice, coin_shooter, renewals};
use arcade_server::settings::Settings;
use serde_json::{Map, Value, json};
use std::fs;

/// Every key, with each tuning number at one end of its range or at its default.
fn sample(seed: u32) -> String {
    let dice = &mut Dice::new(seed, 0);
    let mut tuning = |parameters: &[Parameter]| -> Map<String, Value> {
        let value = |one: &Parameter| {
            // Savings must cover the dearest action.
            let is_cap = matches!(one.name, "max_hours" | "max_engineering");
            let value = dice.pick(&[one.min, one.max, one.default[0]]).copied().filter(|_| !is_cap);
            (one.name.into(), value.unwrap_or(one.max).into())
        };
        parameters.iter().map(value).collect()
    };
    let cause = json!({
        "id": "water", "title": "Water", "unit": "days", "unit_one": "day", "coins_per_unit": 5, "goal": 100,
        "picture": "water", "ends": "2027-03-31",
    });
    let settings = json!({
        "$schema": "./config.schema.json", "api_url": "https://api.example/", "token_url": "/token",
        "sign_in_url": "/login?next={return}", "allocate_url": "/causes", "font": "serif",
        "csrf_header": "X-CSRF", "csrf_cookie": "csrf", "accent_colour": "#0b7268",
        "allowed_origins": ["https://charity.example"], "max_body_bytes": 2048, "requests_per_minute": 60,
        "play_records": true, "play_records_days": 60,
        "daily": {"coin_shooter": {"coins": 5}, "trail": {"diamonds": 3}, "renewals": {"coins": 1, "diamonds": 2}},
        "coin_shooter": {
            "causes": [cause],
            "rate": {"points": 7, "coins": 3}, "withdrawn_rates": [{"points": 1, "coins": 1}],
            "max_coins_per_collect": 50, "max_coins_per_day": 500,
            "tuning": tuning(coin_shooter::LevelSettings::PARAMETERS),
            "variants": [{"name": "a", "weight": 4}, {"name": "b", "tuning": {"colours": [5, 6]}}],
        },
        "renewals": {"tuning": tuning(renewals::Settings::PARAMETERS)},
        "trail": {"time_zone": "Asia/Jakarta", "max_diamonds_per_day": 30, "events": [
            {"id": "spring", "file": "spring.txt", "title": "Spring", "starts": "2027-03-01", "diamonds": 9},
        ], "offers": [{
            "id": "ten-off", "kind": "discount", "title": "10% off", "terms": "Once.", "price": 5,
            "shared_code": true, "starts": "2027-01-01",
            "store_url": "/store", "ends": "2027-03-31", "expires": "2027-04-30",
            "max_per_player": 2, "max_per_player_per_day": 1, "max_per_day": 9,
        }]},
    });
    with_changes(settings, &brand()).to_string()
}

fn brand() -> Value {
    json!({
        "games": ["trail", "coin-shooter"], "name": "Tea & <Cake>", "logo": "our logo.png",
        "theme": {
            "look": "plain", "panel": "#fff", "text": "#102030", "button": "#0b7268", "backdrop": "#eef",
            "seasons": [{"look": "winter", "from": "12-01", "to": "01-06"}],
        },
    })
}

#[test]
fn no_brand_adds_markup_to_a_page() {
    let folder = tempfile::tempdir().unwrap();
    let site = site_with_a_logo(folder.path());
    let count_markup = || {
        let page = fs::read_to_string(site.join("index.html")).unwrap();
        ['<', '>', '"'].map(|mark| page.matches(mark).count())
    };
    let markup = count_markup();
    Fuzzer::new(&[brand().to_string()], 60).run(|settings, _| {
        fs::write(site.join("config.json"), settings).unwrap();
        let output = command().arg("brand").arg(&site).output().unwrap();
        assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
        assert_eq!(count_markup(), markup);
        output.status.success().then_some(())
    });
}

#[test]
fn accepted_settings_can_be_played_and_served() {
    let samples: Vec<_> = (0..100).map(sample).collect();
    assert!(samples.iter().any(|sample| Settings::parse(sample).is_ok()));
    Fuzzer::new(&samples, 600).run_on_text(|text, dice| {
        let (on_server, in_browser) = (Settings::parse(text), Config::parse(text));
        if let Ok(settings) = on_server {
            assert_eq!(Config::parse(settings.text()), in_browser, "browsers get other settings");
            assert_eq!(settings.with_defaults(&json!({})).unwrap().trail(), settings.trail());
            let today = settings.trail().today(START);
            for offer in settings.trail().offers.iter().filter(|offer| !offer.has_ended(today)) {
                assert!(offer.listing("open").price.0 > 0);
            }
        }
        let config = in_browser.ok()?;
        let (seed, level) = (dice.below(u32::MAX), *dice.pick(&[1, 2, 101, u32::MAX]).unwrap());
        let shooter =
            config.coin_shooter.settings(config.coin_shooter.variant_for(&seed.to_string()));
        let mut round = coin_shooter::Round::deal("id".into(), level, shooter.level(level), seed);
        play::coin_shooter(&mut round, dice);
        use renewals::Mode::{Advanced, Classic, Playground};
        let mode = *dice.pick(&[Playground, Classic, Advanced]).unwrap();
        play::renewals(&mut renewals::Round::deal(mode, config.renewals.settings(), seed), dice);
        Some(())
    });
}

use crate::for_seeds;
use arcade_protocol::config::{
    CoinShooterConfig, Config, MAX_BYTES, RenewalsConfig, is_origin, is_web_address, parse_colour,
    parse_site,
};
use arcade_rules::{Coins, Rate};

const FULL: &str = r##"{
  "$schema": "config.schema.json",
  "sign_in_url": "/sign-in?next={return}",
  "allowed_origins": ["https://charity.example"],
  "accent_colour": "#0b7268",
  "font": "\"Noto Sans 水\", serif",
  "coin_shooter": {
    "rate": {"points": 50, "coins": 1},
    "max_coins_per_day": 700,
    "tuning": {"shots": [40, 35], "colours": 5},
    "variants": [{"name": "few", "weight": 2, "tuning": {"shots": 25}}]
  }
}"##;

#[test]
fn an_empty_file_is_the_defaults() {
    for text in ["", " \r\n", "\u{feff}", "{}", "\u{feff}{}\r\n"] {
        assert_eq!(Config::parse(text), Ok(Config::default()), "{text:?}");
    }
}

#[test]
fn each_part_reads_alone_as_it_does_in_the_whole_and_fails_alone() {
    let whole = Config::parse(FULL).unwrap();
    assert_eq!(CoinShooterConfig::parse_part(FULL), Ok(whole.coin_shooter));
    assert_eq!(parse_site(FULL).unwrap().font, whole.font);
    let files = [
        r#"{"languages": ["German"]}"#,
        r#"{"coin_shooter": {"max_coins_per_day": 0}}"#,
        r#"{"renewals": {"tuning": {"nothing": 1}}}"#,
    ];
    for (index, text) in files.into_iter().enumerate() {
        let mut expected = [None, None, None];
        expected[index] = Some(Config::parse(text).unwrap_err());
        let site = parse_site(text).err();
        let coin_shooter = CoinShooterConfig::parse_part(text).err();
        assert_eq!([site, coin_shooter, RenewalsConfig::parse_part(text).err()], expected);
    }
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let saved = format!("\u{feff}{}", FULL.replace('\n', "\r\n"));
    assert_eq!(Config::parse(&saved).unwrap(), Config::parse(FULL).unwrap());
}

#[test]
fn a_variant_is_laid_over_the_tuning_and_that_over_the_defaults() {
    let game = Config::parse(FULL).unwrap().coin_shooter;
    let (plain, few) = (game.settings(None), game.settings(game.variants.first()));
    assert_eq!([1, 2, 9].map(|level| plain.level(level).shots), [40, 35, 35]);
    assert_eq!((few.level(2).shots, few.level(2).colours, few.level(2).rows), (25, 5, 9));
    assert_eq!(few.rate, Rate::new(50, 1).unwrap());
    assert_eq!(game.collect_ceiling(), Coins(700));
}

#[test]
fn a_fault_names_its_key() {
    for (text, fault) in [
        (r#"{"fonts": "serif"}"#, "unknown field `fonts`"),
        (r#"{"font": "a", "font": "b"}"#, "duplicate field `font`"),
        (r#"{"font": 5}"#, "font: invalid type"),
        (r#"{"token_url": "javascript:go()"}"#, "token_url: must be an http(s) address"),
        (r#"{"csrf_header": "X CSRF"}"#, "csrf_header: must be"),
        (r#"{"allowed_origins": ["https://a.example/"]}"#, "allowed_origins: must be an origin"),
        (r#"{"accent_colour": "teal"}"#, "accent_colour: must be #rgb"),
        (r#"{"requests_per_minute": 0}"#, "requests_per_minute: must be from 1"),
    ] {
        let error = Config::parse(text).unwrap_err();
        assert!(error.contains(fault), "{text}: {error}");
    }
}

#[test]
fn a_fault_in_a_game_names_the_whole_path() {
    for (keys, fault) in [
        (r#""rate": {"points": 0, "coins": 1}"#, "rate: a rate's points"),
        (r#""withdrawn_rates": [{"points": 100, "coins": 10}]"#, "withdrawn_rates: lists the rate"),
        (
            r#""rate": {"points": 1, "coins": 9}, "max_coins_per_day": 8"#,
            "max_coins_per_day: must be from 9",
        ),
        (r#""tuning": {"shot": 5}"#, "tuning: unknown parameter `shot`"),
        (r#""tuning": {"shots": [30, 201]}"#, "tuning: `shots` must be from 1 to 200, not 201"),
        (r#""tuning": {"shots": "many"}"#, "tuning.shots: "),
        (r#""variants": [{"name": "a"}, {"name": "a"}]"#, "variants.name: `a` is used twice"),
        (r#""variants": [{"name": "a", "tuning": {"rows": 0}}]"#, "variants.a.tuning: `rows`"),
    ] {
        let error = Config::parse(&format!(r#"{{"coin_shooter": {{{keys}}}}}"#)).unwrap_err();
        assert!(error.starts_with(&format!("coin_shooter.{fault}")), "{keys}: {error}");
    }
}

#[test]
fn the_size_limit_is_exact() {
    let padded = |bytes| format!("{{}}{}", " ".repeat(bytes - 2));
    assert!(Config::parse(&padded(MAX_BYTES)).is_ok());
    assert!(Config::parse(&padded(MAX_BYTES + 1)).unwrap_err().contains("larger than"));
}

#[test]
fn a_damaged_file_is_refused_or_wholly_obeyed() {
    for_seeds(5000, |dice| {
        let mut text: Vec<char> = FULL.chars().collect();
        for _ in 0..=dice.below(3) {
            let at = dice.below(text.len() as u32) as usize;
            match dice.pick(&['0', '9', '-', '"', '\\', '{', '}', '[', ']', ':', ',', '\n', '水'])
            {
                Some(&stray) if dice.chance(70) => text.insert(at, stray),
                _ => drop(text.remove(at)),
            }
        }
        let Ok(config) = Config::parse(&String::from_iter(text)) else { return };
        let game = config.coin_shooter;
        // Unchecked tuning would fall back to the defaults, and lose the rate.
        assert_eq!(game.settings(game.variants.first()).rate, game.rate);
    });
}

#[test]
fn addresses_cannot_run_script() {
    for address in
        ["/give", "give?a=b:c", "#causes", "../x", "//cdn.example/x", "https://a.example"]
    {
        assert!(is_web_address(address), "{address}");
    }
    for address in
        ["", "javascript:go()", " javascript:go()", "java\tscript:go()", "data:,x", "https://"]
    {
        assert!(!is_web_address(address), "{address}");
    }
}

#[test]
fn origins_are_as_browsers_write_them() {
    assert!(
        ["https://a.example", "http://localhost:8080", "http://[::1]:80"]
            .into_iter()
            .all(is_origin)
    );
    for text in ["a.example", "https://A.example", "https://a.example/", "https://a; b", "null"] {
        assert!(!is_origin(text), "{text}");
    }
}

#[test]
fn colours_have_three_or_six_digits() {
    assert_eq!(parse_colour("#f80"), Some([255, 136, 0]));
    assert_eq!(parse_colour("#0B7268"), Some([11, 114, 104]));
    assert_eq!(["f80", "#f8", "#f80a", "#ggg", "#水"].map(parse_colour), [None; 5]);
}

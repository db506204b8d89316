use arcade_protocol::config::Config;
use serde_json::json;

const PLAYERS: usize = 6000;

/// Each player's variant, among these names and weights.
fn assign(variants: &[(&str, u32)]) -> Vec<Option<String>> {
    let variants: Vec<_> =
        variants.iter().map(|(name, weight)| json!({"name": name, "weight": weight})).collect();
    let game = Config::parse(&json!({"coin_shooter": {"variants": variants}}).to_string())
        .unwrap()
        .coin_shooter;
    (0..PLAYERS)
        .map(|player| game.variant_for(&player.to_string()).map(|variant| variant.name.clone()))
        .collect()
}

#[test]
fn players_are_shared_out_by_weight() {
    let weights = [("a", 1), ("b", 2), ("c", 3), ("off", 0)];
    let assigned = assign(&weights);
    for (name, weight) in weights {
        let count = assigned.iter().filter(|variant| variant.as_deref() == Some(name)).count();
        let fair = PLAYERS * weight as usize / 6;
        assert!(count.abs_diff(fair) <= fair / 10, "{name} has {count}, not about {fair}");
    }
}

#[test]
fn with_no_live_variant_nobody_has_one() {
    assert!(assign(&[]).iter().chain(&assign(&[("off", 0)])).all(Option::is_none));
}

#[test]
fn adding_or_reordering_variants_moves_nobody_between_the_others() {
    let before = assign(&[("a", 1), ("b", 2)]);
    assert_eq!(assign(&[("b", 2), ("a", 1)]), before);
    for (old, new) in before.iter().zip(assign(&[("new", 1), ("a", 1), ("b", 2)])) {
        assert!(*old == new || new.as_deref() == Some("new"));
    }
}

/// Worked out apart from this code. A change would move players in every running experiment.
#[test]
fn the_assignment_never_changes() {
    let first: String = assign(&[("a", 1), ("b", 2)]).into_iter().flatten().take(24).collect();
    assert_eq!(first, "baabbbbbaabbbaaaabbaaaba");
}

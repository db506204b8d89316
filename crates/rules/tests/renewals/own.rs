use crate::scene::calm;
use arcade_rules::renewals::*;
use arcade_rules::share::{Challenge, Shared};
use arcade_rules::{Dice, Rules};

fn customer(name: &str, revenue: u64, health: u32, days_to_renewal: u32) -> OwnCustomer {
    OwnCustomer {
        name: name.into(),
        revenue: revenue * 100,
        health: Some(Health::new(health)),
        days_to_renewal: Some(days_to_renewal),
        days_since_contact: Some(0),
        kind: Some(Kind::Enterprise),
    }
}

fn finish(round: &mut Round) {
    while round.outcome().is_none() {
        let sinking: Vec<usize> = round
            .active()
            .filter(|(_, one)| one.days_since_contact > 25)
            .map(|(index, _)| index)
            .collect();
        sinking.into_iter().for_each(|index| drop(round.apply(Command::Contact(index))));
        round.apply(Command::Tick).unwrap();
    }
}

fn four() -> Round {
    let customers = vec![
        customer("Dune Café", 10_000, 500, 300),
        customer("Alder", 80_000, 900, 100),
        customer("<b>Birch</b>", 40_000, 500, 150),
        customer("Cedar", 30_000, 100, 200),
    ];
    let unit = Unit { currency: "€".into(), is_monthly: false };
    Round::deal_own(Mode::Advanced, calm(), 5, customers, unit).unwrap()
}

#[test]
fn retention_matches_a_worked_example() {
    let mut round = four();
    round.apply(Command::LetGo(3)).unwrap();
    finish(&mut round);
    // Of 160,000, Cedar's 30,000 churns and Dune's 10,000 is let go: 120,000 is 75%.
    // Alder grows by a quarter twice, in whole points from 140 to 175 to 218, and so to 124,571.
    // With Birch's 40,000 that is 102%. The customers whom Alder refers count in neither.
    assert_eq!((round.retained_percent(), round.net_retained_percent()), (75, 102));
    assert!(round.customers().len() > 4 && round.revenue() > 16_457_100);
    assert_eq!(round.revenue_steps()[..2], [(0, 16_000_000), (0, 15_000_000)]);
}

#[test]
fn retention_counts_real_money_and_not_the_scaled_points() {
    let customers = vec![customer("Whale", 999_000, 100, 100), customer("Minnow", 1000, 500, 200)];
    let mut round = Round::deal_own(Mode::Advanced, calm(), 1, customers, Unit::default()).unwrap();
    assert_eq!([0, 1].map(|index| round.customers()[index].value), [119, 21]);
    round.apply(Command::LetGo(1)).unwrap();
    assert_eq!((round.retained_percent(), round.net_retained_percent()), (99, 99));
}

#[test]
fn any_books_make_a_round_that_is_readable_fair_and_stored_whole() {
    for seed in 0..300 {
        let dice = &mut Dice::new(seed, 0);
        let random = |_| OwnCustomer {
            name: "é".repeat(dice.below(90) as usize),
            revenue: 1 << dice.below(60),
            health: dice.chance(50).then(|| Health::new(dice.below(1001))),
            days_to_renewal: dice
                .chance(70)
                .then(|| [0, 3, 359, 365, 2000][dice.below(5) as usize]),
            days_since_contact: dice.chance(70).then(|| dice.below(900)),
            kind: None,
        };
        let (customers, mode) = (
            (0..=seed % 14).map(random).collect(),
            [Mode::Classic, Mode::Advanced][seed as usize / 14 % 2],
        );
        let mut round =
            Round::deal_own(mode, Settings::default(), seed, customers, Unit::default()).unwrap();
        let all = round.customers();
        assert!(all.is_sorted_by(|one, next| one.value >= next.value));
        assert!(all[0].value <= 180 && all[all.len() - 1].value >= 15, "seed {seed}");
        for (index, one) in all.iter().enumerate() {
            assert!((45..=360).contains(&one.days_to_renewal) && one.days_since_contact <= 20);
            assert!(
                all[..index]
                    .iter()
                    .all(|other| other.days_to_renewal.abs_diff(one.days_to_renewal) >= 12)
            );
        }
        finish(&mut round);
        assert_eq!(Round::from_record(round.to_record()).as_ref(), Ok(&round));
        let challenge = Challenge { round, date: None };
        assert_eq!(Challenge::from_fragment(&challenge.to_fragment()), Ok(challenge));
    }
}

#[test]
fn an_anonymised_round_scores_the_same_with_no_name_or_money() {
    let mut round = four();
    finish(&mut round);
    let plain = round.anonymised().unwrap();
    assert_eq!((plain.score(), plain.labels(), plain.anonymised()), (round.score(), None, None));
    assert!(plain.opening_text().len() < round.opening_text().len());
}

#[test]
fn version_1_of_a_labelled_record_and_link_open_and_damage_is_refused() {
    let json = include_str!("fixtures/labelled-v1.json");
    let read = |json: &str| Round::from_record(serde_json::from_str(json).unwrap());
    let round = read(json).unwrap();
    assert_eq!((round.own_name(3), round.revenue_steps()[0].1), (Some("Dune Café"), 16_000_000));
    let link = include_str!("fixtures/labelled-link-v1.txt").trim();
    assert_eq!(Challenge::<Round>::from_fragment(link).unwrap().round, round);
    for (sound, damaged) in [("8000000]", "0]"), ("[\"Alder\",8000000],", ""), ("€", "euros")] {
        assert_eq!(read(&json.replace(sound, damaged)), Err(Refusal::DamagedRecord), "{sound}");
    }
}

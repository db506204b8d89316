use crate::scene::*;
use arcade_rules::renewals::*;

#[test]
fn yellow_includes_both_its_ends() {
    let bands = [349, 350, 750, 751].map(|health| Health::new(health).band());
    assert_eq!(bands, [Band::Red, Band::Yellow, Band::Yellow, Band::Green]);
}

#[test]
fn classic_lasts_two_minutes_and_advanced_four() {
    let seconds = |mode| GAME_DAYS / Settings::default().ticks_per_second(mode);
    assert_eq!([Mode::Playground, Mode::Classic, Mode::Advanced].map(seconds), [120, 120, 240]);
}

#[test]
fn a_playground_bubble_floats_up_on_day_30() {
    let mut round = scene(Mode::Playground, &[firm(500)]);
    assert_eq!(wait(&mut round, 29), []);
    assert_eq!(first(&round).days_since_contact, 29);
    assert_eq!(wait(&mut round, 1), [Event::Floated { customer: 0 }]);
    assert_eq!(first(&round).days_since_contact, 0);
}

#[test]
fn the_playground_keeps_everybody_and_their_colours() {
    let mut round = Round::deal(Mode::Playground, Settings::default(), 3);
    let healths = |round: &Round| round.active().map(|(_, one)| one.health).collect::<Vec<_>>();
    let before = healths(&round);
    assert!(before.iter().any(|health| health.band() == Band::Red));
    wait(&mut round, 720);
    assert_eq!(healths(&round), before);
}

#[test]
fn the_deal_is_ten_different_firms_well_above_the_bottom() {
    for mode in [Mode::Playground, Mode::Classic, Mode::Advanced] {
        for seed in 0..200 {
            let portfolio = Profile::portfolio(mode, &Settings::default(), seed);
            assert_eq!(portfolio.len(), 10);
            for (index, one) in portfolio.iter().enumerate() {
                assert!(SILENCE_DAYS - one.days_since_contact > 9, "1.5 s is 9 ticks");
                assert!((45..=360).contains(&one.days_to_renewal));
                assert!(one.firm < FIRMS);
                assert!(portfolio[..index].iter().all(|other| other.firm != one.firm));
            }
        }
    }
}

#[test]
fn four_restless_customers_renew_within_15_days() {
    for seed in 0..200 {
        let portfolio = Profile::portfolio(Mode::Classic, &Settings::default(), seed);
        let restless = portfolio.iter().filter(|one| one.kind == Kind::Restless);
        let days: Vec<u32> = restless.map(|one| one.days_to_renewal).collect();
        assert_eq!(days.len(), 4);
        assert!(days.iter().max().unwrap() - days.iter().min().unwrap() < 15);
        for steady in portfolio.iter().filter(|one| one.kind == Kind::Steady) {
            assert!(days.iter().all(|day| day.abs_diff(steady.days_to_renewal) > 40));
        }
    }
}

#[test]
fn advanced_deals_two_loss_makers_and_three_known_needs() {
    for seed in 0..200 {
        let round = Round::deal(Mode::Advanced, Settings::default(), seed);
        let count = |is: fn(&Customer) -> bool| round.active().filter(|(_, one)| is(one)).count();
        assert_eq!(count(|one| one.margin() < 0), 2);
        assert_eq!(count(|one| matches!(one.mind(), Mind::Known(_))), 3);
    }
}

#[test]
fn each_mode_refuses_the_others_commands() {
    let mut classic = scene(Mode::Classic, &[firm(500)]);
    assert_refused(&mut classic, Command::Act(0, Action::Call), Refusal::NotInThisMode);
    assert_refused(&mut classic, Command::LetGo(0), Refusal::NotInThisMode);
    assert_refused(&mut advanced(&[firm(500)]), Command::Boost(0), Refusal::NotInThisMode);
}

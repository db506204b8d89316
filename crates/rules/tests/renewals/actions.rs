use crate::scene::*;
use arcade_rules::renewals::*;

#[test]
fn each_action_has_its_cost_duration_and_gain() {
    for (action, cost, days, gain) in [
        (Action::Email, 1, 6, 20),
        (Action::Call, 2, 3, 100),
        (Action::Meeting, 4, 12, 250),
        (Action::Training, 3, 20, 50),
    ] {
        let mut round = advanced(&[firm(400)]);
        round.apply(Command::Act(0, action)).unwrap();
        assert_eq!(round.stock(Resource::Hours), 8 - cost);
        assert_eq!(wait(&mut round, days - 1), []);
        assert_eq!(first(&round).days_since_contact, 0, "work keeps it afloat");
        assert_refused(&mut round, Command::Act(0, Action::Email), Refusal::UnderWay);
        let served = Event::Served { customer: 0, action, gain, met_need: false };
        assert_eq!(wait(&mut round, 1), [served]);
        assert_eq!(health(&round, 0), 400 + gain);
    }
}

#[test]
fn meeting_a_need_adds_two_and_a_half_even_by_a_guess() {
    for (need, gain) in [(Need::Advice, 350), (Need::Attention, 500), (Need::Skills, 300)] {
        let mut round = advanced(&[hiding(need)]);
        perform(&mut round, need.remedy());
        assert_eq!((health(&round, 0), first(&round).mind()), (400 + gain, Mind::Content));
    }
}

#[test]
fn talk_reveals_a_need_and_training_does_not() {
    let need = Need::FirstFeature;
    for action in [Action::Email, Action::Call, Action::Meeting] {
        let mut round = advanced(&[hiding(need)]);
        assert!(perform(&mut round, action).contains(&Event::Revealed { customer: 0, need }));
        assert_eq!(first(&round).mind(), Mind::Known(need));
    }
    let mut round = advanced(&[hiding(need)]);
    perform(&mut round, Action::Training);
    assert_eq!(first(&round).mind(), Mind::Hidden);
}

#[test]
fn a_forecast_gives_odds_and_keeps_the_secret() {
    let forecasts = |need| {
        let round = advanced(&[hiding(need)]);
        Action::ALL.map(|action| round.forecast(first(&round), action))
    };
    assert!(Need::ALL.iter().all(|&need| forecasts(need) == forecasts(Need::Skills)));
    let training = forecasts(Need::Advice)[Action::Training as usize];
    assert_eq!((training.least_gain, training.most_gain, training.need_percent), (50, 300, 40));
}

#[test]
fn an_unmet_need_drains_a_hundredth_a_day() {
    let mut settings = calm();
    settings.need_drain = Settings::default().need_drain;
    let mut round = Round::open(Mode::Advanced, settings, 1, vec![hiding(Need::Skills), firm(400)]);
    assert_eq!(round.outlook(first(&round)), Health::new(40));
    wait(&mut round, 40);
    assert_eq!((health(&round, 0), health(&round, 1)), (360, 400));
}

#[test]
fn each_repeat_halves_the_effect() {
    let mut round = advanced(&[firm(400)]);
    for expected in [500, 550, 575] {
        let forecast = round.forecast(first(&round), Action::Call);
        assert_eq!(health(&round, 0) + forecast.least_gain, expected);
        perform(&mut round, Action::Call);
        assert_eq!(health(&round, 0), expected);
    }
    assert_eq!(round.forecast(first(&round), Action::Email).freshness_percent, 100);
}

#[test]
fn a_use_is_forgotten_after_90_days() {
    for (days_apart, second_gain) in [(89, 50), (90, 100)] {
        let mut round = advanced(&[firm(400)]);
        perform(&mut round, Action::Call);
        wait(&mut round, days_apart - 3);
        perform(&mut round, Action::Call);
        assert_eq!(health(&round, 0), 500 + second_gain);
    }
}

#[test]
fn only_the_first_training_cuts_the_cost() {
    let mut round = advanced(&[Profile { cost: 120, ..firm(400) }]);
    for _ in 0..2 {
        perform(&mut round, Action::Training);
        assert_eq!(first(&round).cost, 84);
    }
}

#[test]
fn hours_run_out_and_come_back_monthly_up_to_the_cap() {
    let mut round = advanced(&[firm(400); 3]);
    round.apply(Command::Act(0, Action::Meeting)).unwrap();
    round.apply(Command::Act(1, Action::Meeting)).unwrap();
    assert_refused(&mut round, Command::Act(2, Action::Email), Refusal::TooFewHours);
    assert_refused(&mut round, Command::LetGo(2), Refusal::TooFewHours);
    for (days, hours, to_refill) in [(29, 0, 1), (1, 3, 30), (60, 8, 30)] {
        wait(&mut round, days);
        assert_eq!((round.stock(Resource::Hours), round.days_to_refill()), (hours, to_refill));
    }
}

#[test]
fn work_that_ends_on_the_renewal_day_counts() {
    for (days, is_late) in [(3, false), (2, true)] {
        let mut round = advanced(&[renewing(300, days), firm(500)]);
        assert_eq!(round.forecast(first(&round), Action::Call).is_late, is_late);
        perform(&mut round, Action::Call);
        assert_eq!(first(&round).is_active(), !is_late);
    }
}

#[test]
fn what_is_offered_and_announced_is_what_the_customer_gains_at_any_health() {
    for before in (0..=1000).step_by(10) {
        for action in [Action::Email, Action::Call, Action::Meeting, Action::Training] {
            let mut round = advanced(&[firm(before)]);
            let offered = round.forecast(first(&round), action);
            let events = perform(&mut round, action);
            let gain = health(&round, 0) - before;
            assert_eq!(
                (offered.least_gain, offered.most_gain),
                (gain, gain),
                "{action:?} at {before}"
            );
            assert!(events.contains(&Event::Served { customer: 0, action, gain, met_need: false }));
        }
        let mut round = scene(Mode::Classic, &[firm(before)]);
        let events = round.apply(Command::Boost(0)).unwrap();
        assert_eq!(events, [Event::Boosted { customer: 0, gain: health(&round, 0) - before }]);
    }
}

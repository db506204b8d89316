use arcade_bots::renewals::{Bot, Debrief, Decision, Par, Review};
use arcade_rules::Points;
use arcade_rules::renewals::{Command, Mode, OwnCustomer, Reason, Round, Settings, Unit};
use arcade_rules::share::Shared;

const SEEDS: u32 = 200;

fn debrief(round: &Round) -> Debrief {
    let mut review = Review::new(round, Par::of(round));
    std::iter::repeat_with(|| review.step()).flatten().next().unwrap()
}

/// The prioritising bot's round from `opening`, as far as `day`.
fn played_to(opening: Round, day: u32) -> Round {
    let (mut whole, mut round) = (opening.clone(), opening);
    Bot::prioritising(round.mode()).play(&mut whole);
    for command in whole.history().commands {
        if round.day() < day {
            round.apply(command).unwrap();
        }
    }
    round
}

fn most_profitable(round: &Round) -> usize {
    round.active().max_by_key(|(_, customer)| customer.margin()).unwrap().0
}

/// In how many seeds the debrief names the blunder that `plant` makes in a bot's round.
fn times_named(mode: Mode, plant: fn(&mut Round) -> Decision) -> usize {
    let is_named = |&seed: &u32| {
        let mut round = played_to(Round::deal(mode, Settings::default(), seed), 30 * (seed % 12));
        let blunder = plant(&mut round);
        Bot::prioritising(mode).play(&mut round);
        debrief(&round).costly.iter().any(|finding| finding.decision == blunder)
    };
    (0..SEEDS).filter(is_named).count()
}

#[test]
fn letting_the_best_customer_go_is_named_in_nine_seeds_of_ten() {
    let named = times_named(Mode::Advanced, |round| {
        let blunder = Command::LetGo(most_profitable(round));
        round.apply(blunder).unwrap();
        Decision::Did(blunder)
    });
    println!("named in {named} of {SEEDS}");
    assert!(named >= 180, "{named}");
}

#[test]
fn letting_the_best_customer_sink_is_named_in_nine_seeds_of_ten() {
    let named = times_named(Mode::Classic, |round| {
        let has_time = round.active().filter(|(_, customer)| customer.days_to_renewal > 30);
        let victim = has_time.max_by_key(|(_, customer)| customer.value).unwrap().0;
        while round.customers()[victim].is_active() {
            let others: Vec<usize> =
                round.active().map(|(index, _)| index).filter(|&index| index != victim).collect();
            others.into_iter().for_each(|index| drop(round.apply(Command::Contact(index))));
            round.apply(Command::Tick).unwrap();
        }
        Decision::LetSink(victim)
    });
    println!("named in {named} of {SEEDS}");
    assert!(named >= 180, "{named}");
}

#[test]
fn the_bots_own_round_makes_par_and_has_a_best_decision() {
    for (mode, seed) in [(Mode::Classic, 1), (Mode::Advanced, 2), (Mode::Advanced, 7)] {
        let round = played_to(Round::deal(mode, Settings::default(), seed), 720);
        let (par, found) = (Par::of(&round), debrief(&round));
        assert_eq!((par.0, par.stars(round.score())), (round.score(), 3));
        assert!(
            found.costly.iter().all(|cost| !matches!(cost.decision, Decision::Did(_))),
            "{found:?}"
        );
        let best = found.best.unwrap();
        assert_eq!(best.decision, Decision::Did(round.history().commands[best.position]));
    }
}

#[test]
fn stars_go_by_the_share_of_par() {
    let stars =
        [0, 499, 500, 749, 750, 899, 900, 5000].map(|score| Par(Points(1000)).stars(Points(score)));
    assert_eq!(stars, [0, 0, 1, 1, 2, 2, 3, 3]);
}

#[test]
fn a_player_who_only_checks_in_is_told_of_neglect_and_of_loss_makers() {
    let mut named = Vec::new();
    for seed in 0..8 {
        let mut round = Round::deal(Mode::Advanced, Settings::default(), seed);
        Bot::ChecksInOnly.play(&mut round);
        let found = debrief(&round);
        assert_eq!((found.costly.len(), found.best), (3, None));
        assert!(found.costly.is_sorted_by(|one, next| one.points >= next.points));
        for finding in found.costly {
            if let Decision::Neglected(index) = finding.decision {
                assert_eq!(round.customers()[index].departure.unwrap().reason, Reason::Unhappy);
            }
            named.push(finding.decision);
        }
    }
    assert!(named.iter().any(|decision| matches!(decision, Decision::Neglected(_))));
    assert!(named.iter().any(|decision| matches!(decision, Decision::KeptAtALoss(_))));
}

#[test]
fn a_loss_among_own_accounts_is_also_priced_in_their_money() {
    let mut settings = Settings::default();
    (settings.drift_up, settings.drift_down) = (0, 0);
    let only = OwnCustomer {
        name: "Alder".into(),
        revenue: 360_000,
        days_since_contact: Some(0),
        ..OwnCustomer::default()
    };
    let mut round =
        Round::deal_own(Mode::Classic, settings, 1, vec![only], Unit::default()).unwrap();
    while round.apply(Command::Tick).is_ok() {}
    // It would have paid 10.00 a day, which is 60 points, for 690 more days.
    let finding = debrief(&round).costly[0];
    assert_eq!(
        (finding.decision, finding.points, finding.revenue),
        (Decision::LetSink(0), 690 * 60, 690_000)
    );
}

#[test]
fn lopsided_books_make_a_game_that_rewards_priorities() {
    let customer = |rank: u32| OwnCustomer {
        revenue: if rank == 0 { 100_000_000 } else { 100_000 + u64::from(rank) },
        ..OwnCustomer::default()
    };
    for (mode, careless) in
        [(Mode::Classic, Bot::BoostsAtRandom), (Mode::Advanced, Bot::FirstComeFirstServed)]
    {
        let total = |bot: Bot| -> u32 {
            let score = |seed| {
                let mut round = Round::deal_own(
                    mode,
                    Settings::default(),
                    seed,
                    (0..10).map(customer).collect(),
                    Unit::default(),
                )
                .unwrap();
                bot.play(&mut round);
                round.score().0
            };
            (0..20).map(score).sum()
        };
        assert!(total(Bot::prioritising(mode)) > total(careless) / 10 * 11, "{mode:?}");
    }
}

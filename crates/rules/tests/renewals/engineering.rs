use crate::scene::*;
use arcade_rules::renewals::*;

#[test]
fn one_item_helps_everyone_who_needs_it_said_or_not() {
    for (need, other, cost, days, gain) in [
        (Need::FirstBug, Need::SecondBug, 2, 15, 250),
        (Need::SecondFeature, Need::FirstFeature, 4, 40, 450),
    ] {
        let mut round = advanced(&[asking(need), asking(need), hiding(need), asking(other)]);
        let item = need.item().unwrap();
        assert_eq!(round.waiting_for(item).map(|(index, _)| index).collect::<Vec<_>>(), [0, 1]);
        let before = round.backlog()[item];
        round.apply(Command::Act(0, need.remedy())).unwrap();
        assert_eq!(round.stock(Resource::Engineering), 5 - cost);
        assert_refused(&mut round, Command::Act(1, need.remedy()), Refusal::UnderWay);
        wait(&mut round, days - 1);
        assert_eq!(health(&round, 0), 400);
        let afloat = round.customers().iter().map(|one| one.days_since_contact == 0);
        assert_eq!(afloat.collect::<Vec<_>>(), [true, true, false, false]);
        wait(&mut round, 1);
        let gains = [0, 1, 2, 3].map(|customer| health(&round, customer) - 400);
        assert_eq!(gains, [gain, gain, gain, 0]);
        assert_eq!(round.backlog()[item], Item { name: before.name + 2, ..before });
        assert_eq!(round.waiting_for(item).count(), 0);
    }
}

#[test]
fn engineers_build_only_what_was_asked_for() {
    let mut round = advanced(&[hiding(Need::FirstBug), asking(Need::FirstBug)]);
    assert_refused(&mut round, Command::Act(0, Action::FixBug), Refusal::NotAskedFor);
    assert_refused(&mut round, Command::Act(1, Action::BuildFeature), Refusal::NotAskedFor);
}

#[test]
fn engineering_comes_back_one_a_month() {
    let mut round = advanced(&[asking(Need::FirstFeature), asking(Need::FirstBug)]);
    round.apply(Command::Act(0, Action::BuildFeature)).unwrap();
    wait(&mut round, 29);
    assert_refused(&mut round, Command::Act(1, Action::FixBug), Refusal::TooLittleEngineering);
    wait(&mut round, 1);
    round.apply(Command::Act(1, Action::FixBug)).unwrap();
    assert_eq!(round.stock(Resource::Engineering), 0);
}

#[test]
fn a_customer_can_be_called_while_its_bug_is_fixed() {
    let mut round = advanced(&[asking(Need::FirstBug)]);
    round.apply(Command::Act(0, Action::FixBug)).unwrap();
    perform(&mut round, Action::Call);
    assert_eq!(health(&round, 0), 500);
}

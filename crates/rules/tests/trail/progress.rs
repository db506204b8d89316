//! Stars, unlocks, rewards, power-ups and missions.

use crate::scene::{angle_to, level, throw};
use arcade_rules::hex::Angle;
use arcade_rules::trail::{
    Command, Day, Denial, Diamonds, Event, Goal, LEVEL_COUNT, Level, LevelId, MissionId, Outcome,
    PowerUp, Progress, Refusal, Reward, Round, Settlement,
};

/// Its first daily mission is two wins.
const TODAY: Day = Day(20_000);

fn win(id: u32, stars: u32) -> Round {
    let mut round = Round::new(Level { id: LevelId(id), ..level(stars + 1, "R", "R R") });
    throw(&mut round, 1, 0);
    round
}

fn reward(diamonds: u32, power_up: Option<PowerUp>) -> Reward {
    Reward { diamonds: Diamonds(diamonds), power_up }
}

#[test]
fn a_level_pays_once_and_replays_never_lower_its_stars() {
    let mut progress = Progress::default();
    let improved = Settlement { is_best_win: true, ..Settlement::default() };
    let first = Settlement { reward: Some(reward(5, None)), is_first_win: true, ..improved };
    assert_eq!(progress.settle(&win(1, 2), TODAY), Ok(first));
    assert_eq!(progress.settle(&win(1, 1), TODAY), Ok(Settlement::default()));
    assert_eq!(progress.stars(LevelId(1)), 2);
    assert_eq!(progress.settle(&win(1, 3), TODAY), Ok(improved));
    assert_eq!((progress.total_stars(), progress.diamonds()), (3, Diamonds(5)));
    assert_eq!(progress.best_win(LevelId(1)).unwrap().commands, win(1, 3).commands_text());
}

#[test]
fn levels_unlock_in_order_up_to_the_ending() {
    let mut progress = Progress::default();
    for id in [0, 2] {
        assert_eq!(progress.settle(&win(id, 1), TODAY), Err(Denial::LevelLocked));
    }
    let unfinished = Round::new(level(1, "R", "R"));
    assert_eq!(progress.settle(&unfinished, TODAY), Err(Denial::RoundUnfinished));
    for id in 1..=LEVEL_COUNT {
        assert_eq!((progress.current_level(), progress.has_finished_trail()), (LevelId(id), false));
        progress.settle(&win(id, 1), TODAY).unwrap();
    }
    assert!(progress.has_finished_trail());
    assert_eq!(progress.current_level().next(), None);
    assert_eq!(progress.diamonds(), Diamonds(804 * 5 + 196 * 10));
    assert_eq!(PowerUp::ALL.map(|power_up| progress.owned(power_up)), [35, 36, 34]);
}

#[test]
fn only_owned_power_ups_are_used_or_offered_and_a_loss_spends_them() {
    let (mut progress, mut round) = (Progress::default(), Round::new(level(2, "RB", "R B")));
    let bomb = Command::Bomb(Angle::UP);
    progress.play(&mut round, bomb).unwrap();
    assert_eq!(progress.play(&mut round, bomb).unwrap().last(), Some(&Event::ExtraThrowsOffered));
    progress.play(&mut round, Command::ExtraThrows).unwrap();
    assert_eq!(progress.play(&mut round, bomb), Err(Refusal::PowerUpNotOwned));
    let last = (0..5).flat_map(|_| progress.play(&mut round, Command::Throw(Angle::UP)).unwrap());
    let events: Vec<Event> = last.collect();
    assert_eq!(events.last(), Some(&Event::Ended(Outcome::Lost)));
    assert!(!events.contains(&Event::ExtraThrowsOffered));
    assert_eq!(progress.settle(&round, TODAY), Ok(Settlement::default()));
    assert_eq!(PowerUp::ALL.map(|power_up| progress.owned(power_up)), [0, 2, 0]);
    assert_eq!(progress.current_level(), LevelId(1));
}

#[test]
fn a_win_with_a_power_up_that_is_lacking_keeps_its_stars_and_pays_nothing() {
    let (mut progress, mut round) = (Progress::default(), Round::new(level(9, "R", "R R")));
    for column in [10, 10, 2] {
        round.apply(Command::Bomb(angle_to(&round, 0, column))).unwrap();
    }
    assert!(progress.settle(&round, TODAY).unwrap().lacked_power_up);
    assert_eq!((progress.stars(LevelId(1)), progress.diamonds()), (3, Diamonds(0)));
    assert_eq!(progress.settle(&win(1, 1), TODAY).unwrap().reward, Some(reward(5, None)));
}

#[test]
fn buying_takes_the_price_or_changes_nothing() {
    let mut progress = Progress::default();
    progress.grant(reward(45, None));
    assert_eq!(progress.buy(PowerUp::Bomb), Ok(()));
    assert_eq!(progress.buy(PowerUp::Bomb), Err(Denial::TooFewDiamonds));
    assert_eq!((progress.diamonds(), progress.owned(PowerUp::Bomb)), (Diamonds(5), 3));
}

#[test]
fn a_daily_mission_counts_its_own_day_and_pays_once_whatever_the_clock_does() {
    let (mut progress, id) = (Progress::default(), MissionId(0));
    progress.settle(&win(1, 1), TODAY).unwrap();
    progress.settle(&win(1, 1), Day(0)).unwrap();
    let mission = progress.missions(TODAY)[0];
    assert_eq!((mission.goal, mission.done, mission.needed), (Goal::Wins, 1, 2));
    assert_eq!(progress.claim_mission(id, TODAY), Err(Denial::MissionUnfinished));
    progress.settle(&win(1, 1), TODAY).unwrap();
    assert_eq!(progress.claim_mission(id, TODAY), Ok(reward(3, None)));
    progress.claim_daily(Day(u32::MAX)).unwrap();
    progress.claim_daily(TODAY).unwrap();
    assert_eq!(progress.claim_mission(id, TODAY), Err(Denial::AlreadyPaid));
    assert_eq!(progress.claim_mission(MissionId(255), TODAY), Err(Denial::UnknownMission));
}

#[test]
fn each_day_has_three_different_goals() {
    for day in (0..8).chain([u32::MAX]) {
        let goals: Vec<_> = Progress::default().missions(Day(day)).iter().map(|m| m.goal).collect();
        assert!(goals[0] != goals[1] && goals[1] != goals[2] && goals[0] != goals[2], "{day}");
    }
}

#[test]
fn a_long_running_mission_pays_once_and_gives_way_to_the_next() {
    let (mut progress, id) = (Progress::default(), MissionId(3));
    for level in [1, 1, 2] {
        progress.settle(&win(level, 1), TODAY).unwrap();
    }
    assert_eq!(progress.claim_mission(id, TODAY), Err(Denial::MissionUnfinished));
    progress.settle(&win(3, 1), Day(7)).unwrap();
    assert_eq!(progress.claim_mission(id, TODAY), Ok(reward(10, Some(PowerUp::Bomb))));
    assert_eq!(progress.claim_mission(id, Day(9)), Err(Denial::AlreadyPaid));
    let missions = progress.missions(TODAY);
    assert_eq!((missions.len(), missions[3].done, missions[3].needed), (8, 3, 20));
}

//! Whatever happens, each point is in the purse or has been paid, once.

use super::counter::Action::{self, Collect, Rename, Shoot, Wait};
use super::tab::World;
use crate::shell::outbox::Outbox;
use arcade_rules::Dice;

/// Opens what is stored on a good day, and checks the books.
fn audit(world: &World, case: &str) -> u32 {
    world.disk.gate.is_shut.set(false);
    world.server.gate.is_shut.set(false);
    world.server.loses_replies.set(false);
    assert_eq!(world.open().notices.current.get(), None, "{case}");
    let save = world.stored();
    let round = save.round.unwrap();
    assert_eq!(
        (round.purse + world.server.balance(), save.outbox.len()),
        (round.score, 0),
        "{case}"
    );
    world.server.balance()
}

#[test]
fn a_crash_between_any_two_writes_leaves_a_state_that_the_game_was_in() {
    let actions = [Shoot, Shoot, Collect, Shoot, Rename("y".repeat(9000)), Shoot, Collect, Shoot];
    // One write for each action, and one for each collect's settling.
    let writes = actions.len() + 2;
    for (has_long_history, allowed) in
        [false, true].into_iter().flat_map(|long| (0..=writes).map(move |n| (long, n)))
    {
        let world = World::default();
        let tab = world.start(has_long_history);
        world.disk.gate.is_shut.set(true);
        let (mut left, mut last_whole) = (allowed, tab.model().shell.save.clone());
        for action in &actions {
            tab.act(std::slice::from_ref(action));
            while left > 0 && world.disk.gate.let_one_through() {
                (left, last_whole) = (left - 1, tab.model().shell.save.clone());
                tab.run();
            }
        }
        let case = format!("after {allowed} writes");
        assert!(left == 0 && world.stored() == last_whole, "{case}");
        assert_eq!(audit(&world, &case) == 40, allowed > writes - 3, "{case}");
    }
}

#[test]
fn two_tabs_with_slow_storage_and_a_bad_network_pay_each_point_once() {
    let mut paid = 0;
    for seed in 0..300 {
        let (world, mut dice) = (World::default(), Dice::new(seed, 0));
        let mut tabs = [world.start(seed % 2 == 0), world.open()];
        world.disk.gate.is_shut.set(true);
        world.server.gate.is_shut.set(true);
        for _ in 0..120 {
            let tab = &mut tabs[dice.below(2) as usize];
            let actions: [Action; 4] = [Shoot, Shoot, Wait, Collect];
            match dice.below(16) as usize {
                choice @ 0..4 => tab.act(&actions[choice..=choice]),
                4..9 => drop(world.disk.gate.let_one_through()),
                9 | 10 => drop(world.server.gate.let_one_through()),
                11 => world.server.loses_replies.set(dice.below(2) == 0),
                12 | 13 => tab.hear(),
                14 => tab.wait(3000.0),
                _ => *tab = world.open(),
            }
            tabs.iter().for_each(|tab| tab.run());
        }
        paid += audit(&world, &format!("seed {seed}"));
    }
    assert!(paid > 5000, "only {paid} points were collected");
}

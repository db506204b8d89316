use super::counter::Action::{Collect, Shoot};
use super::tab::{KEY, World};
use crate::shell::outbox::Outbox;
use crate::shell::state::{Delay, Message};

#[test]
fn nothing_is_sent_or_done_until_it_is_stored() {
    let world = World::default();
    let tab = world.start(false);
    tab.act(&[Shoot]);
    world.disk.gate.is_shut.set(true);
    tab.act(&[Collect]);
    assert_eq!((tab.effects.get(), world.server.balance()), (0, 0));
    world.disk.gate.let_one_through();
    tab.run();
    assert_eq!((tab.effects.get(), world.server.balance()), (1, 10));
    tab.wait(60_000.0);
    assert_eq!(*world.server.heard.borrow(), ["0"], "not again while its settling is written");
}

#[test]
fn the_oldest_request_is_retried_under_its_key_with_a_growing_wait_that_the_player_can_end() {
    let world = World::default();
    let tab = world.start(false);
    world.server.loses_replies.set(true);
    tab.act(&[Shoot, Collect, Shoot, Collect]);
    let tries = [1999.0, 1.0, 3999.0, 1.0].map(|ms| {
        tab.wait(ms);
        world.server.heard.borrow().len()
    });
    assert_eq!((tries, tab.model().shell.delay), ([1, 2, 2, 3], Some(Delay::Offline)));

    world.server.loses_replies.set(false);
    tab.send(Message::Retry);
    assert_eq!(*world.server.heard.borrow(), ["0", "0", "0", "0", "1"]);
    assert_eq!(
        (world.server.balance(), world.stored().outbox.len(), tab.model().shell.delay),
        (20, 0, None)
    );
}

#[test]
fn a_receipt_stays_when_another_tab_settles_its_collect_first() {
    let world = World::default();
    let collector = world.start(false);
    collector.act(&[Shoot]);
    let other = world.open();
    world.server.gate.is_shut.set(true);
    collector.act(&[Collect]);
    world.server.gate.is_shut.set(false);
    other.hear();
    assert_eq!(world.stored().outbox.len(), 0);

    world.server.gate.let_one_through();
    collector.run();
    let model = collector.model();
    assert!(model.shows_receipt && model.shell.save == world.stored());
    assert_eq!(world.server.balance(), 10);
}

#[test]
fn a_long_outbox_is_written_whole_only_at_its_end_and_a_reload_goes_on_where_it_was() {
    let world = World::default();
    let tab = world.start(true);
    world.server.gate.is_shut.set(true);
    (0..200).for_each(|_| tab.act(&[Shoot, Collect]));
    world.disk.bytes_written.set(0);
    for _ in 0..3 {
        world.server.gate.let_one_through();
        tab.run();
    }
    assert_eq!(
        (world.stored().outbox.len(), world.disk.json(KEY)["outbox"][0][0].as_str()),
        (197, Some("0"))
    );
    assert!(world.disk.bytes_written.get() < 20_000);

    drop(tab);
    world.server.heard.take();
    world.server.gate.is_shut.set(false);
    world.open();
    assert_eq!((world.server.heard.borrow()[0].as_str(), world.server.balance()), ("3", 2000));
    assert_eq!(world.disk.json(KEY)["outbox"], serde_json::json!([]));
}

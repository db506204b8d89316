use super::counter::Action::{Collect, Rename, Shoot, Wait};
use super::tab::{KEY, World};
use crate::platform::storage::Storage;
use crate::shell::pause::PauseChange;
use crate::shell::state::Message;

const SAVE: &str = r#"{"version":2,"name":"n","round":[2,["Shoot"]],"outbox":[["k",7]]}"#;

fn world_with(json: &str) -> World {
    let world = World::default();
    world.disk.put(KEY, json);
    world
}

#[test]
fn a_damaged_part_costs_only_itself_and_is_set_aside_and_told_of_once() {
    for (sound, damaged, name, has_round, paid, notice) in [
        ("\"n\"", "5", "", true, 7, "notice.damaged_save"),
        ("\"Shoot\"", "\"Sing\"", "n", false, 7, "notice.damaged_round"),
        ("\"Shoot\"", "\"Collect\"", "n", false, 7, "notice.damaged_round"),
        ("[2,[", "[3,[", "n", false, 7, "notice.damaged_round"),
        (",7]", "]", "n", true, 0, "notice.damaged_outbox"),
        ("]]}", "", "", false, 0, "notice.damaged_save"),
        ("\"version\":2", "\"version\":0", "", false, 0, "notice.damaged_save"),
    ] {
        let text = SAVE.replace(sound, damaged);
        let world = world_with(&text);
        assert_eq!(world.open().notices.current.get(), Some(notice), "{text}");
        let save = world.stored();
        assert_eq!(
            (&*save.profile.name, save.round.is_some(), world.server.balance()),
            (name, has_round, paid),
            "{text}"
        );
        let values = world.disk.values.borrow().clone();
        assert!(values.iter().any(|(key, kept)| key.contains(":damaged:") && *kept == text));
        assert_eq!(world.open().notices.current.get(), None, "{text}");
    }
}

#[test]
fn damage_that_cannot_be_set_aside_is_not_written_over() {
    let text = format!("{SAVE}{}", "!".repeat(500));
    let world = world_with(&text);
    world.disk.is_full.set(true);
    let tab = world.start(false);
    assert!(tab.model().shell.is_unsaved);
    assert_eq!(world.disk.read(KEY), Some(text));
}

#[test]
fn a_save_from_a_newer_release_is_left_alone() {
    let text = SAVE.replace("\"version\":2", "\"version\":3");
    let world = world_with(&text);
    let tab = world.start(false);
    tab.act(&[Shoot]);
    assert_eq!((tab.score(), tab.notices.current.get()), (10, Some("notice.newer_save")));
    assert_eq!(world.disk.values.take(), [(KEY.into(), text)].into());
}

#[test]
fn an_earlier_save_is_migrated_and_its_round_keeps_the_rules_that_it_began_with() {
    let world = world_with(r#"{"version":1,"nickname":"n","round":[1,["Shoot"]],"outbox":[]}"#);
    world.open().act(&[Shoot]);
    let tab = world.open();
    assert_eq!((&*tab.model().shell.save.profile.name, tab.score()), ("n", 2));
    assert_eq!((tab.notices.current.get(), &world.disk.json(KEY)["version"]), (None, &2.into()));
}

#[test]
fn a_quiet_change_waits_for_a_second_a_pause_or_the_players_leaving() {
    let world = World::default();
    let tab = world.start(false);
    let is_stored = || world.stored() == tab.model().shell.save;
    let reasons: [&dyn Fn(); 3] = [&|| tab.wait(1000.0), &|| tab.autosave.flush(), &|| {
        tab.send(Message::Pause(PauseChange::Choose));
    }];
    for reason in reasons {
        tab.act(&[Wait]);
        assert!(!is_stored());
        reason();
        tab.clock.run_tasks();
        assert!(is_stored());
    }
}

#[test]
fn a_shot_costs_a_long_history_no_more_than_a_short_one() {
    let [short, long] = [false, true].map(|has_long_history| {
        let world = World::default();
        drop(world.start(has_long_history));
        world.disk.bytes_written.set(0);
        world.open().act(&[Shoot, Shoot, Shoot]);
        assert_eq!(world.open().score(), 30);
        world.disk.bytes_written.get()
    });
    assert!(0 < long && long <= short, "{long} bytes against {short}");
}

#[test]
fn a_round_stored_alone_is_outdated_by_a_release_that_knows_nothing_of_it() {
    let world = World::default();
    world.start(true).act(&[Shoot, Shoot]);
    world.disk.put(KEY, &SAVE.replace("\"n\"", &format!("\"{}\"", "x".repeat(20_000))));
    for name in ["a", "b", "c"] {
        let tab = world.open();
        assert_eq!(tab.score(), 10);
        tab.act(&[Rename(name.into())]);
    }
}

#[test]
fn with_storage_full_a_collect_is_stored_without_its_round() {
    let world = World::default();
    let tab = world.start(false);
    tab.act(&[Shoot, Shoot]);
    world.disk.is_full.set(true);
    world.server.loses_replies.set(true);
    tab.act(&[Collect]);
    assert_eq!((tab.score(), tab.notices.current.get()), (20, Some("notice.not_saved")));
    let stored = world.stored();
    assert_eq!((stored.round, &stored.outbox.outbox[..]), (None, &[("0".into(), 20)][..]));
}

#[test]
fn a_tab_that_has_missed_anothers_shot_takes_that_round_and_undoes_its_own_collect() {
    for has_long_history in [false, true] {
        let world = World::default();
        let first = world.start(has_long_history);
        first.act(&[Shoot]);
        let second = world.open();
        first.act(&[Shoot]);
        second.act(&[Collect]);
        assert_eq!((second.score(), second.model().shows_receipt), (20, false));
        assert_eq!((second.effects.get(), world.server.balance()), (0, 0));
    }
}

#[test]
fn a_tap_is_not_lost_to_another_tabs_write_that_leaves_the_round_alone() {
    let world = World::default();
    let first = world.start(false);
    first.act(&[Shoot]);
    let second = world.open();
    first.act(&[Rename("other".into())]);
    second.act(&[Collect]);
    assert!(second.model().shows_receipt);
    assert_eq!(
        (&*world.stored().profile.name, second.effects.get(), world.server.balance()),
        ("other", 1, 10)
    );
}

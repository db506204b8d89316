mod rewards;
mod take_over;

use super::*;
use crate::shell::tests::load;
use arcade_rules::hex::Angle;
use arcade_rules::trail::{Diamonds, Event};
use std::cell::Cell;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/trail-v1.json");
const WIN: Action = Action::Play(Command::Throw(Angle::UP));

thread_local!(static MINUTE: Cell<u32> = const { Cell::new(20_001 * MINUTES_A_DAY) });

pub fn set_day(day: u32) {
    MINUTE.set(day * MINUTES_A_DAY);
}

pub fn open(json: &str, player: Option<&str>) -> Model {
    let account = player.map(|player| Account { player: player.into(), page_id: "page".into() });
    let setup = Setup {
        notes_deeds: account.is_none(),
        has_offers: false,
        account,
        asked_level: None,
        clock: |_| MINUTE.get(),
    };
    Model::new(Shell::new(player, load(json).0), setup)
}

fn newcomer() -> Model {
    open("", None)
}

fn after(mut model: Model, actions: &[Action]) -> Model {
    actions.iter().for_each(|action| model.update(action.clone()));
    model
}

fn claim_gift() -> Action {
    Action::transact(Transaction::ClaimDaily)
}

fn first_pack() -> Action {
    let level = "level 1 revision 1\nthrows 3\nstars 100 200\nrun R\nlesson match\n. . . . R R R";
    Action::Pack(0, Some([level.parse().unwrap()].into()))
}

fn started(model: Model) -> Model {
    after(model, &[Action::Start(LevelId(1)), first_pack()])
}

#[test]
fn a_version_1_save_opens_in_its_round() {
    let model = open(VERSION_1, None);
    assert_eq!((model.progress().diamonds(), model.progress().total_stars()), (Diamonds(7), 3));
    assert_eq!(model.progress().streak(model.today()), 2);
    let round = model.open_round().unwrap();
    assert_eq!((round.level().id, round.throws_left()), (LevelId(2), 2));
}

#[test]
fn a_damaged_round_costs_nothing_else() {
    let faults = [
        ("1:gd", "1:!"),
        ("1:gd", "1:Q"),
        ("1:gd", "2:gd"),
        ("level 2", "level 9"),
        ("run RB", ""),
    ];
    for (good, bad) in faults {
        let model = open(&VERSION_1.replace(good, bad), None);
        assert!(model.round().is_none(), "{bad}");
        assert_eq!(
            (model.progress().diamonds(), model.account().pending().len()),
            (Diamonds(7), 2)
        );
    }
}

#[test]
fn a_round_is_settled_once_whatever_follows_it() {
    let won = after(started(newcomer()), &[WIN]);
    assert_eq!((won.progress().diamonds(), &won.shell.save.round), (Diamonds(5), &None));
    let later = after(won.clone(), &[WIN, Action::Play(Command::GiveUp), Action::Quit]);
    assert!(later.shell.save == won.shell.save);
}

#[test]
fn leaving_takes_the_power_ups_that_were_used_and_tells_the_host() {
    let model = after(started(newcomer()), &[Action::Play(Command::ExtraThrows), Action::Quit]);
    assert_eq!((model.progress().owned(PowerUp::ExtraThrows), model.round()), (0, None));
    let quit = ("outcome", crate::platform::host::Field::Text(Some("quit".into())));
    assert!(
        matches!(model.shell.effects.last(), Some(Effect::Tell(event)) if event.detail.contains(&quit))
    );
}

#[test]
fn a_lesson_is_given_until_its_level_is_won() {
    let first = started(newcomer());
    assert_eq!(first.dialog, Some(Dialog::Lesson(Lesson::Match)));
    assert_eq!(started(after(first, &[WIN, Action::ToMap])).dialog, None);
}

#[test]
fn a_pack_that_comes_after_the_player_has_moved_on_starts_nothing() {
    let actions = [Action::Start(LevelId(1)), Action::Open(Dialog::Missions), first_pack()];
    assert!(after(newcomer(), &actions).round().is_none());
}

#[test]
fn the_game_is_playable_once_the_first_pack_has_come_or_failed_or_is_not_needed() {
    for answer in [first_pack(), Action::Pack(0, None)] {
        let mut model = newcomer();
        model.on_open();
        assert!(model.awaits_first_pack);
        assert!(!after(model, &[answer]).awaits_first_pack);
    }
    assert!(!open(VERSION_1, None).awaits_first_pack);
}

#[test]
fn locked_levels_and_unaffordable_purchases_change_nothing() {
    let actions =
        [Action::Start(LevelId(2)), Action::buy(Transaction::Buy(PowerUp::Bomb), Diamonds(0))];
    let model = after(newcomer(), &actions);
    assert!(model.wanted.is_none() && model.shell.save == Save::default());
}

#[test]
fn a_version_1_save_keeps_its_outbox_and_wallet() {
    let model = open(VERSION_1, None);
    let account = model.account();
    let [round, order] = account.pending() else { panic!("two deeds are pending") };
    assert!(round.body.contains("1:ffeaShm") && !round.is_order() && order.is_order());
    assert_eq!((account.wallet[0].code.as_str(), account.today(1020)), ("007", Some(Day(1))));
}

#[test]
fn only_an_account_can_order_and_a_double_press_orders_once() {
    let offer = Rc::new(Offer { price: Diamonds(2), ..Offer::default() });
    let confirm = Action::buy(Transaction::Redeem(offer.clone()), Diamonds(5));
    let actions =
        [WIN, Action::ToMap, Action::Open(Dialog::Order(offer)), confirm.clone(), confirm];
    let outcome = |player| {
        let model = after(started(open("", player)), &actions);
        (model.progress().diamonds().0, model.unsent())
    };
    assert_eq!([None, Some("p")].map(outcome), [(5, 0), (3, 2)]);
}

#[test]
fn commands_that_come_together_are_all_kept_for_the_scene() {
    let model = after(started(newcomer()), &[Action::Play(Command::Swap), WIN]);
    let commands = model.shell.log.commands.since(0);
    assert!(matches!(**commands[0], [Event::Swapped(_)]));
    assert!(matches!(**commands[1], [Event::Thrown { .. }, ..]));
}

#[test]
fn a_round_that_is_left_for_the_map_waits_until_its_level_is_started_again() {
    let left = after(started(newcomer()), &[Action::Play(Command::ExtraThrows), Action::ToMap]);
    assert_eq!((left.round(), left.stock(PowerUp::ExtraThrows)), (None, 0));
    assert_eq!(after(left, &[Action::Start(LevelId(1))]).open_round().unwrap().throws_left(), 8);
}

#[test]
fn a_version_1_save_keeps_its_limits_its_refusals_and_what_it_has_taken_over() {
    let model = open(include_str!("../../../../tests/fixtures/trail-v1-limits.json"), Some("p"));
    let Save { outbox, taken, .. } = &model.shell.save;
    assert_eq!(
        (outbox.account.diamonds_left(Day(20_001)), *taken),
        (Some(Diamonds(480)), Some(123_456_789))
    );
    assert_eq!(outbox.refused_orders, [("10% off".into(), "sold_out".into())]);
}

#[test]
fn a_version_1_save_keeps_what_a_restored_server_has_lost() {
    let model = open(include_str!("../../../../tests/fixtures/trail-v1-restored.json"), Some("p"));
    assert_eq!((model.place(), model.progress().current_level()), (LevelId(1), LevelId(2)));
    assert_eq!(model.account().wallet[0].status, arcade_protocol::shop::UNCONFIRMED);
}

#[test]
fn a_year_of_gifts_keeps_its_streak_and_only_the_days_that_are_still_open() {
    let mut model = newcomer();
    for day in 20_001..=20_365 {
        set_day(day);
        model = after(model, &[Action::Tick, claim_gift()]);
    }
    assert_eq!(model.progress().streak(model.today()), 365);
    assert_eq!(
        serde_json::to_value(model.progress()).unwrap()["days"].as_array().unwrap().len(),
        91
    );
}

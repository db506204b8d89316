use super::ledger::Deed;
use super::model::{Action, Dialog, Model};
use super::save::Save;
use super::shop::ShopAction;
use crate::platform::slot::Slot;
use arcade_protocol::json;
use arcade_protocol::shop::{Account, Offer};
use arcade_rules::hex::Angle;
use arcade_rules::trail::{Command, Day, Diamonds, Event, Lesson, Level, LevelId, PowerUp};
use std::rc::Rc;
use yew::Reducible;

const VERSION_1: &str = include_str!("../../../tests/fixtures/trail-v1.json");
const WIN: Action = Action::Play(Command::Throw(Angle::UP));

fn open(save: Save) -> Rc<Model> {
    Rc::new(Model::new(Slot::new("trail"), save, None, |_| Day(20_001)))
}

fn after(model: Rc<Model>, actions: &[Action]) -> Rc<Model> {
    actions.iter().cloned().fold(model, Model::reduce)
}

fn level() -> Level {
    "level 1 revision 1\nthrows 3\nstars 100 200\nrun R\nlesson match\n. . . . R R R"
        .parse()
        .unwrap()
}

fn started(model: Rc<Model>) -> Rc<Model> {
    after(model, &[Action::Start(LevelId(1)), Action::Fetched(LevelId(1), Some(level()))])
}

#[test]
fn a_version_1_save_opens_in_its_round() {
    let model = open(json::parse(VERSION_1).unwrap());
    assert_eq!((model.progress().diamonds(), model.progress().total_stars()), (Diamonds(7), 3));
    assert_eq!(model.progress().streak(model.today), 2);
    let round = model.open_round().unwrap();
    assert_eq!((round.level().id, round.throws_left()), (LevelId(2), 2));
}

#[test]
fn a_damaged_round_costs_nothing_else() {
    for (good, bad) in [("1:gd", "1:!"), ("1:gd", "1:Q"), ("level 2", "level 9"), ("run RB", "")] {
        let model = open(json::parse(&VERSION_1.replace(good, bad)).unwrap());
        assert!(model.round.is_none(), "{bad}");
        assert_eq!(model.progress().diamonds(), Diamonds(7));
    }
}

#[test]
fn a_round_is_settled_once_whatever_follows_it() {
    let won = after(started(open(Save::default())), &[WIN]);
    assert_eq!((won.progress().diamonds(), &won.save.round), (Diamonds(5), &None));
    let later = after(won.clone(), &[WIN, Action::Play(Command::GiveUp), Action::Quit]);
    assert_eq!(later.save, won.save);
}

#[test]
fn leaving_takes_the_power_ups_that_were_used() {
    let actions = [Action::Play(Command::ExtraThrows), Action::Quit];
    let model = after(started(open(Save::default())), &actions);
    assert_eq!(model.progress().owned(PowerUp::ExtraThrows), 0);
    assert!(model.round.is_none() && model.finish.as_ref().unwrap().has_quit);
}

#[test]
fn a_lesson_is_given_until_its_level_is_won() {
    let first = started(open(Save::default()));
    assert_eq!(first.dialog, Some(Dialog::Lesson(Lesson::Match)));
    assert_eq!(started(after(first, &[WIN, Action::ToMap])).dialog, None);
}

#[test]
fn a_pack_that_comes_after_the_player_has_moved_on_starts_nothing() {
    let actions = [
        Action::Start(LevelId(1)),
        Action::Open(Dialog::Missions),
        Action::Fetched(LevelId(1), Some(level())),
    ];
    assert!(after(open(Save::default()), &actions).round.is_none());
}

#[test]
fn locked_levels_and_unaffordable_purchases_change_nothing() {
    let actions = [Action::Start(LevelId(2)), Action::Book(Deed::Buy(PowerUp::Bomb))];
    let model = after(open(Save::default()), &actions);
    assert_eq!((model.wanted, &*model.save), (None, &Save::default()));
}

#[test]
fn a_version_1_save_keeps_its_outbox_and_wallet() {
    let purse = json::parse::<Save>(VERSION_1).unwrap().purse;
    let [round, order] = purse.pending() else { panic!("two deeds are pending") };
    assert!(round.body.contains("1:ffeaShm") && !round.is_order() && order.is_order());
    assert_eq!((purse.wallet[0].code.as_str(), purse.today(1020)), ("007", Some(Day(1))));
}

#[test]
fn only_an_account_can_order_and_a_double_press_orders_once() {
    let offer = Rc::new(Offer { price: Diamonds(2), ..Offer::default() });
    let confirm = Action::Book(Deed::Redeem(offer.clone()));
    let actions =
        [WIN, Action::ToMap, Action::Shop(ShopAction::Pick(offer)), confirm.clone(), confirm];
    let outcome = |model| {
        let model = after(started(model), &actions);
        (model.progress().diamonds().0, model.save.purse.pending().len())
    };
    let mut signed_in = Model::clone(&open(Save::default()));
    signed_in.sign_in(Account { player: "p".into(), page_id: "page".into() }, Default::default());
    assert_eq!(outcome(open(Save::default())), (5, 0));
    assert_eq!(outcome(Rc::new(signed_in)), (3, 2));
}

#[test]
fn commands_that_come_together_are_all_kept_for_the_scene() {
    let model = after(started(open(Save::default())), &[Action::Play(Command::Swap), WIN]);
    assert!(matches!(*model.scripts[0], [Event::Swapped(_)]));
    assert!(matches!(*model.scripts[1], [Event::Thrown { .. }, ..]));
}

use super::*;
use arcade_protocol::json;
use arcade_rules::renewals::Action as Service;

const SAVE_V1: &str = include_str!("../../../tests/fixtures/renewals-v1.json");

fn open(save: Save, fixed_seed: Option<u32>) -> Model {
    let slot = Slot::new("test");
    Model::new(Setup { settings: Settings::default(), slot, fixed_seed, luck: 1 }, save)
}

fn counted_in(mode: Mode, slow_clock: bool) -> Model {
    let mut model = open(Save { slow_clock, ..Save::default() }, Some(7));
    model.apply(Action::Start(mode, None));
    model.apply(Action::CloseDialog);
    (0..COACHING_BEATS + COUNT_IN).for_each(|_| model.apply(Action::Beat));
    model
}

fn pass(model: &mut Model, days: u32) -> u32 {
    (0..days).for_each(|_| model.apply(Action::Play(Command::Tick)));
    model.round().unwrap().day()
}

#[test]
fn a_version_1_save_opens_paused_where_it_was() {
    let model = open(json::parse(SAVE_V1).unwrap(), None);
    let round = model.round().unwrap();
    assert_eq!((round.day(), round.score().0, model.pause), (200, 86_246, Pause::Chosen));
    assert_eq!((model.save.best_of(Mode::Advanced), model.days_per_second()), (412_000, 1.5));
}

#[test]
fn a_round_that_does_not_replay_is_a_damaged_save() {
    for (sound, damaged) in [
        ("[203,", "[299,"),
        ("\"day\":200", "\"day\":4000000000"),
        ("\"advanced\"", "\"playground\""),
        ("\"repeat_days\":90", "\"repeat_days\":0"),
        (",412000]", "]"),
    ] {
        assert!(json::parse::<Save>(&SAVE_V1.replace(sound, damaged)).is_err(), "{damaged}");
    }
}

#[test]
fn a_link_to_another_portfolio_keeps_the_saved_round_and_deals_the_next() {
    let mut model = open(json::parse(SAVE_V1).unwrap(), Some(8));
    assert_eq!((model.round().map(Round::seed), model.pause), (Some(7), Pause::Chosen));
    model.apply(Action::Exit);
    model.apply(Action::Start(Mode::Classic, None));
    assert_eq!(model.round().map(Round::seed), Some(8));
}

#[test]
fn no_day_passes_until_a_returning_player_is_counted_in() {
    let mut model = counted_in(Mode::Classic, false);
    model.apply(Action::Pause(PauseChange::Leave));
    assert_eq!(pass(&mut model, 1), 0);
    model.apply(Action::Pause(PauseChange::Return));
    for _ in 0..COUNT_IN {
        assert_eq!(pass(&mut model, 1), 0);
        model.apply(Action::Beat);
    }
    assert_eq!(pass(&mut model, 1), 1);
}

#[test]
fn the_clock_stops_while_the_player_chooses() {
    let mut model = counted_in(Mode::Advanced, false);
    model.apply(Action::Tap(1));
    assert_eq!((model.dialog, pass(&mut model, 3)), (Some(Dialog::Actions(1)), 0));
    model.apply(Action::Play(Command::Act(1, Service::Call)));
    assert_eq!((model.dialog, pass(&mut model, 3)), (None, 3));
}

#[test]
fn a_tap_on_a_sinking_red_customer_only_checks_in() {
    let mut model = open(json::parse(SAVE_V1).unwrap(), None);
    model.apply(Action::Pause(PauseChange::Resume));
    let (red, _) = deepest(model.round().unwrap()).unwrap();
    model.apply(Action::Tap(red));
    assert_eq!((model.dialog, &model.remark), (None, &Some(Remark::CheckedIn(red))));
    model.apply(Action::Tap(red));
    assert_eq!(model.dialog, Some(Dialog::Actions(red)));
}

#[test]
fn each_clock_has_its_own_best_and_quitting_sets_none() {
    let mut model = counted_in(Mode::Classic, true);
    pass(&mut model, 30);
    assert_eq!(model.save.best, [0, 0, model.round().unwrap().score().0, 0]);

    let mut model = counted_in(Mode::Classic, false);
    pass(&mut model, 5);
    model.apply(Action::Exit);
    assert_eq!((model.save.best, model.ending.map(|end| end.outcome)), ([0; 4], Some(None)));
}

#[test]
fn a_change_of_clock_waits_for_the_next_round() {
    let mut model = counted_in(Mode::Classic, false);
    model.apply(Action::ChooseClock(true));
    assert_eq!(model.days_per_second(), 6.0);
    pass(&mut model, 30);
    let score = model.round().unwrap().score().0;
    assert_eq!(model.save.best, [score, 0, 0, 0]);

    model.apply(Action::Start(Mode::Classic, None));
    assert_eq!((model.days_per_second(), model.save.best_of(Mode::Classic)), (3.0, 0));
    model.apply(Action::ChooseClock(false));
    model.apply(Action::Exit);
    assert_eq!((model.ending.map(|end| end.is_slow), model.save.slow_clock), (Some(true), false));
}

#[test]
fn only_a_first_round_waits_for_its_first_tap() {
    let mut model = open(Save::default(), Some(7));
    model.apply(Action::Start(Mode::Classic, None));
    model.apply(Action::CloseDialog);
    (0..COUNT_IN).for_each(|_| model.apply(Action::Beat));
    assert_eq!(pass(&mut model, 1), 0);
    model.apply(Action::Tap(0));
    model.apply(Action::Open(Dialog::Tutorial(Mode::Classic)));
    model.apply(Action::CloseDialog);
    (0..COUNT_IN).for_each(|_| model.apply(Action::Beat));
    assert_eq!(pass(&mut model, 1), 1);
}

#[test]
fn another_tabs_round_is_taken_up_paused_and_not_written_back() {
    let mut model = counted_in(Mode::Classic, false);
    let revision = model.revision;
    model.apply(Action::Adopt(Rc::new(json::parse(SAVE_V1).unwrap())));
    model.apply(Action::Pause(PauseChange::Leave));
    assert_eq!((model.mode(), model.is_running()), (Mode::Advanced, false));
    assert_eq!(model.revision, revision);
}

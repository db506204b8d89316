use super::*;
use crate::shell::state::{Change, Message, State};
use crate::shell::tests::load;
use arcade_rules::renewals::Action as Service;
use yew::Reducible;

const SAVE_V1: &str = include_str!("../../../../tests/fixtures/renewals-v1.json");

fn open(json: &str, fixed_seed: Option<u32>) -> Model {
    let setup = Setup { settings: Settings::default(), fixed_seed, base_seed: 1 };
    Model::new(Shell::new(None, load(json).0), setup)
}

fn start(is_slow: bool) -> Action {
    Action::Start { mode: Mode::Classic, seed: None, is_slow }
}

fn pause(model: &mut Model, change: PauseChange) {
    let state = Rc::new(State::new(model.clone())).reduce(Change::Message(Message::Pause(change)));
    *model = Model::clone(&state.model);
}

fn counted_in(mode: Mode, is_slow: bool) -> Model {
    let mut model = open("", Some(7));
    model.update(Action::Start { mode, seed: None, is_slow });
    model.update(Action::CloseDialog);
    (0..COACHING_BEATS + COUNT_IN).for_each(|_| model.update(Action::Beat));
    model
}

fn pass(model: &mut Model, days: u32) -> u32 {
    (0..days).for_each(|_| model.update(Action::Play(Command::Tick)));
    model.round().unwrap().day()
}

#[test]
fn a_version_1_save_opens_paused_where_it_was() {
    let model = open(SAVE_V1, None);
    let round = model.round().unwrap();
    assert_eq!(
        (round.day(), round.score().0, model.shell.pause),
        (200, 86_246, PauseState::Chosen)
    );
    assert_eq!(
        (model.profile().best_of(Mode::Advanced, true), model.days_per_second()),
        (412_000, 1.5)
    );
}

#[test]
fn a_round_that_does_not_replay_costs_only_itself() {
    for (sound, damaged) in [
        ("[203,", "[299,"),
        ("\"day\":200", "\"day\":4000000000"),
        ("\"advanced\"", "\"playground\""),
        ("\"repeat_days\":90", "\"repeat_days\":0"),
        ("\"rules\":1", "\"rules\":2"),
    ] {
        let model = open(&SAVE_V1.replace(sound, damaged), None);
        assert_eq!((model.round(), model.profile().best[3]), (None, 412_000), "{damaged}");
    }
}

#[test]
fn a_link_to_another_portfolio_keeps_the_saved_round_and_deals_the_next() {
    let mut model = open(SAVE_V1, Some(8));
    assert_eq!(
        (model.round().map(|round| round.seed()), model.shell.pause),
        (Some(7), PauseState::Chosen)
    );
    model.update(Action::Exit);
    model.update(start(false));
    assert_eq!(model.round().map(|round| round.seed()), Some(8));
}

#[test]
fn no_day_passes_until_a_returning_player_is_counted_in() {
    let mut model = counted_in(Mode::Classic, false);
    pause(&mut model, PauseChange::Leave);
    assert_eq!(pass(&mut model, 1), 0);
    pause(&mut model, PauseChange::Return);
    for _ in 0..COUNT_IN {
        assert_eq!(pass(&mut model, 1), 0);
        model.update(Action::Beat);
    }
    assert_eq!(pass(&mut model, 1), 1);
}

#[test]
fn the_clock_stops_while_the_player_chooses() {
    let mut model = counted_in(Mode::Advanced, false);
    model.update(Action::Tap(1));
    assert_eq!((model.dialog, pass(&mut model, 3)), (Some(Dialog::Actions(1)), 0));
    model.update(Action::Play(Command::Act(1, Service::Call)));
    assert_eq!((model.dialog, pass(&mut model, 3)), (None, 3));
}

#[test]
fn a_tap_on_a_sinking_red_customer_only_checks_in() {
    let mut model = open(SAVE_V1, None);
    pause(&mut model, PauseChange::Resume);
    let (red, _) = deepest(model.round().unwrap()).unwrap();
    model.update(Action::Tap(red));
    assert_eq!((model.dialog, &model.remark), (None, &Some(Remark::CheckedIn(red))));
    model.update(Action::Tap(red));
    assert_eq!(model.dialog, Some(Dialog::Actions(red)));
}

#[test]
fn each_clock_has_its_own_best_and_quitting_sets_none() {
    let mut model = counted_in(Mode::Classic, true);
    pass(&mut model, 30);
    assert_eq!(model.profile().best, [0, 0, model.round().unwrap().score().0, 0]);

    let mut model = counted_in(Mode::Classic, false);
    pass(&mut model, 5);
    model.update(Action::Exit);
    assert_eq!((model.profile().best, model.round()), ([0; 4], None));
}

#[test]
fn only_a_first_round_waits_for_its_first_tap() {
    let mut model = open("", Some(7));
    model.update(start(false));
    model.update(Action::CloseDialog);
    (0..COUNT_IN).for_each(|_| model.update(Action::Beat));
    assert_eq!(pass(&mut model, 1), 0);
    model.update(Action::Tap(0));
    model.update(Action::Open(Dialog::Tutorial(Mode::Classic)));
    model.update(Action::CloseDialog);
    (0..COUNT_IN).for_each(|_| model.update(Action::Beat));
    assert_eq!(pass(&mut model, 1), 1);
}

#[test]
fn a_round_keeps_the_clock_that_it_began_on() {
    let mut model = counted_in(Mode::Classic, false);
    assert_eq!(model.days_per_second(), 6.0);
    pass(&mut model, 30);
    let score = model.round().unwrap().score().0;
    assert_eq!(model.profile().best, [score, 0, 0, 0]);

    model.update(start(true));
    assert_eq!((model.days_per_second(), model.profile().best_of(Mode::Classic, true)), (3.0, 0));
    model.update(Action::Exit);
    let is_slow = ("slowClock", crate::platform::host::Field::Flag(true));
    assert!(
        matches!(model.shell.effects.last(), Some(Effect::Tell(event)) if event.detail.contains(&is_slow))
    );
}

#[test]
fn another_tabs_round_is_taken_up_paused() {
    let state = State::new(counted_in(Mode::Classic, false)).with_save(load(SAVE_V1).0);
    assert_eq!(
        (state.model.round().unwrap().mode(), state.model.is_running()),
        (Mode::Advanced, false)
    );
}

#[test]
fn the_practice_teaches_cannot_be_lost_and_leads_to_the_round_that_waited() {
    let mut model = open("", Some(7));
    model.update(start(false));
    model.update(Action::Practise { is_slow: false });
    (0..COACHING_BEATS + COUNT_IN).for_each(|_| model.update(Action::Beat));
    assert_eq!((model.days_per_second(), pass(&mut model, 19), pass(&mut model, 1)), (2.0, 19, 0));
    assert!(model.is_practising() && model.headline.shown.is_some());

    let lessons =
        [Action::Tap(0), Action::Tap(1), Action::Tap(2), Action::AlternateTap(1)].map(|action| {
            model.update(action);
            model.lesson().unwrap()
        });
    assert_eq!(lessons[..3], [(Lesson::CheckIn, 1), (Lesson::CheckIn, 2), (Lesson::Boost, 1)]);
    assert_eq!(lessons[3].0, Lesson::Ready);
    model.update(Action::SkipLessons);
    assert_eq!(**model.round().unwrap(), Round::deal(Mode::Classic, Settings::default(), 7));
    assert_eq!((model.dialog, model.lesson(), model.profile().best), (None, None, [0; 4]));
}

#[test]
fn every_first_round_of_advanced_has_lessons_that_can_be_done() {
    for seed in 0..100 {
        let mut model = open("", Some(seed));
        model.update(Action::Start { mode: Mode::Advanced, seed: None, is_slow: false });
        model.update(Action::CloseDialog);
        assert!(model.lesson().is_some(), "seed {seed}");
        while let Some((lesson, index)) = model.lesson() {
            let action = match model.round().unwrap().customers()[index].mind() {
                arcade_rules::renewals::Mind::Known(need) => need.remedy(),
                _ => Service::Email,
            };
            model.update(Action::Play(Command::Act(index, action)));
            assert!(!model.lessons.contains(&lesson), "seed {seed}");
        }
        assert_eq!(model.coaching, 0);
    }
}

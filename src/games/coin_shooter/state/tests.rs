use super::super::save::Refused;
use super::*;
use crate::shell::sync::Synced;
use crate::shell::tests::{load, store};
use arcade_protocol::api::{CollectReply, Problem};
use arcade_protocol::outbox::Verdict;
use arcade_rules::hex::Angle;
use arcade_rules::tuning::Overrides;

/// One row of one colour: the first shot clears it, for 12 bags at double points.
const ONE_SHOT_BOARD: [(&str, u32); 3] = [("rows", 1), ("colours", 1), ("special_bag_percent", 0)];

fn model(player: Option<&str>, tuning: &[(&str, u32)]) -> Model {
    let tuning =
        ONE_SHOT_BOARD.iter().chain(tuning).map(|&(name, value)| (name.into(), vec![value]));
    let setup = Setup {
        settings: Settings::default().with(&Overrides(tuning.collect())).unwrap(),
        variant: None,
        max_coins: Coins(1000),
        guest: None,
        asked_level: None,
        fixed_seed: None,
        luck: 5,
        id_prefix: "id".into(),
    };
    let mut model = Model::new(Shell::new(player, Save::default()), setup);
    model.profile_mut().tutorial_seen = true;
    model.update(Action::Start);
    model
}

fn clear_board(model: &mut Model) {
    model.update(Action::Play(Command::Shoot(Angle::UP)));
    assert_eq!(model.shown_outcome(), None, "the result waits for the canvas");
    model.update(Action::Shown(Shown::of(model.round().unwrap())));
    assert_eq!(model.shown_outcome(), Some(Outcome::Cleared));
}

fn answer(model: &mut Model, verdict: Verdict) {
    let key = model.shell.save.outbox.collects.pending()[0].key.clone();
    model.on_settled(&key, &verdict);
}

#[test]
fn points_survive_stay_level_up_and_quit() {
    let mut model = model(None, &[]);
    for (choice, level) in [(Action::Start, 1), (Action::LevelUp, 2)] {
        clear_board(&mut model);
        model.update(Action::Continue);
        assert_eq!((model.profile().place, model.profile().unlocked), (Place::LevelPrompt, 2));
        model.update(choice);
        assert_eq!((model.round().unwrap().record().level, model.shown.score), (level, Points(0)));
    }
    model.update(Action::Play(Command::Quit));
    assert_eq!((model.profile().place, model.shown_purse()), (Place::Start, Points(480)));
    model.update(Action::Start);
    assert_eq!(model.shell.save.purse(), Points(480));
}

#[test]
fn play_again_forfeits_only_after_asking() {
    let mut model = model(None, &[]);
    clear_board(&mut model);
    model.update(Action::PlayAgain);
    assert_eq!(model.dialog, Some(Dialog::Forfeit));
    model.update(Action::CloseDialog);
    assert_eq!(model.shell.save.purse(), Points(240));
    model.update(Action::Forfeit);
    assert_eq!(
        (model.shell.save.purse(), model.is_running(), model.profile().best_of(1)),
        (Points(0), true, Points(240))
    );
}

#[test]
fn play_again_keeps_less_than_a_coin_without_asking() {
    let mut model = model(Some("p"), &[("points_per_bag", 11)]);
    clear_board(&mut model);
    model.update(Action::Collect);
    model.update(Action::PlayAgain);
    assert_eq!((model.shell.save.purse(), model.is_running()), (Points(4), true));
}

#[test]
fn the_level_prompt_can_wait_for_more_clears() {
    let mut model = model(None, &[("clears_before_prompt", 2)]);
    let places = [0; 3].map(|_| {
        clear_board(&mut model);
        model.update(Action::Continue);
        let place = model.profile().place;
        model.update(Action::Start);
        place
    });
    assert_eq!(places, [Place::Round, Place::LevelPrompt, Place::LevelPrompt]);
}

#[test]
fn a_locked_level_cannot_be_chosen() {
    let mut model = model(None, &[]);
    [0, 2].into_iter().for_each(|level| model.update(Action::ChooseLevel(level)));
    assert_eq!(model.profile().level, 1);
}

#[test]
fn a_guest_sees_the_conversion_and_keeps_the_points() {
    let mut model = model(None, &[]);
    clear_board(&mut model);
    model.update(Action::Collect);
    assert_eq!(
        (model.receipt, model.shell.save.purse(), model.shell.save.outbox.collects.coins()),
        ((Points(240), Coins(24)), Points(240), Coins(0))
    );
}

#[test]
fn a_collect_takes_whole_coins_and_stays_until_it_is_confirmed() {
    let mut model = model(Some("p"), &[("points_per_bag", 11)]);
    clear_board(&mut model);
    model.update(Action::Collect);
    assert_eq!((model.shell.save.purse(), model.shown.score), (Points(4), Points(264)));
    assert_eq!(model.shell.save.outbox.collects.coins(), Coins(26));
    answer(&mut model, Verdict::Confirmed(CollectReply { coins: Coins(26), balance: Coins(145) }));
    assert_eq!(
        (model.shell.save.outbox.collects.coins(), model.profile().balance),
        (Coins(0), Some(Coins(145)))
    );
}

#[test]
fn a_refused_collect_gives_its_points_to_the_round_now_in_play_even_after_a_forfeit() {
    let mut model = model(Some("p"), &[]);
    clear_board(&mut model);
    model.update(Action::Collect);
    model.update(Action::Forfeit);
    answer(&mut model, Verdict::Refused(Problem { detail: "No.".into(), ..Problem::default() }));
    let refusal = Refused { code: String::new(), detail: "No.".into(), points_back: Points(240) };
    assert_eq!((model.shell.save.purse(), &model.profile().refusal), (Points(240), &Some(refusal)));
}

#[test]
fn a_collect_that_was_stored_without_its_round_is_settled_and_its_key_is_not_made_again() {
    let mut model = model(Some("p"), &[]);
    clear_board(&mut model);
    model.update(Action::CollectAndExit);
    model.shell.save.round = None;
    answer(&mut model, Verdict::Refused(Problem::default()));
    assert_eq!(
        (model.shell.save.purse(), model.shell.save.outbox.collects.coins()),
        (Points(240), Coins(0))
    );
    model.update(Action::Collect);
    model.update(Action::Start);
    assert_ne!(
        model.round().unwrap().next_collect_key(),
        model.shell.save.outbox.collects.pending()[0].key
    );
}

#[test]
fn shots_that_were_queued_are_all_told() {
    let mut model = model(None, &[("rows", 9), ("colours", 4)]);
    let shoot = Action::Play(Command::Shoot(Angle::UP));
    [shoot.clone(), shoot.clone()].into_iter().for_each(|action| model.update(action));
    model.update(Action::Shown(Shown::of(model.round().unwrap())));
    assert_eq!(model.shell.log.commands.since(model.narrated_from).len(), 2);
    model.update(shoot);
    assert_eq!(model.shell.log.commands.since(model.narrated_from).len(), 1);
}

#[test]
fn a_guests_points_are_taken_over_once_whether_or_not_a_round_is_in_play() {
    let mut guest = model(None, &[]);
    clear_board(&mut guest);
    for mut save in [Save::default(), Save::clone(&model(Some("p"), &[]).shell.save)] {
        save.take_over(&guest.shell.save);
        save.take_over(&guest.shell.save);
        assert_eq!((save.purse(), save.profile.unlocked), (Points(240), 2));
    }
}

#[test]
fn a_purse_keeps_its_key_from_round_to_round_so_a_stale_save_is_not_paid_again() {
    let mut model = model(Some("p"), &[("points_per_bag", 11)]);
    let key = |model: &Model| model.round().unwrap().next_collect_key();
    for number in ["-1", "-2"] {
        clear_board(&mut model);
        let stale = key(&model);
        model.update(Action::Start);
        assert!(key(&model) == stale && stale.ends_with(number));
        model.update(Action::Collect);
    }
}

#[test]
fn a_guest_who_plays_on_leaves_no_points_for_the_next_to_sign_in() {
    let mut model = model(None, &[]);
    model.update(Action::SignIn { minute: 5 });
    clear_board(&mut model);
    assert_eq!(model.profile().signing_in_minute, None);
}

const VERSION_1: &str = include_str!("../../../../tests/fixtures/coin-shooter-v1.json");

#[test]
fn a_save_of_version_1_opens_whole() {
    let (save, notice) = load::<Model>(VERSION_1);
    assert_eq!(
        (
            save.profile.unlocked,
            save.purse(),
            save.outbox.collects.coins(),
            save.profile.best_of(1),
            notice
        ),
        (3, Points(7), Coins(45), Points(2480), None)
    );
    let mut released: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    released["revision"] = 1.into();
    assert_eq!(store(&save), released);
}

#[test]
fn a_round_that_is_damaged_or_from_newer_rules_costs_neither_levels_nor_pending_coins() {
    for (sound, damaged) in
        [("\"collect\": 450", "\"collect\": 999"), ("\"rules\": 1", "\"rules\": 2")]
    {
        let (save, notice) = load::<Model>(&VERSION_1.replace(sound, damaged));
        assert_eq!(
            (save.profile.unlocked, save.outbox.collects.coins(), save.round, notice),
            (3, Coins(45), None, Some("notice.damaged_round"))
        );
    }
}

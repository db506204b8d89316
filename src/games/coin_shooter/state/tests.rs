use super::super::gift::GiftStatus;
use super::super::save::Refused;
use super::*;
use crate::platform::host::Field;
use crate::shell::claim::{Earnings, TakeOver};
use crate::shell::outbox::Outbox;
use crate::shell::state::Delay;
use crate::shell::sync::Synced;
use crate::shell::tests::{load, store};
use arcade_protocol::api::{CollectReply, Problem};
use arcade_protocol::giving::{CAUSE_CLOSED, Cause};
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
        asked_level: None,
        fixed_seed: None,
        base_seed: 5,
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
        (model.receipt(), model.shell.save.purse(), model.shell.save.outbox.collects.coins()),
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
fn a_guests_points_level_and_best_score_move_whether_or_not_a_round_is_in_play() {
    let mut guest = model(None, &[]);
    clear_board(&mut guest);
    let earnings = Earnings { before: Save::default(), after: guest.shell.save };
    for is_in_play in [false, true] {
        let mut player = model(Some("p"), &[]);
        player.shell.save.round.take_if(|_| !is_in_play);
        let moves = player.take_over(&earnings, &()).moves;
        assert_eq!(
            moves,
            [("coin-shooter.points", 240), ("coin-shooter.level", 2), ("claim.best_scores", 1)]
        );
        let (purse, profile) = (player.shell.save.purse(), player.profile());
        assert_eq!(
            (purse, profile.unlocked, profile.best_of(1), player.can_pause()),
            (Points(240), 2, Points(240), is_in_play)
        );
    }
}

#[test]
fn of_another_players_save_only_what_was_earned_since_its_checkpoint_moves() {
    let mut other = model(Some("a"), &[]);
    clear_board(&mut other);
    let before = other.shell.save.clone();
    other.update(Action::Start);
    clear_board(&mut other);
    other.update(Action::Collect);
    let mut player = model(Some("b"), &[]);
    let handover = player.take_over(&Earnings { before, after: other.shell.save }, &());
    assert_eq!(handover.moves, [("coin-shooter.points", 240)]);
    assert_eq!((player.shell.save.purse(), player.profile().unlocked), (Points(240), 1));
}

#[test]
fn to_give_up_another_players_points_costs_neither_them_nor_the_one_who_did() {
    let mut other = model(Some("a"), &[]);
    clear_board(&mut other);
    let before = other.shell.save.clone();
    other.update(Action::Forfeit);
    clear_board(&mut other);
    let handover =
        model(Some("b"), &[]).take_over(&Earnings { before, after: other.shell.save }, &());
    assert_eq!(
        (handover.moves, handover.stays),
        (vec![("coin-shooter.points", 240)], vec![("coin-shooter.claim.forfeit", 240)])
    );
}

#[test]
fn a_receipt_is_all_that_the_server_pays_while_it_is_open() {
    for seed in 0..100 {
        let mut dice = Dice::new(seed, 0);
        let mut model = model(Some("p"), &[("points_per_bag", 1 + dice.below(40))]);
        model.max_coins = Coins(1 + u64::from(dice.below(60)));
        let mut offered = Coins(0);
        for _ in 0..=dice.below(3) {
            clear_board(&mut model);
            offered.0 += model.collectable().1.0;
            [Action::Collect, Action::Start, Action::Open(Dialog::Collect)]
                .into_iter()
                .for_each(|action| model.update(action));
            model.dialog = None;
        }
        let mut paid = Coins(0);
        while let Some(collect) = model.shell.save.outbox.collects.pending().first() {
            let coins = collect.request.coins;
            paid.0 += coins.0;
            answer(&mut model, Verdict::Confirmed(CollectReply { coins, balance: paid }));
        }
        assert_eq!((model.receipt().1, offered), (paid, paid), "seed {seed}");
    }
}

#[test]
fn the_balance_in_an_answer_that_may_be_a_repeat_is_neither_shown_nor_told() {
    let told = |model: &Model| {
        let events = model.shell.effects.since(0).iter().filter_map(|effect| match &**effect {
            Effect::Tell(event) => {
                event.detail.iter().find(|(name, _)| *name == "balance").cloned()
            }
            _ => None,
        });
        events.map(|(_, balance)| balance).collect::<Vec<_>>()
    };
    let mut model = model(Some("p"), &[]);
    clear_board(&mut model);
    model.update(Action::Collect);
    model.shell.delay = Some(Delay::Offline);
    answer(&mut model, Verdict::Confirmed(CollectReply { coins: Coins(24), balance: Coins(72) }));
    assert_eq!((model.profile().balance, told(&model)), (None, vec![]));
    model.read_stats(r#"{"player":"p","balance":2,"level":2}"#).unwrap()(&mut model);
    assert_eq!((model.profile().balance, told(&model)), (Some(Coins(2)), vec![Field::Number(2.0)]));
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
    // These served a sign-in that asked nothing.
    released
        .as_object_mut()
        .unwrap()
        .retain(|key, _| !matches!(&**key, "signing_in_minute" | "taken_over"));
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

/// Has collected 24 coins, which the server has not yet confirmed, and knows of the cause `meals`.
fn donor() -> Model {
    let mut model = model(Some("p"), &[]);
    let meals =
        Cause { id: "meals".into(), coins_per_unit: Coins(5), is_open: true, ..Cause::default() };
    model.profile_mut().causes = vec![meals];
    clear_board(&mut model);
    model.update(Action::Collect);
    model
}

#[test]
fn a_gift_is_queued_once_behind_its_coins_and_holds_up_no_collect() {
    let mut model = donor();
    model.give("meals", Coins(25), "too-much");
    model.give("yachts", Coins(1), "unknown");
    for key in ["tap", "second-tap"] {
        model.give("meals", Coins(10), key);
    }
    assert_eq!((model.coins_to_give(), model.causes()[0].yours), (Coins(14), Coins(10)));
    assert!(model.shell.save.outbox.oldest_aside().is_none());
    answer(&mut model, Verdict::Confirmed(CollectReply { coins: Coins(24), balance: Coins(24) }));
    let outbox = &model.shell.save.outbox;
    assert!(outbox.oldest().is_none());
    assert_eq!(outbox.oldest_aside().unwrap().idempotency_key.unwrap(), "tap");
}

#[test]
fn a_collect_whose_answer_was_lost_is_offered_to_the_causes_once() {
    let mut model = donor();
    (model.profile_mut().balance, model.shell.delay) = (Some(Coins(10)), Some(Delay::Offline));
    let after_stats = |model: &mut Model, balance: u32| {
        let stats = format!(r#"{{"player":"p","balance":{balance},"level":2}}"#);
        model.read_stats(&stats).unwrap()(model);
        model.coins_to_give()
    };
    assert_eq!(after_stats(&mut model, 34), Coins(34));
    answer(&mut model, Verdict::Confirmed(CollectReply { coins: Coins(24), balance: Coins(34) }));
    assert_eq!(after_stats(&mut model, 40), Coins(40));
}

#[test]
fn a_gift_to_a_closed_cause_comes_back() {
    let mut model = donor();
    answer(&mut model, Verdict::Confirmed(CollectReply { coins: Coins(24), balance: Coins(24) }));
    model.give("meals", Coins(24), "k");
    let closed = Problem { code: CAUSE_CLOSED.into(), ..Problem::default() };
    model.on_settled_aside("k", &Verdict::Refused(closed));
    assert_eq!(model.gift.as_ref().unwrap().status, GiftStatus::Returned);
    assert_eq!((model.coins_to_give(), model.causes()[0].is_open), (Coins(24), false));
}

#[test]
fn a_save_with_gifts_opens_whole() {
    let (save, notice) =
        load::<Model>(include_str!("../../../../tests/fixtures/coin-shooter-v1-gifts.json"));
    let (cause, waiting) = (&save.profile.causes[0], save.outbox.gifts.coins(Some("meals")));
    assert_eq!(
        (cause.yours, cause.goal, waiting, notice),
        (Coins(20), Coins(1000), Coins(15), None)
    );
}

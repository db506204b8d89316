use crate::for_seeds;
use arcade_protocol::api::{CollectReply, Problem};
use arcade_protocol::outbox::{MAX_PENDING, Outbox, Terms, Verdict};
use arcade_protocol::shop::{Account, Deed, LocalAccount};
use arcade_rules::coin_shooter::{Command, Record, Round, Settings};
use arcade_rules::trail::Day;
use arcade_rules::{Coins, Points, Rate};
use serde_json::json;
use std::collections::HashSet;

const CONFIRMED: Verdict =
    Verdict::Confirmed(CollectReply { coins: Coins(45), balance: Coins(45) });

fn round_with(points: u32) -> Round {
    let mut round = Round::deal("r".into(), 1, Settings::default().level(1), 0);
    round.apply(Command::Deposit(Points(points))).unwrap();
    round
}

fn terms(max_coins: u64) -> Terms<'static> {
    Terms { player: "p", variant: Some("b"), rate: Rate::default(), max_coins: Coins(max_coins) }
}

fn collected(points: u32, max_coins: u64) -> (Outbox, Round) {
    let (mut outbox, mut round) = (Outbox::default(), round_with(points));
    outbox.collect(&mut round, terms(max_coins));
    (outbox, round)
}

#[test]
fn a_collect_takes_whole_coins_and_is_stored_in_this_form() {
    let (outbox, round) = collected(457, 5000);
    let request = json!({"points": 450, "rate": {"points": 100, "coins": 10}, "coins": 45, "player": "p", "variant": "b"});
    let stored = json!([{"key": "r-1", "request": request}]);
    assert_eq!(json!(outbox), stored);
    assert_eq!(serde_json::from_value::<Outbox>(stored).unwrap(), outbox);
    assert_eq!(round.purse(), Points(7));
}

#[test]
fn too_few_points_make_no_collect() {
    assert_eq!(collected(9, 5000), (Outbox::default(), round_with(9)));
}

#[test]
fn a_large_collect_is_split_and_a_full_outbox_leaves_the_rest_in_the_purse() {
    let (outbox, _) = collected(450, 20);
    assert_eq!(
        outbox.pending().iter().map(|part| part.request.coins.0).collect::<Vec<_>>(),
        [20, 20, 5]
    );
    let (outbox, round) = collected(2500, 1);
    assert_eq!((outbox.pending().len(), round.purse()), (MAX_PENDING, Points(500)));
}

#[test]
fn only_a_final_verdict_settles_and_only_once() {
    let (mut outbox, mut round) = collected(450, 5000);
    let try_again = Verdict::TryAgain { after_seconds: None, daily_ceiling: true };
    for verdict in [Verdict::Unauthorised, Verdict::WrongPlayer, try_again] {
        assert_eq!(outbox.settle("r-1", &verdict, &mut round), None);
    }
    assert!(outbox.settle("r-1", &CONFIRMED, &mut round).is_some());
    assert_eq!(outbox.settle("r-1", &Verdict::Refused(Problem::default()), &mut round), None);
    assert_eq!((outbox.coins(), round.purse()), (Coins(0), Points(0)));
}

#[test]
fn a_refusal_gives_back_what_was_not_paid_and_the_next_key_is_new() {
    for (paid, returned) in [(0, 450), (400, 50), (900, 0)] {
        let (mut outbox, mut round) = collected(450, 5000);
        let refused = Verdict::Refused(Problem { paid_points: Points(paid), ..Problem::default() });
        outbox.settle("r-1", &refused, &mut round).unwrap();
        assert_eq!((round.purse(), round.next_collect_key()), (Points(returned), "r-2".into()));
        assert_eq!(Round::replay(round.record().clone()), Ok(round));
    }
}

#[test]
fn at_any_rate_every_part_is_payable_and_no_point_is_lost() {
    for_seeds(3000, |dice| {
        let mut any = |most: &[u32]| {
            let most = *dice.pick(most).unwrap();
            1 + dice.below(most)
        };
        let rate =
            Rate::new(any(&[10, 1000, Rate::MAX_SIDE]), any(&[10, 1000, Rate::MAX_SIDE])).unwrap();
        let points = any(&[100, 100_000, u32::MAX]);
        // The settings never allow a ceiling below what one point makes.
        let max_coins =
            Coins(any(&[10, 5000, 1_000_000_000]).into()).max(rate.coins_for(Points(1)));
        let (mut outbox, mut round) = (Outbox::default(), round_with(points));
        let (taken, coins) = outbox.collect(&mut round, Terms { rate, max_coins, ..terms(0) });

        let parts = || outbox.pending().iter().map(|part| &part.request);
        assert!(parts().all(|part| part.coins == rate.coins_for(part.points)));
        assert!(parts().all(|part| (Coins(1)..=max_coins).contains(&part.coins)));
        assert_eq!(
            (parts().map(|part| part.points.0).sum::<u32>(), outbox.coins()),
            (taken.0, coins)
        );
        assert_eq!(taken.0 + round.purse().0, points);
        let keys: HashSet<_> = outbox.pending().iter().map(|part| &part.key).collect();
        assert_eq!(keys.len(), parts().count());
        if keys.len() < MAX_PENDING {
            assert_eq!(rate.coins_for(round.purse()), Coins(0));
            if max_coins.0 >= rate.coins().into() {
                assert_eq!(coins, rate.coins_for(Points(points)), "splitting lost a coin");
            }
        }
    });
}

#[test]
fn keys_still_differ_when_a_saved_count_is_at_its_limit() {
    let record = Record { earlier_collects: u32::MAX - 1, ..round_with(300).record().clone() };
    let mut outbox = Outbox::default();
    outbox.collect(&mut Round::replay(record).unwrap(), terms(10));
    let keys: Vec<_> = outbox.pending().iter().map(|collect| &collect.key).collect();
    assert_eq!(keys, ["r-4294967295", "r-0", "r-1"]);

    let mut local: LocalAccount = serde_json::from_value(json!({"queued": u32::MAX})).unwrap();
    let account = Account { player: "p".into(), page_id: "page".into() };
    (0..2).for_each(|day| local.queue(Deed::ClaimDaily, Day(day), &account));
    let keys: Vec<_> = local.pending().iter().map(|deed| &deed.key).collect();
    assert_eq!(keys, ["page-0", "page-1"]);
}

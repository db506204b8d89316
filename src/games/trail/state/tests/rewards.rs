//! What is shown is what is paid.

use super::*;
use crate::shell::sync::Synced;
use arcade_protocol::api::Problem;
use arcade_protocol::outbox::Verdict;
use arcade_protocol::shop::{Deed, MAX_PENDING_DEEDS, TrailLimits};
use arcade_rules::Dice;
use arcade_rules::trail::Mission;

#[test]
fn a_claim_pays_what_was_shown_whenever_the_day_ends_and_whatever_its_limit() {
    let mut paid_claims = 0;
    for seed in 0..200 {
        let (mut dice, mut day) = (Dice::new(seed, 0), 20_001);
        set_day(day);
        let (mut model, limit) = (open("", Some("p")), Diamonds(dice.below(12)));
        let limits = TrailLimits {
            today: Day(day),
            first_open_day: Day(day),
            diamonds_per_day: limit,
            diamonds_left_today: limit,
        };
        model.shell.save.outbox_mut().account.limits = Some(limits);
        for _ in 0..12 {
            model = after(started(model), &[WIN, Action::ToMap]);
            let (progress, today) = (model.progress().clone(), model.today());
            let mission = progress.missions(today).into_iter().find(Mission::is_claimable);
            let (shown, claim) = match (mission, progress.daily_reward(today)) {
                (Some(mission), _) => (mission.reward, Transaction::ClaimMission(mission.id)),
                (None, Some(gift)) => (gift, Transaction::ClaimDaily),
                (None, None) => {
                    day += 1;
                    set_day(day);
                    continue;
                }
            };
            let (left, waiting) =
                (model.account().diamonds_left(today).unwrap(), model.account().diamonds_waiting.0);
            day += dice.below(3) / 2;
            set_day(day);
            model.update(Action::transact(claim));
            let gained = Diamonds(model.progress().diamonds().0 - progress.diamonds().0);
            let held = model.account().diamonds_waiting.0 - waiting;
            assert_eq!(
                (gained, gained.0 + held),
                (shown.diamonds.min(left), shown.diamonds.0),
                "seed {seed}"
            );
            assert_eq!(
                model.announcement,
                Announcement::Gain(Reward { diamonds: gained, ..shown }),
                "seed {seed}"
            );
            paid_claims += 1;
        }
    }
    assert!(paid_claims > 1000);
}

#[test]
fn with_a_full_outbox_a_gift_is_not_paid_and_the_player_is_told() {
    let mut model = open("", Some("p"));
    (0..MAX_PENDING_DEEDS)
        .for_each(|_| model.shell.save.outbox_mut().account.note(Deed::ClaimDaily, Day(1)));
    let model = after(model, &[claim_gift()]);
    assert!(model.progress().daily_reward(model.today()).is_some());
    assert!(
        model
            .shell
            .effects
            .since(0)
            .iter()
            .any(|effect| matches!(**effect, Effect::Notice("trail.notice.full")))
    );
}

#[test]
fn every_order_that_is_refused_during_a_level_is_named_on_the_way_back_to_the_map() {
    let mut model = after(open("", Some("p")), &[claim_gift()]);
    for name in ["Tea", "Rice"] {
        let offer = Offer {
            id: name.to_lowercase(),
            title: name.into(),
            price: Diamonds(1),
            ..Offer::default()
        };
        model.shell.save.outbox_mut().account.offers.push(offer.clone());
        let offer = Rc::new(offer);
        model = after(
            model,
            &[
                Action::Open(Dialog::Order(offer.clone())),
                Action::transact(Transaction::Redeem(offer)),
            ],
        );
    }
    let mut model = started(model);
    while let Some(deed) = model.account().pending().first().cloned() {
        model.on_settled(
            &deed.key,
            &Verdict::Refused(Problem { code: "sold_out".into(), ..Problem::default() }),
        );
    }
    assert!(matches!(
        model.shell.effects.last(),
        Some(Effect::Notice("trail.notice.order_refused"))
    ));
    let model = after(model, &[Action::Quit]);
    let titles: Vec<_> =
        model.shell.save.outbox.refused_orders.iter().map(|(title, _)| &**title).collect();
    assert_eq!((titles, &model.dialog), (vec!["Tea", "Rice"], &Some(Dialog::Wallet)));
    assert!(after(model, &[Action::Close]).shell.save.outbox.refused_orders.is_empty());
}

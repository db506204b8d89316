use super::*;
use crate::games::trail::state::take_over::Played;
use crate::shell::claim::{Earnings, Handover, TakeOver};
use arcade_protocol::shop::TrailLimits;
use arcade_rules::trail::quest::{Quest, QuestRound};
use arcade_rules::trail::{MissionId, Outcome};

const BOMB: Action = Action::Play(Command::Bomb(Angle::UP));
const TODAY: u32 = 20_003;

fn levels() -> Vec<Level> {
    let level =
        |id| format!("level {id} revision 1\nthrows 3\nstars 100 200\nrun R\n. . . . R R R");
    (1..=4).map(|id| level(id).parse().unwrap()).collect()
}

fn played() -> Played {
    let quest = "level 300001 revision 1\nrun R\n. . . . R R R".parse().unwrap();
    Played { levels: levels(), quests: vec![(quest, Diamonds(20))] }
}

/// Three days of gifts; and three wins, whose mission gives the bomb for a fourth.
fn guest() -> Model {
    let mut model = newcomer();
    for day in TODAY - 2..=TODAY {
        set_day(day);
        model = after(model, &[Action::Tick, claim_gift()]);
    }
    model = after(model, &[Action::Pack(0, Some(levels().into()))]);
    for (id, throw) in [(1, BOMB), (2, BOMB), (3, WIN)] {
        model = after(model, &[Action::Start(LevelId(id)), throw, Action::ToMap]);
    }
    let claim = Action::transact(Transaction::ClaimMission(MissionId(3)));
    after(model, &[claim, Action::Start(LevelId(4)), BOMB, Action::ToMap])
}

fn take_over(after: Save<Model>, first_open_day: u32) -> (Model, Handover) {
    let (mut player, plenty) = (open("", Some("p")), Diamonds(500));
    let (today, first_open_day) = (Day(TODAY), Day(first_open_day));
    player.shell.save.outbox_mut().account.limits = Some(TrailLimits {
        today,
        first_open_day,
        diamonds_per_day: plenty,
        diamonds_left_today: plenty,
    });
    let handover = player.take_over(&Earnings { before: Save::default(), after }, &played());
    (player, handover)
}

#[test]
fn all_that_a_guest_earned_moves_in_order_when_its_days_are_open() {
    let guest = guest();
    let (player, handover) = take_over(guest.shell.save.clone(), TODAY - 2);
    assert_eq!((player.progress(), player.progress().diamonds()), (guest.progress(), Diamonds(39)));
    assert_eq!((player.unsent(), handover.stays), (8, vec![]));
    assert!(handover.moves.contains(&("trail.claim.streak", 3)));
}

#[test]
fn gifts_of_days_that_the_server_cannot_check_are_listed_as_lost() {
    let (player, handover) = take_over(guest().shell.save, TODAY);
    assert_eq!(handover.moves[..2], [("trail.claim.levels", 4), ("trail.diamonds", 32)]);
    assert_eq!(handover.stays, [("trail.claim.diamonds_lost", 7), ("trail.claim.streak", 3)]);
    assert_eq!(player.progress().diamonds(), Diamonds(32));
}

#[test]
fn a_guest_whose_deeds_were_never_listed_is_still_paid_for_a_win_with_an_earned_bomb() {
    let save = Save { outbox: Rc::default(), ..guest().shell.save };
    let (player, _) = take_over(save, TODAY);
    assert!(player.progress().best_win(LevelId(4)).unwrap().paid);
    assert_eq!(player.progress().diamonds(), Diamonds(32));
}

#[test]
fn an_account_that_has_those_wins_already_is_still_asked() {
    let earnings = Earnings { before: Save::default(), after: guest().shell.save };
    let (mut player, _) = take_over(earnings.after.clone(), TODAY);
    let again = player.take_over(&earnings, &played());
    assert!(again.moves.contains(&("trail.claim.levels", 4)) && !again.stays.is_empty());
}

fn win(quest: Quest, diamonds: Diamonds) -> Action {
    let mut round = QuestRound::new(quest);
    round.apply(Command::Throw(Angle::UP)).unwrap();
    assert!(matches!(round.plain().outcome(), Some(Outcome::Won { .. })));
    Action::transact(Transaction::FinishQuest(Rc::new(round), diamonds))
}

#[test]
fn a_win_that_ends_with_a_clovers_throws_to_spare_is_sent() {
    let quest = "level 300001 revision 1\nrun R\n. . . . R R R\n . . . + . . +".parse().unwrap();
    assert_eq!(after(open("", Some("p")), &[win(quest, Diamonds(20))]).unsent(), 1);
}

#[test]
fn a_guests_event_is_sent_with_its_own_day_whatever_its_revision() {
    for revision in [1, 2] {
        set_day(TODAY - 5);
        let quest = Quest { revision, ..played().quests.remove(0).0 };
        let guest = after(newcomer(), &[Action::Tick, win(quest, Diamonds(20))]);
        set_day(TODAY);
        let (player, _) = take_over(guest.shell.save, TODAY);
        let [deed] = player.account().pending() else { panic!("one deed is expected") };
        assert!(deed.body.contains(&format!(r#""day":{}"#, TODAY - 5)), "{}", deed.body);
    }
}

#[test]
fn a_second_press_in_a_quest_buys_nothing() {
    let buy = Action::buy(Transaction::Buy(PowerUp::ExtraThrows), Diamonds(200));
    let rich =
        after(newcomer(), &[win(played().quests.remove(0).0, Diamonds(200)), buy.clone(), buy]);
    let owned = |model: &Model| model.progress().owned(PowerUp::ExtraThrows);
    assert_eq!(owned(&rich), owned(&newcomer()) + 1);
}

#[test]
fn a_guests_event_is_paid_once_in_the_account() {
    set_day(TODAY);
    let (quest, diamonds) = played().quests.remove(0);
    let finish = win(quest, diamonds);
    let guest = after(newcomer(), &[Action::Tick, finish.clone(), finish]);
    let (player, _) = take_over(guest.shell.save.clone(), TODAY);
    assert_eq!([&guest, &player].map(|model| model.progress().diamonds()), [diamonds; 2]);
}

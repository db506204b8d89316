use crate::scene::*;
use arcade_rules::renewals::*;

/// If this fails, saved rounds would change: raise `RULES_VERSION`, and leave the fixtures alone.
#[test]
fn version_1_records_replay_as_they_were_played() {
    for (json, expected) in [
        (include_str!("fixtures/playground-v1.json"), (323_280, 10, 10, 6232)),
        (include_str!("fixtures/classic-v1.json"), (264_792, 10, 5, 919)),
        (include_str!("fixtures/advanced-v1.json"), (586_455, 21, 11, 7421)),
    ] {
        let round = Round::replay(serde_json::from_str(json).unwrap()).unwrap();
        let total_health: u32 = round.active().map(|(_, one)| one.health.hundredths()).sum();
        let (ever, left) = (round.customers().len(), round.active().count());
        assert_eq!((round.score().0, ever, left, total_health), expected);
        assert_eq!(round.outcome(), Some(Outcome::Survived));
    }
}

#[test]
fn ticks_take_no_room() {
    let mut round = advanced(&[firm(500); 3]);
    wait(&mut round, 125);
    round.apply(Command::Act(2, Action::Call)).unwrap();
    wait(&mut round, 100);
    assert_eq!((round.record().commands, round.record().day), (vec![1_250_402], 225));
}

#[test]
fn a_damaged_record_is_refused() {
    let refusal = |damage: &dyn Fn(&mut Record)| {
        let mut record = Round::deal(Mode::Classic, Settings::default(), 1).record();
        damage(&mut record);
        Round::replay(record).err()
    };
    let damaged = Some(Refusal::DamagedRecord);
    assert_eq!(refusal(&|_| {}), None);
    assert_eq!(refusal(&|record| record.rules = 2), Some(Refusal::UnknownRulesVersion));
    assert_eq!(refusal(&|record| record.day = u32::MAX), Some(Refusal::RoundOver));
    assert_eq!(refusal(&|record| record.commands = vec![99]), Some(Refusal::NoSuchCustomer));
    assert_eq!(refusal(&|record| record.commands = vec![9900]), damaged);
    assert_eq!(refusal(&|record| record.commands = vec![20_000, 10_000]), damaged);
    assert_eq!(refusal(&|record| record.portfolio.clear()), damaged);
    assert_eq!(refusal(&|record| record.portfolio[0].truncate(8)), damaged);
    for (column, value) in [24, 6, 10_001, 10_001, 1001, 0, 30, 8, 2].into_iter().enumerate() {
        assert_eq!(refusal(&|record| record.portfolio[0][column] = value), damaged, "{column}");
    }
}

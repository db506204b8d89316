use super::{Fuzzer, play};
use arcade_rules::trail::quest::{Quest, QuestRound, read_quests, write_quests};
use arcade_rules::trail::{PACK_HEADING, Round, read_pack};

const PACKS: [&str; 3] = [
    include_str!("../../../../rules/tests/trail/fixtures/pack-1.txt"),
    include_str!("../../../../../assets/trail/levels/1.txt"),
    include_str!("../../../../../assets/trail/levels/50.txt"),
];

#[test]
fn a_pack_is_refused_at_one_of_its_lines_or_can_be_played() {
    let levels = PACKS.into_iter().flat_map(|pack| read_pack(pack).unwrap());
    let mut samples: Vec<_> = levels.map(|level| format!("{PACK_HEADING}\n\n{level}")).collect();
    samples.push(PACKS[0].into());
    Fuzzer::new(&samples, 1500).run_on_text(|text, dice| {
        let lines = 1..=text.split('\n').count() as u32;
        let pack = read_pack(text).inspect_err(|fault| assert!(lines.contains(&fault.line)));
        play::trail(&mut Round::new(dice.pick(&pack.ok()?).unwrap().clone()), dice);
        Some(())
    });
}

#[test]
fn a_file_of_quests_is_refused_or_can_be_played() {
    let entries =
        read_quests(include_str!("../../../../rules/tests/trail/fixtures/pack-2.txt")).unwrap();
    let samples: Vec<_> = entries.chunks(1).map(write_quests).collect();
    Fuzzer::new(&samples, 1500).run_on_text(|text, dice| {
        if let Ok((draft, _)) = Quest::read_draft(text) {
            draft.check().ok();
        }
        let entry = read_quests(text).ok()?.swap_remove(0);
        entry.is_solved();
        play::quest(&mut QuestRound::new(entry.quest), dice);
        Some(())
    });
}

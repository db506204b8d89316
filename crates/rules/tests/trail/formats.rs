//! Packs, command lists and saves. A fixture that stops passing means a new format version.

use crate::scene::level;
use arcade_rules::hex::Angle;
use arcade_rules::trail::{
    Command, Day, Diamonds, Lesson, Level, LevelError, LevelId, MAX_COMMANDS, Outcome,
    PACK_HEADING, PowerUp, Progress, RULES_VERSION, Refusal, Round, pack_file, read_commands,
    read_pack, throw_angles, write_commands,
};
use arcade_rules::{Dice, Points};

const PACK: &str = include_str!("fixtures/pack-1.txt");
const RECORD: &str = include_str!("fixtures/record-1.json");
const PROGRESS: &str = include_str!("fixtures/progress-1.json");

#[test]
fn a_pack_reads_and_writes_back_the_same() {
    let levels = read_pack(PACK).unwrap();
    let Level { id, revision, throws, star_scores, lesson, .. } = levels[1];
    assert_eq!((id, revision, throws, lesson), (LevelId(2), 3, 12, Some(Lesson::Ice)));
    assert_eq!(star_scores, [Points(500), Points(900)]);
    assert_eq!(format!("{PACK_HEADING}\n\n{}\n{}", levels[0], levels[1]), PACK);
    assert_eq!(read_pack(&format!("\u{feff}{}", PACK.replace('\n', " \r\n"))), Ok(levels));
    assert_eq!([1, 20, 21].map(|id| pack_file(LevelId(id))), ["1.txt", "1.txt", "2.txt"]);
}

#[test]
fn a_bad_pack_names_its_line_and_its_fault() {
    let tall = "R R\n".repeat(41);
    for (good, bad, line, reason) in [
        ("levels 1", "levels 2", 1, "this is not a level pack of a known version"),
        ("level 1 ", "level 0 ", 3, "a level needs an id and a revision, both from 1"),
        ("throws 3", "throws -3", 4, "a whole number is expected"),
        ("throws 3", "throws 100", 3, "a level needs from 1 to 99 throws"),
        ("throws 3", "shots 3", 4, "the line is neither a setting nor a row"),
        ("100 200", "200 100", 3, "three stars must need a higher score than two"),
        ("run R\n", "run Z\n", 6, "the run has an unknown colour"),
        ("run R\n", "run B\n", 3, "the run lacks a colour that is on the board"),
        ("lesson ice", "lesson fire", 13, "the lesson is unknown"),
        (". . . . R R", ". . . . R é", 7, "the board has an unknown bubble"),
        (". . . . R R", ". . . . R R R", 7, "a row of the board is too long"),
        (". . . . R R", ". . . . . .", 3, "the board is empty"),
        (". . . . R R", ". . . . R #", 3, "every bubble in the top row must have a colour"),
        (". . . . R R", "R\n. . R", 3, "the board's bubbles must hang from the ceiling"),
        (". . . . R R", &tall, 47, "the board has too many rows"),
    ] {
        assert_eq!(read_pack(&PACK.replacen(good, bad, 1)), Err(LevelError { line, reason }));
    }
    assert_eq!(read_pack(PACK_HEADING).unwrap_err().to_string(), "line 1: the pack has no levels");
}

#[test]
fn a_damaged_pack_is_refused_or_playable() {
    let mut dice = Dice::new(1, 0);
    for _ in 0..2000 {
        let mut bytes = PACK.as_bytes().to_vec();
        let index = dice.below(bytes.len() as u32) as usize;
        bytes[index] = *dice.pick(b"\n .09R#*=r\xff").unwrap();
        for level in read_pack(&String::from_utf8_lossy(&bytes)).unwrap_or_default() {
            let mut round = Round::new(level);
            round.apply(Command::Throw(round.targets().all()[0].angle)).unwrap();
        }
    }
}

#[test]
fn commands_are_two_letters_a_throw() {
    let [left, right] = [-82.0, 82.0].map(Angle::from_degrees);
    let commands = [
        Command::Throw(Angle::UP),
        Command::Swap,
        Command::Bomb(left),
        Command::Rainbow(right),
        Command::ExtraThrows,
        Command::GiveUp,
    ];
    assert_eq!(write_commands(&commands), format!("{RULES_VERSION}:giSBaaRmqXQ"));
    assert_eq!(read_commands("1:giSBaaRmqXQ").unwrap(), commands);
    for throw in throw_angles().map(Command::Throw) {
        assert_eq!(read_commands(&write_commands(&[throw])).unwrap(), [throw]);
    }
}

#[test]
fn bad_commands_are_refused_with_their_cause() {
    let too_long = format!("1:{}", "S".repeat(MAX_COMMANDS + 1));
    for (text, refusal) in [
        ("", Refusal::UnknownRulesVersion),
        ("2:gi", Refusal::UnknownRulesVersion),
        ("1:g", Refusal::UnknownAngle),
        ("1:mr", Refusal::UnknownAngle),
        ("1:BS", Refusal::UnknownAngle),
        ("1:é", Refusal::UnknownCommand),
        ("1:QS", Refusal::RoundOver),
        (&too_long, Refusal::TooManyCommands),
    ] {
        assert_eq!(Round::replay(level(3, "R", "R"), text), Err(refusal), "{text}");
    }
}

#[test]
fn endless_swapping_does_not_lengthen_the_record() {
    let mut round = Round::new(level(3, "RB", "R B"));
    for _ in 0..1001 {
        round.apply(Command::Swap).unwrap();
    }
    assert_eq!(round.commands_text(), "1:S");
}

#[test]
fn a_saved_round_resumes() {
    let round = Round::resume(&serde_json::from_str(RECORD).unwrap()).unwrap();
    assert_eq!((round.outcome(), round.score()), (Some(Outcome::Won { stars: 3 }), Points(230)));
    assert_eq!(serde_json::to_string(&round.record()).unwrap(), RECORD.trim());
    let damaged = serde_json::from_str(&RECORD.replace("throws", "")).unwrap();
    assert_eq!(Round::resume(&damaged), Err(Refusal::UnreadableLevel));
}

#[test]
fn saved_progress_loads_unless_its_version_is_unknown() {
    let progress: Progress = serde_json::from_str(PROGRESS).unwrap();
    assert_eq!((progress.diamonds(), progress.owned(PowerUp::Rainbow)), (Diamonds(7), 2));
    assert_eq!((progress.stars(LevelId(1)), progress.streak(Day(20_001))), (3, 2));
    assert_eq!(serde_json::to_string(&progress).unwrap(), PROGRESS.trim());
    let later = serde_json::from_str::<Progress>(&PROGRESS.replace("version\":1", "version\":2"));
    assert!(later.unwrap_err().to_string().contains("unknown version"));
}

#[test]
fn saved_progress_that_lacks_a_field_is_refused() {
    for field in ["version", "wins", "days", "commands", "streak"] {
        let damaged = PROGRESS.replacen(&format!("\"{field}\""), "\"other\"", 1);
        let fault = serde_json::from_str::<Progress>(&damaged).unwrap_err().to_string();
        assert!(fault.contains(&format!("missing field `{field}`")), "{fault}");
    }
}

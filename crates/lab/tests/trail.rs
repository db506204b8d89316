//! Bubble Trail's shipped levels, and the commands that make and check them.

use arcade_lab::trail::{Bot, Shelf, Solution, fingerprint, quick_targets, read_solutions, verify};
use arcade_rules::Dice;
use arcade_rules::trail::{Board, Command, LEVEL_COUNT, Level, LevelId, Round, Targets};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

fn shipped() -> (Vec<Level>, Vec<Solution>) {
    let packs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/trail/levels");
    (
        Shelf { packs }.read().unwrap(),
        read_solutions(include_str!("../trail-solutions.txt")).unwrap(),
    )
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Runs `arcade-lab levels` in `folder`, and gives what it printed.
fn levels(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut lab = std::process::Command::new(env!("CARGO_BIN_EXE_arcade-lab"));
    let output = lab.current_dir(folder).arg("levels").args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn the_shipped_levels_are_verified_and_varied() {
    let (levels, solutions) = shipped();
    assert_eq!(levels.len(), LEVEL_COUNT as usize);
    assert_eq!(verify(&levels, &solutions), [""; 0]);
    assert!(solutions[..20].iter().all(|solution| solution.family == "drawn"));
    let families: HashSet<_> = solutions.iter().map(|solution| &solution.family).collect();
    assert!(families.len() > 20);
}

#[test]
fn verifying_names_each_kind_of_fault() {
    let (mut levels, mut solutions) = shipped();
    levels.truncate(9);
    solutions[0].commands = "1:Q".into();
    solutions[1].commands = "1:X".into();
    solutions[2].commands = "1:?".into();
    solutions[3].commands = "1:aa".into();
    levels[4].star_scores[1].0 = 1_000_000;
    levels[6] = Level { id: LevelId(7), ..levels[5].clone() };
    solutions[6].commands = solutions[5].commands.clone();
    levels[8].lesson = None;
    solutions.remove(7);
    assert_eq!(
        verify(&levels, &solutions),
        [
            "level 1: its solution does not win",
            "level 2: its solution uses a power-up",
            "level 3: its solution is refused: the commands hold an unknown letter",
            "level 4: its solution has a throw that no tap gives",
            "level 5: its solution earns 2 of 3 stars",
            "level 7: it is level 6 again, perhaps mirrored or recoloured",
            "level 8: it has no solution",
            "level 9: it comes before the lesson \"stone\"",
        ]
    );
}

#[test]
fn fingerprints_see_through_mirroring_and_recolouring_only() {
    let of = |text| fingerprint(&Board::from_text(text).unwrap());
    assert_eq!(of("R R b\n#"), of(". . . . . . . . y G G\n. . . . . . . . . #"));
    assert_ne!(of("R R b\n#"), of("R B b\n#"));
    assert_ne!(of("R R b\n#"), of("R R B\n#"));
}

#[test]
fn the_bots_see_the_cells_that_the_rules_allow() {
    let mut dice = Dice::new(1, 0);
    for level in shipped().0.into_iter().step_by(23) {
        let mut round = Round::new(level);
        while round.outcome().is_none() && !round.offers_extra_throws() {
            let targets = Targets::find(round.board());
            assert_eq!(quick_targets(round.board()), targets, "\n{}", round.board().to_text());
            round.apply(Command::Throw(dice.pick(targets.all()).unwrap().angle)).unwrap();
        }
    }
}

#[test]
fn the_skilled_bot_outscores_the_casual_bot() {
    let (levels, mut dice) = (shipped().0, Dice::new(1, 0));
    let [casual, skilled] = [Bot::Casual, Bot::Skilled].map(|bot| {
        levels[960..].iter().map(|level| bot.play(level, &mut dice).score().0).sum::<u32>()
    });
    assert!(skilled > casual, "{skilled} against {casual}");
}

#[test]
fn the_default_seed_makes_the_shipped_levels_again() {
    let (shipped, solutions) = shipped();
    let ids = [3, 21, 22, 23].map(LevelId);
    for (level, solution) in arcade_lab::trail::generate(1, &ids, &[]).unwrap() {
        let index = level.id.0 as usize - 1;
        assert_eq!(solution, solutions[index]);
        assert_eq!(Level { revision: shipped[index].revision, ..level }, shipped[index]);
    }
}

#[test]
fn levels_are_generated_extended_verified_and_drawn() {
    let folder = empty_folder("trail-commands");
    let run = |arguments| levels(&folder, arguments);
    assert!(run("verify").unwrap_err().contains("1.txt"));
    assert!(run("generate --from 2 --to 2").unwrap_err().contains("level 1 must be made first"));
    run("generate --to 1").unwrap();
    run("generate --from 2 --to 2").unwrap();
    assert_eq!(run("verify --count 2").unwrap(), "2 levels verified\n");
    assert!(run("verify").unwrap_err().contains("2 levels in a row, not 1000"));

    let pack = folder.join("assets/trail/levels/1.txt");
    let made = fs::read_to_string(&pack).unwrap();
    fs::write(&pack, made.replacen("run ", "run K", 1)).unwrap();
    run("generate --to 2").unwrap();
    let revised = made.replace("level 1 revision 1", "level 1 revision 2");
    assert_eq!(fs::read_to_string(&pack).unwrap(), revised, "only a changed level is revised");

    run("sheet --to 1 --out sheet.svg").unwrap();
    let discs = fs::read_to_string(folder.join("sheet.svg")).unwrap().matches("<circle").count();
    assert_eq!(discs as u32, shipped().0[0].board.bubbles_left());

    fs::write(&pack, made.replace("level 2 ", "level 5 ")).unwrap();
    assert!(run("verify").unwrap_err().contains("1.txt: level 5 is out of place"));
}

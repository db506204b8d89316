//! The commands that check quests and the editor's files.

use std::fs;
use std::path::Path;
use std::process::Command;

const EASY: &str = "level 1 revision 1\nthrows 3\nrun R\n. . . . R R R\n";
/// Three colours need three throws.
const TOO_FEW_THROWS: &str = "level 2 revision 1\nthrows 2\nrun RGB\nR R R . G G G . B B B\n";

/// Runs `arcade-lab` at the project's root, and gives what it printed.
fn lab(arguments: &[&str]) -> Result<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let output = Command::new(env!("CARGO_BIN_EXE_arcade-lab"))
        .current_dir(root)
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn file(name: &str, content: impl AsRef<[u8]>) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, content).unwrap();
    path
}

#[test]
fn proving_tells_winnable_levels_from_others_however_the_file_was_saved() {
    let pack = format!("bubble-trail levels 1\n\n{EASY}\n{TOO_FEW_THROWS}");
    let report = lab(&["levels", "prove", &file("clean.txt", &pack)]).unwrap();
    let lines: Vec<&str> = report.lines().collect();
    assert!(
        lines[0].starts_with("level 1, 3 throws: winnable; the casual bot wins 100%"),
        "{report}"
    );
    assert!(lines[1].starts_with("level 2, 2 throws: no bot won; suggested: throws "), "{report}");
    assert_eq!(lines[2..], ["1 of 2 levels winnable"]);

    let windows = format!("\u{feff}{}", pack.replace('\n', " \r\n"));
    let utf_16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [("windows.txt", windows.into_bytes()), ("utf-16.txt", utf_16)] {
        assert_eq!(lab(&["levels", "prove", &file(name, bytes)]).as_ref(), Ok(&report), "{name}");
    }
}

#[test]
fn a_bad_file_is_named_with_its_line() {
    let path = file("bad.txt", format!("bubble-trail levels 2\n{EASY} R ?\n"));
    let error = lab(&["levels", "prove", &path]).unwrap_err();
    assert!(
        error.contains("bad.txt") && error.contains("line 6: the row has an unknown symbol"),
        "{error}"
    );
    let unsolved = file("unsolved.txt", format!("bubble-trail levels 2\n{EASY}"));
    assert!(lab(&["levels", "moves", &unsolved]).unwrap_err().contains("level 1 has no solution"));
}

#[test]
fn verifying_notices_a_quest_whose_solution_no_longer_wins() {
    let solutions = include_str!("../quest-solutions.txt");
    let (kept, _) = solutions.trim_end().rsplit_once(':').unwrap();
    let error =
        lab(&["quests", "verify", "--solutions", &file("given-up.txt", format!("{kept}:Q\n"))])
            .unwrap_err();
    assert!(error.contains("quest 150: ") && error.lines().count() == 1, "{error}");
}

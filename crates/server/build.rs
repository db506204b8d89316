//! Lists Bubble Trail's level packs, so that the server carries its own copy of each.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // The levels on the trail, and their earlier revisions, which phones may still have rounds of.
    list("packs.rs", &["../../assets/trail/levels", "retired-levels"])?;
    list("quest_packs.rs", &["../../assets/trail/quests"])?;
    list("daily_packs.rs", &["../../assets/trail/daily"])
}

fn list(output: &str, folders: &[&str]) -> Result<(), Box<dyn Error>> {
    let mut packs = Vec::new();
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
        for entry in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(folder))? {
            packs.push(entry?.path());
        }
    }
    packs.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    packs.sort();
    let mut list = String::new();
    for pack in packs {
        writeln!(list, "include_str!({pack:?}),")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(output), format!("&[{list}]"))?)
}

//! The level packs on disk.

use crate::files::{file_error, read_file, write_file};
use arcade_rules::trail::{Level, LevelId, PACK_HEADING, pack_file, read_pack};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Shelf {
    /// The folder of Bubble Trail's level packs
    #[arg(long, global = true, value_name = "DIR", default_value = "assets/trail/levels")]
    pub packs: PathBuf,
}

impl Shelf {
    pub fn is_empty(&self) -> bool {
        !self.path_of(LevelId(1)).exists()
    }

    /// Every level, from 1 with no gaps, each found in the pack where a player looks for it.
    pub fn read(&self) -> Result<Vec<Level>, String> {
        let mut levels = Vec::new();
        let next_id = |levels: &[Level]| LevelId(levels.len() as u32 + 1);
        let mut path = self.path_of(LevelId(1));
        loop {
            let pack = read_pack(&read_file(&path)?).map_err(|error| file_error(&path, error))?;
            for level in pack {
                if level.id != next_id(&levels) || self.path_of(level.id) != path {
                    return Err(file_error(&path, format!("level {} is out of place", level.id.0)));
                }
                levels.push(level);
            }
            let next_path = self.path_of(next_id(&levels));
            if next_path == path || !next_path.exists() {
                return Ok(levels);
            }
            path = next_path;
        }
    }

    pub fn write(&self, levels: &[Level]) -> Result<(), String> {
        for pack in levels.chunk_by(|a, b| pack_file(a.id) == pack_file(b.id)) {
            write_file(&self.path_of(pack[0].id), &pack_text(pack))?;
        }
        Ok(())
    }

    fn path_of(&self, id: LevelId) -> PathBuf {
        self.packs.join(pack_file(id))
    }
}

pub fn pack_text(levels: &[Level]) -> String {
    let levels: String = levels.iter().map(|level| format!("\n{level}")).collect();
    format!("{PACK_HEADING}\n{levels}")
}

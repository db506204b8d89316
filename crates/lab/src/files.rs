//! Reading and writing, with errors that name their file.

use std::fs;
use std::path::Path;

pub fn read_file(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| file_error(path, error))
}

pub fn write_file(path: &Path, text: &str) -> Result<(), String> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, text)).map_err(|error| file_error(path, error))
}

pub fn file_error(path: &Path, error: impl std::fmt::Display) -> String {
    format!("{}: {error}", path.display())
}

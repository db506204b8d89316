//! Reads the site's HTML pages.

use anyhow::Context;
use std::collections::HashMap;
use std::fs;
use std::path::Path;

/// Each page's markup, by its path, such as `/trail/index.html`.
pub fn pages_in(folder: &Path) -> anyhow::Result<HashMap<String, String>> {
    let mut pages = HashMap::new();
    read_pages(folder, "/", &mut pages)
        .with_context(|| format!("cannot read the site in {}", folder.display()))?;
    anyhow::ensure!(
        pages.contains_key("/index.html"),
        "{} is not a built site: it has no index.html",
        folder.display()
    );
    Ok(pages)
}

fn read_pages(
    folder: &Path,
    url: &str,
    pages: &mut HashMap<String, String>,
) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let url = format!("{url}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            read_pages(&entry.path(), &format!("{url}/"), pages)?;
        } else if url.ends_with(".html") {
            pages.insert(url, String::from_utf8_lossy(&fs::read(entry.path())?).into_owned());
        }
    }
    Ok(())
}

//! Codes that differ only in letter case. They are two codes here, and one in most stores.

use crate::database::Database;
use futures_util::TryStreamExt;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

/// How many of `codes` have such a twin, among them or in the database.
pub async fn count_case_twins(database: &Database, codes: &[String]) -> sqlx::Result<usize> {
    // Hashes, since a second copy of every code would double an import's memory.
    let hasher = RandomState::new();
    let folded = |code: &str| hasher.hash_one(code.to_lowercase());
    let (mut first_spellings, mut with_twins) = (HashMap::new(), HashSet::new());
    for code in codes {
        let key = folded(code);
        if *first_spellings.entry(key).or_insert(code) != code {
            with_twins.insert(key);
        }
    }
    let mut stored =
        sqlx::query_scalar::<_, String>("SELECT code FROM vouchers").fetch(database.pool());
    while let Some(code) = stored.try_next().await? {
        let key = folded(&code);
        if first_spellings.get(&key).is_some_and(|&first| *first != code) {
            with_twins.insert(key);
        }
    }
    Ok(codes.iter().filter(|code| with_twins.contains(&folded(code))).count())
}

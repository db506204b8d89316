//! Gets a date's round, which may be in a file.

use crate::platform::http;
use crate::shell::today::today;
use arcade_rules::daily::{Daily, Date, index_of};

/// For how many days a device that has gone offline still has its rounds, at least.
const DAYS_AHEAD: i32 = 14;

/// `None` if its file cannot be fetched.
pub async fn deal<R: Daily>(date: Date) -> Option<R> {
    let index = index_of(date);
    let Some(path) = R::daily_file(index) else { return R::daily(index, "") };
    // The first answer may be a portal's page, which the browser has cached.
    for afresh in [false, true] {
        if let Some(round) =
            http::asset(&path, afresh).await.and_then(|file| R::daily(index, &file))
        {
            return Some(round);
        }
    }
    None
}

/// The files of today's round and the next few.
pub fn files_ahead<R: Daily>() -> Vec<String> {
    let file = |days| R::daily_file(index_of(today().plus(days)));
    let mut files: Vec<String> = [0, DAYS_AHEAD].into_iter().filter_map(file).collect();
    files.dedup();
    files
}

//! Keeps the open connections within what the process may have, by closing the quietest.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use tokio::task::{AbortHandle, Id, JoinError, JoinSet};

/// For the database, the log and the runtime.
const RESERVED_FILES: u64 = 32;
const FEWEST_CONNECTIONS: usize = 8;
const MOST_FILES: u64 = 1 << 20;
const WARNING_INTERVAL: Duration = Duration::from_secs(10);

/// When a connection was opened, or last began a request.
#[derive(Clone)]
pub struct LastUse(Arc<Mutex<Instant>>);

impl LastUse {
    pub fn now() -> Self {
        Self(Arc::new(Mutex::new(Instant::now())))
    }

    pub fn renew(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
    }

    fn get(&self) -> Instant {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Connections {
    capacity: usize,
    tasks: JoinSet<()>,
    open: HashMap<Id, (LastUse, AbortHandle)>,
    warned_at: Option<Instant>,
}

impl Connections {
    /// Raises the limit on open files as far as it may be. Each connection may need a second one,
    /// for the file that it is being sent.
    pub fn within_file_limit() -> Self {
        let files = rlimit::increase_nofile_limit(MOST_FILES).unwrap_or(MOST_FILES);
        let capacity = (files.min(MOST_FILES).saturating_sub(RESERVED_FILES) / 2) as usize;
        let capacity = capacity.max(FEWEST_CONNECTIONS);
        Self { capacity, tasks: JoinSet::new(), open: HashMap::new(), warned_at: None }
    }

    pub async fn add(
        &mut self,
        last_use: LastUse,
        work: impl Future<Output = ()> + Send + 'static,
    ) {
        while let Some(ended) = self.tasks.try_join_next_with_id() {
            self.forget(ended);
        }
        if self.open.len() >= self.capacity {
            self.make_room("the limit on open files allows no more").await;
        }
        let task = self.tasks.spawn(work);
        self.open.insert(task.id(), (last_use, task));
    }

    /// Closes the tenth that has been quiet longest, and waits until there is room for as many.
    pub async fn make_room(&mut self, cause: &str) {
        if self.warned_at.is_none_or(|at| at.elapsed() > WARNING_INTERVAL) {
            self.warned_at = Some(Instant::now());
            tracing::warn!(cause, open = self.open.len(), "closing the quietest connections");
        }
        let mut by_age: Vec<_> =
            self.open.values().map(|(used, task)| (used.get(), task)).collect();
        by_age.sort_unstable_by_key(|&(used, _)| used);
        let count = by_age.len().div_ceil(10);
        by_age[..count].iter().for_each(|(_, task)| task.abort());
        for _ in 0..count {
            if let Some(ended) = self.tasks.join_next_with_id().await {
                self.forget(ended);
            }
        }
    }

    fn forget(&mut self, ended: Result<(Id, ()), JoinError>) {
        self.open.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
    }
}

//! Takes reports in a queue of their own, and writes them in a tenth of the database's time at most.

use super::store::{Arrival, store};
use crate::database::Database;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::{mpsc, oneshot};

const MAX_BATCH: usize = 50;
const MAX_WAITING: usize = 500;
/// After a write it rests so many times as long.
const REST: u32 = 9;

type Job = (Arrival, oneshot::Sender<()>);

pub struct Recorder(mpsc::Sender<Job>);

impl Recorder {
    /// Its task ends when it is dropped.
    pub fn start(database: Arc<Database>) -> Self {
        let (sender, queue) = mpsc::channel(MAX_WAITING);
        tokio::spawn(run(database, queue));
        Self(sender)
    }

    /// Says whether it has been stored.
    pub async fn record(&self, arrival: Arrival) -> bool {
        let (reply, stored) = oneshot::channel();
        self.0.try_send((arrival, reply)).is_ok() && stored.await.is_ok()
    }
}

async fn run(database: Arc<Database>, mut queue: mpsc::Receiver<Job>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
        let (arrivals, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
        let started = Instant::now();
        // `read` is only for its time limit.
        match database.read(|_| store(&database, &arrivals)).await {
            Ok(()) => replies.into_iter().for_each(|reply| _ = reply.send(())),
            Err(error) => {
                tracing::warn!(%error, "play records were not stored");
                drop(replies);
            }
        }
        tokio::time::sleep(started.elapsed() * REST).await;
    }
}

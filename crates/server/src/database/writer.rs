//! Group commit. Waiting for the disk is most of a write's cost, so the
//! changes that arrive during one commit all share the next.

use super::{ANSWER_TIMEOUT, Dialect, Unavailable};
use crate::PlayerId;
use futures_util::future::BoxFuture;
use sqlx::{AnyConnection, AnyPool, Connection};
use std::hash::{BuildHasher, RandomState};
use tokio::sync::{mpsc, oneshot};

const MAX_BATCH: usize = 128;
/// Beyond this many waiting changes in a lane, more are turned away at once.
const MAX_WAITING: usize = 4096;

/// A write to one player's data.
pub trait Change: Send + Sync + 'static {
    type Outcome: Send + 'static;

    fn player(&self) -> &PlayerId;

    /// Runs in a transaction that other changes share, and runs again if one
    /// of those fails. A refusal is therefore an `Outcome`, never an `Err`.
    fn apply(
        &self,
        connection: &mut AnyConnection,
    ) -> impl Future<Output = sqlx::Result<Self::Outcome>> + Send;
}

/// Each player has one lane, so a server's lanes never wait for each other's locks.
pub struct Writer {
    lanes: Vec<mpsc::Sender<Box<dyn Job>>>,
    hasher: RandomState,
}

impl Writer {
    /// The lanes' tasks end when the writer is dropped.
    pub fn start(pool: &AnyPool, dialect: Dialect) -> Self {
        let start_lane = |_| {
            let (sender, receiver) = mpsc::channel(MAX_WAITING);
            tokio::spawn(run_lane(pool.clone(), receiver));
            sender
        };
        Self { lanes: (0..dialect.writers()).map(start_lane).collect(), hasher: RandomState::new() }
    }

    pub async fn submit<C: Change>(&self, change: C) -> Result<C::Outcome, Unavailable> {
        let lane = self.hasher.hash_one(change.player()) as usize % self.lanes.len();
        let (reply, answer) = oneshot::channel();
        self.lanes[lane]
            .try_send(Box::new(Submitted { change, outcome: None, reply }))
            .map_err(|_| Unavailable("too many writes are waiting".into()))?;
        answer.await.unwrap_or_else(|_| Err(Unavailable("the writer has stopped".into())))
    }
}

async fn run_lane(pool: AnyPool, mut queue: mpsc::Receiver<Box<dyn Job>>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
        batch.retain(|job| job.is_awaited());
        // Every server locks accounts in this order, so none can deadlock.
        batch.sort_by(|a, b| a.player().cmp(b.player()));
        while !batch.is_empty() {
            match write_batch(&pool, &mut batch).await {
                Ok(()) => batch.drain(..).for_each(|job| job.confirm()),
                Err(Failure::One(index, cause)) => batch.remove(index).fail(cause),
                Err(Failure::All(cause)) => batch.drain(..).for_each(|job| job.fail(cause.clone())),
            }
        }
    }
}

enum Failure {
    /// This change failed. The others were rolled back, and can go again without it.
    One(usize, Unavailable),
    All(Unavailable),
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        Self::All(error.into())
    }
}

async fn write_batch(pool: &AnyPool, batch: &mut [Box<dyn Job>]) -> Result<(), Failure> {
    let mut connection = pool.acquire().await?;
    let outcome = tokio::time::timeout(ANSWER_TIMEOUT, transact(&mut connection, batch))
        .await
        .unwrap_or_else(|_| Err(Failure::All(Unavailable::timed_out())));
    if outcome.is_err() {
        // It may be hung, or in half a transaction. Closing it settles both.
        drop(connection.detach());
    }
    outcome
}

async fn transact(
    connection: &mut AnyConnection,
    batch: &mut [Box<dyn Job>],
) -> Result<(), Failure> {
    let begin = Dialect::of(connection).begin_write();
    let mut transaction = connection.begin_with(begin).await?;
    for (index, job) in batch.iter_mut().enumerate() {
        job.apply(&mut transaction).await.map_err(|error| Failure::One(index, error.into()))?;
    }
    Ok(transaction.commit().await?)
}

/// A [`Change`] with its types hidden, so that different kinds can share a queue.
trait Job: Send {
    fn player(&self) -> &PlayerId;
    fn is_awaited(&self) -> bool;
    fn apply<'a>(
        &'a mut self,
        connection: &'a mut AnyConnection,
    ) -> BoxFuture<'a, sqlx::Result<()>>;
    fn confirm(self: Box<Self>);
    fn fail(self: Box<Self>, cause: Unavailable);
}

struct Submitted<C: Change> {
    change: C,
    /// Held back until the commit.
    outcome: Option<C::Outcome>,
    reply: oneshot::Sender<Result<C::Outcome, Unavailable>>,
}

impl<C: Change> Job for Submitted<C> {
    fn player(&self) -> &PlayerId {
        self.change.player()
    }

    fn is_awaited(&self) -> bool {
        !self.reply.is_closed()
    }

    fn apply<'a>(
        &'a mut self,
        connection: &'a mut AnyConnection,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        Box::pin(async move {
            self.outcome = Some(self.change.apply(connection).await?);
            Ok(())
        })
    }

    fn confirm(self: Box<Self>) {
        if let Some(outcome) = self.outcome {
            self.reply.send(Ok(outcome)).ok();
        }
    }

    fn fail(self: Box<Self>, cause: Unavailable) {
        self.reply.send(Err(cause)).ok();
    }
}

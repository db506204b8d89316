use super::Change;
use crate::{PlayerId, random};
use sqlx::AnyConnection;

/// Several times what any player's request writes, so that the last of a disk's room does not pass.
const FILLER_BYTES: usize = 128 * 1024;

/// A write that changes nothing of anyone's.
pub(super) struct WriteProbe(PlayerId);

impl WriteProbe {
    pub fn new() -> Self {
        Self("write-probe".parse().expect("it is a valid id, which only picks a lane"))
    }
}

impl Change for WriteProbe {
    type Outcome = ();

    fn player(&self) -> &PlayerId {
        &self.0
    }

    async fn apply(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        // Random, or the database would compress it.
        let mut filler = String::new();
        while filler.len() < FILLER_BYTES {
            filler += &random::hex();
        }
        sqlx::query("DELETE FROM write_probe").execute(&mut *connection).await?;
        let insert = sqlx::query("INSERT INTO write_probe (filler) VALUES ($1)").bind(filler);
        insert.execute(connection).await.map(drop)
    }
}

use crate::PlayerId;
use sqlx::{Any, AnyConnection, Executor};

/// A player's place in a group. Whoever has none may know nothing of it.
#[derive(Clone, Copy)]
pub struct Membership {
    pub group: i64,
    pub id: i64,
    /// The member who has been there longest is the owner.
    pub is_owner: bool,
}

impl Membership {
    pub async fn find(
        executor: impl Executor<'_, Database = Any>,
        group: i64,
        player: &PlayerId,
    ) -> sqlx::Result<Option<Self>> {
        let query = sqlx::query_as::<_, (i64, i64)>(
            "SELECT group_members.id, (SELECT MIN(id) FROM group_members WHERE group_id = $1)
             FROM group_members JOIN accounts ON accounts.id = account_id
             WHERE group_id = $1 AND player = $2",
        );
        let row = query.bind(group).bind(player.as_str()).fetch_optional(executor).await?;
        Ok(row.map(|(id, owner)| Self { group, id, is_owner: id == owner }))
    }
}

/// A group goes with its last member.
pub(super) async fn remove(
    connection: &mut AnyConnection,
    group: i64,
    member: i64,
) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM group_members WHERE group_id = $1 AND id = $2");
    delete.bind(group).bind(member).execute(&mut *connection).await?;
    let delete = sqlx::query(
        "DELETE FROM player_groups WHERE id = $1
         AND (SELECT MIN(id) FROM group_members WHERE group_id = $1) IS NULL",
    );
    delete.bind(group).execute(connection).await.map(drop)
}

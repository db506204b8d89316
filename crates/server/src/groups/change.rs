//! Making, joining and leaving groups. Each can be sent twice to no more effect.
//!
//! Only the player's account is locked, since locks on groups could deadlock between batches. So
//! players who join at the same instant may take a group a few past its limit.

use super::membership::remove;
use super::{Membership, Person, Refusal};
use crate::database::Change;
use crate::ledger::lock_account;
use crate::{PlayerId, Timestamp, random};
use arcade_protocol::groups::{MAX_GROUPS, MAX_MEMBERS};
use sqlx::AnyConnection;

pub struct ChangeGroup {
    pub person: Person,
    pub action: Action,
    pub at: Timestamp,
}

pub enum Action {
    Create { name: String },
    Join { invitation: String },
    Leave { group: i64 },
    Remove { group: i64, member: i64 },
    RenewInvitation { group: i64 },
}

type Outcome = Result<(), Refusal>;

impl Change for ChangeGroup {
    type Outcome = Outcome;

    fn player(&self) -> &PlayerId {
        &self.person.id
    }

    async fn apply(&self, connection: &mut AnyConnection) -> sqlx::Result<Outcome> {
        let account = lock_account(connection, self.player()).await?;
        let group = match self.action {
            Action::Create { ref name } => return self.create(connection, account, name).await,
            Action::Join { ref invitation } => {
                return self.join(connection, account, invitation).await;
            }
            Action::Leave { group }
            | Action::Remove { group, .. }
            | Action::RenewInvitation { group } => group,
        };
        match (&self.action, Membership::find(&mut *connection, group, self.player()).await?) {
            (Action::Leave { .. }, None) => {}
            (Action::Leave { .. }, Some(own)) => remove(connection, group, own.id).await?,
            (_, None) => return Ok(Err(Refusal::UnknownGroup)),
            (_, Some(own)) if !own.is_owner => return Ok(Err(Refusal::NotOwner)),
            (&Action::Remove { member, .. }, _) => remove(connection, group, member).await?,
            _ => {
                let update = sqlx::query("UPDATE player_groups SET invitation = $1 WHERE id = $2");
                update.bind(random::hex()).bind(group).execute(connection).await?;
            }
        }
        Ok(Ok(()))
    }
}

impl ChangeGroup {
    async fn create(
        &self,
        connection: &mut AnyConnection,
        account: i64,
        name: &str,
    ) -> sqlx::Result<Outcome> {
        let owned = sqlx::query(
            "SELECT group_id FROM group_members AS own JOIN player_groups ON player_groups.id = group_id
             WHERE account_id = $1 AND player_groups.name = $2
             AND own.id = (SELECT MIN(id) FROM group_members WHERE group_id = own.group_id)",
        );
        if owned.bind(account).bind(name).fetch_optional(&mut *connection).await?.is_some() {
            return Ok(Ok(()));
        }
        if !has_room_for_a_group(connection, account).await? {
            return Ok(Err(Refusal::TooManyGroups));
        }
        let salt = random::hex();
        let insert = sqlx::query_scalar(
            "INSERT INTO player_groups (name, invitation, salt) VALUES ($1, $2, $3) RETURNING id",
        );
        let insert = insert.bind(name).bind(random::hex()).bind(salt.as_str());
        let group = insert.fetch_one(&mut *connection).await?;
        self.add_member(connection, account, group, &salt).await.map(Ok)
    }

    async fn join(
        &self,
        connection: &mut AnyConnection,
        account: i64,
        invitation: &str,
    ) -> sqlx::Result<Outcome> {
        let Some(invited) = super::read::invited_to(&mut *connection, invitation).await? else {
            return Ok(Err(Refusal::UnknownInvitation));
        };
        if Membership::find(&mut *connection, invited.id, self.player()).await?.is_some() {
            Ok(Ok(()))
        } else if invited.members >= MAX_MEMBERS.into() {
            Ok(Err(Refusal::GroupFull))
        } else if !has_room_for_a_group(connection, account).await? {
            Ok(Err(Refusal::TooManyGroups))
        } else {
            self.add_member(connection, account, invited.id, &invited.salt).await.map(Ok)
        }
    }

    async fn add_member(
        &self,
        connection: &mut AnyConnection,
        account: i64,
        group: i64,
        salt: &str,
    ) -> sqlx::Result<()> {
        sqlx::query(
            "INSERT INTO group_members
                 (group_id, account_id, name, generated_name, joined_at_ms, collected_before)
             VALUES ($1, $2, $3, $4, $5, (SELECT collected FROM accounts WHERE id = $2))",
        )
        .bind(group)
        .bind(account)
        .bind(self.person.name.as_deref())
        .bind(self.person.generated_name(salt))
        .bind(self.at.0)
        .execute(connection)
        .await
        .map(drop)
    }
}

async fn has_room_for_a_group(connection: &mut AnyConnection, account: i64) -> sqlx::Result<bool> {
    let query = sqlx::query_scalar("SELECT COUNT(*) FROM group_members WHERE account_id = $1");
    let count: i64 = query.bind(account).fetch_one(connection).await?;
    Ok(count < MAX_GROUPS.into())
}

/// Follows a change of the token's `name`, or its withdrawal.
pub async fn rename_member(
    connection: &mut AnyConnection,
    account: i64,
    person: &Person,
) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE group_members SET name = $1 WHERE account_id = $2 AND name IS DISTINCT FROM $1",
    );
    update.bind(person.name.as_deref()).bind(account).execute(connection).await.map(drop)
}

//! What a player may read of groups, apart from their tables.

use super::{Membership, Person, Refusal};
use crate::PlayerId;
use crate::database::from_integer;
use arcade_protocol::groups::{Group, MEMBERS_A_PAGE, Member, Preview, Replay};
use arcade_rules::Coins;
use arcade_rules::daily::Date;
use sqlx::{Any, AnyPool, Executor};

pub async fn groups_of(pool: &AnyPool, player: &PlayerId) -> sqlx::Result<Vec<Group>> {
    let query = sqlx::query_as::<_, (i64, String, String, Option<String>, i64, i64)>(
        "SELECT player_groups.id, player_groups.name, COALESCE(own.name, own.generated_name),
                CASE WHEN own.id = (SELECT MIN(id) FROM group_members WHERE group_id = own.group_id)
                     THEN invitation END,
                (SELECT COUNT(*) FROM group_members WHERE group_id = own.group_id),
                (SELECT CAST(SUM(collected - collected_before) AS BIGINT)
                 FROM group_members JOIN accounts ON accounts.id = account_id
                 WHERE group_id = own.group_id)
         FROM accounts JOIN group_members AS own ON own.account_id = accounts.id
                       JOIN player_groups ON player_groups.id = own.group_id
         WHERE player = $1 ORDER BY own.id",
    );
    let rows = query.bind(player.as_str()).fetch_all(pool).await?.into_iter();
    rows.map(|(id, name, own_name, invitation, members, coins)| {
        let (id, members) = (from_integer(id)?, from_integer(members)?);
        Ok(Group { id, name, members, coins: Coins(from_integer(coins)?), own_name, invitation })
    })
    .collect()
}

pub(super) struct Invited {
    pub id: i64,
    pub name: String,
    pub salt: String,
    pub members: i64,
}

pub(super) async fn invited_to(
    executor: impl Executor<'_, Database = Any>,
    invitation: &str,
) -> sqlx::Result<Option<Invited>> {
    // PostgreSQL fails on some text that no code can be.
    if !invitation.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Ok(None);
    }
    let query = sqlx::query_as(
        "SELECT id, name, salt, (SELECT COUNT(*) FROM group_members WHERE group_id = player_groups.id)
         FROM player_groups WHERE invitation = $1",
    );
    let row = query.bind(invitation).fetch_optional(executor).await?;
    Ok(row.map(|(id, name, salt, members)| Invited { id, name, salt, members }))
}

pub async fn preview(
    pool: &AnyPool,
    invitation: &str,
    person: &Person,
) -> sqlx::Result<Option<Preview>> {
    let Some(Invited { id, name, salt, members }) = invited_to(pool, invitation).await? else {
        return Ok(None);
    };
    Ok(Some(Preview {
        id: from_integer(id)?,
        name,
        members: from_integer(members)?,
        own_name: person.name.clone().unwrap_or_else(|| person.generated_name(&salt)),
        is_member: Membership::find(pool, id, &person.id).await?.is_some(),
    }))
}

/// One page of those who joined `after` the member with that id.
pub async fn members(pool: &AnyPool, own: Membership, after: i64) -> sqlx::Result<Vec<Member>> {
    let query = sqlx::query_as::<_, (i64, String)>(
        "SELECT id, COALESCE(name, generated_name) FROM group_members
         WHERE group_id = $1 AND id > $2 ORDER BY id LIMIT $3",
    );
    let rows =
        query.bind(own.group).bind(after).bind(MEMBERS_A_PAGE as i64).fetch_all(pool).await?;
    let member = |(id, name)| Ok(Member { id: from_integer(id)?, name, is_self: id == own.id });
    rows.into_iter().map(member).collect()
}

/// A member's round, once the player's own is in.
pub async fn replay(
    pool: &AnyPool,
    own: Membership,
    member: i64,
    (game, date): (&str, Date),
) -> sqlx::Result<Result<Replay, Refusal>> {
    let moves_of = |member: i64| {
        let query = sqlx::query_scalar(
            "SELECT moves FROM group_members
             JOIN daily_rounds ON daily_rounds.account_id = group_members.account_id
             WHERE group_id = $1 AND group_members.id = $2 AND game = $3 AND day = $4",
        );
        query
            .bind(own.group)
            .bind(member)
            .bind(game)
            .bind(i64::from(date.number()))
            .fetch_optional(pool)
    };
    let own_moves: Option<String> = moves_of(own.id).await?;
    if own_moves.is_none() {
        return Ok(Err(Refusal::PlayFirst));
    }
    Ok(moves_of(member).await?.map(|moves| Replay { moves }).ok_or(Refusal::UnknownMember))
}

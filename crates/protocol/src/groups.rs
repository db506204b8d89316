//! Private groups, and their tables of daily scores. No reply names a player's id.

use arcade_rules::Coins;
use serde::{Deserialize, Serialize};

pub const MAX_MEMBERS: u32 = 10_000;
/// That one player may be in.
pub const MAX_GROUPS: u32 = 10;
/// Of a group's name, and of a member's.
pub const MAX_NAME_CHARS: usize = 40;
/// In one page of a group's list.
pub const MEMBERS_A_PAGE: usize = 50;

/// Paths below the API's address. A group's own routes follow `GROUPS/{id}/`.
pub mod routes {
    pub const GROUPS: &str = "games/groups";
    pub const PREVIEW: &str = "games/invitations/preview";
    pub const JOIN: &str = "games/invitations/accept";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewGroup {
    /// It needs a character that is not a space, a control or a hidden mark.
    #[cfg_attr(
        feature = "openapi",
        schema(
            min_length = 1,
            max_length = 40,
            pattern = r"[^\x00-\x20\x7f-\xa0\u1680\u2000-\u200b\u2028-\u202f\u205f\u2066-\u2069\u3000]"
        )
    )]
    pub name: String,
}

/// A group, as one of its members sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Group {
    pub id: u64,
    pub name: String,
    pub members: u32,
    /// What its members have collected since each of them joined.
    pub coins: Coins,
    /// What the others see the player as.
    pub own_name: String,
    /// The code that lets someone join. Only the owner has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    pub invitation: Option<String>,
}

/// The player's groups, in the order of joining.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Groups {
    pub groups: Vec<Group>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Invitation {
    pub code: String,
}

/// What joining would mean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Preview {
    pub id: u64,
    pub name: String,
    pub members: u32,
    /// What the others would see the player as.
    pub own_name: String,
    pub is_member: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Day,
    /// From Monday to Sunday.
    Week,
}

/// The top of a table, and the rows around the player's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Table {
    pub rows: Vec<Row>,
    /// How many members have a score.
    pub players: u32,
    /// The sum of their scores.
    pub points: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Row {
    /// From 1. Of equal scores, the one that arrived first is higher.
    pub place: u32,
    pub member: Member,
    pub score: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Member {
    /// Names the membership, and means nothing outside this group.
    pub id: u64,
    pub name: String,
    pub is_self: bool,
}

/// In the order of joining. The first of all is the owner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Members {
    pub members: Vec<Member>,
}

/// A member's daily round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Replay {
    /// As a challenge link writes them.
    pub moves: String,
}

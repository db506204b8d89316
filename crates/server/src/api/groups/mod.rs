//! The routes of groups, for players.

mod changes;
mod views;

use super::Problem;
use crate::app::Shared;
use crate::groups::Refusal;
use arcade_protocol::groups::{MAX_GROUPS, MAX_MEMBERS};
use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequestParts, Path};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use utoipa_axum::router::OpenApiRouter;

const NOT_FOUND: &str =
    "`unknown_group`, which is also what a player outside it is told, or `not_found`.";

pub fn router() -> OpenApiRouter<Shared> {
    changes::router().merge(views::router())
}

/// The parameters of a path. If they cannot be read, there is nothing at that address.
struct InPath<T>(T);

impl<T: DeserializeOwned + Send> FromRequestParts<Shared> for InPath<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, services: &Shared) -> Result<Self, Problem> {
        let path: Result<Path<T>, PathRejection> = Path::from_request_parts(parts, services).await;
        path.map(|Path(values)| Self(values)).map_err(|_| Problem::not_found())
    }
}

impl From<Refusal> for Problem {
    /// None is a 403, which a browser takes for a stale token.
    fn from(refusal: Refusal) -> Self {
        let missing = |code, detail: &str| Self::new(StatusCode::NOT_FOUND, code, detail);
        match refusal {
            Refusal::UnknownGroup => missing("unknown_group", "The player is in no such group."),
            Refusal::UnknownMember => missing("unknown_member", "No such member has such a round."),
            Refusal::UnknownInvitation => Self::refused(
                "unknown_invitation",
                "The invitation is wrong, or has been replaced.",
            ),
            Refusal::NotOwner => Self::refused("not_owner", "Only the group's owner may do that."),
            Refusal::GroupFull => {
                Self::refused("group_full", format!("A group may have {MAX_MEMBERS} members."))
            }
            Refusal::TooManyGroups => {
                Self::refused("too_many_groups", format!("A player may be in {MAX_GROUPS} groups."))
            }
            Refusal::PlayFirst => {
                Self::refused("play_first", "Others' rounds are shown once the player's own is in.")
            }
        }
    }
}

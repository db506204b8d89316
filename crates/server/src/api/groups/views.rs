//! The routes that only read.

use super::{InPath, NOT_FOUND};
use crate::PlayerId;
use crate::api::Problem;
use crate::api::auth::{NamedPlayer, Player};
use crate::api::body::JsonBody;
use crate::api::openapi::RATE_LIMITED;
use crate::app::Shared;
use crate::groups::{self, Membership, Refusal};
use arcade_protocol::groups::{
    Groups, Invitation, Members, Period, Preview, Replay, Table, routes,
};
use arcade_protocol::openapi::Game;
use arcade_rules::daily::Date;
use axum::Json;
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub fn router() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(list))
        .routes(routes!(preview))
        .routes(routes!(table))
        .routes(routes!(members))
        .routes(routes!(replay))
}

pub async fn groups_of(services: &Shared, player: &PlayerId) -> Result<Json<Groups>, Problem> {
    let groups = services.database.read(|pool| groups::groups_of(pool, player)).await?;
    Ok(Json(Groups { groups }))
}

async fn membership(
    services: &Shared,
    group: i64,
    player: &PlayerId,
) -> Result<Membership, Problem> {
    let found = services.database.read(|pool| Membership::find(pool, group, player)).await?;
    Ok(found.ok_or(Refusal::UnknownGroup)?)
}

fn check_game(services: &Shared, game: &str) -> Result<(), Problem> {
    services.settings.has_game(game).then_some(()).ok_or_else(Problem::not_found)
}

/// List the player's groups.
#[utoipa::path(
    get,
    path = format!("/{}", routes::GROUPS),
    operation_id = "listGroups",
    security(("player" = [])),
    responses(
        (status = 200, description = "Done.", body = Groups),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn list(
    State(services): State<Shared>,
    Player(player): Player,
) -> Result<Json<Groups>, Problem> {
    groups_of(&services, &player).await
}

/// See which group an invitation is to, and what its members would see the player as.
#[utoipa::path(
    post,
    path = format!("/{}", routes::PREVIEW),
    operation_id = "previewGroup",
    security(("player" = [])),
    request_body = Invitation,
    responses(
        (status = 200, description = "Done.", body = Preview),
        (status = 422, description = "`unknown_invitation`."),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn preview(
    State(services): State<Shared>,
    NamedPlayer(person): NamedPlayer,
    JsonBody(Invitation { code }): JsonBody<Invitation>,
) -> Result<Json<Preview>, Problem> {
    let preview = services.database.read(|pool| groups::preview(pool, &code, &person)).await?;
    Ok(Json(preview.ok_or(Refusal::UnknownInvitation)?))
}

/// Read the top of a game's table for a date or its week, and the rows around the player's.
#[utoipa::path(
    get,
    path = format!("/{}/{{group}}/tables/{{game}}/{{period}}/{{date}}", routes::GROUPS),
    operation_id = "groupTable",
    security(("player" = [])),
    params(
        ("group" = i64, Path),
        ("game" = inline(Game), Path),
        ("period" = inline(Period), Path),
        ("date" = inline(Date), Path),
    ),
    responses(
        (status = 200, description = "Done.", body = Table),
        (status = 404, description = NOT_FOUND),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn table(
    State(services): State<Shared>,
    Player(player): Player,
    InPath((group, game, period, date)): InPath<(i64, String, Period, Date)>,
) -> Result<Json<Table>, Problem> {
    check_game(&services, &game)?;
    let own = membership(&services, group, &player).await?;
    Ok(Json(services.database.read(|pool| groups::table(pool, own, &game, (period, date))).await?))
}

/// List up to 50 members who joined after the one with an id. Give 0 for the first page.
#[utoipa::path(
    get,
    path = format!("/{}/{{group}}/members/{{after}}", routes::GROUPS),
    operation_id = "groupMembers",
    security(("player" = [])),
    params(("group" = i64, Path), ("after" = i64, Path)),
    responses(
        (status = 200, description = "Done.", body = Members),
        (status = 404, description = NOT_FOUND),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn members(
    State(services): State<Shared>,
    Player(player): Player,
    InPath((group, after)): InPath<(i64, i64)>,
) -> Result<Json<Members>, Problem> {
    let own = membership(&services, group, &player).await?;
    let members = services.database.read(|pool| groups::members(pool, own, after)).await?;
    Ok(Json(Members { members }))
}

/// Read a member's daily round, once the player's own for that date is in.
#[utoipa::path(
    get,
    path = format!("/{}/{{group}}/replays/{{game}}/{{date}}/{{member}}", routes::GROUPS),
    operation_id = "groupReplay",
    security(("player" = [])),
    params(
        ("group" = i64, Path),
        ("game" = inline(Game), Path),
        ("date" = inline(Date), Path),
        ("member" = i64, Path),
    ),
    responses(
        (status = 200, description = "Done.", body = Replay),
        (status = 404, description = "`unknown_group`, `unknown_member` or `not_found`."),
        (status = 422, description = "`play_first`."),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn replay(
    State(services): State<Shared>,
    Player(player): Player,
    InPath((group, game, date, member)): InPath<(i64, String, Date, i64)>,
) -> Result<Json<Replay>, Problem> {
    check_game(&services, &game)?;
    let own = membership(&services, group, &player).await?;
    let replay = services.database.read(|pool| groups::replay(pool, own, member, (&game, date)));
    Ok(Json(replay.await??))
}

//! Each of these answers with the player's groups as they now are.

use super::views::groups_of;
use super::{InPath, NOT_FOUND};
use crate::api::Problem;
use crate::api::auth::NamedPlayer;
use crate::api::body::JsonBody;
use crate::api::openapi::RATE_LIMITED;
use crate::app::Shared;
use crate::groups::{Action, ChangeGroup, Person, clean_name};
use arcade_protocol::groups::{Groups, Invitation, MAX_NAME_CHARS, NewGroup, routes};
use axum::Json;
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

type Answer = Result<Json<Groups>, Problem>;

pub fn router() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(create))
        .routes(routes!(join))
        .routes(routes!(leave))
        .routes(routes!(remove))
        .routes(routes!(renew_invitation))
}

async fn change(services: &Shared, person: Person, action: Action) -> Answer {
    let player = person.id.clone();
    services.database.write(ChangeGroup { person, action, at: services.clock.now() }).await??;
    groups_of(services, &player).await
}

/// Make a group, unless the player owns one of that name.
#[utoipa::path(
    post,
    path = format!("/{}", routes::GROUPS),
    operation_id = "createGroup",
    security(("player" = [])),
    request_body = NewGroup,
    responses(
        (status = 200, description = "Done.", body = Groups),
        (status = 422, description = "`too_many_groups`."),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn create(
    State(services): State<Shared>,
    NamedPlayer(person): NamedPlayer,
    JsonBody(NewGroup { name }): JsonBody<NewGroup>,
) -> Answer {
    let name = clean_name(&name).filter(|_| name.chars().count() <= MAX_NAME_CHARS);
    let name = name.ok_or_else(|| {
        Problem::invalid_body(format!("name: must be 1 to {MAX_NAME_CHARS} characters"))
    })?;
    change(&services, person, Action::Create { name }).await
}

/// Join the group that an invitation is to.
#[utoipa::path(
    post,
    path = format!("/{}", routes::JOIN),
    operation_id = "joinGroup",
    security(("player" = [])),
    request_body = Invitation,
    responses(
        (status = 200, description = "Done.", body = Groups),
        (status = 422, description = "`unknown_invitation`, `group_full` or `too_many_groups`."),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn join(
    State(services): State<Shared>,
    NamedPlayer(person): NamedPlayer,
    JsonBody(Invitation { code }): JsonBody<Invitation>,
) -> Answer {
    change(&services, person, Action::Join { invitation: code }).await
}

/// Leave a group. If its owner leaves, the member who has been there longest owns it.
#[utoipa::path(
    post,
    path = format!("/{}/{{group}}/leave", routes::GROUPS),
    operation_id = "leaveGroup",
    security(("player" = [])),
    params(("group" = i64, Path)),
    responses(
        (status = 200, description = "Done.", body = Groups),
        (status = 404, description = NOT_FOUND),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn leave(
    State(services): State<Shared>,
    NamedPlayer(person): NamedPlayer,
    InPath(group): InPath<i64>,
) -> Answer {
    change(&services, person, Action::Leave { group }).await
}

/// As the owner, remove a member.
#[utoipa::path(
    post,
    path = format!("/{}/{{group}}/remove/{{member}}", routes::GROUPS),
    operation_id = "removeMember",
    security(("player" = [])),
    params(("group" = i64, Path), ("member" = i64, Path)),
    responses(
        (status = 200, description = "Done.", body = Groups),
        (status = 404, description = NOT_FOUND),
        (status = 422, description = "`not_owner`."),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn remove(
    State(services): State<Shared>,
    NamedPlayer(person): NamedPlayer,
    InPath((group, member)): InPath<(i64, i64)>,
) -> Answer {
    change(&services, person, Action::Remove { group, member }).await
}

/// As the owner, replace the invitation. The old one stops working.
#[utoipa::path(
    post,
    path = format!("/{}/{{group}}/invitation", routes::GROUPS),
    operation_id = "renewInvitation",
    security(("player" = [])),
    params(("group" = i64, Path)),
    responses(
        (status = 200, description = "Done.", body = Groups),
        (status = 404, description = NOT_FOUND),
        (status = 422, description = "`not_owner`."),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn renew_invitation(
    State(services): State<Shared>,
    NamedPlayer(person): NamedPlayer,
    InPath(group): InPath<i64>,
) -> Answer {
    change(&services, person, Action::RenewInvitation { group }).await
}

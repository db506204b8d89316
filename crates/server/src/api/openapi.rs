//! What the OpenAPI document says beyond the handlers' annotations and the types' derives.

use super::problem::{self, ProblemBody};
use utoipa::ToSchema;
use utoipa::openapi::header::Header;
use utoipa::openapi::path::Operation;
use utoipa::openapi::schema::AdditionalProperties;
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityScheme};
use utoipa::openapi::{Content, Object, OpenApi, Ref, RefOr, Response, Schema, Type};

pub const RATE_LIMITED: &str = "`rate_limited`. Send it again after Retry-After.";
pub const UNAVAILABLE: &str = "`database_unavailable`. Send it again after Retry-After.";

const TOKEN_FAILURES: [(&str, &str); 3] = [
    ("401", "`missing_token`, `expired_token` or `invalid_token`."),
    ("403", "`wrong_scope`: a service token on a player's route, or the reverse."),
    ("503", UNAVAILABLE),
];
const BODY_FAILURES: [(&str, &str); 3] = [
    ("400", "`invalid_body`, `invalid_key` or `invalid_player`. Final."),
    ("408", "`body_incomplete`. Send it again."),
    ("413", "`body_too_large`."),
];

#[derive(utoipa::OpenApi)]
#[openapi(info(title = "Bubble Arcade"), components(schemas(ProblemBody)))]
struct Base;

/// The document that the routers add their routes to.
pub fn base() -> OpenApi {
    let mut document = <Base as utoipa::OpenApi>::openapi();
    document.components.get_or_insert_default().add_security_schemes_from_iter([
        (
            "player",
            bearer("HS256, HS384 or HS512, with `sub`, `exp` and `aud: \"bubble-arcade\"`."),
        ),
        ("service", bearer("As a player's token, with `scope: \"service\"`.")),
    ]);
    document
}

/// Finishes a document that has all its routes.
pub fn complete(mut document: OpenApi) -> OpenApi {
    for path in document.paths.paths.values_mut() {
        path.get.iter_mut().chain(&mut path.post).for_each(describe_failures);
    }
    for (name, schema) in &mut document.components.get_or_insert_default().schemas {
        match name.as_str() {
            "Deed" => objects_of(schema).into_iter().for_each(refuse_other_keys),
            "Offer" | "TrailStats" => objects_of(schema).into_iter().for_each(require_every_key),
            _ => {}
        }
    }
    document
}

fn bearer(description: &str) -> SecurityScheme {
    let scheme = HttpBuilder::new().scheme(HttpAuthScheme::Bearer).bearer_format("JWT");
    SecurityScheme::Http(scheme.description(Some(description)).build())
}

/// Adds the failures of a handler's extractors, and gives every failure its body and headers.
fn describe_failures(operation: &mut Operation) {
    let responses = &mut operation.responses.responses;
    let of_token = operation.security.as_ref().map(|_| TOKEN_FAILURES);
    let of_body = operation.request_body.as_ref().map(|_| BODY_FAILURES);
    for (status, description) in [of_token, of_body].into_iter().flatten().flatten() {
        responses.entry(status.into()).or_insert_with(|| Response::new(description).into());
    }
    for (status, response) in responses.range_mut("400".to_owned()..) {
        let RefOr::T(response) = response else { continue };
        let body = Content::new(Some(Ref::from_schema_name(ProblemBody::name())));
        response.content.insert(problem::CONTENT_TYPE.into(), body.into());
        if matches!(status.as_str(), "429" | "503") {
            let seconds = Header::new(Object::with_type(Type::Integer));
            response.headers.insert("Retry-After".into(), seconds.into());
        }
    }
}

/// The objects that a schema is, or is made of.
fn objects_of(schema: &mut RefOr<Schema>) -> Vec<&mut Object> {
    match schema {
        RefOr::T(Schema::Object(object)) if !object.properties.is_empty() => vec![object],
        RefOr::T(Schema::OneOf(one)) => one.items.iter_mut().flat_map(objects_of).collect(),
        RefOr::T(Schema::AllOf(all)) => all.items.iter_mut().flat_map(objects_of).collect(),
        _ => Vec::new(),
    }
}

/// serde reads an enum's variant from an object of one key, which the derive does not say.
fn refuse_other_keys(object: &mut Object) {
    object.additional_properties = Some(Box::new(AdditionalProperties::FreeForm(false)));
}

/// For a reply that the server always sends whole, though browsers would fill in defaults.
fn require_every_key(object: &mut Object) {
    // That one is sent only to a request that has `have`.
    object.required = object.properties.keys().filter(|key| *key != "unchanged").cloned().collect();
    for property in object.properties.values_mut() {
        match property {
            RefOr::Ref(reference) => reference.default = None,
            RefOr::T(Schema::Object(value)) => value.default = None,
            RefOr::T(Schema::Array(list)) => list.default = None,
            RefOr::T(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::PlayerId;
    use crate::api::coin_shooter::MAX_LEVEL;
    use crate::api::service::MAX_PURPOSE_CHARS;
    use arcade_protocol::config::schema::NAME;
    use arcade_rules::Rate;
    use arcade_rules::trail::LEVEL_COUNT;
    use serde_json::json;

    /// utoipa's attributes take only literals.
    #[test]
    fn the_stated_limits_are_the_enforced_ones() {
        let schemas = json!(
            crate::api::routes(&crate::settings::Settings::parse("{}").unwrap())
                .into_openapi()
                .components
                .unwrap()
                .schemas
        );
        for (pointer, limit) in [
            ("/Player/maxLength", json!(PlayerId::MAX_BYTES)),
            ("/Rate/properties/points/maximum", json!(Rate::MAX_SIDE)),
            ("/Rate/properties/coins/maximum", json!(Rate::MAX_SIDE)),
            ("/Level/properties/level/maximum", json!(MAX_LEVEL)),
            ("/Stats/allOf/0/properties/level/maximum", json!(MAX_LEVEL)),
            ("/TrailStats/allOf/1/properties/level/maximum", json!(LEVEL_COUNT)),
            ("/SpendRequest/properties/purpose/maxLength", json!(MAX_PURPOSE_CHARS)),
            ("/CollectRequest/properties/variant/pattern", json!(NAME)),
        ] {
            assert_eq!(schemas.pointer(pointer), Some(&limit), "{pointer}");
        }
    }
}

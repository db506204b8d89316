//! What operations and schemas are built from.

use serde_json::{Value, json};

pub type Failure = (&'static str, &'static str);

pub const UNAVAILABLE: Failure =
    ("503", "`database_unavailable`. Send it again after Retry-After.");
const TOKEN_FAILURES: &[Failure] = &[
    ("401", "`missing_token`, `expired_token` or `invalid_token`."),
    ("403", "`wrong_scope`: a service token on a player's route, or the reverse."),
    UNAVAILABLE,
];
const BODY_FAILURES: &[Failure] = &[
    ("400", "`invalid_body`, `invalid_key` or `invalid_player`. Final."),
    ("408", "`body_incomplete`. Send it again."),
    ("413", "`body_too_large`."),
];
pub const RATE_LIMITED: Failure = ("429", "`rate_limited`. Send it again after Retry-After.");

pub struct Operation(pub Value);

impl Operation {
    pub fn new(id: &str, summary: &str, reply: &str) -> Self {
        let success =
            json!({"description": "Done.", "content": content("application/json", reply)});
        Self(json!({"operationId": id, "summary": summary, "responses": {"200": success}}))
    }

    pub fn token(mut self, scheme: &str) -> Self {
        self.0["security"] = json!([{scheme: []}]);
        self.failures(TOKEN_FAILURES)
    }

    pub fn body(mut self, schema: &str) -> Self {
        self.0["requestBody"] =
            json!({"required": true, "content": content("application/json", schema)});
        self.failures(BODY_FAILURES)
    }

    pub fn parameters(mut self, parameters: &[&Value]) -> Self {
        self.0["parameters"] = json!(parameters);
        self
    }

    pub fn failures(mut self, failures: &[Failure]) -> Self {
        for &(status, description) in failures {
            let response = &mut self.0["responses"][status];
            response["description"] = description.into();
            response["content"] = content("application/problem+json", "Problem");
            if matches!(status, "429" | "503") {
                response["headers"] = json!({"Retry-After": {"schema": {"type": "integer"}}});
            }
        }
        self
    }
}

pub fn object(required: Value, mut optional: Value) -> Value {
    let mut names = Vec::new();
    for (name, schema) in required.as_object().into_iter().flatten() {
        names.push(name);
        optional[name] = schema.clone();
    }
    json!({"type": "object", "required": names, "properties": optional})
}

pub fn named(schema: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{schema}")})
}

fn content(media_type: &str, schema: &str) -> Value {
    json!({media_type: {"schema": named(schema)}})
}

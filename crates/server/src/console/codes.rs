//! Files of codes, which come as a request's whole body.

use super::access::Staff;
use super::changes::in_batches;
use super::log::Entry;
use super::refused;
use crate::api::{Problem, read_body};
use crate::app::Shared;
use crate::ledger::IdempotencyKey;
use crate::vouchers::{self, CodeList, Imported, ReadOptions};
use arcade_console_api::{CodesPreview, Done};
use axum::body::Body;
use axum::extract::{Query, State};
use axum::{Extension, Json};
use serde::Deserialize;

const MAX_FILE_BYTES: u32 = 16 << 20;
const EXAMPLES: usize = 5;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Choices {
    offer: String,
    column: Option<String>,
    verbatim: bool,
    /// Used and expired codes are the very ones to void, so none is left out.
    voiding: bool,
}

/// The file's columns, and its codes or why it has none.
async fn read(
    services: &Shared,
    choices: &Choices,
    body: Body,
) -> Result<(Vec<String>, Result<CodeList, String>), Problem> {
    let file = read_body(body, MAX_FILE_BYTES).await?;
    let options = ReadOptions {
        column: choices.column.clone().filter(|column| !column.is_empty()),
        is_verbatim: choices.verbatim,
        fit_at: (!choices.voiding).then(|| services.clock.now()),
    };
    let read = move || {
        (
            vouchers::columns_in(&file),
            CodeList::read(&*file, &options).map_err(|fault| format!("{fault:#}")),
        )
    };
    tokio::task::spawn_blocking(read).await.map_err(|_| refused("The file could not be read."))
}

pub async fn preview(
    State(services): State<Shared>,
    Query(choices): Query<Choices>,
    body: Body,
) -> Result<Json<CodesPreview>, Problem> {
    let (columns, list) = read(&services, &choices, body).await?;
    Ok(Json(match list {
        Err(fault) => CodesPreview { columns, fault: Some(fault), ..CodesPreview::default() },
        Ok(list) => CodesPreview {
            columns,
            count: list.codes.len(),
            examples: list.codes.iter().take(EXAMPLES).cloned().collect(),
            notes: list.notes(),
            column: Some(list.column),
            fault: None,
        },
    }))
}

async fn codes_for(
    services: &Shared,
    choices: &Choices,
    body: Body,
) -> Result<Vec<String>, Problem> {
    // A paused offer is only in the catalogue.
    let is_in_catalogue =
        services.catalogue.offers.iter().any(|own| own.settings.id == choices.offer);
    if services.settings.trail().offer(&choices.offer).is_none() && !is_in_catalogue {
        return Err(refused("There is no such offer."));
    }
    Ok(read(services, choices, body).await?.1.map_err(refused)?.codes)
}

pub async fn import(
    State(services): State<Shared>,
    Extension(staff): Extension<Staff>,
    key: IdempotencyKey,
    Query(choices): Query<Choices>,
    body: Body,
) -> Result<Json<Done>, Problem> {
    let (codes, offer) = (codes_for(&services, &choices, body).await?, &choices.offer);
    let entry = Entry::new(
        key,
        staff,
        &format!("import {offer} {}", codes.join(" ")),
        services.clock.now(),
    );
    let import = async {
        let twins = vouchers::count_case_twins(&services.database, &codes).await?;
        let Imported { new, known, elsewhere } =
            vouchers::import(&services.database, offer, &codes).await?;
        let remarks = [
            (known > 0, format!("; {known} were already known")),
            (elsewhere > 0, format!(", and {elsewhere} of those belong to another offer")),
            (
                twins > 0,
                format!(
                    "; {twins} differ from another code only in letter case, which your store may ignore"
                ),
            ),
        ];
        let remarks: String =
            remarks.into_iter().filter_map(|(applies, remark)| applies.then_some(remark)).collect();
        Ok(format!("Uploaded {new} codes to {offer}{remarks}"))
    };
    in_batches(&services, &entry, format!("upload {} codes to {offer}", codes.len()), import).await
}

pub async fn void(
    State(services): State<Shared>,
    Extension(staff): Extension<Staff>,
    key: IdempotencyKey,
    Query(choices): Query<Choices>,
    body: Body,
) -> Result<Json<Done>, Problem> {
    let choices = Choices { voiding: true, ..choices };
    let (codes, offer) = (codes_for(&services, &choices, body).await?, &choices.offer);
    let entry =
        Entry::new(key, staff, &format!("void {offer} {}", codes.join(" ")), services.clock.now());
    let void = async {
        Ok(format!(
            "Voided {} unsold codes of {offer}",
            vouchers::void(&services.database, offer, Some(&codes)).await?
        ))
    };
    in_batches(&services, &entry, format!("void {} codes of {offer}", codes.len()), void).await
}

use super::refused;
use crate::api::Problem;
use crate::app::Shared;
use crate::report::{self, Range};
use crate::spreadsheet::as_text;
use arcade_console_api::{Experiment, Overview};
use axum::Json;
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct FiguresQuery {
    from: Option<String>,
    to: Option<String>,
    /// Which of the overview's tables.
    part: Option<String>,
}

impl FiguresQuery {
    fn range(&self, services: &Shared) -> Result<Range, Problem> {
        Range::parse(self.from.as_deref(), self.to.as_deref(), services.clock.now().day())
            .map_err(refused)
    }

    async fn overview(&self, services: &Shared) -> Result<Overview, Problem> {
        let range = self.range(services)?;
        Ok(services
            .database
            .read(|pool| report::overview(pool, range, services.settings.causes()))
            .await?)
    }
}

pub async fn overview(
    State(services): State<Shared>,
    Query(query): Query<FiguresQuery>,
) -> Result<Json<Overview>, Problem> {
    query.overview(&services).await.map(Json)
}

pub async fn overview_csv(
    State(services): State<Shared>,
    Query(query): Query<FiguresQuery>,
) -> Result<impl IntoResponse, Problem> {
    let Overview { days, weeks, mut causes, steps, levels, .. } = query.overview(&services).await?;
    causes
        .iter_mut()
        .for_each(|cause| (cause.id, cause.title) = (as_text(&cause.id), as_text(&cause.title)));
    let text = match query.part.as_deref().unwrap_or("days") {
        "days" => to_csv(&days),
        "weeks" => to_csv(&weeks),
        "causes" => to_csv(&causes),
        "steps" => to_csv(&steps),
        "levels" => to_csv(&levels),
        _ => return Err(refused("`part` must be days, weeks, causes, steps or levels.")),
    };
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], text))
}

/// Excel takes a file for UTF-8 only if it has a byte-order mark.
fn to_csv(rows: &[impl Serialize]) -> Vec<u8> {
    let mut csv = csv::Writer::from_writer(Vec::from("\u{feff}"));
    rows.iter().for_each(|row| csv.serialize(row).expect("a row is flat"));
    csv.into_inner().expect("a list takes any bytes")
}

pub async fn experiment(
    State(services): State<Shared>,
    Query(query): Query<FiguresQuery>,
) -> Result<Json<Experiment>, Problem> {
    let range = query.range(&services)?;
    Ok(Json(services.database.read(|pool| report::experiment(pool, range)).await?))
}

//! `arcade-server report`.

use super::{DatabaseArgument, print};
use crate::Clock;
use crate::database::Database;
use crate::report::{self, Range};
use anyhow::anyhow;
use arcade_console_api::DayFigures;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    database: DatabaseArgument,
    /// The first day, in UTC [default: 29 days before the last]
    #[arg(long, value_name = "DATE")]
    from: Option<String>,
    /// The last day [default: today]
    #[arg(long, value_name = "DATE")]
    to: Option<String>,
    /// Print all of the figures, as JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(Arguments { database, from, to, json }: Arguments) -> anyhow::Result<()> {
    let range = Range::parse(from.as_deref(), to.as_deref(), Clock::system().now().day())
        .map_err(|fault| anyhow!(fault))?;
    let read = async |database: &Database| {
        let pool = database.pool();
        Ok((report::overview(pool, range, &[]).await?, report::experiment(pool, range).await?))
    };
    let (overview, experiment) = database.using(read).await?;
    if json {
        return print(format_args!(
            "{:#}",
            serde_json::json!({"overview": overview, "experiment": experiment})
        ));
    }
    print("date         players    rounds collected     given")?;
    for DayFigures { date, players, rounds_finished, coins_collected, coins_given, .. } in
        overview.days
    {
        print(format_args!(
            "{date}{players:10}{rounds_finished:10}{coins_collected:10}{coins_given:10}"
        ))?;
    }
    print(experiment.verdict)
}

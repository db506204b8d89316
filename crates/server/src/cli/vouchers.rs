//! `arcade-server vouchers`. Each command is safe to run beside a live server.

use super::{DatabaseArgument, print};
use crate::database::Database;
use crate::vouchers::{self, CodeList, Imported, ReadOptions, Stock};
use crate::{Clock, Timestamp};
use anyhow::Context;
use arcade_protocol::config::is_name;
use std::io;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct FileArguments {
    /// The header of the codes' column, or its number in a file with no header
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Take codes that look as if a spreadsheet had turned them into numbers or dates
    #[arg(long)]
    verbatim: bool,
}

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Add the codes in a text or CSV file to an offer. A file with a fault adds none
    Import {
        #[command(flatten)]
        database: DatabaseArgument,
        /// The offer's id in the settings
        #[arg(long, value_name = "ID", value_parser = offer_id)]
        offer: String,
        /// One code a line, a table with a column headed `code`, or a store's export
        file: PathBuf,
        #[command(flatten)]
        reading: FileArguments,
    },
    /// Count each offer's codes
    Stock(DatabaseArgument),
    /// Withdraw an offer's unissued codes, for good
    Void {
        #[command(flatten)]
        database: DatabaseArgument,
        /// The offer that they were imported to
        #[arg(long, value_name = "ID", value_parser = offer_id)]
        offer: String,
        /// The codes to withdraw, in any form that `import` reads
        #[arg(required_unless_present = "all")]
        file: Option<PathBuf>,
        /// Every one of them
        #[arg(long, conflicts_with = "file")]
        all: bool,
        #[command(flatten)]
        reading: FileArguments,
    },
    /// Give an offer's unissued codes to another offer
    Move {
        #[command(flatten)]
        database: DatabaseArgument,
        /// The offer that they were imported to
        #[arg(long, value_name = "ID", value_parser = offer_id)]
        offer: String,
        /// The offer that will sell them
        #[arg(long, value_name = "ID", value_parser = offer_id)]
        to: String,
    },
    /// Give a player back the diamonds that a code cost
    Refund {
        #[command(flatten)]
        database: DatabaseArgument,
        /// The redemption's id, from `vouchers export`
        #[arg(value_name = "ID")]
        redemption: i64,
    },
    /// Print every redemption as CSV
    Export(DatabaseArgument),
}

pub(super) async fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Import { database, offer, file, reading } => {
            import(&database, &offer, &reading.read(&file, Some(Clock::system().now()))?).await
        }
        Command::Stock(database) => print_stock(
            &database.using(async |database| Ok(vouchers::stock(database).await?)).await?,
        ),
        Command::Void { database, offer, file, all: _, reading } => {
            // Used and expired codes are the very ones to void.
            let codes = file.map(|file| reading.read(&file, None)).transpose()?;
            let void = async |database: &Database| {
                vouchers::void(database, &offer, codes.as_deref()).await
            };
            print(format_args!("{} voided", database.using(void).await?))
        }
        Command::Move { database, offer, to } => {
            let shift = async |database: &Database| {
                warn_unless_listed(database, &to).await?;
                Ok(vouchers::move_unissued(database, &offer, &to).await?)
            };
            print(format_args!("{} moved", database.using(shift).await?))
        }
        Command::Refund { database, redemption } => {
            let now = Clock::system().now();
            let refund =
                async |database: &Database| vouchers::refund(database, redemption, now).await;
            print(format_args!("{} diamonds refunded", database.using(refund).await?.0))
        }
        Command::Export(database) => {
            database
                .using(async |database| vouchers::export_csv(database, io::stdout()).await)
                .await
        }
    }
}

/// Unlike the other commands it may create the database, so that a shop is stocked before it opens.
async fn import(database: &DatabaseArgument, offer: &str, codes: &[String]) -> anyhow::Result<()> {
    let address = database.address()?;
    if address.file().is_some_and(|file| !file.exists()) {
        eprintln!("warning: there was no database at {address}, so it is being created");
    }
    let database = Database::open_or_create(&address).await?;
    let outcome = async {
        warn_unless_listed(&database, offer).await?;
        let twins = vouchers::count_case_twins(&database, codes).await?;
        if twins > 0 {
            eprintln!(
                "warning: {twins} of the codes differ from another only in letter case. If your \
                 store ignores case, two players would get one code"
            );
        }
        let imported = vouchers::import(&database, offer, codes).await;
        imported.context("the import was cut short: run it again to add the rest")
    }
    .await;
    database.close().await;
    let Imported { new, known, elsewhere } = outcome?;
    if elsewhere > 0 {
        eprintln!("warning: {elsewhere} of the codes belong to another offer, and stay there");
    }
    print(format_args!("{new} imported, {known} already known"))
}

impl FileArguments {
    /// Says what was taken from the file, and what was not.
    fn read(self, file: &Path, fit_at: Option<Timestamp>) -> anyhow::Result<Vec<String>> {
        let options = ReadOptions { column: self.column, is_verbatim: self.verbatim, fit_at };
        let list = CodeList::open(file, &options)?;
        let left_out: usize = list.left_out.values().map(Vec::len).sum();
        eprintln!(
            "codes in column `{}`: {} taken, {left_out} left out",
            list.column,
            list.codes.len()
        );
        list.notes().iter().for_each(|note| eprintln!("{note}"));
        Ok(list.codes)
    }
}

async fn warn_unless_listed(database: &Database, offer: &str) -> sqlx::Result<()> {
    if !vouchers::is_listed(database, offer).await? {
        eprintln!(
            "warning: the offer `{offer}` is not yet in the settings of a server on this \
             database. Its codes wait until it is added to trail.offers"
        );
    }
    Ok(())
}

fn print_stock(stock: &[Stock]) -> anyhow::Result<()> {
    let width = stock.iter().map(|line| line.offer.len()).fold("offer".len(), usize::max);
    print(format_args!("{:width$}  unissued    issued  refunded      void", "offer"))?;
    stock.iter().try_for_each(|Stock { offer, unissued, issued, refunded, void }| {
        print(format_args!("{offer:width$}{unissued:10}{issued:10}{refunded:10}{void:10}"))
    })
}

fn offer_id(text: &str) -> Result<String, &'static str> {
    is_name(text).then(|| text.into()).ok_or("an id is 1 to 64 letters, digits, `-`, `_` or `.`")
}

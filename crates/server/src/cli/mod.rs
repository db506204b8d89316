//! The `arcade-server` command.

mod report;
mod serve;
mod vouchers;

use crate::app::Prepared;
use crate::database::{Address, Database};
use crate::ledger::{self, Anonymise};
use crate::settings::{Settings, schema};
use crate::token::{Bearer, SECRET_VARIABLE, Secret, StaffTokens, Tokens};
use crate::{Clock, PlayerId, console, site};
use anyhow::{Context, ensure};
use clap::{Args, Parser, Subcommand};
use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

/// Serves Bubble Arcade, and keeps its players' coins on a ledger.
#[derive(Parser)]
#[command(name = "arcade-server", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the API and the site
    Serve(serve::Arguments),
    /// Print a token signed with ARCADE_TOKEN_SECRET
    Token(TokenArguments),
    /// Read the ledger
    #[command(subcommand)]
    Ledger(LedgerCommand),
    /// Export or anonymise one player
    #[command(subcommand)]
    Player(PlayerCommand),
    /// Stock Bubble Trail's shop, and see what it has sold
    #[command(subcommand)]
    Vouchers(vouchers::Command),
    /// Write the name and logo in a site's config.json into its pages, for a static host
    Brand(BrandArguments),
    /// Print the console's figures
    Report(report::Arguments),
    /// Check the settings
    #[command(subcommand)]
    Config(ConfigCommand),
    /// Print the JSON Schema of config.json
    Schema,
}

#[derive(Args)]
struct TokenArguments {
    /// For this player
    #[arg(long, value_name = "ID", required_unless_present_any = ["service", "staff"])]
    player: Option<PlayerId>,
    /// For the site's back end, which reads balances and spends coins
    #[arg(long, conflicts_with = "player")]
    service: bool,
    /// For this member of staff in the console, signed with ARCADE_CONSOLE_SECRET
    #[arg(long, value_name = "NAME", conflicts_with_all = ["player", "service"])]
    staff: Option<PlayerId>,
    /// How long the token lasts
    #[arg(long, value_name = "SECONDS", default_value_t = 3600)]
    lifetime: u32,
}

#[derive(Args)]
struct BrandArguments {
    /// The site's folder
    #[arg(value_name = "DIR")]
    site: PathBuf,
    /// Where the site will be, so that link previews have their picture's whole address
    #[arg(long, value_name = "URL")]
    url: Option<String>,
}

#[derive(Subcommand)]
enum ConfigCommand {
    /// Succeed only if a server would start with this file
    Check {
        file: PathBuf,
        /// The built site [default: the file's folder holds any events]
        #[arg(long, value_name = "DIR")]
        site: Option<PathBuf>,
    },
}

#[derive(Subcommand)]
enum LedgerCommand {
    /// Print every line as CSV
    Export(DatabaseArgument),
}

#[derive(Subcommand)]
enum PlayerCommand {
    /// Print all that is stored about a player, as JSON
    Export(PlayerArguments),
    /// Cut a player's id from their account, for good
    #[command(alias = "anonymize")]
    Anonymise(PlayerArguments),
}

#[derive(Args)]
struct PlayerArguments {
    /// The player's id
    #[arg(value_name = "ID")]
    player: PlayerId,
    #[command(flatten)]
    database: DatabaseArgument,
}

#[derive(Args)]
struct DatabaseArgument {
    /// sqlite://FILE or postgres://USER:PASSWORD@HOST/NAME
    // Parsed later, since clap would quote a mistyped address with its password.
    #[arg(
        long = "database",
        value_name = "URL",
        env = "ARCADE_DATABASE",
        hide_env_values = true,
        default_value = "sqlite://arcade.sqlite"
    )]
    url: String,
}

impl DatabaseArgument {
    fn address(&self) -> anyhow::Result<Address> {
        Ok(self.url.parse()?)
    }

    async fn using<T>(
        &self,
        work: impl AsyncFnOnce(&Database) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let database = Database::open(&self.address()?).await?;
        let outcome = work(&database).await;
        database.close().await;
        outcome
    }
}

impl Cli {
    pub async fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Serve(arguments) => serve::run(arguments).await,
            Command::Token(arguments) => print(token(arguments)?),
            Command::Ledger(LedgerCommand::Export(database)) => {
                database
                    .using(async |database| ledger::export_csv(database, io::stdout()).await)
                    .await
            }
            Command::Player(PlayerCommand::Export(PlayerArguments { player, database })) => {
                let export =
                    async |database: &Database| Ok(ledger::export_player(database, &player).await?);
                let data = database.using(export).await?.with_context(|| unknown(&player))?;
                print(format_args!("{data:#}"))
            }
            Command::Player(PlayerCommand::Anonymise(PlayerArguments { player, database })) => {
                let anonymise = async |database: &Database| {
                    Ok(database.write(Anonymise(player.clone())).await?)
                };
                ensure!(database.using(anonymise).await?, unknown(&player));
                print("1 player anonymised")
            }
            Command::Vouchers(command) => vouchers::run(command).await,
            Command::Brand(BrandArguments { site, url }) => {
                let file = site.join("config.json");
                let settings =
                    if file.exists() { Settings::load(&file) } else { Settings::parse("") }?;
                let (count, faults) = site::write_brand(&site, &settings, url.as_deref())?;
                faults.iter().for_each(|fault| eprintln!("warning: {fault}"));
                print(format_args!("{count} files rewritten"))
            }
            Command::Report(arguments) => report::run(arguments).await,
            Command::Config(ConfigCommand::Check { file, site }) => {
                let settings = Prepared::new(Settings::load(&file)?, site.clone(), false)?.settings;
                site::check_settings(&settings)?;
                let missing = site.iter().flat_map(|site| site::missing_pictures(site, &settings));
                for fault in settings.brand().faults.iter().cloned().chain(missing) {
                    eprintln!("warning: {fault}");
                }
                print(format_args!("a server would start with {}", file.display()))
            }
            Command::Schema => print(format_args!("{:#}", schema::document())),
        }
    }
}

fn token(arguments: TokenArguments) -> anyhow::Result<String> {
    let variable =
        if arguments.staff.is_some() { console::SECRET_VARIABLE } else { SECRET_VARIABLE };
    let secret = Secret::from_environment(variable)?
        .with_context(|| format!("{variable} is not set: give it the server's secret"))?;
    if let Some(name) = &arguments.staff {
        return Ok(StaffTokens::new(&secret)?.sign(
            name,
            Clock::system().now(),
            arguments.lifetime,
        ));
    }
    let bearer = arguments.player.map_or(Bearer::Service, Bearer::Player);
    Ok(Tokens::new(&secret, None)?.sign(&bearer, Clock::system().now(), arguments.lifetime))
}

fn unknown(player: &PlayerId) -> String {
    format!("nothing is stored about the player `{}`", player.as_str())
}

/// `println!` would panic on a closed pipe.
fn print(line: impl Display) -> anyhow::Result<()> {
    writeln!(io::stdout(), "{line}").context("cannot write to standard output")
}

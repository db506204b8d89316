//! Balance reports and level generators. Nothing here is in the download.

use arcade_lab::coin_shooter;
use arcade_lab::daily;
use arcade_lab::quests;
use arcade_lab::renewals;
use arcade_lab::report::Report;
use arcade_lab::trail;
use arcade_protocol::config::Config;
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Plays the real rules with bots, and fails if a game misses a target
    Balance(Balance),
    /// Replays the Coin Bag Shooter round on standard input, and prints its state and the skilled bot's next command
    Advise,
    /// Makes, checks and draws Bubble Trail's levels
    Levels(trail::Levels),
    /// Makes, checks and draws its quests
    Quests(quests::Quests),
    /// Chooses and checks the daily rounds
    Daily(daily::Dailies),
}

#[derive(Args)]
struct Balance {
    /// One game only [default: all]
    #[arg(long)]
    game: Option<Game>,
    /// Rounds for each bot on each level [default: 1000, and 100 for the trail]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    rounds: Option<u32>,
    /// A config.json whose tuning is played instead of the defaults
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    trail: trail::Shelf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    CoinShooter,
    Renewals,
    Trail,
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Balance(arguments) => balance(&arguments),
        Command::Advise => advise(),
        Command::Levels(arguments) => arguments.run(),
        Command::Quests(arguments) => arguments.run(),
        Command::Daily(arguments) => arguments.run(),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn balance(arguments: &Balance) -> Result<(), String> {
    let config = arguments.config.as_deref().map(read_config).transpose()?.unwrap_or_default();
    let games = arguments.game.map_or(Game::value_variants().to_vec(), |game| vec![game]);
    let rounds = arguments.rounds.unwrap_or(1000);
    let mut missed = 0;
    for game in games {
        let report: Report = match game {
            Game::CoinShooter => coin_shooter::balance(&config.coin_shooter.settings(None), rounds),
            Game::Trail => {
                trail::balance(&arguments.trail.read()?, arguments.rounds.unwrap_or(100))
            }
            Game::Renewals => renewals::balance(&config.renewals.settings(), rounds),
        };
        println!("{report}");
        missed += report.missed();
    }
    if missed == 0 { Ok(()) } else { Err(format!("targets missed: {missed}")) }
}

fn advise() -> Result<(), String> {
    let text = std::io::read_to_string(std::io::stdin()).map_err(|error| error.to_string())?;
    println!("{}", coin_shooter::advice(&arcade_protocol::json::parse(&text)?));
    Ok(())
}

fn read_config(path: &Path) -> Result<Config, String> {
    let text = std::fs::read_to_string(path).map_err(|error| error.to_string());
    text.and_then(|text| Config::parse(&text))
        .map_err(|error| format!("{}: {error}", path.display()))
}

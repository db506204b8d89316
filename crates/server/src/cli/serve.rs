use super::{DatabaseArgument, print};
use crate::database::Address;
use crate::settings::Settings;
use crate::token::{PREVIOUS_SECRET_VARIABLE, SECRET_VARIABLE, Secret, Tokens};
use crate::{App, Clock, Options, console, demo, listen, logging, metrics, random};
use anyhow::{Context, bail, ensure};
use futures_util::future::OptionFuture;
use std::path::{Path, PathBuf};
use tokio::net::TcpListener;
use tracing::level_filters::LevelFilter;

#[derive(clap::Args)]
pub struct Arguments {
    /// Port 0 takes any free port
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    #[command(flatten)]
    database: DatabaseArgument,
    /// The built site [default: the `site` folder beside this program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The settings [default: config.json in the site, if it is there]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Add an example site at /demo/, where anyone can sign in as anyone
    #[arg(long)]
    demo: bool,
    /// Have bots play a month into the demo's own database, for its console to show
    #[arg(long, requires = "demo")]
    samples: bool,
    /// Serve Prometheus metrics at /metrics on this other address
    #[arg(long, value_name = "ADDR")]
    metrics_listen: Option<String>,
    /// off, error, warn, info (a line a request) or debug
    #[arg(long, value_name = "LEVEL", env = "ARCADE_LOG", default_value = "info")]
    log: LevelFilter,
}

pub async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let Arguments { listen, database, site, config, demo, samples, metrics_listen, log } =
        arguments;
    logging::start(log);
    let (tokens, database) = (tokens(demo)?, database.address()?);
    let site = site.or_else(packaged_site);
    let (console_secret, site_config) =
        (console_secret()?, site.as_ref().map(|site| site.join("config.json")));
    let watched = config.clone().or(site_config.clone());
    let settings = match config.or(site_config.filter(|file| file.exists())) {
        Some(file) => Settings::load(&file)?,
        None => Settings::parse("")?,
    };
    match &site {
        Some(site) => check_database_is_private(&database, site)?,
        None => tracing::warn!(
            "no --site, and no `site` folder beside the program: serving the API alone"
        ),
    }
    if demo {
        tracing::warn!("--demo lets anyone sign in as any player: keep it away from real coins");
    }

    let listener = bind(&listen).await?;
    let metrics_listener =
        OptionFuture::from(metrics_listen.as_deref().map(bind)).await.transpose()?;
    let address = listener.local_addr()?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), %address, %database, "starting");
    let options = Options { database, settings, tokens, clock: Clock::system(), site, demo };
    let app = App::start_with_console(options, console_secret.as_ref()).await?;
    if samples {
        demo::add_samples(&app.services()).await.context("the bots could not play")?;
    }
    let stop = listen::stop_signal()?;
    print(format_args!("Listening on http://{address}"))?;
    if let Some(listener) = metrics_listener {
        print(format_args!("Metrics at http://{}/metrics", listener.local_addr()?))?;
        tokio::spawn(listen::serve(listener, metrics::router(app.clone()), std::future::pending()));
    }
    tokio::select! {
        () = listen::serve(listener, app.router(), stop) => {}
        () = app.run_in_background(watched) => {}
    }
    app.stop().await;
    Ok(())
}

async fn bind(address: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))
}

fn console_secret() -> anyhow::Result<Option<Secret>> {
    let Some(secret) = Secret::from_environment(console::SECRET_VARIABLE)? else { return Ok(None) };
    secret.check_strength(console::SECRET_VARIABLE)?;
    for variable in [SECRET_VARIABLE, PREVIOUS_SECRET_VARIABLE] {
        let is_same = Secret::from_environment(variable)?
            .is_some_and(|other| other.as_bytes() == secret.as_bytes());
        ensure!(
            !is_same,
            "{} must not be the same as {variable}, which your site has",
            console::SECRET_VARIABLE
        );
    }
    Ok(Some(secret))
}

fn tokens(demo: bool) -> anyhow::Result<Tokens> {
    let read = |variable| {
        let secret = Secret::from_environment(variable)?;
        if let Some(secret) = secret.as_ref().filter(|_| !demo) {
            secret.check_strength(variable)?;
        }
        anyhow::Ok(secret)
    };
    let current = match read(SECRET_VARIABLE)? {
        Some(secret) => secret,
        None if demo => Secret::new(random::hex()),
        None => bail!(
            "{SECRET_VARIABLE} is not set. Make one with `openssl rand -hex 32`, or try --demo"
        ),
    };
    Tokens::new(&current, read(PREVIOUS_SECRET_VARIABLE)?.as_ref())
}

fn packaged_site() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.with_file_name("site")).filter(|site| site.is_dir())
}

fn check_database_is_private(database: &Address, site: &Path) -> anyhow::Result<()> {
    let (Some(file), Ok(site)) = (database.file(), site.canonicalize()) else { return Ok(()) };
    // The file, and even its folder, may not exist yet.
    let place = std::path::absolute(file)?.ancestors().find_map(|path| path.canonicalize().ok());
    ensure!(
        !place.is_some_and(|place| place.starts_with(&site)),
        "the database {database} is inside the site's folder, where anyone could download it"
    );
    Ok(())
}

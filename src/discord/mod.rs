//! The Discord front end. Only this module names serenity.

mod bot;
mod gateway;
mod handler;
mod incoming;
mod logging;
mod outgoing;
mod rate_limits;
mod registration;
mod responding;
mod rest;
mod rest_error;
mod throttle;
mod timer;
mod workers;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use bot::Bot;
use handler::Handler;
use rest::Rest;
use serenity::all::{ClientBuilder, GatewayIntents};
use tokio::runtime::Builder;
use tokio::time::timeout;
use workers::Workers;

use crate::app::App;
use crate::protocol::time::Time;
use crate::settings::Settings;
use crate::store::Store;

/// The manual promises an exit within five seconds, and this leaves one to close the database.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(4);

pub fn run(settings: &Settings) -> Result<()> {
    let rest = Rest::new(&settings.token()?, settings.api_origin()?)?;
    let mut fatal_closes = logging::start(&settings.log_filter())?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    // Heavy work leaves a core for the games. More threads for those would only queue at the database.
    let (heavy, light) = ((cores - 1).clamp(1, 4), cores.clamp(2, 6));
    let workers = Workers::new(heavy);
    let runtime = Builder::new_multi_thread().max_blocking_threads(heavy + light).enable_all().build()?;
    // On a socket that has closed, serenity can spin without yielding, which may stall its runtime's
    // timers and signals. So stopping is watched over from a runtime of its own.
    let outcome = Builder::new_current_thread().enable_all().build()?.block_on(async {
        let stop_signal = stop_signal()?;
        let app = App::start(Store::open(&settings.database_path())?, fastrand::Rng::new(), Time::now())?;
        let (throttle, replies, stopping) = Default::default();
        let bot = Arc::new(Bot { app: app.into(), rest, throttle, workers, replies, stopping });
        let outcome = tokio::select! {
            biased;
            Some(code) = fatal_closes.recv() => Err(code.into()),
            ended = runtime.spawn(serve(bot.clone())) => ended?,
            () = stop_signal => Ok(()),
        };
        tracing::info!("Stopping");
        bot.stopping.cancel();
        bot.replies.close();
        let _ = timeout(SHUTDOWN_TIMEOUT, bot.replies.wait()).await;
        bot.app.finish().unwrap_or_else(|error| tracing::error!("{error:#}"));
        outcome
    });
    // A million-digit check may still be running, with nobody left to hear the answer.
    runtime.shutdown_background();
    outcome
}

/// Runs until something fatal happens.
async fn serve(bot: Arc<Bot>) -> Result<()> {
    let plan = gateway::plan(&bot.rest).await?;
    registration::register(&bot.rest).await?;

    let (handler, all_shards_ready) = Handler::new(bot.clone(), plan.shards);
    // GUILDS is not privileged. It tells the bot when it is removed from a server.
    let builder = ClientBuilder::new_with_http(bot.rest.client_for_gateway(), GatewayIntents::GUILDS);
    let mut client = builder.event_handler(handler).await?;
    // The builder falls back to Discord's own gateway if its request fails.
    *client.ws_url.lock().await = plan.url;

    let shards = gateway::Shards::new(client.shard_manager.clone(), plan.shards);
    tokio::spawn(timer::run(bot.clone(), shards.clone(), all_shards_ready));
    let stopping = bot.stopping.clone();
    bot.replies.spawn(async move {
        stopping.cancelled().await;
        shards.close().await;
    });
    client.start_shards(plan.shards).await.context("The gateway connection ended")
}

/// Listens from the moment it is called, so that a signal during start-up is not missed.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

//! The Discord front end. Only this module names serenity. Start reading at `handler.rs`.

mod bot;
mod chores;
mod definitions;
mod gateway;
mod handler;
mod http;
mod incoming;
mod logging;
mod registration;
mod reply;
mod steady_clock;
mod throttle;
mod timer;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use tokio::runtime::{Builder, Handle};
use tokio::time::{Instant, timeout, timeout_at};

use self::bot::Bot;
use self::gateway::health::ShardHealth;
use self::gateway::sessions::{MoreShards, Sessions};
use self::gateway::{sessions, watchdog};
use self::handler::Handler;
use self::http::probe;
use self::http::rest::Rest;
use self::reply::workers::Workers;
use self::steady_clock::SteadyClock;
use self::timer::Timer;
use crate::app::App;
use crate::protocol::outage::Shard;
use crate::protocol::time::Time;
use crate::settings::Settings;
use crate::signals::stop_signal;
use crate::store::Store;

/// How long a stop waits for the replies under way. The manual promises an exit within five seconds.
const TIME_FOR_REPLIES: Duration = Duration::from_secs(4);
/// How long a stop may take in all. Whatever is left in the database's log is moved at the next start.
const TIME_TO_STOP: Duration = Duration::from_millis(4800);

pub fn run(settings: &Settings) -> Result<()> {
    let rest = Rest::new(&settings.token()?, settings.api_origin()?)?;
    let database = std::path::absolute(settings.database_path())?;
    logging::start(
        &settings.log_filter(),
        &format!(
            "Hailstone {}, with the database {}",
            env!("CARGO_PKG_VERSION"),
            database.display()
        ),
    )?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    // Heavy work leaves a core for the games, and the hourly sweep has a thread of its own.
    // More threads for those would only queue at the database.
    let heavy = (cores - 1).clamp(1, 4);
    let light = cores.clamp(2, 6);
    let runtime = Builder::new_multi_thread()
        .max_blocking_threads(heavy + light + 1)
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(async {
        let stop_signal = stop_signal()?;
        let store = Store::open(&settings.database_path())?;
        let app = App::start(store, fastrand::Rng::new(), Time::now())?;
        let bot = Arc::new(Bot {
            app: app.into(),
            clock: SteadyClock::new().into(),
            runtime: Handle::current(),
            me: Default::default(),
            rest,
            throttle: Default::default(),
            workers: Workers::new(heavy),
            replies: Default::default(),
            stopping: Default::default(),
        });
        let outcome = tokio::select! {
            ended = serve(&bot) => ended,
            () = probe::run(bot.clone()) => Ok(()),
            () = stop_signal => Ok(()),
        };
        stop(&bot).await;
        outcome
    });
    // A million-digit check may still be running, with nobody left to hear the answer.
    runtime.shutdown_background();
    outcome
}

async fn stop(bot: &Bot) {
    tracing::info!("Stopping");
    let deadline = Instant::now() + TIME_TO_STOP;
    bot.app.stop_tidying();
    bot.stopping.cancel();
    bot.replies.close();
    let _ = timeout(TIME_FOR_REPLIES, bot.replies.wait()).await;
    let _ = timeout_at(deadline, bot.with_app_or_log(|app, _| app.finish())).await;
}

/// Runs until something fatal happens.
async fn serve(bot: &Arc<Bot>) -> Result<()> {
    let mut offline_since = Instant::now();
    let mut count = sessions::find_gateway(&bot.rest).await?.shards.max(1);
    let command_ids = registration::register(&bot.rest).await?;
    bot.app.set_command_ids(command_ids);
    let sessions = Arc::new(Sessions::new());
    loop {
        let new_health = |index| Arc::new(ShardHealth::new(Shard { index, count }, offline_since));
        let shards: Vec<Arc<ShardHealth>> = (0..count).map(new_health).collect();
        let Err(error) = serve_shards(bot, &shards, &sessions).await else {
            return Ok(());
        };
        let more: MoreShards = error.downcast()?;
        tracing::warn!("{more}, so all are started anew");
        count = more.0;
        offline_since = shards
            .iter()
            .map(|shard| shard.last_heard())
            .min()
            .unwrap_or(offline_since);
    }
}

async fn serve_shards(
    bot: &Arc<Bot>,
    shards: &[Arc<ShardHealth>],
    sessions: &Arc<Sessions>,
) -> Result<()> {
    let handlers = shards.iter().map(|health| Handler {
        bot: bot.clone(),
        health: health.clone(),
    });
    let watchdogs = handlers.map(|handler| watchdog::run(handler, sessions.clone()));
    // The watchdogs outlive this function, to close their connections when the bot stops.
    let watching = bot.replies.spawn(try_join_all(watchdogs));
    tokio::select! {
        ended = watching => { ended??; }
        () = Timer::new(bot.clone(), shards).run() => {}
        () = chores::run(bot, shards) => {}
    }
    Ok(())
}

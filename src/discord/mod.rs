//! The Discord front end, and the only module that uses serenity. Start reading at [`handler`].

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
use crate::operator::signals::stop_signal;
use crate::protocol::outage::Shard;
use crate::protocol::time::Time;
use crate::settings::Settings;
use crate::store::Store;

/// How long a stop waits for the replies under way. The manual promises an exit within five seconds.
const TIME_FOR_REPLIES: Duration = Duration::from_secs(4);
/// How long a stop may take in all. Whatever is still in the database's write-ahead log by then is moved into
/// the database file at the next start.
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
    // `heavy` threads run jobs, and leave a core free for the games if there is more than one. `light`
    // threads run the games and other short work, where more threads would only queue at the database. One
    // further thread is for the hourly sweep.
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
    // Do not wait for blocking threads. A long job, such as the check of a million-digit number, may still be
    // running, and its answer could no longer be sent.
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

/// Registers the commands and serves every shard, until the bot stops or a fatal error occurs. If Discord
/// asks for more shards, all of them are started again.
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

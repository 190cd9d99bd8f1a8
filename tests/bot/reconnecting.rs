//! Whatever happens to the gateway, the bot comes back by itself and does no harm meanwhile.

use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio::net::TcpListener;
use tokio::time::timeout;

use crate::stand_in::{Bot, Discord, Effect, Frame, SERVER_ID, TIMEOUT, until};

async fn assert_answers(discord: &Discord, connections: usize) {
    until("a new connection", || discord.connections() >= connections).await;
    assert_eq!(discord.user(1).slash("help", json!({})).await.kind, 4);
}

#[tokio::test]
async fn a_cut_connection_is_resumed_and_an_invalid_session_is_replaced() {
    for (frame, resumes) in [
        (Frame::Cut, 1),
        (Frame::Close(4000), 1),
        (Frame::Invalidate, 0),
    ] {
        let (discord, _bot) = Discord::with_bot().await;
        discord.send(frame);
        assert_answers(&discord, 2).await;
        assert_eq!(
            (discord.calls("PUT").len(), discord.state().resumes),
            (1, resumes)
        );
    }
}

#[tokio::test]
async fn a_client_that_serenity_leaves_stuck_is_replaced_and_stops_spinning() {
    for frame in [Frame::BareClose, Frame::Close(4003), Frame::Close(4010)] {
        let (discord, bot) = Discord::with_bot().await;
        discord.send(frame);
        assert_answers(&discord, 2).await;
        assert!(bot.log().contains("lost the gateway"));
        if cfg!(target_os = "linux") {
            until("the old client's thread to end", || {
                bot.threads_named("gateway") == 1
            })
            .await;
        }
    }
}

#[tokio::test]
async fn a_first_handshake_that_hangs_is_given_up() {
    let discord = Discord::start().await;
    discord.state().gateway.hanging_handshakes = 1;
    let mut bot = Bot::new(&discord);
    bot.start().await;
    assert_answers(&discord, 1).await;
    assert!(bot.log().contains("it cannot connect"));
}

#[tokio::test]
async fn a_resume_that_hangs_is_given_up_and_costs_nobody_a_game() {
    let (discord, bot) = Discord::with_bot().await;
    let player = discord.user(2);
    let board = player
        .slash(
            "collatz chase",
            json!({ "difficulty": "easy", "clock": 10 }),
        )
        .await
        .message;
    discord.state().gateway.hanging_handshakes = 1;
    discord.send(Frame::Cut);
    assert_answers(&discord, 2).await;
    assert!(bot.log().contains("lost the gateway"));
    until("a new countdown", || {
        discord.message(board.id).body != board.body
    })
    .await;
    assert!(discord.message(board.id).has_button("Resign"));
}

#[tokio::test]
async fn refused_resumes_are_few_and_end_in_a_new_session() {
    let (discord, bot) = Discord::with_bot().await;
    discord.state().gateway.closes_resumes_with = Some(4008);
    discord.send(Frame::Cut);
    until("a new session", || discord.state().identifies.len() == 2).await;
    assert!((3..=4).contains(&discord.state().resumes));
    assert!(
        bot.log().contains("not receiving events") && bot.log().contains("its resumes do not hold")
    );
    bot.logs("Connected as").await;
    assert_answers(&discord, 5).await;
}

#[tokio::test]
async fn the_log_says_why_the_gateway_cannot_be_reached() {
    let discord = Discord::start().await;
    discord.state().gateway.refuses_connections = true;
    let mut bot = Bot::new(&discord);
    bot.spawn();
    bot.logs("status: 503\n").await;
}

#[tokio::test]
async fn the_log_says_when_another_process_answers_first() {
    let (discord, bot) = Discord::with_bot().await;
    discord.fail("/callback", 1, Effect::Error(400, 40060));
    discord.user(1).slash("help", json!({}));
    bot.logs("Another process seems to use this token").await;
}

/// Nothing else reaches the TLS library, which panics if it was built without a crypto provider.
#[tokio::test]
async fn a_secure_address_begins_a_tls_handshake() {
    const TLS_HANDSHAKE: u8 = 0x16;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let discord = Discord::start().await;
    discord.state().gateway.address = Some(format!("wss://{}", listener.local_addr().unwrap()));
    let mut bot = Bot::new(&discord);
    bot.spawn();
    let (mut socket, _) = timeout(TIMEOUT, listener.accept()).await.unwrap().unwrap();
    assert_eq!(socket.read_u8().await.unwrap(), TLS_HANDSHAKE);
}

#[tokio::test]
async fn too_few_shards_are_made_up() {
    let (discord, bot) = Discord::with_bot().await;
    discord.state().shards = 2;
    discord.send(Frame::Close(4011));
    bot.logs("shard 2 of 2").await;
    let shards = Vec::from_iter(
        discord
            .state()
            .identifies
            .iter()
            .map(|sent| sent["shard"].to_string()),
    );
    assert_eq!(shards, ["[0,1]", "[0,2]", "[1,2]"]);
    assert_answers(&discord, 3).await;
}

#[tokio::test]
async fn a_refusal_to_say_where_the_gateway_is_does_not_end_the_bot() {
    let (discord, bot) = Discord::with_bot().await;
    discord.fail("/gateway/bot", 1, Effect::Error(403, 50001));
    discord.send(Frame::BareClose);
    assert_answers(&discord, 2).await;
    assert!(bot.log().contains("Cannot find the gateway"));
}

#[tokio::test]
async fn the_days_last_sessions_are_never_spent() {
    let (discord, bot) = Discord::with_bot().await;
    discord.state().sessions_left = 21;
    discord.state().gateway.refuses_sessions = true;
    discord.send(Frame::Invalidate);
    bot.logs("of the day's gateway sessions are left").await;
    assert!(discord.state().sessions_left >= 15);
    discord.state().gateway.refuses_sessions = false;
    discord.state().sessions_left = 1000;
    assert_answers(&discord, 2).await;
}

#[tokio::test]
async fn odd_interactions_are_answered_and_unreadable_ones_are_logged() {
    let (discord, bot) = Discord::with_bot().await;
    let ask = |tamper| {
        let mut user = discord.user(1);
        user.tamper = Some(tamper);
        user.slash("stats", json!({}))
    };
    let odd: [fn(&mut serde_json::Value); 5] = [
        |payload| drop(payload["member"].as_object_mut().unwrap().remove("deaf")),
        |payload| payload["member"]["roles"] = json!({ "something": "new" }),
        |payload| {
            payload["member"]["user"]["avatar_decoration_data"] =
                json!({ "asset": "a", "sku_id": null })
        },
        |payload| payload["channel_id"] = json!(null),
        |payload| payload["entitlements"] = json!("something new"),
    ];
    for tamper in odd {
        assert!(ask(tamper).await.message.text().contains("Stats for <@1>"));
    }
    assert!(
        ask(|payload| payload["type"] = json!("secret"))
            .await
            .private_text()
            .starts_with("Sorry")
    );
    assert!(
        bot.log()
            .contains("Cannot read an interaction: a field should be")
    );

    let mut user = discord.user(2);
    user.tamper = Some(|payload| {
        payload["entitlements"] = json!("something new");
        if let Some(subcommand) = payload["data"]["options"].get_mut(0) {
            subcommand.as_object_mut().unwrap().remove("options");
        }
    });
    let table = user.slash("clap play", json!({})).await.message;
    assert!(user.press(&table, "Start").await.message.has_button("Clap"));
}

#[tokio::test]
async fn a_fatal_close_code_exits_once_with_the_cause() {
    for (code, cause) in [
        (4004, "DISCORD_TOKEN"),
        (4013, "intents"),
        (4014, "intents"),
    ] {
        let (discord, mut bot) = Discord::with_bot().await;
        discord.send(Frame::Close(code));
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(
            bot.log()
                .rsplit("hailstone: ")
                .next()
                .unwrap()
                .contains(cause),
            "{code}"
        );
        assert_eq!(discord.state().identifies.len(), 1);
    }
}

#[tokio::test]
async fn a_removal_counts_even_while_the_bot_is_off_and_an_outage_does_not() {
    let (discord, mut bot) = Discord::with_bot().await;
    let delete = |id: u64, unavailable| {
        discord.send(Frame::Event(
            "GUILD_DELETE",
            json!({ "id": id.to_string(), "unavailable": unavailable }),
        ))
    };
    let mut restart_in = async |servers: &[u64]| {
        bot.kill();
        discord.state().servers = servers.into();
        bot.start().await;
        let present =
            || bot.query("SELECT coalesce(sum(id), 0) FROM servers WHERE removed IS NULL");
        until("the list of servers", || {
            present() as u64 == servers.iter().sum::<u64>()
        })
        .await;
    };
    restart_in(&[SERVER_ID, 7]).await;
    restart_in(&[SERVER_ID]).await;
    restart_in(&[SERVER_ID, 7]).await;

    delete(SERVER_ID, true);
    delete(7, false);
    until("the removal", || {
        bot.query("SELECT count(removed) FROM servers") > 0
    })
    .await;
    assert_eq!(
        bot.query("SELECT sum(id) FROM servers WHERE removed NOT NULL"),
        7
    );
}

#[tokio::test]
async fn servers_that_leave_and_rejoin_are_stored_in_that_order() {
    let (discord, bot) = Discord::with_bot().await;
    // serenity cannot parse so bare a server, so it comes through the raw handler.
    let join = |id: u64| {
        discord.send(Frame::Event(
            "GUILD_CREATE",
            json!({ "id": id.to_string() }),
        ))
    };
    let leave = |id: u64| {
        discord.send(Frame::Event(
            "GUILD_DELETE",
            json!({ "id": id.to_string() }),
        ))
    };
    for id in 1000..1200 {
        join(id);
        leave(id);
        if id % 2 == 0 {
            join(id);
        }
    }
    join(2000);
    until("the last server", || {
        bot.query("SELECT count(*) FROM servers WHERE id = 2000") == 1
    })
    .await;
    assert_eq!(
        bot.query("SELECT count(*) FROM servers WHERE removed NOT NULL"),
        100
    );
    assert_eq!(
        bot.query("SELECT count(*) FROM servers WHERE removed NOT NULL AND id % 2 = 0"),
        0
    );
}

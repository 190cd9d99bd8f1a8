//! Whatever happens to the gateway, the bot comes back by itself and does no harm meanwhile.

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use crate::stand_in::{Discord, Effect, Frame, SERVER_ID, until};

async fn assert_answers(discord: &Discord, connections: usize) {
    until("a new connection", || discord.connections() >= connections).await;
    assert_eq!(discord.user(1).slash("help", json!({})).await.kind, 4);
}

#[tokio::test]
async fn every_way_for_a_connection_to_end_leads_to_a_resume_or_a_new_session() {
    for (frame, resumes) in [
        (Frame::Cut, 1),
        (Frame::BareClose, 1),
        (Frame::Close(4000), 1),
        (Frame::Close(4003), 0),
        (Frame::Invalidate, 0),
    ] {
        let (discord, bot) = Discord::with_bot().await;
        discord.send(frame);
        assert_answers(&discord, 2).await;
        assert!(bot.log().contains("lost the gateway"));
        assert_eq!((discord.calls("PUT").len(), discord.state().resumes), (1, resumes));
    }
}

#[tokio::test]
async fn a_handshake_that_hangs_is_given_up_with_a_clock_due() {
    let (discord, bot) = Discord::with_bot().await;
    discord.user(2).slash("collatz chase", json!({ "difficulty": "easy", "clock": 10 })).await;
    discord.state().gateway.hanging_handshakes = 1;
    discord.send(Frame::Cut);
    assert_answers(&discord, 2).await;
    assert!(bot.log().contains("the handshake hung"));
}

#[tokio::test]
async fn refused_resumes_stop_at_once_or_back_off() {
    for code in [4007, 4000] {
        let (discord, _bot) = Discord::with_bot().await;
        discord.state().gateway.closes_resumes_with = Some(code);
        discord.send(Frame::Cut);
        sleep(Duration::from_secs(2)).await;
        assert!(discord.state().resumes <= 2);
        if code == 4007 {
            assert_answers(&discord, 3).await;
            assert_eq!(discord.state().resumes, 1);
        }
    }
}

#[tokio::test]
async fn a_refusal_to_say_where_the_gateway_is_does_not_end_the_bot() {
    let (discord, _bot) = Discord::with_bot().await;
    discord.fail("/gateway/bot", 1, Effect::Error(403, 0));
    discord.send(Frame::Invalidate);
    assert_answers(&discord, 2).await;
}

#[tokio::test]
async fn the_days_last_sessions_are_never_spent() {
    let (discord, bot) = Discord::with_bot().await;
    discord.state().sessions_left = 6;
    discord.state().gateway.refuses_sessions = true;
    discord.send(Frame::Invalidate);
    bot.logs("Only 5 of the day's gateway sessions are left").await;
    assert_eq!(discord.state().identifies.len(), 2);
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
    let odd: [fn(&mut serde_json::Value); 3] = [
        |payload| payload["member"]["user"]["avatar_decoration_data"] = json!({ "asset": "a", "sku_id": null }),
        |payload| payload["channel_id"] = json!(null),
        |payload| payload["entitlements"] = json!("something new"),
    ];
    for tamper in odd {
        assert!(ask(tamper).await.message.text().contains("Stats for <@1>"));
    }
    assert!(ask(|payload| payload["type"] = json!("secret")).await.private_text().starts_with("Sorry"));
    assert!(bot.log().contains("Cannot read an interaction"));
}

#[tokio::test]
async fn a_fatal_close_code_exits_once_with_the_cause() {
    for code in [4004, 4010, 4011, 4012, 4013, 4014] {
        let (discord, mut bot) = Discord::with_bot().await;
        discord.send(Frame::Close(code));
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(bot.log().rsplit("hailstone: ").next().unwrap().contains(&code.to_string()), "{code}");
        assert_eq!(discord.state().identifies.len(), 1);
    }
}

#[tokio::test]
async fn a_removal_counts_even_while_the_bot_is_off_and_an_outage_does_not() {
    let (discord, mut bot) = Discord::with_bot().await;
    let delete = |id: u64, unavailable| {
        discord.send(Frame::Event("GUILD_DELETE", json!({ "id": id.to_string(), "unavailable": unavailable })))
    };
    let mut restart_in = async |servers: &[u64]| {
        bot.kill();
        discord.state().servers = servers.into();
        bot.start().await;
        let present = || bot.query("SELECT coalesce(sum(id), 0) FROM servers WHERE removed IS NULL");
        until("the list of servers", || present() as u64 == servers.iter().sum::<u64>()).await;
    };
    restart_in(&[SERVER_ID, 7]).await;
    restart_in(&[SERVER_ID]).await;
    restart_in(&[SERVER_ID, 7]).await;

    delete(SERVER_ID, true);
    delete(7, false);
    until("the removal", || bot.query("SELECT count(removed) FROM servers") > 0).await;
    assert_eq!(bot.query("SELECT sum(id) FROM servers WHERE removed NOT NULL"), 7);
}

use serde_json::json;

use crate::stand_in::{BOT_TOKEN, Bot, Discord, Effect, Frame, until};

#[tokio::test]
async fn registers_globally_asks_for_little_and_logs_an_invite_link() {
    let (discord, bot) = Discord::with_bot().await;
    assert_eq!(discord.state().identifies[0]["intents"], 1);
    assert!(bot.log().contains(
        "authorize?client_id=900&scope=bot+applications.commands&permissions=274877959168"
    ));

    let [registration] = &discord.calls("PUT /applications/900/commands")[..] else {
        panic!()
    };
    let mut interface = Vec::new();
    for command in registration.body.as_array().unwrap() {
        let reach = json!([
            command["integration_types"],
            command["contexts"],
            command["default_member_permissions"]
        ]);
        assert_eq!(
            reach,
            if command["name"] == "moderate" {
                json!([[0], [0], 32])
            } else {
                json!([[0, 1], [0, 1, 2], null])
            }
        );
        let options =
            |node: &serde_json::Value| node["options"].as_array().cloned().unwrap_or_default();
        let leaves = if command["options"][0]["type"] == 1 {
            options(command)
        } else {
            vec![json!({ "options": options(command) })]
        };
        for leaf in leaves {
            let name =
                |node: &serde_json::Value| node["name"].as_str().unwrap_or_default().to_string();
            interface.push(
                format!("/{} {}", name(command), name(&leaf))
                    .trim_end()
                    .to_string(),
            );
            for option in options(&leaf) {
                let choices = option["choices"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .map(|choice| format!(" {}", choice["value"]));
                let required = if option["required"] == true {
                    ", required"
                } else {
                    ""
                };
                interface.push(format!(
                    "  {}: type {}{required}{}",
                    name(&option),
                    option["type"],
                    String::from_iter(choices)
                ));
            }
        }
    }
    // Released commands and options must keep working, so this may only grow.
    insta::assert_snapshot!("interface", interface.join("\n"));
}

#[tokio::test]
async fn warns_of_an_endpoint_url_and_of_user_install_switched_off() {
    let discord = Discord::start().await;
    discord.state().user_install = false;
    discord.state().endpoint_url = Some("https://example.com");
    let mut bot = Bot::new(&discord);
    bot.start().await;
    assert_eq!(
        discord.calls("PUT")[0].body[0]["integration_types"],
        json!([0])
    );
    assert!(
        ["Interactions Endpoint URL", "switch on User Install"]
            .iter()
            .all(|warning| bot.log().contains(warning))
    );
}

#[tokio::test]
async fn an_application_with_activities_is_told_the_cause_and_the_way_out() {
    let discord = Discord::start().await;
    discord.fail("PUT", usize::MAX, Effect::Error(400, 50240));
    let mut bot = Bot::new(&discord);
    assert!(bot.fail_to_start().await.contains("switch Activities off"));
    assert!(!bot.log().contains("English"));
    assert_eq!(discord.calls("PUT").len(), 1);
}

#[tokio::test]
async fn starts_as_many_shards_as_discord_asks_for() {
    let discord = Discord::start().await;
    discord.state().shards = 2;
    let mut bot = Bot::new(&discord);
    bot.start().await;
    bot.logs("shard 2 of 2").await;
    assert_eq!(
        Vec::from_iter(
            discord
                .state()
                .identifies
                .iter()
                .map(|sent| sent["shard"].to_string())
        ),
        ["[0,2]", "[1,2]"]
    );
}

#[tokio::test]
async fn a_missing_or_rejected_token_exits_with_the_steps_to_get_one() {
    let discord = Discord::start().await;
    for (token, cause) in [
        ("", "is not set"),
        ("secret.but.wrong", "rejected"),
        ("secret é", "does not look like"),
    ] {
        let mut bot = Bot::new(&discord);
        bot.settings.insert("DISCORD_TOKEN", token.into());
        let message = bot.fail_to_start().await;
        assert!(
            [cause, "Reset Token", "hailstone console"]
                .iter()
                .all(|part| message.contains(part)),
            "{message}"
        );
    }
    assert_eq!(discord.calls("/").len(), 1);
}

#[tokio::test]
async fn env_files_work_as_windows_saves_them_and_tokens_as_people_paste_them() {
    let utf16 = format!("\u{feff}DISCORD_TOKEN={BOT_TOKEN}\r\nDATABASE_PATH='my games.db'")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for file in [
        format!("\u{feff}DISCORD_TOKEN=\"{BOT_TOKEN}\"\r\nDATABASE_PATH='my games.db'\r\n")
            .into_bytes(),
        format!("DISCORD_TOKEN =  'Bot {BOT_TOKEN}' \nDATABASE_PATH=\"my games.db\"").into_bytes(),
        utf16,
    ] {
        let mut bot = Bot::new(&Discord::start().await);
        bot.settings.remove("DISCORD_TOKEN");
        std::fs::write(bot.path(".env"), file).unwrap();
        bot.start().await;
        assert!(bot.path("my games.db").exists());
    }
}

#[tokio::test]
async fn the_token_can_come_from_a_file() {
    let utf16 = format!("\u{feff}{BOT_TOKEN}\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for file in [
        format!("{BOT_TOKEN}\n").into_bytes(),
        format!("\u{feff}\"Bot {BOT_TOKEN}\"").into_bytes(),
        utf16,
    ] {
        let mut bot = Bot::new(&Discord::start().await);
        std::fs::write(bot.path("token"), file).unwrap();
        bot.settings.insert("DISCORD_TOKEN_FILE", "token".into());
        assert!(bot.fail_to_start().await.contains("both set"));
        bot.settings.remove("DISCORD_TOKEN");
        bot.start().await;
    }
}

#[tokio::test]
async fn a_token_file_that_is_missing_or_empty_is_named_as_the_cause() {
    let mut bot = Bot::new(&Discord::start().await);
    bot.settings.remove("DISCORD_TOKEN");
    std::fs::write(bot.path("empty"), "\n").unwrap();
    for (path, cause) in [
        (BOT_TOKEN, "Cannot read the file"),
        ("empty", "does not look like a token"),
    ] {
        bot.settings.insert("DISCORD_TOKEN_FILE", path.into());
        let message = bot.fail_to_start().await;
        assert!(
            message.contains("DISCORD_TOKEN_FILE") && message.contains(cause),
            "{message}"
        );
    }
}

#[tokio::test]
async fn a_malformed_env_file_is_reported_by_line() {
    let mut bot = Bot::new(&Discord::start().await);
    std::fs::write(
        bot.path(".env"),
        format!("# Settings\nDISCORD_TOKEN=\"{BOT_TOKEN}\n"),
    )
    .unwrap();
    assert!(
        bot.fail_to_start()
            .await
            .starts_with("Line 2 of .env is malformed")
    );
}

#[tokio::test]
async fn waits_out_a_discord_that_is_down() {
    let discord = Discord::start().await;
    discord.fail("/gateway/bot", 1, Effect::Hang);
    discord.fail("/gateway/bot", 1, Effect::Error(503, 0));
    discord.fail("PUT", 1, Effect::Error(429, 0));
    let mut bot = Bot::new(&discord);
    bot.spawn();
    bot.logs("Connected").await;
    assert_eq!(discord.calls("GET /gateway/bot").len(), 4);
}

#[tokio::test]
async fn status_succeeds_only_while_the_bot_is_healthy() {
    let (discord, mut bot) = Discord::with_bot().await;
    let first_line = bot.log().lines().next().unwrap().to_string();
    assert!(
        first_line.contains(env!("CARGO_PKG_VERSION")) && first_line.ends_with("/hailstone.db"),
        "{first_line}"
    );
    discord
        .user(1)
        .slash("collatz chase", json!({ "difficulty": "easy" }))
        .await;
    let folder = bot.folder.path().to_owned();
    let status = || crate::feed(crate::offline(&folder, &["status"]), b"");
    until("health", || status().0 == 0).await;
    assert!(
        status()
            .1
            .contains("Shards: 1 of 1 connected\nLive games: 1\nDiscord last heard: ")
    );

    discord.state().gateway.refuses_connections = true;
    discord.send(Frame::Cut);
    until("the lost shard", || status().2.contains("not every shard")).await;
    discord.state().gateway.refuses_connections = false;
    until("health again", || status().0 == 0).await;
    bot.kill();
    assert!(matches!(status(), (1, _, why) if why.contains("not running")));
}

use serde_json::json;

use crate::stand_in::{Discord, Effect, Frame, PlaceKind, until};
use crate::step;

#[tokio::test]
async fn quick_checks_are_answered_at_once_in_every_place() {
    let (discord, _bot) = Discord::with_bot().await;
    let visiting = PlaceKind::ServerWithoutBot {
        allows_external_apps: false,
    };
    for (id, setting) in (1..).zip([
        PlaceKind::Server,
        PlaceKind::BotDm,
        PlaceKind::FriendsDm,
        visiting,
    ]) {
        for (command, options, expected) in [
            (
                "clap list",
                json!({ "n": "6", "from": "2" }),
                "   2 clap    4    5 clap",
            ),
            (
                "clap check",
                json!({ "n": "9007199254740993", "rules": "korean" }),
                "9,007,199,254,740,993",
            ),
            ("fascinating", json!({ "n": "192" }), "192384576"),
            ("collatz check", json!({ "n": "27" }), "111 steps"),
            (
                "collatz batch",
                json!({ "numbers": "2,3,6" }),
                "2: Alice 1\n3: Alice 7\n6: Bob 8",
            ),
            ("stats", json!({}), "No games yet"),
            ("help", json!({}), "`n:27`"),
        ] {
            let answer = discord.user(id).at(setting).slash(command, options).await;
            assert!(
                answer.kind == 4 && answer.message.text().contains(expected),
                "{answer:?}"
            );
        }
    }
}

#[tokio::test]
async fn a_game_begun_from_help_is_a_board_of_its_own() {
    let (discord, bot) = Discord::with_bot().await;
    let help = discord.user(1).slash("help", json!({})).await.message;
    let challenge = discord.user(1).press(&help, "⚔️ Challenge").await.message;
    let board = discord
        .user(1)
        .press(&challenge, "Play the bot")
        .await
        .message;
    assert!(!board.is_private && board.id != help.id);
    until("its place to be saved", || {
        bot.query("SELECT coalesce(state ->> '$.delivery.board.id', 0) FROM matches") as u64
            == board.id
    })
    .await;
}

#[tokio::test]
async fn a_chart_comes_in_the_callback_with_alt_text() {
    let (discord, _bot) = Discord::with_bot().await;
    let answer = discord
        .user(1)
        .slash("collatz check", json!({ "n": "27" }))
        .await;
    let body = answer.message.body;
    let png = answer.message.file.unwrap();
    assert!(answer.kind == 4 && png.starts_with(b"\x89PNG") && png.len() < 60_000);
    assert_eq!(body["embeds"][0]["image"]["url"], "attachment://chart.png");
    assert!(
        body["attachments"][0]["description"]
            .as_str()
            .unwrap()
            .contains("peaks at 9,232")
    );
}

#[tokio::test]
async fn an_upload_is_deferred_and_answered_privately() {
    let (discord, _bot) = Discord::with_bot().await;
    discord
        .state()
        .uploads
        .insert("plain".into(), "3\n".repeat(10_000).into());
    let user = discord.user(1);

    let answer = user
        .slash(
            "collatz batch",
            json!({ "file": "plain", "no_count": true }),
        )
        .await;
    assert!(answer.kind == 5 && answer.message.is_private);
    let file = discord
        .shows(answer.message.id, "10,000 starts")
        .await
        .file
        .unwrap();
    assert_eq!(*file, *"3: Alice 7\n".repeat(10_000).as_bytes());

    let answer = user
        .slash("collatz batch", json!({ "file": "plain" }))
        .await;
    discord
        .shows(answer.message.id, "add `no_count:true`")
        .await;
}

#[tokio::test]
async fn an_upload_says_how_it_was_read_or_why_it_was_not() {
    let (discord, _bot) = Discord::with_bot().await;
    let cases: [(&[u8], &str); 4] = [
        (
            b"start\n2\n27\n97",
            "2: Alice 1\n27: Alice 111\n97: Bob 118",
        ),
        (
            b"n\n2\n27\n97",
            "count of the rest. If it is a start, add `no_count:true`",
        ),
        (b"id,start\n1,2.5", "Line 2: `2.5` has a fraction"),
        (b"PK\x03\x04", "Save the sheet as CSV"),
    ];
    for (id, (file, expected)) in (1..).zip(cases) {
        discord.state().uploads.insert("file".into(), file.to_vec());
        let user = discord.user(id);
        let answer = user.slash("collatz batch", json!({ "file": "file" })).await;
        discord.shows(answer.message.id, expected).await;
    }
}

#[tokio::test]
async fn a_range_of_over_fifty_fascinating_numbers_comes_whole_in_a_file() {
    let (discord, _bot) = Discord::with_bot().await;
    let user = discord.user(1);
    let answer = user.slash("fascinating", json!({ "n": "1..10^7" })).await;
    let reply = discord
        .shows(answer.message.id, "60 fascinating numbers")
        .await;
    let file = String::from_utf8(reply.file.unwrap().to_vec()).unwrap();
    let found = Vec::from_iter(file.lines());
    assert_eq!((found.len(), found[0], found[59]), (60, "192", "3270000"));
}

#[tokio::test]
async fn a_download_is_capped_and_timed() {
    let (discord, _bot) = Discord::with_bot().await;
    discord.state().uploads.extend([
        ("small".into(), b"1\n2".into()),
        ("large".into(), vec![b'1'; (4 << 20) + 1]),
    ]);
    let user = discord.user(1);
    assert!(
        user.slash("collatz batch", json!({ "file": "large" }))
            .await
            .private_text()
            .contains("4 MiB")
    );
    for (fault, expected) in [
        (Effect::Flood, "4 MiB"),
        (Effect::Error(404, 0), "couldn't download"),
        (Effect::Hang, "couldn't download"),
    ] {
        discord.fail("/cdn/", 1, fault);
        let answer = user
            .slash("collatz batch", json!({ "file": "small" }))
            .await;
        discord.shows(answer.message.id, expected).await;
    }
}

#[tokio::test]
async fn moves_overtake_a_queue_of_million_digit_checks() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let mut board = alice.chase(&bob, json!({ "start": "27" })).await;
    let huge = |user| {
        discord
            .user(user)
            .slash("collatz check", json!({ "n": "10^999999+1" }))
    };
    let checks: Vec<_> = (10..20).map(huge).collect();
    let finished = || {
        discord
            .state()
            .messages
            .values()
            .filter(|message| message.text().contains("24,027,105"))
            .count()
    };

    for _ in 0..5 {
        board = step([&alice, &bob], &board).await;
    }
    assert!(
        huge(19)
            .await
            .private_text()
            .contains("still busy with your last")
    );
    assert!(board.number() == 31 && finished() < 10);
    for check in checks {
        discord
            .shows(check.await.message.id, "24,027,105 steps")
            .await;
    }
}

#[tokio::test]
async fn a_refusal_found_after_a_public_defer_is_still_private() {
    let (discord, bot) = Discord::with_bot().await;
    let check = |user, n| discord.user(user).slash("collatz check", json!({ "n": n }));
    // What was sent before has been taken in, once a later request is answered.
    let catch_up = || discord.user(2).slash("help", json!({}));
    for user in 10..15 {
        check(user, "2^2000000-1");
    }
    catch_up().await;
    let queued = check(1, "5^9999-5^9999");
    catch_up().await;
    // However fast this machine is, the time to defer passes while the check is in the queue.
    bot.signal("STOP");
    tokio::time::sleep(std::time::Duration::from_millis(1600)).await;
    bot.signal("CONT");

    let placeholder = queued.await;
    assert!(placeholder.kind == 5 && !placeholder.message.is_private);
    until("the placeholder to go", || {
        !discord
            .state()
            .messages
            .contains_key(&placeholder.message.id)
    })
    .await;
    let state = discord.state();
    let refusals = state
        .messages
        .values()
        .filter(|message| message.text().contains("is zero"));
    assert_eq!(
        Vec::from_iter(refusals.map(|message| message.is_private)),
        [true]
    );
}

#[tokio::test]
async fn markup_in_input_is_shown_as_text() {
    let (discord, _bot) = Discord::with_bot().await;
    for (command, option) in [
        ("collatz check", "n"),
        ("collatz chase", "start"),
        ("clap check", "n"),
    ] {
        let answer = discord
            .user(1)
            .slash(command, json!({ option: "x`@everyone <@&5> **hi**`" }))
            .await;
        assert!(
            answer
                .private_text()
                .starts_with("`xˋ@everyone <@&5> **hi**ˋ` has letters"),
            "{answer:?}"
        );
        assert_eq!(
            answer.message.body["allowed_mentions"],
            json!({ "parse": [], "users": [], "roles": [] })
        );
    }
}

#[tokio::test]
async fn a_flood_is_refused_privately_and_others_are_unaffected() {
    let (discord, _bot) = Discord::with_bot().await;
    let [flooder, other] = discord.users();
    for (command, options, allowed) in [
        ("clap check", json!({ "n": "3" }), 40),
        ("collatz chase", json!({ "opponent": 2 }), 15),
    ] {
        let mut refused = 0;
        for sent in Vec::from_iter((0..150).map(|_| flooder.slash(command, options.clone()))) {
            let answer = sent.await;
            refused += usize::from(
                answer.message.is_private && answer.message.text().contains("too fast"),
            );
        }
        assert!((50..=150 - allowed).contains(&refused), "{refused}");
    }
    assert!(
        !other
            .slash("clap check", json!({ "n": "3" }))
            .await
            .message
            .is_private
    );
    assert_eq!(
        discord
            .state()
            .messages
            .values()
            .filter(|message| !message.pings().is_empty())
            .count(),
        1
    );
}

#[tokio::test]
async fn a_repeated_delivery_has_one_effect_even_across_a_restart() {
    let (discord, mut bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let repeat = |payload: &serde_json::Value| {
        discord.send(Frame::Event("INTERACTION_CREATE", payload.clone()))
    };

    let opening = alice.slash("collatz chase", json!({ "opponent": 2, "start": "27" }));
    let mut payloads = vec![opening.payload.clone()];
    repeat(&opening.payload);
    let board = bob.press(&opening.await.message, "Accept").await.message;
    let slip = alice.press(&board, &board.wrong_step());
    payloads.push(slip.payload.clone());
    repeat(&slip.payload);
    let board = slip.await.message;
    assert_eq!(discord.calls("/callback").len(), 3);

    bot.kill();
    bot.start().await;
    payloads.iter().for_each(repeat);
    until("the repeats", || discord.calls("/callback").len() == 5).await;
    let board = step([&alice, &bob], &board).await;
    assert_eq!(
        (board.number(), board.text().matches("❤️").count()),
        (82, 5)
    );
    assert_eq!(bot.query("SELECT count(*) FROM matches"), 1);
}

#[tokio::test]
async fn a_made_up_damaged_or_expired_button_gets_a_private_reason() {
    let (discord, _bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let board = alice.chase(&bob, json!({ "start": "27" })).await;
    let real = board.button("Resign");
    for (id, reason) in [
        ("nonsense", "don't know that button"),
        (&real[..real.len() - 1], "don't know that button"),
        ("forget:2", "don't know that button"),
        ("m:0:1:accept", "no longer stored"),
        ("m:18446744073709551615:4294967295:0", "no longer stored"),
        (
            &real.replace("resign", "18446744073709551615"),
            "isn't open",
        ),
    ] {
        assert!(
            alice
                .press_id(&board, id)
                .await
                .private_text()
                .contains(reason),
            "{id}"
        );
    }
    let mut elsewhere = alice.clone();
    elsewhere.channel += 1;
    assert!(
        elsewhere
            .press(&board, "Resign")
            .await
            .private_text()
            .contains("no longer stored")
    );
    assert_eq!(step([&alice, &bob], &board).await.number(), 82);
}

#[tokio::test]
async fn a_panic_in_the_middle_of_a_move_gets_an_apology_and_changes_nothing() {
    let (discord, mut bot) = Discord::with_bot().await;
    let [alice, bob] = discord.users();
    let board = alice.chase(&bob, json!({ "start": "27" })).await;
    // Bob's next win overflows his running score, after Alice's loss has been written.
    bot.kill();
    bot.execute("UPDATE matches SET state = json_set(state, '$.series.wins[1][1]', 4294967295)");
    bot.may_panic = true;
    bot.start().await;
    let running = "SELECT count(state ->> '$.clock.Running') FROM matches";
    until("the board to be back", || bot.query(running) == 1).await;
    tokio::join!(alice.ask_to_resign(&board), bob.ask_to_resign(&board));
    assert!(
        alice
            .press(&board, "Resign")
            .await
            .private_text()
            .starts_with("Sorry")
    );
    assert!(bot.log().contains("panicked"));
    assert!(
        bob.press(&board, "Resign")
            .await
            .message
            .text()
            .contains("<@1> wins: <@2> resigned")
    );
    assert_eq!(bot.query("SELECT sum(wins + losses) FROM tallies"), 2);
}

#[tokio::test]
async fn moderating_takes_manage_server_or_administrator() {
    let (discord, _bot) = Discord::with_bot().await;
    let tampers: [fn(&mut serde_json::Value); 3] = [
        |_| {},
        |payload| payload["member"]["permissions"] = "32".into(),
        |payload| payload["member"]["permissions"] = "8".into(),
    ];
    for (tamper, is_allowed) in tampers.into_iter().zip([false, true, true]) {
        let mut user = discord.user(1);
        user.tamper = Some(tamper);
        assert_eq!(
            user.slash("moderate reset", json!({}))
                .await
                .message
                .has_button("Clear the standings"),
            is_allowed
        );
    }
}

#[tokio::test]
async fn a_large_file_is_sent_after_a_defer_and_may_take_its_time() {
    let (discord, bot) = Discord::with_bot().await;
    discord.fail("PATCH", 1, Effect::Delay(11_000));
    let path = discord
        .user(1)
        .slash("collatz check", json!({ "n": "2^1100-1", "full": true }))
        .await;
    assert!(path.kind == 5 && path.message.is_private);
    assert!(
        discord
            .shows(path.message.id, "terms")
            .await
            .file
            .unwrap()
            .len()
            > 3_000_000
    );
    bot.logs("Answered").await;

    let list = discord
        .user(1)
        .slash("clap list", json!({ "n": "100000" }))
        .await;
    assert!(list.kind == 5 && !list.message.is_private);
    assert!(
        discord
            .shows(list.message.id, "100,000")
            .await
            .file
            .is_some()
    );
    assert_eq!(
        discord
            .user(1)
            .slash("clap list", json!({ "n": "10000" }))
            .await
            .kind,
        4
    );
}

#[tokio::test]
async fn a_file_that_discord_refuses_leaves_the_text_and_says_so() {
    let (discord, _bot) = Discord::with_bot().await;
    discord.fail("PATCH", 1, Effect::Error(413, 40005));
    let list = discord
        .user(1)
        .slash("clap list", json!({ "n": "100000" }))
        .await;
    let answer = discord.shows(list.message.id, "attach the file here").await;
    assert!(answer.text().contains("claps from 1 to 100,000"));
}

#[tokio::test]
async fn in_a_flood_of_long_lists_each_is_answered_or_told_to_wait() {
    let (discord, _bot) = Discord::with_bot().await;
    let list = json!({ "n": "2^64-2", "from": "2^64-99999", "rules": "korean" });
    let flood = Vec::from_iter((0..240).map(|index| {
        discord
            .user(10 + index % 6)
            .slash("clap list", list.clone())
    }));
    let mut busy = 0;
    for asked in flood {
        let answer = asked.await.message;
        if answer.text().contains("busy") {
            busy += 1;
        } else {
            discord.shows(answer.id, "claps").await;
        }
    }
    assert!((1..=234).contains(&busy), "{busy}");
}

#[tokio::test]
async fn help_names_commands_by_the_ids_that_registration_gave() {
    let (discord, _bot) = Discord::with_bot().await;
    let registered = discord.calls("PUT /applications")[0].body.clone();
    let mut names = registered.as_array().unwrap().iter();
    let place = names.position(|command| command["name"] == "collatz");
    let mention = format!("</collatz check:{}> `n:27`", 7000 + place.unwrap());
    let help = discord.user(1).slash("help", json!({})).await;
    assert!(help.private_text().contains(&mention), "{help:?}");
}

#[tokio::test]
async fn the_commands_in_menus_get_their_target_and_log_none_of_a_message() {
    let discord = Discord::start().await;
    let mut bot = crate::stand_in::Bot::new(&discord);
    bot.settings.insert("RUST_LOG", "trace".into());
    bot.start().await;
    let [alice, bob] = discord.users();
    let challenge = alice.use_on_member("Challenge", &bob).await.message;
    assert!(challenge.text().contains("<@2>, <@1> challenges you"));

    let answer = bob
        .use_on_message("Check numbers", "my secret is 837799")
        .await;
    assert!(answer.private_text().contains("**837,799** · 524 steps"));
    let check = bob.press(&answer.message, "837799").await;
    assert!(check.private_text().contains("reaches 1 in 524 steps"));
    let log = bot.log();
    assert!(log.contains("Answered") && !log.contains("secret is") && !log.contains("837799"));
}

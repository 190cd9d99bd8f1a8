use serde_json::json;

use crate::stand_in::{Bot, Discord, Effect, User};

fn speaking(mut user: User, locale: &'static str, server_locale: &'static str) -> User {
    user.locale = locale;
    user.server_locale = server_locale;
    user
}

#[tokio::test]
async fn a_check_follows_the_users_locale_and_a_board_the_servers_unless_it_is_en_us() {
    let (discord, _bot) = Discord::with_bot().await;
    let cases = [
        ("es-419", "en-US", "Palmada", "Rendirse"),
        ("es-ES", "ja", "Palmada", "降参"),
        ("ko", "en-GB", "짝!", "Resign"),
        ("ko", "tlh", "짝!", "Resign"),
        ("tlh", "en-US", "Clap", "Resign"),
    ];
    for (id, (locale, server_locale, clap, resign)) in (1..).zip(cases) {
        let user = speaking(discord.user(id), locale, server_locale);
        assert!(
            user.slash("clap check", json!({ "n": "3" }))
                .await
                .message
                .text()
                .contains(clap)
        );
        assert!(
            user.slash("collatz chase", json!({ "difficulty": "easy" }))
                .await
                .message
                .has_button(resign)
        );
    }
}

#[tokio::test]
async fn a_board_keeps_its_language_when_it_moves_down_and_over_a_restart() {
    let (discord, mut bot) = Discord::with_bot().await;
    let alice = speaking(discord.user(1), "de", "en-US");
    let bob = speaking(discord.user(2), "ru", "en-US");
    let challenge = alice
        .slash("collatz chase", json!({ "opponent": 2, "clock": 10 }))
        .await
        .message;
    let board = bob.slash("board", json!({})).await.message;
    discord.deletes(challenge.id).await;
    bob.press(&board, "Annehmen").await;
    bot.kill();
    bot.start().await;
    discord.shows(board.id, "Die Partie ist ungültig").await;
}

#[tokio::test]
async fn if_discord_refuses_the_translations_the_commands_are_registered_in_english() {
    let discord = Discord::start().await;
    discord.fail("PUT", 2, Effect::Error(400, 50035));
    let mut bot = Bot::new(&discord);
    bot.start().await;
    let attempts = discord.calls("PUT").into_iter().map(|call| {
        json!([
            call.body[0]["integration_types"],
            call.body[0]["name_localizations"]["de"]
        ])
    });
    assert_eq!(
        json!(Vec::from_iter(attempts)),
        json!([
            [[0, 1], "Herausfordern"],
            [[0], "Herausfordern"],
            [[0, 1], null]
        ])
    );
    assert!(
        bot.log().contains("in English only") && bot.log().contains("Add it to your own account")
    );
}

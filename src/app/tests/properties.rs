use fastrand::Rng;
use proptest::prelude::*;

use super::*;
use crate::commands::OptionKind;
use crate::protocol::request::{Person, Upload, Value};
use crate::testing::{TYPED_NUMBER, seeded};

const PLAYERS: [&str; 4] = ["alice", "bob", "carol", "dave"];

fn value(kind: OptionKind) -> BoxedStrategy<Value> {
    let people = [
        Person::Hailstone,
        Person::OtherBot,
        Person::Human {
            id: UserId(u64::MAX),
            access: Access::SeesChannel,
        },
    ];
    match kind {
        OptionKind::Text => prop_oneof![
            4 => TYPED_NUMBER,
            4 => "[0-9]{1,4}|[0-9]{17,62}|[0-9]{1000}",
            1 => "([1-9][0-9]{0,19} ){1,280}",
            1 => r"(1\+){1,2999}1",
            1 => "\\PC{0,40}|[`@<>*_👏\\\\]{1,6000}",
        ]
        .prop_map(Value::Text)
        .boxed(),
        OptionKind::OneOf(choices) => prop::sample::select(choices())
            .prop_map(|choice| Value::Text(choice.into()))
            .boxed(),
        OptionKind::Integer { .. } => prop_oneof![0..700i64, any::<i64>()]
            .prop_map(Value::Integer)
            .boxed(),
        OptionKind::Flag => any::<bool>().prop_map(Value::Flag).boxed(),
        OptionKind::Upload => prop_oneof![
            "1\n[1-9][0-9]{0,19}",
            "([1-9][0-9]{0,18}\n){1,300}",
            "([0-9]{1,3}[\n,; ]){0,9}[`@<>*_👏\\\\]{0,200}",
        ]
        .prop_map(|contents| {
            Value::Upload(Upload {
                bytes: contents.len(),
                location: contents,
            })
        })
        .boxed(),
        OptionKind::Person => prop::sample::select(people.to_vec())
            .prop_map(Value::Person)
            .boxed(),
    }
}

fn any_command() -> impl Strategy<Value = Input> {
    (0..commands::ALL.len()).prop_flat_map(|index| {
        let command = &commands::ALL[index];
        let given = |option: &commands::CommandOption| {
            prop::option::weighted(0.7, (Just(option.name.to_string()), value(option.kind)))
        };
        Vec::from_iter(command.options.iter().map(given)).prop_map(|options| Input::Command {
            name: command.name.into(),
            options: options.into_iter().flatten().collect(),
        })
    })
}

fn any_language() -> impl Strategy<Value = Language> {
    prop::sample::select(Vec::from_iter(Language::all()))
}

fn has_markup_outside_code(text: &str) -> bool {
    text.split('`')
        .step_by(2)
        .any(|prose| prose.contains(['@', '<', '_', '\\']))
}

/// Throws presses at one game, from anyone and on any copy of its board, until it is over.
fn play_at_random(opening: &str, seed: u64) -> Chat {
    let mut random = Rng::with_seed(seed);
    let mut chat = Chat::on(Store::in_memory().unwrap(), seed, Time(1 << 40));
    chat.run("alice", opening);
    let mut copies = vec![chat.shown().clone()];
    for _ in 0..20_000 {
        if chat.stored("SELECT count(ended) FROM matches") == 1 {
            // What is pressed after the end must change nothing.
            chat.fault = None;
            copies.retain(|copy| !chat.text(copy).contains("Rematch"));
            let buttons = copies
                .iter()
                .flat_map(lettered)
                .map(|(_, button)| button.id.clone());
            for button in random.choose_multiple(buttons, 4) {
                chat.send(
                    PLAYERS[random.usize(..4)],
                    Input::Press {
                        button,
                        message: chat.model.sent(chat.board),
                    },
                );
            }
            return chat;
        }
        chat.fault = (random.u8(..10) == 0).then_some(Outcome::Failed);
        let copy = if random.u8(..4) > 0 {
            chat.shown()
        } else {
            &copies[random.usize(..copies.len())]
        };
        let buttons = Vec::from_iter(lettered(copy).map(|(_, button)| button.clone()));
        match random.choice(buttons) {
            Some(button)
                if ["Resign", "Play the bot", "Cancel", "Decline", "Leave"]
                    .contains(&&*button.label)
                    && random.u8(..12) > 0 => {}
            Some(button) if random.u8(..25) > 0 => {
                let press = Input::Press {
                    button: button.id,
                    message: chat.model.sent(chat.board),
                };
                chat.send(PLAYERS[random.usize(..4)], press);
            }
            _ => {
                chat.wait(random.u64(..20));
            }
        }
        if copies.last() != Some(chat.shown()) {
            copies.push(chat.shown().clone());
        }
    }
    panic!("the game never ended");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_upload_is_answered_privately_within_discords_limits(file in value(OptionKind::Upload), no_count: bool) {
        let options = vec![("file".into(), file), ("no_count".into(), Value::Flag(no_count))];
        let message = Chat::new().send("alice", Input::Command { name: "collatz batch".into(), options }).message;
        prop_assert!(message.private && !has_markup_outside_code(&message.text), "{}", message.text);
    }

    /// `assert_sendable` makes the checks on size.
    #[test]
    fn every_command_answers_any_input_within_discords_limits(input in any_command(), language in any_language()) {
        let mut chat = Chat { language, ..Chat::new() };
        let names_a_time = matches!(&input, Input::Command { name, .. } if name == "moderate daily");
        let message = chat.send("alice", input).message;
        let text = [chat.id("alice"), UserId(u64::MAX)].iter().fold(message.text.clone(), |text, user| text.replace(&user.to_string(), ""));
        let text = if names_a_time { text.replacen("<t:", "", 1) } else { text };
        prop_assert!(!message.private || !has_markup_outside_code(&text), "{}", message.text);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_presses_end_every_game_with_exactly_one_result(
        opening in "/collatz chase (bob |easy |hard |)(classic|choice|cards) clock:15|/clap play (classic|korean)",
        seed: u64,
    ) {
        let mut chat = play_at_random(&opening, seed);
        for _ in 0..10 {
            chat.jump(Duration::from_secs(30));
        }
        let board = chat.text(chat.shown());
        let seated = chat.stored("SELECT count(*) FROM seats WHERE role = 0");
        let [wins, losses, draws] = ["wins", "losses", "draws"].map(|column| chat.stored(&format!("SELECT coalesce(sum({column}), 0) FROM tallies")));
        let bests = chat.stored("SELECT count(*) FROM bests");
        let expected = match board.lines().next().unwrap() {
            status if status.starts_with("🏆 Hailstone wins") => [0, 1, 0, 0],
            status if status.starts_with("🏆") => [1, seated - 1, 0, 0],
            status if status.contains(" draw: ") => [0, 0, seated, 0],
            status if status.contains("counted to") => [0, 0, 0, 1],
            status => {
                prop_assert!(["void", "declined", "cancelled", "expired", "out at the first"].iter().any(|end| status.contains(end)), "{}", board);
                [0; 4]
            }
        };
        prop_assert_eq!([wins, losses, draws, bests], expected, "{}", board);
        prop_assert_eq!(chat.stored("SELECT count(*) FROM seats WHERE role > 1"), 0);
    }
}

//! `/help`

use anyhow::{Result, bail};

use super::command::{Command, CommandButton, Invocation};
use super::reply::Reply;
use super::start::START;
use super::{chase, check, daily, puzzle};
use crate::protocol::message::{Button, Message, Style};
use crate::protocol::refusal::Refusal;
use crate::text::{Text, lines, subtext, text, tr};

/// The title of each group in the list of commands, and the commands in that group. A command's first word
/// alone, such as `moderate`, stands for all its subcommands.
const GROUPS: [(Text, &[&str]); 4] = [
    (
        text!("help-group-play"),
        &[
            "collatz chase",
            "puzzle",
            "daily",
            "clap play",
            "games",
            "board",
            "help",
        ],
    ),
    (
        text!("help-group-ask"),
        &[
            "collatz check",
            "collatz range",
            "collatz batch",
            "clap check",
            "clap list",
            "fascinating",
        ],
    ),
    (
        text!("help-group-standings"),
        &["stats", "leaderboard", "forget"],
    ),
    (text!("help-group-moderate"), &["moderate"]),
];

pub const COMMAND: Command = Command {
    buttons: &[PAGE, START],
    ..Command::new("help", text!("help-description"), "/help", |invocation| {
        Ok(home(invocation).into())
    })
};

const PAGE: CommandButton = CommandButton::new("help", turn_to);

fn home(invocation: &Invocation) -> Message {
    let language = invocation.language;
    // Where nobody else could see a challenge, the button starts a game against the bot.
    let chase = if invocation.request.place.has_audience() {
        tr!(language, "help-button-challenge")
    } else {
        tr!(language, "button-play-bot")
    };
    let buttons = vec![
        vec![
            puzzle::learn_button(language),
            START.with("classic", chase, Style::Main),
        ],
        vec![
            Button {
                style: Style::Quiet,
                ..daily::open_button(language)
            },
            START.with("table", tr!(language, "help-button-table"), Style::Quiet),
        ],
        vec![
            PAGE.with("rules", tr!(language, "button-rules"), Style::Quiet),
            PAGE.with(
                "commands",
                tr!(language, "help-button-commands"),
                Style::Quiet,
            ),
        ],
    ];
    let text = tr!(
        language,
        "help-home",
        puzzle = example(&puzzle::COMMAND, invocation),
        chase = example(&chase::COMMAND, invocation),
        check = example(&check::COMMAND, invocation)
    );
    Message {
        buttons,
        ..Message::private(text)
    }
}

fn turn_to(invocation: &mut Invocation, page: &str) -> Result<Reply> {
    let language = invocation.language;
    let text = match page {
        "home" => return Ok(Reply::Update(home(invocation))),
        "rules" => tr!(language, "help-rules"),
        "commands" => command_list(invocation),
        _ => bail!(Refusal::unknown_button()),
    };
    let back = PAGE.with("home", tr!(language, "help-button-back"), Style::Quiet);
    let message = Message::private(text).with_buttons(vec![back]);
    Ok(Reply::Update(message))
}

fn command_list(invocation: &Invocation) -> String {
    let language = invocation.language;
    let mut rows = Vec::new();
    for (title, names) in GROUPS {
        let mut entries = Vec::new();
        for command in invocation.commands {
            let is_listed = names.iter().any(|name| command.name.starts_with(name));
            if is_listed && (!command.is_for_moderators || invocation.request.is_moderator()) {
                entries.push(example(command, invocation));
            }
        }
        if !entries.is_empty() {
            rows.push(format!("**{}**", title(language)));
            rows.extend(entries);
        }
    }
    lines([lines(rows), subtext(tr!(language, "help-numbers"))])
}

/// Returns the example of `command`, with the command's name as a mention that can be tapped. The name in the
/// mention stays in English, because Discord translates it. Where the command's id is not known, the whole
/// example is a code span.
fn example(command: &Command, invocation: &Invocation) -> String {
    let translated = invocation.language.command(command.example);
    let name: Vec<&str> = command.name.split(' ').collect();
    let Some(id) = invocation.command_ids.and_then(|ids| ids.get(name[0])) else {
        return format!("`{translated}`");
    };
    let mention = format!("</{}:{}>", command.name, id.0);
    let options: Vec<&str> = translated.split(' ').skip(name.len()).collect();
    if options.is_empty() {
        return mention;
    }
    format!("{mention} `{}`", options.join(" "))
}

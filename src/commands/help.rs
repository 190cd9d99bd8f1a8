//! `/help`

use anyhow::{Result, bail};

use super::command::{Command, CommandButton, Invocation};
use super::reply::Reply;
use super::{check, daily};
use crate::games::catalog::Terms;
use crate::games::chase::terms::ChaseTerms;
use crate::games::clap::TableTerms;
use crate::matches::actions;
use crate::protocol::message::{Message, Style};
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::refusal::Refusal;
use crate::rules::clap::ClapRules;
use crate::text::{lines, paragraphs, text, tr};

pub const COMMAND: Command = Command {
    buttons: &[PAGE, START],
    ..Command::new("help", text!("help-description"), "/help", |invocation| {
        Ok(home(invocation).into())
    })
};

const PAGE: CommandButton = CommandButton::new("help", turn_to);
const START: CommandButton = CommandButton {
    invites: true,
    ..CommandButton::new("start", start)
};

fn home(invocation: &Invocation) -> Message {
    let language = invocation.language;
    let challenge = if invocation.request.place.has_audience() {
        Style::Main
    } else {
        Style::Disabled
    };
    let buttons = vec![
        vec![
            START.with("bot", tr!(language, "button-play-bot"), Style::Main),
            START.with("anyone", tr!(language, "help-button-challenge"), challenge),
        ],
        vec![
            daily::OPEN.with("", tr!(language, "button-daily"), Style::Main),
            START.with("table", tr!(language, "help-button-table"), Style::Main),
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
    Message {
        buttons,
        ..Message::private(tr!(
            language,
            "help-home",
            example = example(&check::COMMAND, invocation)
        ))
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
    let mut entries = Vec::new();
    for command in invocation.commands {
        if command.is_for_moderators && !invocation.request.is_moderator() {
            continue;
        }
        entries.push(example(command, invocation));
        entries.push((command.description)(language));
    }
    paragraphs([lines(entries), tr!(language, "help-numbers")])
}

/// A command's example, with its name as a mention that can be tapped. Discord translates that itself.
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

fn start(invocation: &mut Invocation, what: &str) -> Result<Reply> {
    let cards = Terms::Cards(ChaseTerms::default());
    let (terms, opponent) = match what {
        "bot" => (cards, Some(Player::Bot(Difficulty::Easy))),
        "anyone" => (cards, None),
        "table" => (Terms::Clap(TableTerms::Brisk(ClapRules::Classic)), None),
        _ => bail!(Refusal::unknown_button()),
    };
    invocation.show_board(|tx, request| actions::open(tx, request, terms, opponent))
}

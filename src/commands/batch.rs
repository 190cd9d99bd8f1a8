//! `/collatz batch`

use anyhow::{Result, bail};

use super::command::{Command, Invocation};
use super::options::{CommandOption, OptionKind};
use crate::input::batch::{Header, check_size, read_file, read_list};
use crate::protocol::message::{Attachment, Message};
use crate::protocol::refusal::Refusal;
use crate::protocol::response::{Handled, Job, Resources};
use crate::rules::collatz::{Chase, Winner, collatz_chase};
use crate::text::{Language, lines, subtext, text, tr};

pub const COMMAND: Command = Command {
    options: &[
        CommandOption::optional("numbers", OptionKind::Text, text!("batch-option-numbers")),
        CommandOption::optional("file", OptionKind::Upload, text!("batch-option-file")),
        CommandOption::optional("no_count", OptionKind::Flag, text!("batch-option-no-count")),
    ],
    ..Command::new("collatz batch", text!("batch-description"), "/collatz batch numbers:2 3 6", run)
};

const LINES_SHOWN: usize = 20;

fn run(&mut Invocation { options, language, .. }: &mut Invocation) -> Result<Handled> {
    let cause = match (options.text("numbers"), options.upload("file")) {
        (Some(numbers), None) => match read_list(numbers) {
            Ok(starts) => return Ok(message(&starts, language).into()),
            Err(error) => error.into(),
        },
        (None, Some(upload)) => {
            check_size(upload.bytes).map_err(Refusal::from)?;
            let header =
                if options.flag("no_count") { Header::NoCount } else { Header::Count { switch: "no_count:true" } };
            let work = move |Resources { upload: bytes, .. }: Resources| {
                Ok(Message { private: true, ..message(&read_file(bytes, header).map_err(Refusal::from)?, language) })
            };
            return Ok(Handled::Queued(Job { upload: Some(upload), ..Job::new(work) }));
        }
        (None, None) => Refusal::BatchNoInput,
        (Some(_), Some(_)) => Refusal::BatchTwoInputs,
    };
    bail!(cause.with_example(COMMAND.example))
}

pub fn play_out(starts: &[u64]) -> impl Iterator<Item = Chase> {
    starts.iter().filter_map(|&start| collatz_chase(start))
}

/// One line a start, as `Alice 7`.
pub fn answers(chases: impl Iterator<Item = Chase>) -> String {
    // Counts repeat, and looking a line up is several times as quick as formatting it.
    let mut line_for_count: Vec<String> = Vec::new();
    let mut text = String::new();
    for chase in chases {
        let moves = chase.moves as usize;
        if moves >= line_for_count.len() {
            line_for_count.resize(moves + 1, String::new());
        }
        if line_for_count[moves].is_empty() {
            line_for_count[moves] = format!("{chase}\n");
        }
        text += &line_for_count[moves];
    }
    text
}

fn message(starts: &[u64], language: Language) -> Message {
    let chases: Vec<Chase> = play_out(starts).collect();
    let alice = chases.iter().filter(|chase| chase.winner == Winner::Alice).count();
    let title = tr!(language, "batch-title", starts = chases.len(), alice = alice, bob = chases.len() - alice);
    let shown = format!("```\n{}```", answers(chases.iter().copied().take(LINES_SHOWN)));
    let file = (chases.len() > LINES_SHOWN)
        .then(|| Attachment::Text { name: "answers.txt", text: answers(chases.into_iter()) });
    let more = if file.is_some() { tr!(language, "batch-more", shown = LINES_SHOWN) } else { String::new() };
    let text = lines([format!("**{title}**"), shown, more, subtext(tr!(language, "batch-footer"))]);
    Message { file, ..Message::public(text) }
}

//! `/collatz batch`

use anyhow::Result;

use super::{Command, CommandOption, Invocation, OptionKind};
use crate::input::batch::{Header, check_size, read_file, read_list};
use crate::protocol::message::{Attachment, Embed, Message, Tone};
use crate::protocol::response::{Handled, Job};
use crate::rules::collatz::collatz_chase;
use crate::text::{counted, grouped};

pub const COMMAND: Command = Command {
    name: "collatz batch",
    description: "Who wins the Chase from each of many starts",
    example: "numbers:2 3 6",
    options: &[
        CommandOption::optional("numbers", OptionKind::Text, "Starts below 2^64, separated by spaces, with no count"),
        CommandOption::optional(
            "file",
            OptionKind::Upload,
            "A text file: the count, then one start a line. Up to 100,000 starts and 4 MiB",
        ),
        CommandOption::optional(
            "no_count",
            OptionKind::Flag,
            "The file is a plain list, with no count on its first line",
        ),
    ],
    run,
};

const LINES_SHOWN: usize = 20;

fn run(invocation: &mut Invocation) -> Result<Handled> {
    match (invocation.text("numbers"), invocation.upload("file")) {
        (Some(numbers), None) => Ok(message(&read_list(numbers).map_err(|cause| COMMAND.refusal(cause))?).into()),
        (None, Some(upload)) => {
            check_size(upload.bytes)?;
            let header =
                if invocation.flag("no_count") { Header::NoCount } else { Header::Count { switch: "no_count:true" } };
            let work = move |bytes: &[u8]| Ok(Message { private: true, ..message(&read_file(bytes, header)?) });
            Ok(Handled::Queued(Job { upload: Some(upload), work: Box::new(work) }))
        }
        (None, None) => Err(COMMAND.refusal("Give me `numbers` or a `file`.").into()),
        (Some(_), Some(_)) => Err(COMMAND.refusal("Give me `numbers` or a `file`, not both.").into()),
    }
}

/// One line a start, as `Alice 7`.
pub fn answers(starts: &[u64]) -> String {
    // Counts repeat, and looking a line up is several times as quick as formatting it.
    let mut line_for_count: Vec<String> = Vec::new();
    let mut text = String::with_capacity(10 * starts.len());
    for chase in starts.iter().filter_map(|&start| collatz_chase(start)) {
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

fn message(starts: &[u64]) -> Message {
    let text = answers(starts);
    let alice = text.matches('A').count();
    let title = format!(
        "{}: Alice wins {}, Bob {}",
        counted(starts.len(), "start"),
        grouped(alice),
        grouped(starts.len() - alice)
    );
    let shown: String = text.split_inclusive('\n').take(LINES_SHOWN).collect();
    let is_long = starts.len() > LINES_SHOWN;
    let body =
        format!("```\n{shown}```{}", if is_long { "\nThese are the first 20. The file has them all." } else { "" });
    let embed = Embed::new(Tone::Plain, title, body)
        .footer("Each line is the winner and the count of moves. Alice moves first.");
    Message { file: is_long.then_some(Attachment::Text { name: "answers.txt", text }), ..embed.into() }
}

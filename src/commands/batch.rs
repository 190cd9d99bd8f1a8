//! `/collatz batch`

use anyhow::{Result, bail};

use super::command::{Command, Invocation};
use super::options::{CommandOption, OptionKind, Options};
use super::reply::Reply;
use crate::input::batch::{BatchError, Layout, Switches, check_size, read_file};
use crate::input::typed::{read_counted_list, read_list};
use crate::protocol::job::{Job, JobReply};
use crate::protocol::message::{Attachment, MAX_CONTENT_LENGTH, Message};
use crate::protocol::refusal::Refusal;
use crate::protocol::request::Upload;
use crate::rules::collatz::{Winner, peak};
use crate::text::batch_output::{details, labelled_answers, play_out};
use crate::text::{Language, length, lines, subtext, table, text, tr};

const NUMBERS: CommandOption =
    CommandOption::optional("numbers", OptionKind::Text, text!("batch-option-numbers"));
const FILE: CommandOption =
    CommandOption::optional("file", OptionKind::Upload, text!("batch-option-file"));
const NO_COUNT: CommandOption =
    CommandOption::optional("no_count", OptionKind::Flag, text!("batch-option-no-count"));
const COLUMN: CommandOption =
    CommandOption::optional("column", OptionKind::Text, text!("batch-option-column"));
const DETAILS: CommandOption =
    CommandOption::optional("details", OptionKind::Flag, text!("batch-option-details"));

pub const COMMAND: Command = Command {
    options: &[NUMBERS, FILE, NO_COUNT, COLUMN, DETAILS],
    ..Command::new(
        "collatz batch",
        text!("batch-description"),
        "/collatz batch numbers:6 7 27",
        run,
    )
};

const SWITCHES: Switches = Switches {
    no_count: "no_count:true",
    column: "column",
};
const LINES_SHOWN: usize = 20;
/// The fewest characters that a row of the table of details takes.
const MIN_ROW_LENGTH: usize = 10;
/// The most starts that [`example_with`] writes out. This number of starts fits in an example whatever their
/// size.
const MAX_STARTS_IN_EXAMPLE: usize = 50;
/// The most typed starts that are answered at once. A longer list is queued for a worker.
const LIGHT_WORK_STARTS: usize = 1000;

/// What the reply holds for each start.
#[derive(Clone, Copy)]
enum Report {
    Winners,
    Details,
}

/// Returns the `/collatz batch` command that answers `starts`, in English. If there are more than
/// [`MAX_STARTS_IN_EXAMPLE`] starts, it returns the command's usual example instead.
pub fn example_with(starts: &[u64]) -> String {
    if starts.len() > MAX_STARTS_IN_EXAMPLE {
        return COMMAND.example.into();
    }
    let starts = Vec::from_iter(starts.iter().map(u64::to_string));
    format!("/collatz batch numbers:{}", starts.join(" "))
}

fn run(invocation: &mut Invocation) -> Result<Reply> {
    let options = invocation.options;
    let language = invocation.language;
    let report = if options.flag(DETAILS) {
        Report::Details
    } else {
        Report::Winners
    };
    match (options.text(NUMBERS), options.upload(FILE)) {
        (Some(list), None) => answer_list(list, options, report, language),
        (None, Some(upload)) => answer_file(upload, options, report, language),
        (None, None) => bail!(Refusal::new(text!("batch-no-input")).with_example(COMMAND.example)),
        (Some(_), Some(_)) => {
            bail!(Refusal::new(text!("batch-two-inputs")).with_example(COMMAND.example))
        }
    }
}

fn answer_list(list: &str, options: Options, report: Report, language: Language) -> Result<Reply> {
    options.refuse_range_from_zero(NUMBERS)?;
    let no_count = options.given_flag(NO_COUNT);
    let read = match no_count {
        Some(false) => read_counted_list(list, language),
        _ => read_list(list, language),
    };
    let starts = read.map_err(|error| refusal(error).with_example(COMMAND.example))?;
    let mut notes = Vec::new();
    // Discord flattens a pasted file into one line, so the first number may be the file's count and not a
    // start. If it could be, the reply says how to have it read as a count.
    if no_count.is_none() && read_counted_list(list, language).is_ok() {
        let switch = language.command("no_count:false");
        notes.push(tr!(language, "batch-could-be-count", switch = switch));
    }
    if starts.len() <= LIGHT_WORK_STARTS {
        return Ok(message(&starts, notes, report, language).into());
    }
    let job = Job::new(JobReply::Public, move |_| {
        Ok(message(&starts, notes, report, language))
    });
    Ok(Reply::Queued(job))
}

fn answer_file(
    upload: Upload,
    options: Options,
    report: Report,
    language: Language,
) -> Result<Reply> {
    check_size(upload.bytes).map_err(refusal)?;
    let has_count = !options.flag(NO_COUNT);
    let column = options.text(COLUMN).map(String::from);
    let mut job = Job::new(JobReply::Private, move |resources| {
        let layout = Layout {
            has_count,
            column: column.as_deref(),
        };
        let (starts, skipped) = read_file(resources.upload, layout).map_err(refusal)?;
        let notes = Vec::from_iter(skipped.notice(language));
        Ok(message(&starts, notes, report, language))
    });
    job.upload = Some(upload);
    Ok(Reply::Queued(job))
}

fn refusal(error: BatchError) -> Refusal {
    Refusal::new(move |language| error.message(SWITCHES, language))
}

fn message(starts: &[u64], notes: Vec<String>, report: Report, language: Language) -> Message {
    let alice = play_out(starts)
        .filter(|(_, chase)| chase.winner == Winner::Alice)
        .count();
    let title = tr!(
        language,
        "batch-title",
        starts = starts.len(),
        alice = alice,
        bob = starts.len() - alice
    );
    let mut text = vec![format!("**{title}**")];
    text.extend(notes);
    let mut file = None;
    match report {
        Report::Details => {
            let footer = subtext(tr!(language, "batch-details-footer"));
            let room = MAX_CONTENT_LENGTH
                .saturating_sub(length(&lines(text.clone())) + length(&footer) + 2);
            match details_table(starts, room, language) {
                Some(table) => text.push(table),
                None => {
                    file = Some(Attachment::Text {
                        name: "details.csv",
                        text: details(starts).into(),
                    });
                }
            }
            text.push(footer);
        }
        Report::Winners => {
            let shown = &starts[..starts.len().min(LINES_SHOWN)];
            text.push(format!("```\n{}```", labelled_answers(shown)));
            if starts.len() > LINES_SHOWN {
                text.push(tr!(language, "first-of-many", shown = LINES_SHOWN));
                file = Some(Attachment::Text {
                    name: "answers.txt",
                    text: labelled_answers(starts).into(),
                });
            }
            text.push(subtext(tr!(language, "batch-footer")));
        }
    }
    Message {
        file,
        ..Message::public(lines(text))
    }
}

/// Returns a table with a row of details for each of `starts`, or `None` if it would be longer than `room`.
fn details_table(starts: &[u64], room: usize, language: Language) -> Option<String> {
    if starts.len() * MIN_ROW_LENGTH > room {
        return None;
    }
    let mut rows = vec![[
        tr!(language, "batch-heading-start"),
        tr!(language, "batch-heading-steps"),
        tr!(language, "batch-heading-peak"),
        tr!(language, "batch-heading-winner"),
    ]];
    for (start, chase) in play_out(starts) {
        rows.push([
            start.to_string(),
            chase.moves.to_string(),
            peak(start).to_string(),
            chase.winner.name().into(),
        ]);
    }
    let table = table(&rows);
    (length(&table) <= room).then_some(table)
}

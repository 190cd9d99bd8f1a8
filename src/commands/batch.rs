//! `/collatz batch`

use anyhow::{Result, bail};

use super::command::{Command, Invocation};
use super::options::{CommandOption, OptionKind};
use crate::input::batch::{Layout, Notice, Switches, check_size, read_file, read_list};
use crate::protocol::message::{Attachment, Message};
use crate::protocol::refusal::Refusal;
use crate::protocol::response::{Handled, Job, JobReply, Resources};
use crate::rules::collatz::{Chase, Winner, collatz_chase, peak};
use crate::text::{Language, lines, subtext, text, tr};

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
        "/collatz batch numbers:2 3 6",
        run,
    )
};

const SWITCHES: Switches = Switches {
    no_count: "no_count:true",
    column: "column:",
};
const LINES_SHOWN: usize = 20;
/// Up to so many typed starts need no worker.
const LIGHT_WORK_STARTS: usize = 1000;

fn run(
    &mut Invocation {
        options, language, ..
    }: &mut Invocation,
) -> Result<Handled> {
    let has_details = options.flag(DETAILS);
    let cause = match (options.text(NUMBERS).map(read_list), options.upload(FILE)) {
        (Some(Ok(starts)), None) => {
            let is_light = starts.len() <= LIGHT_WORK_STARTS;
            let work = move || message(&starts, &[], has_details, language);
            return Ok(if is_light {
                work().into()
            } else {
                Handled::Queued(Job::new(JobReply::Public, move |_| Ok(work())))
            });
        }
        (None, Some(upload)) => {
            check_size(upload.bytes).map_err(Refusal::from)?;
            let (has_count, column) = (
                !options.flag(NO_COUNT),
                options.text(COLUMN).map(String::from),
            );
            let work = move |Resources { upload, .. }: Resources| {
                let layout = Layout {
                    has_count,
                    column: column.as_deref(),
                    switches: SWITCHES,
                };
                let (starts, notices) = read_file(upload, layout).map_err(Refusal::from)?;
                Ok(message(&starts, &notices, has_details, language))
            };
            return Ok(Handled::Queued(Job {
                upload: Some(upload),
                ..Job::new(JobReply::Private, work)
            }));
        }
        (Some(Err(error)), None) => error.into(),
        (None, None) => Refusal::new(text!("batch-no-input")),
        (Some(_), Some(_)) => Refusal::new(text!("batch-two-inputs")),
    };
    bail!(cause.with_example(COMMAND.example))
}

fn play_out(starts: &[u64]) -> impl Iterator<Item = (u64, Chase)> {
    starts
        .iter()
        .filter_map(|&start| Some((start, collatz_chase(start)?)))
}

/// CSV, with its heading.
pub fn details(starts: &[u64]) -> String {
    let rows = play_out(starts).map(|(start, chase)| {
        format!(
            "{start},{},{},{}\n",
            chase.moves,
            peak(start),
            chase.winner.name()
        )
    });
    ["start,steps,peak,winner\n".to_string()]
        .into_iter()
        .chain(rows)
        .collect()
}

/// One line a start, as `27: Alice 111`.
fn labelled_answers(starts: &[u64]) -> String {
    play_out(starts)
        .map(|(start, chase)| format!("{start}: {chase}\n"))
        .collect()
}

/// One line a start, as `Alice 7`.
pub fn answers(starts: &[u64]) -> String {
    // Counts repeat, and looking a line up is several times as quick as formatting it.
    let mut line_for_count: Vec<String> = Vec::new();
    let mut text = String::with_capacity(10 * starts.len());
    for (_, chase) in play_out(starts) {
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

fn message(starts: &[u64], notices: &[Notice], has_details: bool, language: Language) -> Message {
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
    let heading = lines(
        [format!("**{title}**")].into_iter().chain(
            notices
                .iter()
                .map(|notice| notice.message(SWITCHES, language)),
        ),
    );
    if has_details {
        let file = Some(Attachment::Text {
            name: "details.csv",
            text: details(starts).into(),
        });
        return Message {
            file,
            ..Message::public(lines([
                heading,
                subtext(tr!(language, "batch-details-footer")),
            ]))
        };
    }
    let file = (starts.len() > LINES_SHOWN).then(|| Attachment::Text {
        name: "answers.txt",
        text: labelled_answers(starts).into(),
    });
    let shown = format!(
        "```\n{}```",
        labelled_answers(&starts[..starts.len().min(LINES_SHOWN)])
    );
    let more = if file.is_some() {
        tr!(language, "batch-more", shown = LINES_SHOWN)
    } else {
        String::new()
    };
    Message {
        file,
        ..Message::public(lines([
            heading,
            shown,
            more,
            subtext(tr!(language, "batch-footer")),
        ]))
    }
}

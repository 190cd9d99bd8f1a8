//! `/clap list`, `/clap check` and `/clap play`

use anyhow::{Result, bail};

use super::command::{Command, Invocation};
use super::options::{CommandOption, NumberOption, OptionKind, Options};
use crate::games::catalog::Terms;
use crate::games::clap::{Reason, TableTerms, clapping, rule};
use crate::input::number::Limit;
use crate::matches::actions;
use crate::protocol::message::{Attachment, Message, Tone};
use crate::protocol::refusal::Refusal;
use crate::protocol::response::{Handled, Job, JobReply};
use crate::rules::clap::{Call, ClapFacts, ClapRules, three_six_nine};
use crate::text::{Language, lines, paragraphs, subtext, text, tr};

const MAX_ENTRIES: u64 = 100_000;
/// Up to so many need no worker.
const LIGHT_WORK_ENTRIES: u64 = 2000;
/// Discord's limit. Only long calls in a language with a long word for a clap can pass it.
const MAX_FILE_BYTES: usize = 10 << 20;
/// So many stay within `MAX_FILE_BYTES` in any language.
const ENTRIES_THAT_FIT: u64 = 50_000;
/// About one phone screen.
const PREVIEW_LENGTH: usize = 500;

const RULES: CommandOption = CommandOption::optional(
    "rules",
    OptionKind::OneOf(|| vec!["classic", "korean"]),
    text!("clap-option-rules"),
);

const LAST: CommandOption =
    CommandOption::required("n", OptionKind::Text, text!("clap-list-option-n"));
const FIRST: CommandOption =
    CommandOption::optional("from", OptionKind::Text, text!("clap-list-option-from"));
const NUMBER: CommandOption =
    CommandOption::required("n", OptionKind::Text, text!("clap-check-option-n"));
const PACE: CommandOption = CommandOption::optional(
    "pace",
    OptionKind::OneOf(|| vec!["brisk", "relaxed"]),
    text!("clap-option-pace"),
);

pub const LIST: Command = Command {
    options: &[LAST, FIRST, RULES],
    ..Command::new(
        "clap list",
        text!("clap-list-description"),
        "/clap list n:20",
        list,
    )
};

pub const CHECK: Command = Command {
    options: &[NUMBER, RULES],
    ..Command::new(
        "clap check",
        text!("clap-check-description"),
        "/clap check n:33",
        check,
    )
};

pub const PLAY: Command = Command {
    options: &[RULES, PACE],
    invites: true,
    ..Command::new(
        "clap play",
        text!("clap-play-description"),
        "/clap play",
        play,
    )
};

fn rules(options: Options) -> ClapRules {
    if options.text(RULES) == Some("korean") {
        ClapRules::Korean
    } else {
        ClapRules::Classic
    }
}

fn play(invocation: &mut Invocation) -> Result<Handled> {
    let pace = if invocation.options.text(PACE) == Some("relaxed") {
        TableTerms::Relaxed
    } else {
        TableTerms::Brisk
    };
    let terms = Terms::Clap(pace(rules(invocation.options)));
    invocation.show_board(|tx, request| actions::open(tx, request, terms, None))
}

fn check(
    &mut Invocation {
        options, language, ..
    }: &mut Invocation,
) -> Result<Handled> {
    let (option, rules) = (options.number(NUMBER, Limit::Digits(1000))?, rules(options));
    if option.parsed.is_quick() {
        return Ok(verdict(&option, rules, language)?.into());
    }
    Ok(Handled::Queued(Job::new(JobReply::Public, move |_| {
        verdict(&option, rules, language)
    })))
}

fn verdict(option: &NumberOption, rules: ClapRules, language: Language) -> Result<Message> {
    let n = option.value()?;
    let facts = ClapFacts::of(&n.to_string());
    let (claps, Reason { key, digit, digits }) = (facts.claps(rules), Reason::of(&facts, rules));
    let body = tr!(
        language,
        "clap-check-reason",
        number = n,
        reason = key,
        digit = digit,
        digits = digits
    );
    let variant = if rules == ClapRules::Korean {
        tr!(language, "clap-check-korean")
    } else {
        String::new()
    };
    let (title, tone) = (
        tr!(language, "clap-check-title", claps = claps),
        if claps == 0 { Tone::No } else { Tone::Yes },
    );
    Ok(Message::answer(
        format!("### {title}"),
        tone,
        body,
        lines([option.footnote(language), variant]),
    ))
}

fn list(
    &mut Invocation {
        options, language, ..
    }: &mut Invocation,
) -> Result<Handled> {
    let (n, from) = (
        options.number(LAST, Limit::U64)?,
        options.optional_number(FIRST, Limit::U64)?,
    );
    let (first, last) = (
        from.as_ref().map_or(Ok(1), |from| from.small_value())?,
        n.small_value()?,
    );
    if last < first {
        bail!(
            Refusal::new(text!("count-backwards", first = first, last = last))
                .with_example(LIST.example)
        );
    }
    if last - first >= MAX_ENTRIES {
        bail!(
            Refusal::new(text!(
                "count-too-long",
                first = first,
                last = last,
                limit = MAX_ENTRIES
            ))
            .with_example(LIST.example)
        );
    }
    let footnotes = lines(
        from.iter()
            .chain([&n])
            .map(|option| option.footnote(language)),
    );
    let count = CallList {
        first,
        last,
        rules: rules(options),
        footnotes,
        language,
    };
    if last - first < LIGHT_WORK_ENTRIES {
        return Ok(count.message()?.into());
    }
    Ok(Handled::Queued(Job::new(JobReply::Public, move |_| {
        count.message()
    })))
}

struct CallList {
    first: u64,
    last: u64,
    rules: ClapRules,
    footnotes: String,
    language: Language,
}

impl CallList {
    fn message(self) -> Result<Message> {
        let Self {
            first,
            last,
            rules,
            footnotes,
            language,
        } = self;
        let calls: Vec<Call> = (first..=last).map(|n| three_six_nine(n, rules)).collect();
        // Looked up once each, as a count may have 100,000 entries.
        let most_claps = calls.iter().map(|call| call.claps()).max().unwrap_or(0);
        let clappings = Vec::from_iter((0..=most_claps).map(|claps| clapping(claps, language)));
        let words = calls.iter().map(|call| match *call {
            Call::Say(n) => n.to_string(),
            Call::Clap(claps) => clappings[claps].clone(),
        });
        let mut length = 0;
        let preview = Vec::from_iter(words.clone().take_while(|word| {
            length += word.chars().count() + 1;
            length <= PREVIEW_LENGTH
        }));
        let mut body = preview.join(" ");
        let mut file = None;
        if preview.len() < calls.len() {
            let text: String = words.map(|word| word + "\n").collect();
            if text.len() > MAX_FILE_BYTES {
                bail!(
                    Refusal::new(text!(
                        "count-too-long",
                        first = first,
                        last = last,
                        limit = ENTRIES_THAT_FIT
                    ))
                    .with_example(LIST.example)
                );
            }
            body = paragraphs([body + " …", tr!(language, "clap-list-more")]);
            file = Some(Attachment::Text {
                name: "count.txt",
                text: text.into(),
            });
        }
        let claps: usize = calls.iter().map(|call| call.claps()).sum();
        let title = tr!(
            language,
            "clap-list-title",
            claps = claps,
            first = first,
            last = last
        );
        let small_print = subtext(lines([footnotes, rule(rules, language)]));
        Ok(Message {
            file,
            ..Message::public(lines([format!("### {title}"), body, small_print]))
        })
    }
}

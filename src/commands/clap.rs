//! `/clap list`, `/clap check` and `/clap play`

use anyhow::{Result, bail};

use super::choices::{Choice, ChoiceOption};
use super::command::{Allowance, Command, Invocation};
use super::number_options::NumberOption;
use super::options::{CommandOption, OptionKind, Options};
use super::reply::Reply;
use crate::games::catalog::Terms;
use crate::games::clap::{Reason, TableTerms, clapping, rule};
use crate::input::number::Limit;
use crate::matches::actions;
use crate::protocol::job::{Job, JobReply};
use crate::protocol::message::{Attachment, Message};
use crate::protocol::refusal::Refusal;
use crate::rules::clap::{Call, ClapFacts, ClapRules, three_six_nine};
use crate::rules::clap_total::total_claps;
use crate::text::{ColumnBlock, Language, lines, subtext, text, tr};

const MAX_ENTRIES: u64 = 100_000;
/// The most entries that `/clap list` writes at once. A longer list is queued for a worker.
const LIGHT_WORK_ENTRIES: u64 = 2000;
/// Discord's limit on the size of an attached file. A list can exceed it only if its entries are long and the
/// language has a long word for a clap.
const MAX_FILE_BYTES: usize = 10 << 20;
/// A number of entries that stays within [`MAX_FILE_BYTES`] in any language. It is quoted to a user whose list
/// is too large.
const ENTRIES_THAT_FIT: u64 = 50_000;

const RULES: ChoiceOption<ClapRules> = ChoiceOption::new("rules", text!("clap-option-rules"));
const LAST: CommandOption =
    CommandOption::required("n", OptionKind::Text, text!("clap-list-option-n"));
const FIRST: CommandOption =
    CommandOption::optional("from", OptionKind::Text, text!("clap-list-option-from"));
const NUMBER: CommandOption =
    CommandOption::required("n", OptionKind::Text, text!("clap-check-option-n"));
const PACE: ChoiceOption<TablePace> = ChoiceOption::new("pace", text!("clap-option-pace"));

pub const LIST: Command = Command {
    options: &[LAST, FIRST, RULES.option],
    ..Command::new(
        "clap list",
        text!("clap-list-description"),
        "/clap list n:20",
        list,
    )
};

pub const CHECK: Command = Command {
    options: &[NUMBER, RULES.option],
    ..Command::new(
        "clap check",
        text!("clap-check-description"),
        "/clap check n:33",
        check,
    )
};

pub const PLAY: Command = Command {
    options: &[RULES.option, PACE.option],
    allowance: Allowance::Invitations,
    ..Command::new(
        "clap play",
        text!("clap-play-description"),
        "/clap play",
        play,
    )
};

#[derive(Clone, Copy)]
enum TablePace {
    Brisk,
    Relaxed,
}

impl Choice for TablePace {
    fn all() -> Vec<Self> {
        vec![Self::Brisk, Self::Relaxed]
    }

    fn key(self) -> &'static str {
        match self {
            Self::Brisk => "brisk",
            Self::Relaxed => "relaxed",
        }
    }
}

impl Choice for ClapRules {
    fn all() -> Vec<Self> {
        vec![Self::Classic, Self::Korean]
    }

    fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Korean => "korean",
        }
    }
}

fn rules(options: Options) -> ClapRules {
    options.choice(RULES).unwrap_or(ClapRules::Classic)
}

fn play(invocation: &mut Invocation) -> Result<Reply> {
    let rules = rules(invocation.options);
    let table = match invocation.options.choice(PACE) {
        Some(TablePace::Relaxed) => TableTerms::Relaxed(rules),
        Some(TablePace::Brisk) | None => TableTerms::Brisk(rules),
    };
    invocation.show_board(|tx, request| actions::open(tx, request, Terms::Clap(table), None))
}

fn check(invocation: &mut Invocation) -> Result<Reply> {
    let language = invocation.language;
    if let Some(range) = invocation.options.mistaken_range(NUMBER) {
        let example = format!("/clap list n:{range}");
        bail!(Refusal::new(text!("clap-check-is-range")).with_example(example));
    }
    let number = invocation.options.number(NUMBER, Limit::Digits(1000))?;
    let rules = rules(invocation.options);
    if number.parsed.is_quick() {
        return Ok(verdict(&number, rules, language)?.into());
    }
    let job = Job::new(JobReply::Public, move |_| verdict(&number, rules, language));
    Ok(Reply::Queued(job))
}

fn verdict(option: &NumberOption, rules: ClapRules, language: Language) -> Result<Message> {
    let n = option.value()?;
    let facts = ClapFacts::of(&n.to_string());
    let claps = facts.claps(rules);
    let title = tr!(language, "clap-check-title", claps = claps);
    let reason = Reason::of(&facts, rules);
    let why = tr!(
        language,
        "clap-check-reason",
        number = n,
        reason = reason.key,
        digit = reason.digit,
        digits = reason.digits
    );
    let footnote = subtext(option.footnote(language));
    let mut rows = vec![format!("### {title}"), why, footnote];
    if rules == ClapRules::Korean {
        rows.push(subtext(tr!(language, "clap-check-korean")));
    }
    Ok(Message::public(lines(rows)))
}

fn list(invocation: &mut Invocation) -> Result<Reply> {
    let options = invocation.options;
    let language = invocation.language;
    let bounds = options.bounds(FIRST, LAST)?;
    let first = bounds.from;
    let last = bounds.to;
    if last < first {
        let cause = Refusal::new(text!("count-backwards", first = first, last = last));
        bail!(cause.with_example(LIST.example));
    }
    let list = CallList {
        first,
        last,
        rules: rules(options),
        footnotes: bounds.footnotes,
        language,
    };
    if last - first >= MAX_ENTRIES {
        let why = tr!(language, "clap-list-too-long", limit = MAX_ENTRIES);
        return Ok(list.total_above(why).into());
    }
    if last - first < LIGHT_WORK_ENTRIES {
        return Ok(list.message().into());
    }
    let job = Job::new(JobReply::Public, move |_| Ok(list.message()));
    Ok(Reply::Queued(job))
}

struct CallList {
    first: u64,
    last: u64,
    rules: ClapRules,
    footnotes: String,
    language: Language,
}

impl CallList {
    fn message(&self) -> Message {
        let language = self.language;
        let calls: Vec<Call> = (self.first..=self.last)
            .map(|n| three_six_nine(n, self.rules))
            .collect();
        let words = as_words(&calls, language);
        let ColumnBlock {
            block: shown,
            count,
        } = ColumnBlock::of(words.clone());
        if count == calls.len() {
            return self.total_above(shown);
        }
        let text: String = words.map(|word| word + "\n").collect();
        if text.len() > MAX_FILE_BYTES {
            return self.total_above(tr!(
                language,
                "clap-list-too-large",
                size = MAX_FILE_BYTES >> 20,
                limit = ENTRIES_THAT_FIT
            ));
        }
        let body = lines([shown, tr!(language, "clap-list-more")]);
        Message {
            file: Some(Attachment::Text {
                name: "count.txt",
                text: text.into(),
            }),
            ..self.total_above(body)
        }
    }

    fn total_above(&self, body: String) -> Message {
        let language = self.language;
        let title = tr!(
            language,
            "clap-list-title",
            claps = total_claps(self.first..=self.last, self.rules),
            first = self.first,
            last = self.last
        );
        let small_print = subtext(lines([self.footnotes.clone(), rule(self.rules, language)]));
        Message::public(lines([format!("### {title}"), body, small_print]))
    }
}

fn as_words(calls: &[Call], language: Language) -> impl Iterator<Item = String> + Clone {
    // The word for each number of claps is looked up only once, because a list may have 100,000 entries.
    let most_claps = calls.iter().map(|call| call.claps()).max().unwrap_or(0);
    let clappings = Vec::from_iter((0..=most_claps).map(|claps| clapping(claps, language)));
    calls.iter().map(move |call| match *call {
        Call::Say(n) => n.to_string(),
        Call::Clap(claps) => clappings[claps].clone(),
    })
}

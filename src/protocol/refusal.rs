//! The one kind of error that users get to read.

use std::fmt;

use super::ids::UserId;
use super::player::Player;
use crate::input::batch::BatchError;
use crate::input::number::NumberError;
use crate::text::{Language, lines, quoted, tr};

/// Why a request was turned down. It travels inside `anyhow::Error` and is shown privately.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// A cause, and a command that would work, in English.
    WithExample(Box<Refusal>, String),
    /// Why there can be no challenge, and how to play the bot instead.
    WithBotOffer(Box<Refusal>),
    BadNumber {
        input: String,
        error: NumberError,
    },
    BadBatch(BatchError),
    UnknownCommand {
        name: String,
    },
    OptionNotAChoice {
        option: &'static str,
        choices: Vec<&'static str>,
    },

    // Any request
    UnknownButton,
    TooFast,
    BusyWithYours,
    BusyWithOthers,
    Restarting,
    DownloadFailed,
    OptionMissing {
        option: &'static str,
    },
    OptionOutOfRange {
        option: &'static str,
        min: u16,
        max: u16,
    },

    // Commands
    BatchNoInput,
    BatchTwoInputs,
    CountBackwards {
        first: u64,
        last: u64,
    },
    CountTooLong {
        first: u64,
        last: u64,
        limit: u64,
    },
    FascinatingTooSmall {
        number: u64,
    },
    PuzzleNotStored,
    NotModerator,
    ModerateBot,
    RangeTooLong {
        end: u64,
        starts: u64,
    },
    CheckIsRange,
    PathTooLong {
        limit: usize,
    },
    StatsOfBot,
    LeaderboardOutsideServer,
    ClockAndPace,
    StartIsOne,
    StartNotOdd {
        mode: &'static str,
        min: u64,
        max: u64,
    },
    OpponentIsBot,
    OpponentIsSelf,
    OpponentAndDifficulty,
    OpponentCannotSee,
    ChallengeInBotDm,
    ChallengeUnseen,
    BoardUnseen,
    NoGameHere,

    // Matches
    AlreadyInviting,
    AlreadyPlaying,
    OtherIsPlaying {
        player: UserId,
    },
    StartDuringRanked,
    OtherIsRanked {
        player: UserId,
    },
    TooManySlowGames {
        limit: usize,
    },
    OtherHasTooManySlowGames {
        player: UserId,
        limit: usize,
    },
    SlowGameWithOpponent,
    NotStored,
    WasModerated,
    WasDeclined,
    WasCancelled,
    HasExpired,
    WasCalledOff,
    OnlyHostCancels {
        host: Player,
    },
    /// `board` is the language in which to name a button, here and below.
    OnlyHostPlaysBot {
        host: Player,
        board: Language,
    },
    OwnChallenge {
        board: Language,
    },
    ChallengeForOther {
        invited: Player,
    },
    AlreadySeated,
    TableFull {
        seats: usize,
    },
    NotSeated,
    OnlyHostStarts {
        host: Player,
    },
    OnlyHostSwitches {
        host: Player,
    },
    AlreadyBegun,
    NotPlaying,
    ConfirmResignation {
        board: Language,
    },
    AlreadyOut,
    BoardMovedOn,
    NotYourTurn {
        player: Player,
    },
    IllegalMove,
    GameOver,
    RematchForPlayers,
    RematchPlayerGone,
    RematchAlreadyAsked {
        board: Language,
    },
}

impl Refusal {
    pub fn with_example(self, example: impl Into<String>) -> Self {
        Self::WithExample(self.into(), example.into())
    }

    pub fn message(&self, language: Language) -> String {
        match self {
            Self::WithExample(cause, example) => {
                language.with_example(cause.message(language), example)
            }
            Self::WithBotOffer(cause) => {
                lines([cause.message(language), tr!(language, "try-the-bot")])
            }
            Self::BadNumber { input, error } => error.message(input, language),
            Self::BadBatch(error) => error.message(language),
            Self::UnknownCommand { name } => tr!(language, "unknown-command", name = quoted(name)),
            Self::OptionNotAChoice { option, choices } => {
                let choices: Vec<String> = choices
                    .iter()
                    .map(|choice| quoted(&language.value(choice)))
                    .collect();
                let choices = choices.join(&tr!(language, "option-choice-separator"));
                tr!(
                    language,
                    "option-not-a-choice",
                    option = language.name(option),
                    choices = choices
                )
            }
            Self::UnknownButton => tr!(language, "unknown-button"),
            Self::TooFast => tr!(language, "too-fast"),
            Self::BusyWithYours => tr!(language, "busy-with-yours"),
            Self::BusyWithOthers => tr!(language, "busy-with-others"),
            Self::Restarting => tr!(language, "restarting"),
            Self::DownloadFailed => tr!(language, "download-failed"),
            Self::OptionMissing { option } => {
                tr!(language, "option-missing", option = language.name(option))
            }
            Self::OptionOutOfRange { option, min, max } => {
                tr!(
                    language,
                    "option-out-of-range",
                    option = language.name(option),
                    min = min,
                    max = max
                )
            }
            Self::BatchNoInput => tr!(language, "batch-no-input"),
            Self::BatchTwoInputs => tr!(language, "batch-two-inputs"),
            Self::CountBackwards { first, last } => {
                tr!(language, "count-backwards", first = first, last = last)
            }
            Self::CountTooLong { first, last, limit } => {
                tr!(
                    language,
                    "count-too-long",
                    first = first,
                    last = last,
                    limit = limit
                )
            }
            Self::FascinatingTooSmall { number } => {
                tr!(language, "fascinating-too-small", number = number)
            }
            Self::PuzzleNotStored => tr!(language, "puzzle-not-stored"),
            Self::NotModerator => tr!(language, "not-moderator"),
            Self::ModerateBot => tr!(language, "moderate-bot"),
            Self::RangeTooLong { end, starts } => {
                tr!(language, "range-too-long", end = end, starts = starts)
            }
            Self::CheckIsRange => tr!(language, "check-is-range"),
            Self::PathTooLong { limit } => tr!(language, "path-too-long", limit = limit),
            Self::StatsOfBot => tr!(language, "stats-of-bot"),
            Self::LeaderboardOutsideServer => tr!(language, "leaderboard-outside-server"),
            Self::ClockAndPace => tr!(language, "clock-and-pace"),
            Self::StartIsOne => tr!(language, "start-is-one"),
            Self::StartNotOdd { mode, min, max } => {
                tr!(
                    language,
                    "start-not-odd",
                    mode = language.value(mode),
                    min = min,
                    max = max
                )
            }
            Self::OpponentIsBot => tr!(language, "opponent-is-bot"),
            Self::OpponentIsSelf => tr!(language, "opponent-is-self"),
            Self::OpponentAndDifficulty => tr!(language, "opponent-and-difficulty"),
            Self::OpponentCannotSee => tr!(language, "opponent-cannot-see"),
            Self::ChallengeInBotDm => tr!(language, "challenge-in-bot-dm"),
            Self::ChallengeUnseen => tr!(language, "challenge-unseen"),
            Self::BoardUnseen => tr!(language, "board-unseen"),
            Self::NoGameHere => tr!(language, "no-game-here"),
            Self::AlreadyInviting => tr!(language, "already-inviting"),
            Self::AlreadyPlaying => tr!(language, "already-playing"),
            Self::OtherIsPlaying { player } => tr!(language, "other-is-playing", player = player),
            Self::StartDuringRanked => tr!(language, "start-during-ranked"),
            Self::OtherIsRanked { player } => tr!(language, "other-is-ranked", player = player),
            Self::TooManySlowGames { limit } => tr!(language, "too-many-slow-games", limit = limit),
            Self::OtherHasTooManySlowGames { player, limit } => {
                tr!(
                    language,
                    "other-has-too-many-slow-games",
                    player = player,
                    limit = limit
                )
            }
            Self::SlowGameWithOpponent => tr!(language, "slow-game-with-opponent"),
            Self::NotStored => tr!(language, "not-stored"),
            Self::WasModerated => tr!(language, "was-moderated"),
            Self::WasDeclined => tr!(language, "was-declined"),
            Self::WasCancelled => tr!(language, "was-cancelled"),
            Self::HasExpired => tr!(language, "has-expired"),
            Self::WasCalledOff => tr!(language, "was-called-off"),
            Self::OnlyHostCancels { host } => tr!(language, "only-host-cancels", host = host),
            Self::OnlyHostPlaysBot { host, board } => {
                tr!(
                    language,
                    "only-host-plays-bot",
                    host = host,
                    button = tr!(*board, "button-accept")
                )
            }
            Self::OwnChallenge { board } => tr!(
                language,
                "own-challenge",
                button = tr!(*board, "button-cancel")
            ),
            Self::ChallengeForOther { invited } => {
                tr!(language, "challenge-for-other", invited = invited)
            }
            Self::AlreadySeated => tr!(language, "already-seated"),
            Self::TableFull { seats } => tr!(language, "table-full", seats = seats),
            Self::NotSeated => tr!(language, "not-seated"),
            Self::OnlyHostStarts { host } => tr!(language, "only-host-starts", host = host),
            Self::OnlyHostSwitches { host } => tr!(language, "only-host-switches", host = host),
            Self::AlreadyBegun => tr!(language, "already-begun"),
            Self::NotPlaying => tr!(language, "not-playing"),
            Self::ConfirmResignation { board } => {
                tr!(
                    language,
                    "confirm-resignation",
                    button = tr!(*board, "button-resign")
                )
            }
            Self::AlreadyOut => tr!(language, "already-out"),
            Self::BoardMovedOn => tr!(language, "board-moved-on"),
            Self::NotYourTurn { player } => tr!(language, "not-your-turn", player = player),
            Self::IllegalMove => tr!(language, "illegal-move"),
            Self::GameOver => tr!(language, "game-over"),
            Self::RematchForPlayers => tr!(language, "rematch-for-players"),
            Self::RematchPlayerGone => tr!(language, "rematch-player-gone"),
            Self::RematchAlreadyAsked { board } => {
                tr!(
                    language,
                    "rematch-already-asked",
                    button = tr!(*board, "button-rematch")
                )
            }
        }
    }
}

/// In English, for the command line and the log.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::ENGLISH))
    }
}

impl std::error::Error for Refusal {}

impl From<BatchError> for Refusal {
    fn from(error: BatchError) -> Self {
        Self::BadBatch(error)
    }
}

//! How the daily puzzle looks, to its player and when shared.

use super::calendar::number;
use super::rules::{Daily, MAX_TRIES, Progress, TryState};
use crate::chart::SIDE_MARKS;
use crate::games::chase::cards::{CardsJudge, Play, board};
use crate::games::chase::judge::Judge;
use crate::games::chase::wording::{keeps_the_win, label, lets_the_win_go, rows};
use crate::games::game::Seat;
use crate::protocol::ids::UserId;
use crate::protocol::message::Message;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::time::Time;
use crate::rules::cards::Position;
use crate::rules::step::Step;
use crate::text::{Language, lines, subtext, tr};

/// The most green squares that are drawn for one try, at one for each move. A win that takes many more moves
/// than it needs would otherwise not fit on a line.
const MAX_SQUARES: usize = 8;

/// Whose puzzle it is, and how it stands.
pub struct PuzzleView<'a> {
    pub daily: &'a Daily,
    pub user: UserId,
    pub progress: Progress,
    /// For how many days in a row the user has solved the puzzle, up to and including this puzzle's day.
    pub streak: u32,
    /// How many members of this server have solved the puzzle. It is 0, and not shown, unless the puzzle is
    /// today's and the user has finished it. It is also 0 outside a server and in a shared result.
    pub solvers_here: u32,
    pub language: Language,
}

impl PuzzleView<'_> {
    /// The private message that shows the puzzle to its player. The caller adds the buttons.
    pub fn board(&self, now: Time) -> Message {
        let title = tr!(
            self.language,
            "daily-title",
            number = number(self.daily.day)
        );
        let footer = lines([self.ended_tries(), title, self.next_puzzle(now)]);
        let solvers = match self.solvers_here {
            0 => String::new(),
            solvers => tr!(self.language, "daily-solvers-here", solvers = solvers),
        };
        Message::private(lines([self.status(), solvers, subtext(footer)]))
    }

    fn status(&self) -> String {
        let Self {
            daily, language, ..
        } = *self;
        let tries = daily.tries().len();
        match self.progress {
            Progress::Trying => self.position(),
            Progress::Missed => {
                let left = tr!(language, "daily-tries-left", tries = MAX_TRIES - tries);
                lines([self.miss(), left])
            }
            Progress::Solved => lines([
                tr!(language, "daily-solved", number = tries, tries = MAX_TRIES),
                self.streak_line(),
            ]),
            Progress::Failed => {
                let mut rows = vec![self.miss()];
                if tries < MAX_TRIES || TryState::of(&daily.current) == TryState::Going {
                    rows.push(tr!(language, "daily-too-late"));
                }
                rows.push(solution(&daily.solution(), language));
                lines(rows)
            }
        }
    }

    fn position(&self) -> String {
        let Self {
            daily, language, ..
        } = *self;
        let play = &daily.current;
        let mut judge = CardsJudge::new(play.deal);
        let moves = judge.verdict(&play.steps).winners_moves();
        let goal = match last_choice(play) {
            Some((index, position, card)) => {
                let played = label(position.number.into(), card, language);
                let was_quickest = judge.best_steps(&play.steps[..index]).contains(&card);
                keeps_the_win(&played, moves, was_quickest, language)
            }
            None => tr!(language, "daily-goal", moves = moves),
        };
        let tries = tr!(
            language,
            "daily-try",
            number = daily.tries().len(),
            tries = MAX_TRIES
        );
        let is_first_board = daily.missed.is_empty() && play.steps.is_empty();
        let rules = match board::old_rules(play, language) {
            Some(old) => old,
            None if is_first_board => tr!(language, "cards-rules"),
            None => String::new(),
        };
        let players = [Player::Human(self.user), Player::Bot(Difficulty::Hard)];
        lines([
            format!("{goal} {tries}"),
            board::position(play, language),
            board::hands_and_replies(play, &players, language),
            subtext(rules),
        ])
    }

    fn next_puzzle(&self, now: Time) -> String {
        let midnight = self.daily.day.next().start();
        match self.progress {
            Progress::Trying | Progress::Missed => String::new(),
            _ if now >= midnight => tr!(self.language, "daily-is-out"),
            _ => tr!(
                self.language,
                "daily-next",
                countdown = midnight.countdown()
            ),
        }
    }

    fn ended_tries(&self) -> String {
        let mut ended = self.daily.tries();
        if self.progress == Progress::Trying {
            ended.pop();
        }
        lines(ended.into_iter().map(|play| {
            let path = self.language.path(&play.path(), 10);
            format!("{} {path}", squares(play))
        }))
    }

    /// The public message with which the player shares their result. It reveals none of the moves.
    pub fn shared(&self) -> Message {
        let Self {
            daily,
            user,
            language,
            ..
        } = *self;
        let puzzle = number(daily.day);
        let headline = match self.progress {
            Progress::Solved => tr!(
                language,
                "daily-share-solved",
                user = user,
                puzzle = puzzle,
                number = daily.tries().len(),
                tries = MAX_TRIES
            ),
            _ => tr!(language, "daily-share-failed", user = user, puzzle = puzzle),
        };
        let rows = daily.tries().into_iter().map(|play| self.shared_row(play));
        Message::public(lines([headline, lines(rows), self.streak_line()]))
    }

    fn shared_row(&self, play: &Play) -> String {
        let language = self.language;
        let squares = squares(play);
        let moves = own_moves(play);
        match TryState::of(play) {
            TryState::Won => tr!(
                language,
                "daily-share-won",
                squares = squares,
                moves = moves
            ),
            TryState::Going => tr!(language, "daily-share-unfinished", squares = squares),
            TryState::Lost => tr!(
                language,
                "daily-share-missed",
                squares = squares,
                number = moves
            ),
        }
    }

    /// The text that says why the current try was lost, or nothing if it was not lost.
    fn miss(&self) -> String {
        let language = self.language;
        let play = &self.daily.current;
        if TryState::of(play) != TryState::Lost {
            return String::new();
        }
        let played = last_choice(play)
            .map(|(_, position, card)| label(position.number.into(), card, language));
        let played = played.unwrap_or_default();
        lets_the_win_go(
            &played,
            CardsJudge::new(play.deal).verdict(&play.steps),
            language,
        )
    }

    fn streak_line(&self) -> String {
        if self.streak == 0 {
            String::new()
        } else {
            tr!(self.language, "daily-streak", days = self.streak)
        }
    }
}

/// The winning line, one move to a line.
pub fn solution(line: &Play, language: Language) -> String {
    let start = line.deal.start;
    let title = tr!(
        language,
        "daily-solution",
        start = start,
        side = SIDE_MARKS[0]
    );
    lines([title, lines(rows(start.into(), &line.steps, language))])
}

/// The last card that the player chose, with its index and the position that it was played from. A card that was the only
/// one left in the hand was forced, and does not count as chosen.
fn last_choice(play: &Play) -> Option<(usize, Position, Step)> {
    let moves = play.positions().zip(&play.steps).enumerate();
    let chosen = moves.filter(|(index, (position, _))| {
        Seat::making(*index) == Seat(0) && position.forced_card().is_none()
    });
    let (index, (position, &card)) = chosen.last()?;
    Some((index, position, card))
}

pub fn own_moves(play: &Play) -> usize {
    play.steps.len().div_ceil(2)
}

/// A row of squares for the try `play`: green for each move that kept the win, then red for a move that gave
/// the win away, or white if the try is unfinished.
fn squares(play: &Play) -> String {
    let green = |moves: usize| "🟩".repeat(moves.min(MAX_SQUARES));
    let moves = own_moves(play);
    match TryState::of(play) {
        TryState::Won => green(moves),
        TryState::Going => green(moves) + "⬜",
        TryState::Lost => green(moves - 1) + "🟥",
    }
}

//! The `custom_id` of a match's buttons: `m:<match>:<version>:<action>`.
//! Buttons already posted carry these, so the format may only grow.

use std::fmt;

use crate::games::catalog::Terms;
use crate::protocol::ids::MatchId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ButtonId {
    pub match_id: MatchId,
    /// The version of the match that the button was rendered from.
    pub version: u64,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Accept,
    Decline,
    Cancel,
    Join,
    Leave,
    Start,
    Resign,
    Rematch,
    /// Plays the same classic game against the bot again.
    Repeat,
    /// Opens a player's mistakes as private exercises.
    Practise,
    ShowMoves,
    PlayBot,
    /// Opens a match on the same terms against the hard bot.
    Harder,
    /// Opens a match with cards against the same opponent.
    TryCards,
    SwitchRules,
    ShowRules,
    /// Plays the move whose button has this index on the board. The id holds only the index, so that it does
    /// not give away whether the move is right.
    Move(usize),
}

const NAMED: [(&str, Action); 16] = [
    ("accept", Action::Accept),
    ("decline", Action::Decline),
    ("cancel", Action::Cancel),
    ("join", Action::Join),
    ("leave", Action::Leave),
    ("start", Action::Start),
    ("resign", Action::Resign),
    ("rematch", Action::Rematch),
    ("again", Action::Repeat),
    ("practise", Action::Practise),
    ("moves", Action::ShowMoves),
    ("bot", Action::PlayBot),
    ("harder", Action::Harder),
    ("sequel", Action::TryCards),
    ("help", Action::ShowRules),
    ("rules", Action::SwitchRules),
];

impl Action {
    /// What this action does under a result on `terms`. Up to 0.5.0, `Try again` had the id of [`Self::Repeat`]
    /// in every mode, and those buttons are still in channels.
    pub fn under(self, terms: Terms) -> Action {
        if self == Action::Repeat && terms.has_review() {
            return Action::Practise;
        }
        self
    }

    pub fn is_under_a_result(self) -> bool {
        matches!(
            self,
            Action::Rematch
                | Action::Repeat
                | Action::Practise
                | Action::ShowMoves
                | Action::Harder
                | Action::TryCards
        )
    }
}

impl ButtonId {
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.strip_prefix("m:")?.splitn(3, ':');
        let match_id = MatchId(parts.next()?.parse().ok()?);
        let version = parts.next()?.parse().ok()?;
        let name = parts.next()?;
        let action = match NAMED.iter().find(|(known, _)| *known == name) {
            Some(&(_, named)) => named,
            None => Action::Move(name.parse().ok()?),
        };
        let button = Self {
            match_id,
            version,
            action,
        };
        // Accept only the spelling that the bot itself writes, and not a variant such as `+7` or `07`.
        if button.to_string() != text {
            return None;
        }
        Some(button)
    }
}

impl fmt::Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "m:{}:{}:", self.match_id.0, self.version)?;
        if let Action::Move(place) = self.action {
            return place.fmt(f);
        }
        let named = NAMED.iter().find(|(_, action)| *action == self.action);
        f.write_str(named.map_or("", |(name, _)| name))
    }
}

/// Panics if `text` is accepted as a button's id although the bot could not have written that very id.
#[cfg(any(test, fuzzing))]
pub fn fuzz(text: &str) {
    assert!(ButtonId::parse(text).is_none_or(|id| id.to_string() == text && text.len() <= 100));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn every_id_reads_back_and_fits(id: u64, version: u64, named in 0..18usize, place: usize) {
            let action = NAMED.get(named).map_or(Action::Move(place), |&(_, action)| action);
            let button = ButtonId { match_id: MatchId(id), version, action };
            prop_assert_eq!(ButtonId::parse(&button.to_string()), Some(button));
            prop_assert!(button.to_string().len() <= 100);
        }

        #[test]
        fn only_the_bots_own_spelling_is_accepted(text in "m(:[0-9]{1,3}){3}") {
            fuzz(&text);
        }

        #[test]
        fn a_damaged_id_never_passes_for_the_original(at in 0..=16usize, cut in 0..3usize, junk in "[-+0: é\\PC]{0,2}") {
            let original = "m:12345:7:resign";
            let damaged = format!("{}{junk}{}", &original[..at], &original[(at + cut).min(16)..]);
            prop_assert_eq!(ButtonId::parse(&damaged) == ButtonId::parse(original), damaged == original);
        }
    }
}

//! The terms of a game of 3-6-9: its rules, and whether the table is relaxed or brisk.

use serde::{Deserialize, Serialize};

use crate::games::game::GameTerms;
use crate::rules::clap::ClapRules;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableTerms {
    /// A table with a long clock, whose players call in a fixed order.
    Relaxed(ClapRules),
    Brisk(ClapRules),
}

impl TableTerms {
    pub fn rules(self) -> ClapRules {
        let (TableTerms::Relaxed(rules) | TableTerms::Brisk(rules)) = self;
        rules
    }

    pub fn with_other_rules(self) -> Self {
        let other = if self.rules() == ClapRules::Classic {
            ClapRules::Korean
        } else {
            ClapRules::Classic
        };
        if self.is_relaxed() {
            TableTerms::Relaxed(other)
        } else {
            TableTerms::Brisk(other)
        }
    }

    pub fn is_relaxed(self) -> bool {
        matches!(self, TableTerms::Relaxed(_))
    }
}

impl GameTerms for TableTerms {}

//! The lessons with which a newcomer begins. Each is a real position, and teaches one idea.

use anyhow::{Context, Result};

use crate::rules::cards::Deal;
use crate::text::{Text, text};

pub struct Lesson {
    /// The position, as [`Deal::parse`] reads it.
    position: &'static str,
    /// The sentence above the board.
    pub idea: Text,
}

pub const LESSONS: [Lesson; 3] = [
    Lesson {
        position: "9,-3 5 7,-1 3 9,,",
        idea: text!("lesson-make-one"),
    },
    Lesson {
        position: "9,-7 -5 -1,-7 -1 7,,",
        idea: text!("lesson-read-replies"),
    },
    Lesson {
        position: "11,-5 3 7,-3 -1 9,1 3,1 9",
        idea: text!("lesson-count-cards"),
    },
];

impl Lesson {
    pub fn deal(&self) -> Result<Deal> {
        Deal::parse(self.position).context("a lesson's position is malformed")
    }
}

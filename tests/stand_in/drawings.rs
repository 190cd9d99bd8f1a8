//! Holds a press back until the bot knows what the pressed board shows.
//!
//! A test sees a board as soon as the stand-in has carried out the call that draws it, and so can press
//! before the bot has read the answer to that call. The bot then rightly treats the board as a doubtful copy,
//! and answers differently. Only the bot's log tells when it has taken the answer in.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::time::{Duration, Instant};

use super::{Discord, until};

/// The longest that a press is held, since an answer may never reach the bot. The frames behind the press
/// wait too, and the bot would take three seconds of that for an outage.
const MAX_HOLD: Duration = Duration::from_secs(2);

/// The drawings of boards that one run of the bot has not yet logged.
pub struct Drawings {
    log: File,
    /// A message's id, once for each drawing.
    unlogged: Vec<u64>,
}

impl Drawings {
    /// Follows what is written to `log` from now on.
    pub fn following(log: &Path) -> Self {
        let mut log = File::open(log).unwrap();
        log.seek(SeekFrom::End(0)).unwrap();
        let unlogged = Vec::new();
        Self { log, unlogged }
    }

    pub fn add(&mut self, message: u64) {
        self.unlogged.push(message);
    }

    fn are_logged(&mut self, message: u64) -> bool {
        let mut news = Vec::new();
        self.log.read_to_end(&mut news).unwrap();
        for line in String::from_utf8_lossy(&news).lines() {
            if let Some((_, id)) = line.split_once("Drew message ")
                && let Some(place) = self
                    .unlogged
                    .iter()
                    .position(|&ours| id.parse() == Ok(ours))
            {
                self.unlogged.remove(place);
            }
        }
        !self.unlogged.contains(&message)
    }
}

impl Discord {
    pub(super) async fn hold_press_on(&self, message: u64) {
        let began = Instant::now();
        until("the bot to know its board", || {
            let mut state = self.state();
            let Some(drawings) = &mut state.drawings else {
                return true;
            };
            if began.elapsed() > MAX_HOLD {
                drawings.unlogged.retain(|&id| id != message);
            }
            drawings.are_logged(message)
        })
        .await;
    }
}

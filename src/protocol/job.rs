//! Long work, which a front end does away from the games.

use anyhow::Result;
use rayon::ThreadPoolBuilder;

use super::message::Message;
use super::request::Upload;
use super::time::Time;

/// Work that may take over 10 ms. It waits for a worker, so that it holds up no game.
pub struct Job {
    pub upload: Option<Upload>,
    pub reply: JobReply,
    pub threads: Threads,
    work: Work,
}

/// How many threads a job can use.
#[derive(Clone, Copy, PartialEq)]
pub enum Threads {
    One,
    /// The job gets a thread for every worker that is idle when it starts.
    AllIdle,
}

/// Where a job's message goes. It is known in advance, because a front end may have to tell Discord before
/// the work is done.
#[derive(Clone, Copy, PartialEq)]
pub enum JobReply {
    Public,
    Private,
    /// The job's message replaces the message whose button was pressed.
    Update,
}

type Work = Box<dyn FnOnce(Resources) -> Result<Message> + Send>;

/// What a job has to work with.
pub struct Resources<'a> {
    /// The contents of the job's uploaded file. Empty if the job has no upload.
    pub upload: &'a [u8],
    pub threads: usize,
    pub now: Time,
}

impl Job {
    pub fn new(
        reply: JobReply,
        work: impl FnOnce(Resources) -> Result<Message> + Send + 'static,
    ) -> Self {
        Self {
            upload: None,
            reply,
            threads: Threads::One,
            work: Box::new(work),
        }
    }

    pub fn run(self, resources: Resources) -> Result<Message> {
        // The job gets a pool of its own, so that what it does in parallel uses only the threads that it was
        // given.
        let pool = ThreadPoolBuilder::new()
            .num_threads(resources.threads)
            .build()?;
        let mut message = pool.install(|| (self.work)(resources))?;
        message.private |= self.reply == JobReply::Private;
        Ok(message)
    }
}

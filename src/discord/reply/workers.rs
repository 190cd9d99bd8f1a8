//! Runs heavy jobs on a few workers, with a short queue and at most one job at a time for each user.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::protocol::ids::UserId;
use crate::protocol::job::Threads;
use crate::protocol::refusal::Refusal;
use crate::text::text;

/// The most jobs that may be waiting, running or having their answer sent at one time. An answer can hold a
/// large file, so this bounds the memory in use.
const MAX_JOBS: usize = 16;

#[derive(Clone)]
pub struct Workers {
    idle: Arc<Semaphore>,
    places: Arc<Semaphore>,
    users: Arc<Mutex<HashSet<UserId>>>,
}

/// A user's permission to run one job. The user may ask for another job once the permit is dropped.
pub struct JobPermit {
    workers: Workers,
    user: UserId,
}

impl Workers {
    pub fn new(count: usize) -> Self {
        Self {
            idle: Semaphore::new(count).into(),
            places: Semaphore::new(MAX_JOBS).into(),
            users: Arc::default(),
        }
    }

    /// Admits a job for `user`. Returns the permit to run it, and a place in the queue that the caller must
    /// hold until the answer has been sent. Refuses if the user already has a job or the queue is full.
    pub fn admit(&self, user: UserId) -> Result<(JobPermit, OwnedSemaphorePermit), Refusal> {
        let mut users = self.users.lock();
        if users.contains(&user) {
            return Err(Refusal::new(text!("busy-with-yours")));
        }
        let place = self
            .places
            .clone()
            .try_acquire_owned()
            .map_err(|_| Refusal::new(text!("busy-with-others")))?;
        users.insert(user);
        let permit = JobPermit {
            workers: self.clone(),
            user,
        };
        Ok((permit, place))
    }
}

impl JobPermit {
    /// Waits for an idle worker, and runs `work` on a blocking thread. With [`Threads::AllIdle`], the job also
    /// takes every other idle worker. `work` is told how many threads it may use.
    pub async fn run<T: Send + 'static>(
        self,
        threads: Threads,
        work: impl FnOnce(usize) -> T + Send + 'static,
    ) -> Result<T> {
        let idle = &self.workers.idle;
        let mut workers = vec![idle.clone().acquire_owned().await?];
        if threads == Threads::AllIdle {
            while let Ok(worker) = idle.clone().try_acquire_owned() {
                workers.push(worker);
            }
        }
        let running = tokio::task::spawn_blocking(move || {
            // The thread holds the permit, because the job goes on running even if nobody waits for its
            // result any more.
            let _permit = self;
            work(workers.len())
        });
        Ok(running.await?)
    }
}

impl Drop for JobPermit {
    fn drop(&mut self) {
        self.workers.users.lock().remove(&self.user);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Language, tr};

    #[tokio::test]
    async fn only_a_parallel_job_gets_every_idle_worker() {
        let workers = Workers::new(3);
        for (wanted, threads) in [
            (Threads::AllIdle, 3),
            (Threads::One, 1),
            (Threads::AllIdle, 3),
        ] {
            assert_eq!(
                workers
                    .admit(UserId(1))
                    .unwrap()
                    .0
                    .run(wanted, |threads| threads)
                    .await
                    .unwrap(),
                threads
            );
        }
    }

    #[tokio::test]
    async fn admits_one_job_a_user_up_to_a_full_queue() {
        let workers = Workers::new(1);
        let mut permits: Vec<_> = (1..=16)
            .map(|user| workers.admit(UserId(user)).unwrap())
            .collect();
        assert!(
            workers
                .admit(UserId(1))
                .is_err_and(|busy| busy.to_string() == tr!(Language::ENGLISH, "busy-with-yours"))
        );
        assert!(
            workers
                .admit(UserId(17))
                .is_err_and(|busy| busy.to_string() == tr!(Language::ENGLISH, "busy-with-others"))
        );

        let (permit, place) = permits.pop().unwrap();
        assert!(
            permit
                .run(Threads::One, |_| panic!("a bug in a job"))
                .await
                .is_err()
        );
        assert!(
            workers
                .admit(UserId(16))
                .is_err_and(|busy| busy.to_string() == tr!(Language::ENGLISH, "busy-with-others"))
        );
        drop(place);
        assert_eq!(
            workers
                .admit(UserId(16))
                .unwrap()
                .0
                .run(Threads::One, |_| 7)
                .await
                .unwrap(),
            7
        );
    }
}

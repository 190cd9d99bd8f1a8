//! Heavy work: a few workers, a short queue, and one job for each user.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use crate::protocol::ids::UserId;
use crate::protocol::refusal::Refusal;

/// Running or waiting.
const MAX_JOBS: usize = 16;

#[derive(Clone)]
pub struct Workers {
    idle: Arc<Semaphore>,
    users: Arc<Mutex<HashSet<UserId>>>,
}

/// A user's place in the queue, given up when it is dropped.
pub struct Ticket {
    workers: Workers,
    user: UserId,
}

impl Workers {
    pub fn new(count: usize) -> Self {
        Self { idle: Semaphore::new(count).into(), users: Arc::default() }
    }

    pub fn admit(&self, user: UserId) -> Result<Ticket, Refusal> {
        let mut users = self.users.lock();
        if users.contains(&user) {
            return Err(Refusal::BusyWithYours);
        }
        if users.len() >= MAX_JOBS {
            return Err(Refusal::BusyWithOthers);
        }
        users.insert(user);
        Ok(Ticket { workers: self.clone(), user })
    }
}

impl Ticket {
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let worker = self.workers.idle.clone().acquire_owned().await?;
        let running = tokio::task::spawn_blocking(move || {
            // Held by the thread, which goes on even if nobody waits for it any more.
            let _held = (self, worker);
            work()
        });
        Ok(running.await?)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.workers.users.lock().remove(&self.user);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn admits_one_job_a_user_up_to_a_full_queue() {
        let workers = Workers::new(1);
        let mut tickets: Vec<Ticket> = (1..=16).map(|user| workers.admit(UserId(user)).unwrap()).collect();
        assert!(workers.admit(UserId(1)).is_err_and(|busy| busy == Refusal::BusyWithYours));
        assert!(workers.admit(UserId(17)).is_err_and(|busy| busy == Refusal::BusyWithOthers));

        assert!(tickets.pop().unwrap().run(|| panic!("a bug in a job")).await.is_err());
        assert_eq!(workers.admit(UserId(16)).unwrap().run(|| 7).await.unwrap(), 7);
    }
}

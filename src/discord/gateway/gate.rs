//! A gate holds one of serenity's locks. serenity then has to wait wherever it needs that lock, and goes on
//! only when the bot lets it through.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};

pub struct Gate<T>(OwnedMutexGuard<T>);

impl<T> Gate<T> {
    pub async fn close(lock: Arc<Mutex<T>>) -> Self {
        Self(lock.lock_owned().await)
    }

    /// Releases the lock and takes it again. Returns the gate, and whether any task was waiting for the lock.
    /// The lock is fair, so each waiting task gets it once, and has to wait at the gate again the next time.
    pub async fn let_through(self) -> (Self, bool) {
        let lock = OwnedMutexGuard::mutex(&self.0).clone();
        drop(self);
        match lock.clone().try_lock_owned() {
            Ok(guard) => (Self(guard), false),
            Err(_) => (Self::close(lock).await, true),
        }
    }
}

impl<T> Deref for Gate<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Gate<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

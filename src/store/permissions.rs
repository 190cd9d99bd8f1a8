//! The permissions of the database's files. The database holds interaction tokens that are still valid, so
//! only its owner may read it. SQLite gives the write-ahead log the same mode as the database.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Context;

/// Returns the path of `database` with `suffix` added, such as `-wal`. Links are resolved first, because
/// SQLite keeps its other files beside the real database.
pub fn beside(database: &Path, suffix: &str) -> PathBuf {
    let database = database.canonicalize().unwrap_or(database.into());
    let mut name = database.into_os_string();
    name.push(suffix);
    name.into()
}

/// Creates an empty file at `path` that only its owner can read or write. An existing file is left as it is.
pub fn create_private(path: &Path) -> std::io::Result<()> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.open(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// Closes `database` and its `-wal` and `-shm` files to other users. A failure is only logged, because the
/// bot may be able to write to a file that it does not own, and then cannot change the file's mode.
#[cfg(unix)]
pub fn tighten(database: &Path) {
    use std::os::unix::fs::PermissionsExt;
    for path in ["", "-wal", "-shm"].map(|suffix| beside(database, suffix)) {
        let tightened = std::fs::set_permissions(&path, PermissionsExt::from_mode(0o600));
        if let Err(error) = tightened
            && error.kind() != ErrorKind::NotFound
        {
            tracing::warn!("Cannot close {} to other users: {error}", path.display());
        }
    }
}

/// Does nothing, because outside Unix a file takes its folder's permissions.
#[cfg(not(unix))]
pub fn tighten(_: &Path) {}

/// Who is to own the files that a restore or a backup leaves beside the database.
#[derive(Clone, Copy)]
pub enum Owner {
    /// The user who runs this process, as for any new file.
    ThisUser,
    /// The user who runs the bot. This is chosen when root runs the command, because the bot could not open a
    /// private file that belongs to root.
    #[cfg(unix)]
    Bot { user: u32, group: u32 },
}

impl Owner {
    /// Chooses the owner for new files beside `database`. The bot's user is taken to be the owner of the
    /// database, or else of its lock file, or else of its folder. One that is missing or is root's tells
    /// nothing, since root may have put it there for the bot.
    #[cfg(unix)]
    pub fn for_files_beside(database: &Path) -> Self {
        use std::os::unix::fs::MetadataExt;
        if !rustix::process::geteuid().is_root() {
            return Owner::ThisUser;
        }
        let lock = super::lock::path(database);
        let folder = database.with_file_name(".");
        for path in [database, &lock, &folder] {
            if let Ok(found) = path.metadata()
                && found.uid() != 0
            {
                return Owner::Bot {
                    user: found.uid(),
                    group: found.gid(),
                };
            }
        }
        Owner::ThisUser
    }

    #[cfg(not(unix))]
    pub fn for_files_beside(_: &Path) -> Self {
        Owner::ThisUser
    }

    /// Gives the file or folder at `path` to this owner. If `path` is a link, the link is not followed.
    pub fn take(self, path: &Path) -> anyhow::Result<()> {
        match self {
            Owner::ThisUser => Ok(()),
            #[cfg(unix)]
            Owner::Bot { user, group } => std::os::unix::fs::lchown(path, Some(user), Some(group))
                .with_context(|| format!("cannot give {} to the bot's user", path.display())),
        }
    }
}

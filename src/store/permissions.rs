//! The database holds live tokens, so it is for its owner alone. SQLite gives its log the same mode.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Context;

/// A file that SQLite keeps next to the database, wherever a link leads.
pub fn beside(database: &Path, suffix: &str) -> PathBuf {
    let database = database.canonicalize().unwrap_or(database.into());
    let mut name = database.into_os_string();
    name.push(suffix);
    name.into()
}

/// Leaves a file that is there as it is.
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

/// A bot may write to a file that it does not own, and then cannot change its mode.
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

/// Elsewhere a file takes its folder's permissions.
#[cfg(not(unix))]
pub fn tighten(_: &Path) {}

/// Who is to own the files that a restore writes.
#[derive(Clone, Copy)]
pub enum Owner {
    /// Whoever runs this process, as for any new file.
    ThisUser,
    /// The owner of the database's folder. The bot could not open a private file of root's.
    #[cfg(unix)]
    OfFolder { user: u32, group: u32 },
}

impl Owner {
    #[cfg(unix)]
    pub fn for_files_in(folder: &Path) -> std::io::Result<Self> {
        use std::os::unix::fs::MetadataExt;
        if !rustix::process::geteuid().is_root() {
            return Ok(Owner::ThisUser);
        }
        let folder = folder.metadata()?;
        Ok(Owner::OfFolder {
            user: folder.uid(),
            group: folder.gid(),
        })
    }

    #[cfg(not(unix))]
    pub fn for_files_in(_: &Path) -> std::io::Result<Self> {
        Ok(Owner::ThisUser)
    }

    /// Makes the file or folder this owner's. It never follows a link.
    pub fn take(self, path: &Path) -> anyhow::Result<()> {
        match self {
            Owner::ThisUser => Ok(()),
            #[cfg(unix)]
            Owner::OfFolder { user, group } => {
                std::os::unix::fs::lchown(path, Some(user), Some(group)).with_context(|| {
                    format!("cannot give {} to the folder's owner", path.display())
                })
            }
        }
    }
}

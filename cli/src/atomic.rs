//! Writing a file so that it has its old content or the new, even if the process is killed.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// How the name of a file or folder starts until it is complete.
pub(crate) const TEMPORARY_PREFIX: &str = ".tomlir-";

/// As [`write_with`], for `content` that is at hand.
#[cfg(feature = "tools")]
pub(crate) fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    write_with(path, |out| out.write_all(content))
}

/// Makes `path` hold what `fill` writes, by renaming a complete file over it. Devices and pipes are written directly.
pub(crate) fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Ok(old) if !old.is_file() => return fill(&mut File::create(path)?),
        // A rename would get past the file's permissions, so opening it asks for them.
        Ok(old) => File::options().write(true).open(path).map(|_| Some(old))?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let Some(target) = follow_links(path)? else { return fill(&mut File::create(path)?) };
    let new =
        tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder_of(&target), |path| File::create_new(path))?;
    if let Some(old) = old {
        copy_owner_and_mode(&old, new.as_file())?;
    }
    fill(&mut new.as_file())?;
    new.persist(target)?;
    Ok(())
}

/// The file that `path` leads to, which need not exist. `None` if it names an open descriptor, as `/dev/stdout`
/// does, since whoever holds that would not see a new file.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let folder = folder_of(path).canonicalize()?;
    if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
        return Ok(None);
    }
    if path.is_symlink() { follow_links(&folder.join(path.read_link()?)) } else { Ok(Some(path.to_owned())) }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn copy_owner_and_mode(old: &Metadata, new: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, and only a member may choose a group.
        let _ = fchown(new, None, Some(old.gid()));
        let _ = fchown(new, Some(old.uid()), None);
    }
    new.set_permissions(old.permissions())
}

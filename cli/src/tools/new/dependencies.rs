//! Where a new crate gets tomlir's crates from.

use std::path::{Path, PathBuf};
use std::{env, fs};

use toml_edit::DocumentMut;
use toml_writer::ToTomlValue;

/// The crates that a new one depends on: name, folder in a checkout, and further settings.
pub(super) const CRATES: [(&str, &str, &str); 3] =
    [("tomlir", "ir", ""), ("tomlir-cli", "cli", ", default-features = false"), ("tomlir-dialects", "dialects", "")];

const OWN_VERSION: &str = env!("CARGO_PKG_VERSION");

enum Source {
    Registry,
    Checkout(PathBuf),
    /// Whatever is newest in a repository.
    Git {
        url: String,
    },
    /// The commit that this program was built from.
    OwnCommit {
        url: String,
        rev: String,
    },
}

/// The lines of `[dependencies]`, for the value of `--source` and the features of `tomlir-dialects`.
pub(super) fn lines(source: Option<&str>, dialects: &[&str]) -> Result<String, String> {
    let source = source.map_or_else(|| Ok(Source::of_this_program()), Source::parse)?;
    // `cargo package` wants a version beside a path or a repository.
    let version = source.version().map(|version| ("version", version));
    let line = |&(name, folder, settings): &(&str, &str, &str)| {
        let keys = source.keys(folder).into_iter().chain(version.clone());
        let keys: Vec<_> = keys.map(|(key, value)| format!("{key} = {}", value.to_toml_value())).collect();
        let has_features = folder == "dialects" && !dialects.is_empty();
        let features = if has_features { format!(", features = {}", dialects.to_toml_value()) } else { String::new() };
        format!("{name} = {{ {}{settings}{features} }}\n", keys.join(", "))
    };
    Ok(CRATES.iter().map(line).collect())
}

pub(super) fn is_checkout(root: &Path) -> bool {
    CRATES.iter().all(|&(name, folder, _)| {
        let manifest = read_toml(&root.join(folder).join("Cargo.toml"));
        manifest.is_some_and(|manifest| manifest.get("package").and_then(|it| it.get("name")?.as_str()) == Some(name))
    })
}

impl Source {
    fn parse(text: &str) -> Result<Self, String> {
        if text.contains("://") {
            return Ok(Self::Git { url: text.to_owned() });
        }
        let root = fs::canonicalize(text).ok().filter(|root| is_checkout(root));
        root.map(Self::Checkout)
            .ok_or_else(|| format!("`{text}` is neither a git URL with `://` nor a checkout of tomlir"))
    }

    fn of_this_program() -> Self {
        // Cargo leaves `.cargo-ok` in the checkouts of its cache, which it may delete at any time.
        let lasts = |root: &&Path| is_checkout(root) && !root.join(".cargo-ok").exists();
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().filter(lasts);
        Self::installed_from_git().or(checkout.map(|root| Self::Checkout(root.to_owned()))).unwrap_or(Self::Registry)
    }

    /// `cargo install` lists what it put in `bin` beside that folder, as `NAME VERSION (git+URL?branch=B#COMMIT)`.
    fn installed_from_git() -> Option<Self> {
        let program = env::current_exe().ok()?.canonicalize().ok()?;
        let installed = read_toml(&program.parent()?.with_file_name(".crates.toml"))?;
        let start = format!("{} {OWN_VERSION} (git+", env!("CARGO_PKG_NAME"));
        let source = installed.get("v1")?.as_table()?.iter().find_map(|(package, _)| package.strip_prefix(&start))?;
        let (url, rev) = source.strip_suffix(')')?.rsplit_once('#')?;
        Some(Self::OwnCommit { url: url.split('?').next()?.to_owned(), rev: rev.to_owned() })
    }

    fn version(&self) -> Option<String> {
        match self {
            Self::Registry | Self::OwnCommit { .. } => Some(OWN_VERSION.to_owned()),
            Self::Git { .. } => None,
            Self::Checkout(root) => {
                let manifest = read_toml(&root.join("Cargo.toml"))?;
                Some(manifest.get("workspace")?.get("package")?.get("version")?.as_str()?.to_owned())
            }
        }
    }

    /// The keys of a dependency that say where the crate in `folder` is.
    fn keys(&self, folder: &str) -> Vec<(&'static str, String)> {
        match self {
            Self::Registry => Vec::new(),
            Self::Checkout(root) => vec![("path", root.join(folder).to_string_lossy().into_owned())],
            Self::Git { url } => vec![("git", url.clone())],
            Self::OwnCommit { url, rev } => vec![("git", url.clone()), ("rev", rev.clone())],
        }
    }
}

fn read_toml(path: &Path) -> Option<DocumentMut> {
    fs::read_to_string(path).ok()?.parse().ok()
}

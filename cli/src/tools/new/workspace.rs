//! The cargo workspace that a new crate is made in, which it joins as one from `cargo new` does.

use std::fs;
use std::path::{Path, PathBuf};

use toml_edit::{Array, DocumentMut, Item};

use super::{dependencies, with_slashes};
use crate::{atomic, terminal};

pub(super) struct Workspace {
    root: PathBuf,
    manifest: DocumentMut,
    has_crlf: bool,
}

impl Workspace {
    /// The nearest one above `folder` that does not exclude it. A crate that is made to try out a checkout of
    /// tomlir stays apart from that.
    pub(super) fn around(folder: &Path) -> Option<Self> {
        let mut all = folder.ancestors().skip(1).filter_map(Self::at);
        all.find(|workspace| !workspace.excludes(folder)).filter(|found| !dependencies::is_checkout(&found.root))
    }

    fn at(root: &Path) -> Option<Self> {
        let text = fs::read_to_string(root.join("Cargo.toml")).ok()?;
        let manifest = text.parse::<DocumentMut>().ok().filter(|manifest| manifest.contains_key("workspace"))?;
        Some(Self { root: root.to_owned(), manifest, has_crlf: text.contains("\r\n") })
    }

    fn list(&self, key: &str) -> impl Iterator<Item = &str> {
        let list = self.manifest["workspace"].get(key).and_then(Item::as_array);
        list.into_iter().flatten().filter_map(|entry| entry.as_str())
    }

    fn excludes(&self, folder: &Path) -> bool {
        let is_under = |key| self.list(key).any(|path| folder.starts_with(self.root.join(path)));
        is_under("exclude") && !is_under("members")
    }

    /// Adds `folder` to `members`, unless an entry there matches it.
    pub(super) fn add_member(mut self, folder: &Path) -> Result<(), String> {
        let member = with_slashes(folder.strip_prefix(&self.root).expect("the workspace is above the folder"));
        let options = glob::MatchOptions { require_literal_separator: true, ..glob::MatchOptions::new() };
        let matches = |entry: &str| {
            glob::Pattern::new(&with_slashes(entry.as_ref())).is_ok_and(|glob| glob.matches_with(&member, options))
        };
        if self.list("members").any(matches) {
            return Ok(());
        }
        let path = self.root.join("Cargo.toml");
        let refuse = |why: &dyn std::fmt::Display| format!("cannot add `{member}` to `{}`: {why}", path.display());
        let members = self.members_mut().ok_or_else(|| refuse(&"`workspace.members` is not a list"))?;
        push_in_style(members, &glob::Pattern::escape(&member));
        let mut text = self.manifest.to_string();
        if self.has_crlf {
            text = text.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        atomic::write(&path, text.as_bytes()).map_err(|error| refuse(&error))?;
        terminal::report(format_args!("Added `{member}` to the members of `{}`.", path.display()));
        Ok(())
    }

    fn members_mut(&mut self) -> Option<&mut Array> {
        let workspace = self.manifest["workspace"].as_table_like_mut()?;
        workspace.entry("members").or_insert(toml_edit::value(Array::new())).as_array_mut()
    }
}

/// Gives `entry` a line of its own if the last one has that.
fn push_in_style(list: &mut Array, entry: &str) {
    let indent = list.iter().last().and_then(|last| last.decor().prefix()?.as_str()?.rsplit_once('\n'));
    let Some((_, indent)) = indent else { return list.push(entry) };
    // A comment after the last entry stays on that entry's line.
    let (comment, closing) = list.trailing().as_str().and_then(|text| text.rsplit_once('\n')).unwrap_or_default();
    let (prefix, trailing) = (format!("{comment}\n{indent}"), format!("\n{closing}"));
    list.push_formatted(toml_edit::Value::from(entry).decorated(prefix, ""));
    list.set_trailing(trailing);
}

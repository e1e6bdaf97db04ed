//! The texts that are not read from disk: the open documents, and the specs that are compiled in.
//!
//! The latter have paths in a temporary folder, but are only written there once the editor is sent to one.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tomlir::Dialect;
use tomlir_ods::editor::{self, Overlay};

use crate::lines::{self, Lines};
use crate::protocol::{self, Encoding};
use crate::task::{Document, Language};

/// No dialect can have this name.
const PRELUDE_FOLDER: &str = "tomlir-prelude";

struct Open {
    uri: String,
    language: Language,
    text: Rc<str>,
    has_byte_order_mark: bool,
}

/// A spec that is compiled in.
struct Bundle {
    folder: &'static str,
    /// By their names, the main one first.
    files: Vec<(&'static str, Rc<str>)>,
}

pub(super) struct Files {
    open: HashMap<PathBuf, Open>,
    bundles: Vec<Bundle>,
    bundle_folder: PathBuf,
    bundles_written: OnceCell<()>,
    encoding: Encoding,
    pub(super) overlay: Rc<Overlay>,
}

impl Files {
    pub(super) fn new(compiled: &[Dialect]) -> Self {
        let prelude = editor::prelude_files().iter().map(|&(name, text)| (name, text.into())).collect();
        let mut bundles = vec![Bundle { folder: PRELUDE_FOLDER, files: prelude }];
        for dialect in compiled {
            let files = dialect.def().files.iter().map(|file| (file.path, file.text.into())).collect();
            bundles.push(Bundle { folder: dialect.name(), files });
        }
        let (open, bundle_folder, bundles_written, encoding, overlay) = Default::default();
        Self { open, bundles, bundle_folder, bundles_written, encoding, overlay }
    }

    pub(super) fn update(&mut self, documents: Vec<Document>, encoding: Encoding, bundle_folder: PathBuf) {
        (self.encoding, self.bundle_folder) = (encoding, bundle_folder);
        let mut earlier = std::mem::take(&mut self.open);
        for Document { path, uri, language, text } in documents {
            let new = text.map(|text| {
                let plain = lines::normalized(&text);
                // The parser counts lines by `\n` alone, and an editor by `\r` too.
                let plain = if language == Language::Mlir { plain.replace('\r', "\n") } else { plain };
                Open { uri, language, text: plain.into(), has_byte_order_mark: lines::has_byte_order_mark(&text) }
            });
            if let Some(open) = new.or_else(|| earlier.remove(&path)) {
                self.open.insert(path, open);
            }
        }
        let open = self.open.iter().map(|(path, open)| (path.clone(), open.text.clone()));
        self.overlay = Rc::new(Overlay(open.chain(self.bundled()).collect()));
    }

    fn main_file(&self, bundle: &Bundle) -> Option<PathBuf> {
        Some(self.bundle_folder.join(bundle.folder).join(Path::new(bundle.files.first()?.0).file_name()?))
    }

    fn bundled(&self) -> Vec<(PathBuf, Rc<str>)> {
        let mut all = Vec::new();
        for (bundle, main) in self.bundles.iter().filter_map(|bundle| Some((bundle, self.main_file(bundle)?))) {
            all.push((main.clone(), bundle.files[0].1.clone()));
            all.extend(bundle.files[1..].iter().map(|(name, text)| (editor::beside(&main, name), text.clone())));
        }
        // An include can lead anywhere.
        all.retain(|(path, _)| self.is_bundled(path));
        all
    }

    pub(super) fn is_bundled(&self, path: &Path) -> bool {
        path.starts_with(&self.bundle_folder)
    }

    /// Whether a spec that is compiled in has this text in its main file.
    pub(super) fn is_compiled(&self, text: &str) -> bool {
        self.bundles.iter().any(|bundle| bundle.files.first().is_some_and(|main| *main.1 == *text))
    }

    /// The open TOML documents, and the main files of the specs that are compiled in.
    pub(super) fn possible_specs(&self) -> impl Iterator<Item = PathBuf> {
        let open = self.open.iter().filter(|(_, open)| open.language == Language::Toml).map(|(path, _)| path.clone());
        open.chain(self.bundles.iter().filter_map(|bundle| self.main_file(bundle)))
    }

    pub(super) fn language(&self, path: &Path) -> Option<Language> {
        self.open.get(path).map(|open| open.language)
    }

    /// The [normalized](lines::normalized) text of a file.
    pub(super) fn text(&self, path: &Path) -> Option<Rc<str>> {
        let from_disk = || self.overlay.read(path).ok().map(|text| lines::normalized(&text).into());
        self.overlay.0.get(path).cloned().or_else(from_disk)
    }

    /// `text` is that of the file at `path`.
    pub(super) fn lines<'a>(&self, path: &Path, text: &'a str) -> Lines<'a> {
        let lines = Lines::new(text, self.encoding);
        if self.open.get(path).is_some_and(|open| open.has_byte_order_mark) {
            lines.after_byte_order_mark()
        } else {
            lines
        }
    }

    /// Where the editor finds the file at `path`. A relative path that is not open is one of the prelude.
    pub(super) fn uri(&self, path: &Path) -> String {
        if let Some(open) = self.open.get(path) {
            return open.uri.clone();
        }
        let path = self.bundle_folder.join(PRELUDE_FOLDER).join(path);
        if self.is_bundled(&path) {
            self.bundles_written.get_or_init(|| self.write_bundles());
        }
        protocol::uri_of(&path)
    }

    /// If this fails, the editor says that it cannot open the file.
    fn write_bundles(&self) {
        for (path, text) in self.bundled().into_iter().filter(|(path, _)| !path.exists()) {
            let _ = path.parent().map(std::fs::create_dir_all);
            let _ = std::fs::write(&path, &*text).and_then(|()| {
                let mut permissions = path.metadata()?.permissions();
                permissions.set_readonly(true);
                std::fs::set_permissions(&path, permissions)
            });
        }
    }
}

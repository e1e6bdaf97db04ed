//! Mistakes in a spec. They are collected, and reported together before anything is emitted.

use super::Span;

/// Looking for a near name takes as long as the spec is, so only this many mistakes get that.
const MAX_SUGGESTIONS: usize = 500;

pub(crate) struct Mistake {
    pub(crate) span: Span,
    pub(crate) message: String,
    /// Other places that have a part in it.
    pub(crate) notes: Vec<(Span, String)>,
    pub(crate) help: Option<String>,
    /// What the help offers, for an editor to apply.
    pub(crate) replacements: Vec<Replacement>,
    gets_suggestion: bool,
}

/// A word in a mistake's span, and what may have been meant by it.
#[cfg_attr(not(feature = "editor"), expect(dead_code, reason = "only an editor applies it"))]
pub(crate) struct Replacement {
    pub(crate) wrong: String,
    pub(crate) right: String,
}

impl Mistake {
    pub(crate) fn note(&mut self, span: &Span, message: impl Into<String>) -> &mut Self {
        self.notes.push((span.clone(), message.into()));
        self
    }

    pub(crate) fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self.replacements.clear();
        self
    }

    /// Says that the help comes down to writing `right` in place of `wrong`.
    pub(crate) fn offer(&mut self, wrong: &str, right: &str) -> &mut Self {
        self.replacements.push(Replacement { wrong: wrong.to_owned(), right: right.to_owned() });
        self
    }

    /// Offers the candidate that is nearest to `wrong`, or else lists them if they are few.
    pub(crate) fn suggest<S: AsRef<str>>(&mut self, wrong: &str, candidates: impl IntoIterator<Item = S>) -> &mut Self {
        if !self.gets_suggestion {
            return self;
        }
        let mut names = Vec::new();
        for name in candidates {
            names.push(name.as_ref().to_owned());
        }
        self.choose_from(wrong, names)
    }

    fn choose_from(&mut self, wrong: &str, mut candidates: Vec<String>) -> &mut Self {
        const MAX_LISTED: usize = 12;
        if let Some(near) = tomlir_report::nearest(wrong, candidates.iter().map(String::as_str)) {
            return self.help(format!("did you mean `{near}`?")).offer(wrong, near);
        }
        candidates.sort_unstable();
        candidates.dedup();
        if (1..=MAX_LISTED).contains(&candidates.len()) {
            self.help(format!("expected one of `{}`", candidates.join("`, `")));
            for candidate in &candidates {
                self.offer(wrong, candidate);
            }
        }
        self
    }
}

#[derive(Default)]
pub(crate) struct Mistakes(Vec<Mistake>);

impl Mistakes {
    /// Records a mistake, and returns it for notes and help.
    pub(crate) fn add(&mut self, span: &Span, message: impl Into<String>) -> &mut Mistake {
        let index = self.0.len();
        self.0.push(Mistake {
            span: span.clone(),
            message: message.into(),
            notes: Vec::new(),
            help: None,
            replacements: Vec::new(),
            gets_suggestion: index < MAX_SUGGESTIONS,
        });
        &mut self.0[index]
    }

    /// Records a mistake, and gives `None` for the caller to return.
    pub(crate) fn refuse<T>(&mut self, span: &Span, message: impl Into<String>) -> Option<T> {
        self.add(span, message);
        None
    }

    /// The value, or `None` with the error recorded at `span`.
    pub(crate) fn check<T>(&mut self, span: &Span, result: Result<T, impl Into<String>>) -> Option<T> {
        result.map_err(|message| self.add(span, message)).ok()
    }

    /// How many were recorded. A stage compares this before and after, to know whether it is whole.
    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// Those that were recorded after there were `count`.
    pub(crate) fn since(&mut self, count: usize) -> &mut [Mistake] {
        &mut self.0[count..]
    }

    /// In the order of the files. A mistake in a template is found once for each op, but told once.
    pub(crate) fn into_sorted(mut self) -> Vec<Mistake> {
        let key =
            |mistake: &Mistake| (mistake.span.file.name.clone(), mistake.span.range.start, mistake.message.clone());
        self.0.sort_by_cached_key(key);
        self.0.dedup_by(|a, b| a.span == b.span && a.message == b.message);
        self.0
    }
}

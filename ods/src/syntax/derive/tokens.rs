//! Rust tokens as spec text, and mistakes in that text as errors at the tokens.

use std::rc::Rc;

use proc_macro2::TokenStream;

use crate::support::{File, Mistake, Mistakes, Position, Span, Text};
use crate::syntax::{Key, Keyword};

/// Each token is a file of its own, so the file of a mistake tells the token.
#[derive(Default)]
pub(crate) struct Tokens(Vec<(Rc<File>, proc_macro2::Span)>);

impl Tokens {
    pub(crate) fn text(&mut self, value: &str, at: proc_macro2::Span) -> Text {
        // Mistakes are sorted by the names of their files.
        let file = File::new(format!("{:06}", self.0.len()), value.to_owned(), None);
        self.0.push((file.clone(), at));
        Text::new(value, Span { file, range: 0..value.len() })
    }

    pub(crate) fn key(&mut self, key: Key, at: proc_macro2::Span) -> Text {
        self.text(key.word(), at)
    }

    pub(crate) fn has(&self, span: &Span) -> bool {
        self.token(span).is_some()
    }

    fn token(&self, span: &Span) -> Option<proc_macro2::Span> {
        self.0.iter().find(|token| Rc::ptr_eq(&token.0, &span.file)).map(|token| token.1)
    }

    /// The mistakes that lie wholly in the dialect's spec are left to its own macro.
    pub(crate) fn compile_errors(&self, mistakes: Mistakes) -> TokenStream {
        let mut errors = TokenStream::new();
        for mistake in mistakes.into_sorted() {
            let Some(at) = self.token(&mistake.span) else { continue };
            errors.extend(syn::Error::new(at, self.message(&mistake)).into_compile_error());
            for (span, note) in &mistake.notes {
                errors.extend(self.token(span).map(|at| syn::Error::new(at, note).into_compile_error()));
            }
        }
        errors
    }

    /// The compiler can only underline a whole string, so a part of one is shown in the message.
    fn message(&self, mistake: &Mistake) -> String {
        let mut lines = vec![mistake.message.clone()];
        if mistake.span.range.len() < mistake.span.file.text.len() {
            lines.push(Position::of(&mistake.span).underlined());
        }
        lines.extend(mistake.help.iter().map(|help| format!("help: {help}")));
        let in_spec = mistake.notes.iter().filter(|note| !self.has(&note.0));
        lines.extend(in_spec.map(|(span, note)| format!("{}: note: {note}", Position::of(span))));
        lines.join("\n")
    }
}

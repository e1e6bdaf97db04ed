//! Caches that verify hooks share from one op to the next.
//!
//! A memo lives only while a verifier on this thread borrows its `Ir`, so it never goes stale.

use std::any::Any;
use std::cell::RefCell;

use crate::graph::Ir;

struct Memos {
    /// Only ever compared.
    ir: *const Ir,
    by_type: Vec<Box<dyn Any>>,
}

thread_local! {
    static MEMOS: RefCell<Option<Memos>> = const { RefCell::new(None) };
}

/// Keeps memos for one `Ir` until it is dropped, and then restores those of an outer verifier.
pub(crate) struct MemoScope(Option<Memos>);

impl MemoScope {
    pub(crate) fn new(ir: &Ir) -> Self {
        Self(MEMOS.replace(Some(Memos { ir, by_type: Vec::new() })))
    }
}

impl Drop for MemoScope {
    fn drop(&mut self) {
        MEMOS.set(self.0.take());
    }
}

impl Ir {
    /// Whether this thread is inside one of its verify hooks.
    pub(crate) fn is_being_verified(&self) -> bool {
        MEMOS.with_borrow(|memos| memos.as_ref().is_some_and(|memos| std::ptr::eq(memos.ir, self)))
    }

    /// Lends `work` a cache that the verify hooks of many ops share, so that together they need
    /// not be quadratic. It can be empty at any call, and outside the verifier it always is.
    pub fn with_verifier_memo<Memo: Default + 'static, T>(&self, work: impl FnOnce(&mut Memo) -> T) -> T {
        let is_ours = |memos: &&mut Memos| std::ptr::eq(memos.ir, self);
        let kept = MEMOS.with_borrow_mut(|memos| {
            let by_type = &mut memos.as_mut().filter(is_ours)?.by_type;
            by_type.swap_remove(by_type.iter().position(|memo| memo.is::<Memo>())?).downcast().ok()
        });
        let mut memo: Box<Memo> = kept.unwrap_or_default();
        let result = work(&mut memo);
        MEMOS.with_borrow_mut(|memos| {
            if let Some(memos) = memos.as_mut().filter(is_ours) {
                memos.by_type.push(memo);
            }
        });
        result
    }
}

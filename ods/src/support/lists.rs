//! Making vectors and text of iterators.

/// `collect` brings some twenty library functions with it for each closure. In this crate they would
/// be a tenth of the code that every user's clean build compiles.
pub(crate) trait CollectVec: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> {
        let mut items = Vec::new();
        for item in self {
            items.push(item);
        }
        items
    }

    /// Stops at the first `None`.
    fn try_collect_vec<T>(self) -> Option<Vec<T>>
    where
        Self: Iterator<Item = Option<T>>,
    {
        let mut items = Vec::new();
        for item in self {
            items.push(item?);
        }
        Some(items)
    }
}

impl<I: Iterator> CollectVec for I {}

pub(crate) trait Joined: Iterator<Item: AsRef<str>> + Sized {
    /// The items in a row, with `separator` between each two.
    fn joined(self, separator: &str) -> String {
        let (mut text, mut before) = (String::new(), "");
        for item in self {
            text += before;
            text += item.as_ref();
            before = separator;
        }
        text
    }
}

impl<I: Iterator<Item: AsRef<str>>> Joined for I {}

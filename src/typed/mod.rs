//! Normalises what people type, so that it equals its clean form.
//!
//! A Japanese input method gives full-width letters and digits, and anyone may add a space or a
//! capital. *Folding* removes those differences: [`fold`] for a word, and [`fold_toml`] for a whole
//! file. [`Lenient`] then reads a file's values by what each key takes, and a value that it cannot
//! read comes back as a [`Misfit`], which says what to write instead.

mod lenient;
mod misfit;
mod quantities;
mod toml_text;
mod words;

pub use lenient::Lenient;
pub use misfit::{Misfit, read_text};
pub use quantities::{Rounded, Seconds, Within, exact_number, number, seconds, whole_number};
pub use toml_text::{BYTE_ORDER_MARK, TYPOGRAPHIC_QUOTES, fold_toml, toml_comments};
pub use words::{excerpt, fold, is_same_word, line_at};

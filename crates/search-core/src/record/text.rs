//! The labels of states, and text as JSON.

use super::Shown;

/// Nothing, since a state need not be `Debug` in this build.
#[cfg(not(feature = "labels"))]
pub fn label_of(_: &impl Shown) -> String {
    String::new()
}

/// The start of what `{:?}` prints. A huge state takes no longer than a small one.
#[cfg(feature = "labels")]
pub fn label_of(state: &impl Shown) -> String {
    use std::fmt::{Error, Result, Write};

    const LONGEST_LABEL: usize = 160;

    struct Label(String);

    impl Write for Label {
        fn write_str(&mut self, text: &str) -> Result {
            for letter in text.chars() {
                if self.0.len() >= LONGEST_LABEL {
                    return Err(Error);
                }
                self.0.push(letter);
            }
            Ok(())
        }
    }

    let mut label = Label(String::new());
    if write!(label, "{:?}", state).is_err() {
        label.0.push('…');
    }
    label.0
}

/// A JSON string, with a space for each control character but the end of a line.
pub fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    format!("\"{}\"", escaped.replace(char::is_control, " "))
}

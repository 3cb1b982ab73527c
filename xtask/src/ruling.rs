//! What a comparison or a checker says of an output.

/// Whether an output is right, and if not, its first fault.
pub enum Ruling {
    Accepted,
    /// The right words, laid out differently.
    Presentation(String),
    Wrong(String),
}

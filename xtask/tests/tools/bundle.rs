//! `bundle`, in both forms.

mod c;
mod corpus;
mod every_judge;
mod judges;
mod library;
mod one_verdict;
mod pictures;
mod problems;
mod stale;
mod streams;

//! `bundle`, in both forms.

mod c;
mod corpus;
mod judges;
mod library;
mod one_verdict;
mod problems;
mod stale;
mod streams;

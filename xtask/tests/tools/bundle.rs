//! `bundle`, in both forms.

mod c;
mod corpus;
mod judges;
mod library;
mod problems;
mod stale;

//! `bundle`, in both forms.

mod c;
mod library;
mod six;

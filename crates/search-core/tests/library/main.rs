//! Each algorithm against the jury's textbook one, on every tiny input and on seeded larger ones.

mod counting;
mod flood;
mod floors;
mod links;
mod reading;
mod searches;
mod tours;

//! Each algorithm against a plain one, on every tiny input and on seeded larger ones.

mod counting;
mod covers;
mod deepening;
mod depth_first;
mod flood;
mod floors;
mod graphs;
mod links;
mod numbering;
mod promises;
mod reading;
mod routes;
mod searches;
mod tours;
mod values;
mod walks;

//! Each algorithm against a plain one, on every tiny input and on seeded larger ones.

mod counting;
mod covers;
mod deepening;
mod depth_first;
mod flood;
mod floors;
mod games;
mod graphs;
mod halves;
mod links;
mod numbering;
mod promises;
mod reading;
mod remembering;
mod routes;
mod searches;
mod tours;
mod values;
mod walks;

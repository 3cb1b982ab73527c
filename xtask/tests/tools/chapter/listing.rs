//! The page that lists the problems stays true.

use std::fs;

use itertools::Itertools;

use super::problems::{setting, shipped};
use crate::sandbox::root;

#[test]
fn the_tables_have_exactly_the_shipped_problems_with_their_titles_and_addresses() {
    let page = fs::read_to_string(root().join("docs/problems.md")).unwrap();
    let mut listed = Vec::new();
    for row in page.lines().filter(|line| line.starts_with('|')) {
        let links = row.split("](../problems/").skip(1);
        listed.extend(links.filter_map(|link| Some((link.split_once("/src/main.rs)")?.0, row))));
    }
    let names = listed.iter().map(|&(name, _)| name).sorted().dedup().collect_vec();
    assert_eq!(names, shipped(), "the page's problems, and those with an errors.txt");

    for (name, row) in listed {
        assert!(row.contains(setting(name, "title").as_str().unwrap()), "{name}: the title differs");
        let is_linked = |url: &str| row.contains(&format!("]({url})"));
        assert!(setting(name, "url").as_str().is_none_or(is_linked), "{name}: the URL differs");
    }
}

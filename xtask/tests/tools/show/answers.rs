//! For every shipped problem: only the answer is marked as one, and the three views have the same counts.

use itertools::Itertools;
use serde_json::Value;

use super::drawings::{Drawing, all};
use crate::chapter::problems::shipped;

/// They print a count or a list, so no one way is their answer.
const WITHOUT_A_WAY: [&str; 13] = [
    "apples666",
    "castle166",
    "castle1817",
    "chess4363",
    "knight8465",
    "lakes1388",
    "queens1700",
    "queens1756",
    "redblack1818",
    "ridges3456",
    "rooks323",
    "ski1088",
    "triangles2990",
];
const WITHOUT_A_SEARCH: [&str; 2] = ["gifts10484", "stones6266"];
/// They answer some cases without a search, so the first that is drawn may be a later one.
const SKIPPING_CASES: [&str; 3] = ["channels131", "journey1490", "sticks1011"];

fn numbers_in(text: &str) -> Vec<i64> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The rows of the last board of the marked way.
fn last_board(scene: &Value) -> Vec<Vec<&str>> {
    let changes = list(&scene["changes"]).iter().flat_map(list);
    let cells: std::collections::BTreeMap<_, _> =
        changes.map(|it| ((it[0].as_u64(), it[1].as_u64()), it[2].as_str().unwrap())).collect();
    cells
        .into_iter()
        .chunk_by(|cell| cell.0.0)
        .into_iter()
        .map(|row| row.1.map(|cell| cell.1).collect())
        .collect()
}

/// Whether a `line` of the output is what the marked way of a `scene` comes to.
fn is_printed_as(Drawing { name, input, printed, .. }: &Drawing, scene: &Value, line: &str) -> bool {
    let labels = list(&scene["labels"]).iter().map(|label| label.as_str().unwrap()).collect_vec();
    let cells = || list(&scene["cells"]).iter().map(|cell| cell.as_i64().unwrap());
    let (moves, last) = (labels.len() as i64 - 1, labels[labels.len() - 1]);
    let cost: i64 = scene["numbers"][moves as usize].as_str().unwrap().parse().unwrap();
    let in_last = |place: usize| numbers_in(last)[place];
    let is = |answer: i64| numbers_in(line).first() == Some(&answer) && !line.starts_with('-');
    match *name {
        "chakra6044" | "cheese7218" | "dungeon1253" | "fifteen" | "gems7221" | "island2727"
        | "knights2324" | "maze6264" | "moves917" | "pots2152" | "strings1032" => is(moves),
        "letters156" | "maze2753" => is(moves + 1),
        "nemo1998" | "rescue4980" | "roads1724" => is(cost),
        "monk8436" => is(moves + in_last(3)),
        "cow2971" => is(cost + (in_last(0) - numbers_in(input)[0]).abs()),
        "cake1190" => is(in_last(2)),
        "coprime7834" | "target1074" | "words8783" => is(in_last(0)),
        "shredder1805" => is(in_last(0)),
        "sticks1011" => is(numbers_in(labels[0])[0]),
        "channels131" => is(last_board(scene).len() as i64 - 2),
        "doors1159" | "maze1792" | "solitaire200" => line == "YES",
        "twentyfour1789" => line == "YES" && last == "24",
        "eight1077" => line.len() as i64 == moves && last == "123/456/78_",
        "rotation2286" => line == labels[1..].concat() || (moves == 0 && line == "No moves needed"),
        "journey1490" => line == labels.concat(),
        "chains1443" => line == labels.join(" "),
        "egypt10022" => {
            numbers_in(line) == labels[1..].iter().map(|label| numbers_in(label)[1]).collect_vec()
        }
        "cover4929" => numbers_in(line) == numbers_in(last),
        "sudoku10482" => line == last_board(scene).concat().concat(),
        "tour1152" | "tour1153" => numbers_in(line) == cells().map(|cell| cell + 1).collect_vec(),
        "route7084" => numbers_in(printed) == cells().flat_map(|cell| [cell / 5, cell % 5]).collect_vec(),
        "game1804" => printed.lines().nth(1) == Some(&format!("Pair 1: {moves} segments.")),
        "winning1568" => {
            moves == 1 && line == format!("({},{})", scene["changes"][1][0][0], scene["changes"][1][0][1])
        }
        _ => panic!("say how the way of {name} gives its answer"),
    }
}

#[test]
#[ignore = "it builds every problem again"]
fn only_the_answer_is_marked_as_the_answer() {
    let mut marked = Vec::new();
    for drawing @ Drawing { name, input, printed, terminal, svg, page, .. } in all() {
        let scene = &page["scenes"][page["main"].as_u64().unwrap() as usize];
        let about = format!("{name} on\n{input}\nprinted\n{printed}\n{terminal}");
        if scene["hasTree"] == true {
            assert_eq!(scene["isTheAnswer"], terminal.contains("*: the way to"), "{about}");
            assert_eq!(scene["isTheAnswer"], svg.contains("Orange: the way to"), "{about}");
        }
        if scene["isTheAnswer"] == true {
            let lines = printed.lines().take(if SKIPPING_CASES.contains(name) { usize::MAX } else { 1 });
            assert!(lines.into_iter().any(|line| is_printed_as(drawing, scene, line)), "{about}");
            marked.push(*name);
        }
    }
    let has_a_way = |name: &&str| !WITHOUT_A_WAY.contains(name) && !WITHOUT_A_SEARCH.contains(name);
    assert_eq!(
        marked.into_iter().dedup().collect_vec(),
        shipped().into_iter().filter(has_a_way).collect_vec()
    );
}

/// The words of a picture, with a space between any two.
fn words_of(svg: &str) -> String {
    svg.split('<')
        .filter_map(|part| part.split_once('>'))
        .flat_map(|part| part.1.split_whitespace())
        .join(" ")
}

#[test]
#[ignore = "it builds every problem again"]
fn the_page_the_picture_and_the_terminal_have_the_same_counts() {
    for Drawing { name, input, terminal, svg, page, .. } in all() {
        let scene = &page["scenes"][page["main"].as_u64().unwrap() as usize];
        let (totals, caption) = (&scene["totals"], scene["caption"].as_str().unwrap());
        let (words, about) = (words_of(svg), format!("{name} on\n{input}\n{terminal}"));
        assert!(terminal.contains(caption) && words.contains(caption), "{about}");

        let count = |value: &Value| value.as_i64().unwrap_or(0);
        if scene["steps"] == totals["states"] {
            for (total, outcome) in [("dropped", "Dropped"), ("known", "Known"), ("cut", "Cut")] {
                assert_eq!(count(&totals[total]), count(&scene["outcomes"][outcome]), "{about}");
            }
        }
        if scene["hasTree"] == true {
            let effort = numbers_in(&caption.rsplit_once("; ").unwrap().1.replace(',', ""));
            assert_eq!(effort[0], count(&totals["states"]), "{about}");
            let bars =
                terminal.split(" at each ").nth(1).unwrap().lines().skip(1).take_while(|it| !it.is_empty());
            let bars = bars
                .map(|bar| bar.trim_matches([' ', '■']).split(':').map(str::trim).collect_vec())
                .collect_vec();
            assert!(words.contains(&bars.concat().join(" ")), "{about}");
            let in_bars: i64 = bars.iter().map(|bar| numbers_in(&bar[1].replace(',', ""))[0]).sum();
            assert_eq!(in_bars, list(&totals["atDepth"]).iter().map(count).sum::<i64>(), "{about}");
            let in_last_round = list(&totals["rounds"]).last().map_or(&totals["states"], |round| &round[1]);
            assert_eq!(in_bars, count(in_last_round), "{about}");
        }
    }
    let drawn = all().iter().map(|drawing| drawing.name).dedup().collect_vec();
    assert_eq!(drawn, shipped().into_iter().filter(|name| !WITHOUT_A_SEARCH.contains(name)).collect_vec());
}

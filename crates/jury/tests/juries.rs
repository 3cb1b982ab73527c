//! What holds for every jury, and what some must keep to.

use itertools::Itertools;
use jury::{FULL_SIZE, JURIES, Jury, Reader, Ruling, Shrinker};

fn jury(name: &str) -> &'static Jury {
    jury::find(name).unwrap()
}

fn inputs(jury: &Jury, size: usize) -> impl Iterator<Item = String> {
    (0..100).map(move |seed| jury.generate(seed, size))
}

/// The smallest input that shrinking reaches, from the first that `fails`.
fn shrunk(jury: &'static Jury, fails: impl Fn(&str) -> bool) -> String {
    let (seed, mut best) = inputs(jury, 40).find_position(|input| fails(input)).unwrap();
    let mut shrinker = Shrinker::new(jury, seed as u64, 40);
    while let Some(input) = shrinker.offer() {
        if fails(&input) {
            shrinker.keep();
            best = input;
        }
    }
    best
}

#[test]
fn a_seed_gives_one_input_and_all_that_shrinking_offers_is_legal_and_can_be_solved() {
    for &(name, jury) in JURIES {
        assert_eq!(jury.generate(7, 12), jury.generate(7, 12), "{name}");
        let mut shrinker = Shrinker::new(jury, 7, 12);
        for turn in 0..60 {
            let Some(input) = shrinker.offer() else { break };
            jury.validate(&input).unwrap_or_else(|error| panic!("{name}: {error:#} on\n{input}"));
            let output = jury.solve(&input).unwrap_or_else(|error| panic!("{name}: {error} on\n{input}"));
            if let Some(check) = jury.checker() {
                assert_eq!(check(&input, &output).unwrap(), Ruling::Accepted, "{name} on\n{input}");
            }
            if turn % 7 == 6 {
                shrinker.keep();
            }
        }
    }
}

#[test]
fn shrinking_reaches_the_least_input() {
    let answers = |name: &'static str, part: &'static str| {
        shrunk(jury(name), |input| jury(name).solve(input).unwrap().contains(part))
    };
    assert_eq!(answers("maze1792", "NO"), "1\n1\n#\n0 0 0 0\n");
    assert_eq!(answers("channels131", "3 channels"), "3\nA:BC\nB:AC\nC:AB\n0\n");
    assert_eq!(answers("dungeon1253", "Escaped").matches(['S', 'E', '.', '#']).count(), 2);
    assert_eq!(answers("apples666", "3"), "1\n3 3\n");
}

#[test]
fn full_size_reaches_the_limits() {
    let largest = [
        ("channels131", "\nZ:"),
        ("cheese7218", "\n200 200\n"),
        ("chakra6044", "199 199 "),
        ("coprime7834", "10\n"),
        ("cow2971", " 100000\n"),
        ("dungeon1253", "30 30 30\n"),
        ("monk8436", "100 9\n"),
        ("moves917", "\n300\n"),
        ("nemo1998", " 198\n"),
        ("stones6266", "2147483647"),
        ("triangles2990", "24\n"),
    ];
    for (name, part) in largest {
        assert!(inputs(jury(name), FULL_SIZE).any(|input| input.contains(part)), "{name}");
    }
}

#[test]
fn some_heaps_overflow_an_int_when_doubled() {
    let is_large = |heap: &str| heap.parse::<i32>().unwrap().checked_mul(2).is_none();
    let has_two = |input: String| input.lines().any(|line| line.split(' ').all(is_large));
    assert!(inputs(jury("stones6266"), FULL_SIZE).any(has_two));
}

#[test]
fn some_treasure_takes_over_a_thousand_steps() {
    let walk = |input: &str| {
        let mut input = Reader::new(input);
        let [rows, columns] = input.numbers().ok()?;
        let floor = input.picture(rows, columns).ok()?;
        let stops: Vec<_> =
            "SabcdeG".chars().map(|stop| floor.all(stop).exactly_one().ok()).collect::<Option<_>>()?;
        let floor = floor.map(|cell| cell != 'X');
        stops.iter().tuple_windows().map(|(&from, &to)| floor.distance(from, to)).sum::<Option<usize>>()
    };
    let doors = jury("doors1159");
    let mut inputs = (0..400).map(|seed| doors.generate(seed, FULL_SIZE));
    assert!(inputs.any(|input| walk(&input) > Some(1000) && doors.solve(&input).unwrap().starts_with("YES")));
}

#[test]
fn some_words_are_nine_steps_apart_and_have_a_million_others_within_reach() {
    let strings = jury("strings1032");
    let is_wide = |input: &String| input.starts_with(&"a".repeat(13)) && input.ends_with("\na b\na c\n");
    let inputs = (0..300).map(|seed| strings.generate(seed, FULL_SIZE));
    assert!(inputs.filter(is_wide).any(|input| strings.solve(&input).unwrap() == "9\n"));
}

#[test]
fn some_targets_have_no_solution_though_their_clues_do_not_clash() {
    let target = jury("target1074");
    let unsolvable = inputs(target, 20).filter(|input| target.solve(input).unwrap() == "-1\n").collect_vec();
    assert!(!unsolvable.is_empty());
    for input in unsolvable {
        assert!(!jury::sudoku::clues_clash(&Reader::new(&input).numbers().unwrap()), "{input}");
    }
}

#[test]
fn workloads_run_from_small_to_large() {
    let names = |name| jury(name).workloads(1).into_iter().map(|workload| workload.name).collect_vec();
    assert_eq!(names("apples666"), ["small", "at the limits", "20000 cases"]);
    assert_eq!(names("queens1700"), ["small"]);
    let workloads = jury("maze2753").workloads(1);
    let sizes =
        workloads.iter().map(|workload| (workload.input.lines().next().unwrap(), workload.is_stretched));
    assert_eq!(
        sizes.skip(1).dedup_with_count().collect_vec(),
        [(1, ("40 40", false)), (4, ("400 400", true))]
    );
}

#[test]
fn the_checker_of_pots_takes_any_shortest_sequence_and_nothing_else() {
    let rule =
        |input, output: &str| jury("pots2152").checker().unwrap()(input, &output.replace('/', "\n")).unwrap();
    for output in ["1/FILL(1)/", "1 \r/FILL(2)"] {
        assert_eq!(rule("7 7 7", output), Ruling::Accepted);
    }
    assert_eq!(rule("4 6 3", "impossible/"), Ruling::Accepted);
    assert!(matches!(rule("7 7 7", "1 FILL(1)"), Ruling::Presentation(_)));
    let faults = [
        ("3 5 2", "", "line 1 must be `2`"),
        ("3 5 2", "impossible", "line 1 must be `2`"),
        ("3 5 2", "3/FILL(1)/FILL(2)/POUR(2,1)", "line 1 must be `2`"),
        ("3 5 2", "2/FILL(2)/POUR(2, 1)", "step 2, `POUR(2,`, is none of the six"),
        ("3 5 2", "2/FILL(2)", "the steps must number 2, not 1"),
        ("3 5 2", "2/FILL(1)/POUR(1,2)", "the steps leave 0 and 3 litres, not 2"),
        ("4 6 3", "impossible/FILL(1)", "the steps must number 0, not 1"),
    ];
    for (input, output, fault) in faults {
        assert_eq!(rule(input, output), Ruling::Wrong(fault.to_owned()));
    }
}

#[test]
fn of_tied_egyptian_fractions_the_first_in_dictionary_order_is_given() {
    let firsts = [
        ("59 211", "4 36 633 3798\n"),
        ("523 547", "2 3 9 90 2735 4923\n"),
        ("997 999", "2 3 7 108 140 185\n"),
    ];
    for (fraction, first) in firsts {
        assert_eq!(jury("egypt10022").solve(fraction).unwrap(), first);
    }
}

#[test]
fn the_checker_of_egyptian_fractions_takes_any_tie_and_says_what_to_mend() {
    let rule = |input, output| jury("egypt10022").checker().unwrap()(input, output).unwrap();
    assert_eq!(rule("59 211", "6 9 633 3798"), Ruling::Accepted);
    assert!(matches!(rule("7 12", "3\n4"), Ruling::Presentation(_)));
    let faults = [
        ("", "there are no denominators"),
        ("1/3 1/4", "print only the denominators, as positive numbers of up to 38 digits"),
        ("4 3", "each denominator must be larger than the one before, but 3 follows 4"),
        ("4 6 6", "each denominator must be larger than the one before, but 6 follows 6"),
        ("2 4", "1/2 + 1/4 is not 7/12"),
        ("0 4", "1/0 + 1/4 is not 7/12"),
        ("3 5 20", "the sum is 7/12, but fewer terms will do, as in `3 4`"),
        ("2 12", "the sum is 7/12, but its last denominator can be smaller, as in `3 4`"),
    ];
    for (output, fault) in faults {
        assert_eq!(rule("7 12", output), Ruling::Wrong(fault.to_owned()));
    }
    let greedy = rule("5 121", "25 757 763309 873960180913 1527612795642093418846225");
    assert_eq!(greedy, Ruling::Wrong("that is not the best sum for 5/121, which is `33 121 363`".to_owned()));
}

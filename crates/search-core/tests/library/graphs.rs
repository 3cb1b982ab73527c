//! The general searches on random graphs, against relaxing every edge until nothing changes.

use itertools::{iproduct, Itertools};
use jury::Random;
use rand::Rng;
use search_core::search::*;
use search_core::space::{Burdened, Hashed, Labelled, Memo, Stocked};

/// From, to and cost.
type Edge = (usize, usize, u64);

struct Graph {
    nodes: usize,
    edges: Vec<Edge>,
}

impl Graph {
    fn random(random: &mut Random, dearest: u64) -> Graph {
        let nodes = random.random_range(1..200);
        let edges = (0..random.random_range(0..3 * nodes)).map(|_| {
            (random.random_range(0..nodes), random.random_range(0..nodes), random.random_range(0..=dearest))
        });
        Graph { nodes, edges: edges.collect() }
    }

    fn with_unit_costs(&self) -> Graph {
        Graph { nodes: self.nodes, edges: self.edges.iter().map(|&(a, b, _)| (a, b, 1)).collect() }
    }

    fn both_ways(&self) -> Graph {
        Graph {
            nodes: self.nodes,
            edges: self.edges.iter().flat_map(|&(a, b, _)| vec![(a, b, 1), (b, a, 1)]).collect(),
        }
    }

    fn from(&self, node: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.edges.iter().filter(move |edge| edge.0 == node).map(|&(_, to, cost)| (to, cost))
    }

    fn steps(&self) -> impl Fn(&usize, &mut Next<usize>) + Copy + '_ {
        move |&node, next| next.extend(self.from(node).map(|(to, _)| to))
    }

    fn distances(&self, starts: &[usize]) -> Vec<Option<u64>> {
        let mut best: Vec<Option<u64>> =
            (0..self.nodes).map(|node| Some(0).filter(|_| starts.contains(&node))).collect();
        loop {
            let before = best.clone();
            for &(from, to, cost) in &self.edges {
                best[to] = best[from].map(|sum| sum + cost).into_iter().chain(best[to]).min();
            }
            if best == before {
                return best;
            }
        }
    }

    fn cost_of(&self, route: &[usize]) -> u64 {
        let cheapest =
            |(&a, &b)| self.from(a).filter(|&(to, _)| to == b).map(|(_, cost)| cost).min().unwrap();
        route.iter().tuple_windows().map(cheapest).sum()
    }
}

fn graphs(dearest: u64) -> impl Iterator<Item = Graph> {
    let mut random = jury::random(dearest);
    (0..60).map(move |_| Graph::random(&mut random, dearest))
}

#[test]
fn fewest_steps_answers_every_question_in_every_space() {
    for graph in graphs(1).map(|graph| graph.with_unit_costs()) {
        let (space, goal, moves) = (0..graph.nodes, graph.nodes - 1, graph.steps());
        let steps = |starts: &[usize]| {
            graph.distances(starts).iter().map(|sum| sum.map(|sum| sum as usize)).collect_vec()
        };
        let expected = steps(&[0]);
        assert_eq!(fewest_steps(space.clone(), 0, moves).distances(space.clone()).values(), expected);
        assert_eq!(fewest_steps(Hashed, 0, moves).distances(space.clone()).values(), expected);
        assert_eq!(fewest_steps(Hashed, 0, moves).to(goal), expected[goal]);
        assert_eq!(fewest_steps(Hashed, 0, moves).count(), expected.iter().flatten().count());

        let starts = [goal / 2, 0, goal / 2];
        let search = || fewest_steps_from_any(space.clone(), starts.iter().copied(), moves);
        assert_eq!(search().distances(space.clone()).values(), steps(&starts));
        let route = search().route_to(goal);
        assert_eq!(route.as_ref().map(|route| graph.cost_of(route) as usize), steps(&starts)[goal]);
        assert!(route.iter().all(|route| starts.contains(&route[0]) && route.last() == Some(&goal)));

        let surcharge = |&node: &usize| Some(node % 7).filter(|_| node % 3 == 2);
        let best = space.clone().filter_map(|node| Some(expected[node]? + surcharge(&node)?)).min();
        assert_eq!(fewest_steps(space, 0, moves).to_best(surcharge), best);
    }
}

#[test]
fn cheapest_is_right_for_free_small_and_huge_costs() {
    for graph in [0, 1, 9, 1000, 1 << 50].iter().flat_map(|&dearest| graphs(dearest)) {
        let (space, goal) = (0..graph.nodes, graph.nodes - 1);
        let moves = |&node: &usize, next: &mut Next<_>| next.extend(graph.from(node));
        let expected = graph.distances(&[0]);
        assert_eq!(cheapest(space.clone(), 0, moves).distances(space.clone()).values(), expected);
        assert!(cheapest(Hashed, 0, moves).reached().tuple_windows().all(|(a, b)| a.1 <= b.1));
        let route = cheapest(Hashed, 0, moves).route_to(goal);
        assert_eq!(route.map(|route| graph.cost_of(&route)), expected[goal]);
        let from_two = cheapest_from_any(space, vec![0, goal / 2], moves).to(goal);
        assert_eq!(from_two, graph.distances(&[0, goal / 2])[goal]);
    }
}

#[test]
fn the_labels_of_a_route_are_its_moves() {
    for graph in graphs(9) {
        let search = cheapest(Labelled(Hashed), (0, (0, 0, 0)), |&(node, _), next| {
            next.extend(graph.from(node).map(|(to, cost)| ((to, (node, to, cost)), cost)));
        });
        let edges = search.moves_to_any(|&node| node == graph.nodes - 1);
        assert!(edges.iter().flatten().tuple_windows().all(|(a, b)| a.1 == b.0));
        assert_eq!(
            edges.map(|edges| edges.iter().map(|edge| edge.2).sum()),
            graph.distances(&[0])[graph.nodes - 1]
        );
    }
}

#[test]
fn both_ends_meet_after_the_fewest_steps() {
    for graph in graphs(2).map(|graph| graph.both_ways()) {
        for (goal, distance) in graph.distances(&[0]).into_iter().enumerate().take(12) {
            let (search, steps) =
                (|| from_both_ends(Hashed, 0, goal, graph.steps()), distance.map(|sum| sum as usize));
            assert_eq!(search().steps(), steps);
            assert_eq!(search().within(3), steps.filter(|&steps| steps <= 3));
        }
    }
}

#[test]
fn components_are_what_their_first_states_reach() {
    for graph in graphs(3).map(|graph| graph.both_ways()) {
        let reach = |node| graph.distances(&[node]).iter().positions(Option::is_some).collect_vec();
        let expected = (0..graph.nodes)
            .map(reach)
            .unique()
            .map(|nodes| Component { first: nodes[0], size: nodes.len() });
        assert_eq!(components(0..graph.nodes, graph.steps()).collect_vec(), expected.collect_vec());
        let of_one = components_of(Hashed, vec![0, 0], graph.steps()).collect_vec();
        assert_eq!(of_one, [Component { first: 0, size: reach(0).len() }]);
    }
}

#[test]
fn a_memo_keeps_small_numbers_and_never_mistakes_one_for_another() {
    let mut memo = Memo::new(7);
    assert_eq!(memo.get(0), None);
    (0..7).for_each(|number| memo.insert(number, number as u32));
    assert!((0..7).all(|number| memo.get(number) == Some(number as u32)));
    for &large in &[10, 7 << 32, u64::max_value() - 1] {
        memo.insert(large, 9);
        memo.insert(large, u32::max_value());
        assert_eq!([memo.get(large), memo.get(large - 1)], [Some(u32::max_value()), None]);
    }
    memo.insert(u64::max_value(), 9);
    assert_eq!(memo.get(u64::max_value()), None);
}

#[test]
fn a_memo_spreads_keys_of_any_shape() {
    /// Counts the ways to fill a square of 10, row by row. A key has a field of `bits` for the length of each row.
    fn ways(key: u64, (lowest, bits): (u64, u64), memo: &mut Memo, computed: &mut usize) -> u32 {
        if let Some(known) = memo.get(key) {
            return known;
        }
        *computed += 1;
        let length = |row| key >> (lowest + bits * row) & 15;
        let rows = (0..10).filter(|&row| length(row) < if row == 0 { 10 } else { length(row - 1) });
        let longer = rows.map(|row| ways(key + (1 << (lowest + bits * row)), (lowest, bits), memo, computed));
        let all = longer.fold(0, u32::wrapping_add).max(1);
        memo.insert(key, all);
        all
    }
    const STATES: usize = 184_756;
    for &fields in &[(0, 4), (24, 4), (0, 6), (6, 6)] {
        let mut computed = 0;
        ways(0, fields, &mut Memo::new(1 << 20), &mut computed);
        assert!((STATES..STATES + STATES / 100).contains(&computed), "{:?}: {}", fields, computed);
    }
}

#[test]
fn dropping_worse_burdens_changes_no_best_answer() {
    for (graph, &things) in graphs(4).zip([0, 1, 3, 5, 6, 8, 11].iter().cycle()) {
        let moves = |&(node, burden): &(usize, u32), next: &mut Next<_>| {
            next.extend(graph.from(node).map(|(to, _)| (to, burden | ((1 << (to % 11)) % (1 << things)))));
        };
        for goal in 0..graph.nodes.min(12) {
            let surcharge = |&(node, burden): &(usize, u32)| Some(burden as usize).filter(|_| node == goal);
            let expected = fewest_steps((0..graph.nodes, 0..1 << things), (0, 0), moves).to_best(surcharge);
            assert_eq!(
                fewest_steps(Burdened(0..graph.nodes, things), (0, 0), moves).to_best(surcharge),
                expected
            );
        }
    }
}

#[test]
fn dropping_smaller_stocks_changes_no_distance() {
    for graph in graphs(6) {
        let moves = |&(node, stock): &(usize, i16), next: &mut Next<_>| {
            next.extend(graph.from(node).map(|(to, cost)| (to, stock - cost as i16 / 2)));
        };
        for goal in 0..graph.nodes.min(12) {
            let expected =
                fewest_steps((0..graph.nodes, 0..=7), (0, 7), moves).to_any(|state| state.0 == goal);
            assert_eq!(
                fewest_steps(Stocked(0..graph.nodes), (0, 7), moves).to_any(|state| state.0 == goal),
                expected
            );
        }
    }
}

/// Lists what recursion visits, each node only `once` or as often as it is reached.
fn recurse(graph: &Graph, node: usize, once: bool, visited: &mut Vec<usize>) {
    if !(once && visited.contains(&node)) {
        visited.push(node);
        graph.from(node).for_each(|(to, _)| recurse(graph, to, once, visited));
    }
}

#[test]
fn exploring_visits_what_recursion_does_in_its_order() {
    for mut graph in graphs(5) {
        let (mut once, mut all) = (Vec::new(), Vec::new());
        recurse(&graph, 0, true, &mut once);
        assert_eq!(explore_once(0..graph.nodes, 0, graph.steps()).collect_vec(), once);

        graph.edges = graph
            .edges
            .iter()
            .map(|&(a, b, cost)| (a % 9, b % 9, cost))
            .filter(|(a, b, _)| a < b)
            .take(25)
            .collect();
        recurse(&graph, 0, false, &mut all);
        assert_eq!(explore(0, graph.steps()).collect_vec(), all);
        let is_odd = |node: &usize| node % 2 == 1;
        assert_eq!(count_ways(0, graph.steps(), is_odd), all.into_iter().filter(is_odd).count() as u64);
    }
}

#[test]
fn bounding_finds_the_best_of_all_subsets_in_fewer_states() {
    let mut random = jury::random(12);
    for _ in 0..40 {
        let weights = (0..12).map(|_| random.random_range(1..50u32)).collect_vec();
        let sums = weights.iter().powerset().map(|subset| subset.into_iter().sum::<u32>());
        let mut states = 0;
        let best = branch_and_bound((0, 0), 0, |&(taken, sum), best, next| {
            states += 1;
            *best = sum.max(*best);
            if (sum + weights[taken..].iter().sum::<u32>()).min(150) > *best {
                next.push_if(sum + weights[taken] <= 150, (taken + 1, sum + weights[taken]));
                next.push((taken + 1, sum));
            }
        });
        assert_eq!(Some(best), sums.filter(|&sum| sum <= 150).max());
        assert!(states < 1 << 12);
    }
}

#[test]
fn a_search_goes_no_further_than_it_is_asked_and_takes_no_stack() {
    let mut furthest = 0;
    let endless = fewest_steps(Hashed, 0u32, |&n, next| {
        furthest = n;
        next.push(n + 1);
    });
    assert_eq!(endless.route_to(300_000).unwrap().len(), 300_001);
    assert_eq!(furthest, 299_999);
    assert_eq!(explore(0, |&n, next| next.push(n + 1)).nth(300_000), Some(300_000));
}

#[test]
fn a_move_out_of_the_space_is_no_move() {
    let around = |&(a, b): &(i8, u64), next: &mut Next<_>| {
        next.extend(iproduct!(-1..=1, 0..3).map(|(da, db)| (a.saturating_add(da), (b + db).wrapping_sub(1))));
    };
    assert_eq!(fewest_steps((-128..=127, 5..9), (0, 5), around).count(), 256 * 4);
}

#[test]
#[should_panic(expected = "too many states")]
fn a_space_too_large_to_allocate_says_so() {
    let _ = fewest_steps((0..1u64 << 40, 0..=u64::max_value()), (0, 0), |_, _| {});
}

#[test]
#[should_panic(expected = "cannot skip worse states")]
fn both_ends_refuse_a_space_that_skips_states() {
    let _ = from_both_ends(Burdened(0..1, 2), (0, 3), (0, 0), |_, _| {});
}

//! Which route the searches in layers give.

use itertools::Itertools;
use rand::Rng;
use search_core::prelude::*;

fn graphs(dearest: u64) -> impl Iterator<Item = Graph<u64>> {
    let mut random = jury::random(dearest);
    (0..40).map(move |_| {
        let nodes = random.random_range(1..300);
        let edges = (0..random.random_range(0..4 * nodes)).map(|_| {
            (random.random_range(0..nodes), random.random_range(0..nodes), random.random_range(0..=dearest))
        });
        Graph::new(0..nodes, &edges.collect_vec())
    })
}

fn both_ways(graph: &Graph<u64>) -> Graph<u64> {
    let pairs = |a| graph.from(a).iter().flat_map(move |&(b, cost)| vec![(a, b, cost), (b, a, cost)]);
    Graph::new(graph.nodes(), &graph.nodes().flat_map(pairs).collect_vec())
}

fn steps(graph: &Graph<u64>) -> impl Fn(&usize, &mut Next<usize>) + Copy + '_ {
    move |&node, next| next.extend(graph.from(node).iter().map(|&(to, _)| to))
}

fn costs(graph: &Graph<u64>) -> impl Fn(&usize, &mut Next<(usize, u64)>) + Copy + '_ {
    move |&node, next| next.extend(graph.from(node).iter().copied())
}

/// Always takes the first move that leads nearer.
fn first_route(graph: &Graph<u64>, start: usize, goal: usize) -> Option<Vec<usize>> {
    let left = fewest_steps(graph.nodes(), goal, steps(&graph.reversed())).distances(graph.nodes());
    left[start]?;
    let onward = |&node: &usize| {
        let nearer = left[node]?.checked_sub(1)?;
        graph.from(node).iter().map(|&(to, _)| to).find(|&to| left[to] == Some(nearer))
    };
    Some(std::iter::successors(Some(start), onward).collect())
}

#[test]
fn the_shortest_route_is_the_first_in_the_order_of_the_moves() {
    for graph in graphs(1) {
        let (reversed, two_way) = (graph.reversed(), both_ways(&graph));
        let tree = fewest_steps(Hashed, 0, steps(&graph)).tree();
        for goal in graph.nodes().step_by(17) {
            let expected = first_route(&graph, 0, goal);
            assert_eq!(fewest_steps(graph.nodes(), 0, steps(&graph)).route_to(goal), expected);
            assert_eq!(tree.route_to(goal), expected);
            assert_eq!(tree.to(goal), expected.as_ref().map(|route| route.len() - 1));
            assert_eq!(
                from_both_ends(Hashed, 0, goal, steps(&graph)).back_by(steps(&reversed)).route(),
                expected
            );
            let route = from_both_ends(graph.nodes(), 0, goal, steps(&two_way)).route();
            assert_eq!(route, first_route(&two_way, 0, goal));
        }
    }
}

#[test]
fn an_estimate_changes_no_cost() {
    for graph in [1, 4, 1000].iter().flat_map(|&dearest| graphs(dearest)) {
        let (nodes, goal) = (graph.nodes(), graph.nodes().len() - 1);
        let left = cheapest(nodes.clone(), goal, costs(&graph.reversed())).distances(nodes.clone());
        let estimate = |&node: &usize| left[node].unwrap_or(1 << 40) * 2 / 3;
        let plain = || cheapest_from_any(nodes.clone(), vec![0, goal / 2], costs(&graph));
        assert_eq!(plain().guided_by(estimate).to(goal), plain().to(goal));
        assert_eq!(plain().guided_by(estimate).distances(nodes.clone()), plain().distances(nodes.clone()));

        let labelled = || {
            cheapest(Labelled(Hashed), (0, 0), |&(node, _), next| {
                next.extend(graph.from(node).iter().map(|&(to, cost)| ((to, cost), cost)))
            })
        };
        let moves = labelled().guided_by(|(node, _)| estimate(node)).moves_to_any(|&node| node == goal);
        assert_eq!(moves.map(|costs| costs.iter().sum()), left[0]);
        assert_eq!(labelled().tree().moves_to(goal), labelled().moves_to_any(|&node| node == goal));
    }
}

/// A debug build searches once more without the estimate.
#[test]
#[cfg(not(debug_assertions))]
fn a_good_estimate_keeps_the_search_on_the_route() {
    let mut moved = 0;
    let search = cheapest(Hashed, Cell::new(0, 0), |&cell, next| {
        moved += 1;
        next.extend(FOUR_WAYS.iter().map(|&step| (cell + step, 1)));
    });
    let goal = Cell::new(300, 200);
    assert_eq!(search.guided_by(|cell| cell.distance(goal) as u64).to(goal), Some(500));
    assert_eq!(moved, 500);
}

#[test]
fn any_estimate_that_is_never_too_high_agrees_with_the_pathfinding_crate() {
    let mut random = jury::random(7);
    for graph in [1, 4, 1000].iter().flat_map(|&dearest| graphs(dearest)) {
        let (nodes, goal) = (graph.nodes(), graph.nodes().len() - 1);
        let left = cheapest(nodes.clone(), goal, costs(&graph.reversed())).distances(nodes.clone());
        let guesses =
            left.values().iter().map(|it| it.map(|left| random.random_range(0..=left))).collect_vec();
        let onward = |&node: &usize| graph.from(node).iter().copied();
        let theirs =
            pathfinding::prelude::astar(&0, onward, |&node| guesses[node].unwrap_or(0), |&node| node == goal);

        let moves = moves_from(&0, |&node, next| {
            assert!(node != goal && guesses[node].is_some());
            next.extend(onward(&node));
        });
        let estimate = |&node: &usize| guesses[node].unwrap_or(HOPELESS);
        let cost = cheapest(nodes.clone(), 0, moves).guided_by(estimate).to(goal);
        assert_eq!(cost, theirs.map(|(_, cost)| cost));
        let price =
            |(a, b): (usize, usize)| onward(&a).filter(|road| road.0 == b).map(|road| road.1).min().unwrap();
        let route = cheapest(Hashed, 0, moves).guided_by(estimate).route_to(goal);
        assert_eq!(route.map(|route| route.into_iter().tuple_windows().map(price).sum()), cost);

        let everywhere =
            cheapest(nodes.clone(), 0, costs(&graph)).guided_by(|&node| guesses[node].unwrap_or(0));
        assert_eq!(everywhere.count(), fewest_steps(nodes, 0, steps(&graph)).count());
    }
}

#[test]
fn a_goal_s_label_does_not_count() {
    let moves = moves_from(&(0, ' '), |&(n, _), next| next.push((n + 1, '+')));
    assert_eq!(fewest_steps(Labelled(0..9), (0, ' '), moves).to((3, ' ')), Some(3));
    assert_eq!(
        fewest_steps(Labelled(Hashed), (0, ' '), moves).route_to((1, ' ')),
        Some(vec![(0, ' '), (1, '+')])
    );
    assert_eq!(fewest_steps(Labelled(0..9), (0, ' '), moves).tree().to((3, ' ')), Some(3));
}

#[test]
fn a_long_queue_of_stocks_loses_no_cheapest_way() {
    let mut random = jury::random(3);
    let mut road = |from| (from, from + 1, (random.random_range(0..40u64), random.random_range(0..3)));
    let roads = Graph::new(0..30, &(0..29 * 30).map(|number| road(number % 29)).collect_vec());
    let moves = |&(city, left): &(usize, i16), next: &mut Next<_>| {
        let roads = roads.from(city).iter();
        next.extend(roads.map(|&(to, (length, extra))| ((to, left - 40 + length as i16 - extra), length)));
    };
    let mut least = Matrix::filled((0..30, 0..=500), u64::max_value() / 2);
    least[(0, 500)] = 0;
    for (city, left) in (0..30).cartesian_product(0..=500) {
        for &(to, (length, extra)) in roads.from(city) {
            let sum = least[(city, left)] + length;
            if let Some(known) = least.get_mut((to, left - 40 + length as i16 - extra)) {
                *known = sum.min(*known);
            }
        }
    }
    let expected = (0..=500).map(|left| least[(29, left)]).min();
    assert_eq!(cheapest(Stocked(0..30), (0, 500), moves).to_any(|state| state.0 == 29), expected);
}

#[test]
fn members_are_what_a_search_from_the_first_reaches() {
    for graph in graphs(2).map(|graph| both_ways(&graph)) {
        let reach =
            |first| fewest_steps(Hashed, first, steps(&graph)).reached().map(|(node, _)| node).collect_vec();
        let expected = components(graph.nodes(), steps(&graph)).map(|component| reach(component.first));
        assert_eq!(components(graph.nodes(), steps(&graph)).members().collect_vec(), expected.collect_vec());
    }
}

#[test]
fn plateaus_are_the_components_of_equal_cells() {
    let mut random = jury::random(4);
    let move_sets =
        [&FOUR_WAYS[..], &EIGHT_WAYS, &KNIGHT_MOVES, &[DOWN, RIGHT], &[(0, 2), (3, -50), (1, 1)], &[]];
    for moves in move_sets.iter().cycle().take(120) {
        let size = Size::new(random.random_range(1..12), random.random_range(1..60));
        let kinds = random.random_range(1..5);
        let heights = Matrix::from_fn(size, |_| random.random_range(0..kinds));
        let both_ways =
            moves.iter().flat_map(|&(down, right)| vec![(down, right), (-down, -right)]).collect_vec();
        let expected = components(size, |&cell, next| {
            heights
                .around(cell, &both_ways)
                .for_each(|(other, height)| next.push_if(height == heights[cell], other))
        });
        let fold = |sum: usize, own: usize, other: usize| (3 * sum + 2 * own + other) % 1001;
        let by_cell =
            |cell| heights.around(cell, moves).fold(7, |sum, (_, other)| fold(sum, heights[cell], other));
        let sums = expected.members().map(|cells| cells.into_iter().map(by_cell).sum::<usize>());
        let values = heights.fold_around(moves, 7, fold);
        assert_eq!(plateaus(&heights, moves, &values, |a, b| a + b), sums.collect_vec());
    }
}

#[test]
fn a_hashed_space_tells_many_states_apart() {
    let mut seen = Hashed.nothing_seen();
    assert!((0..120_000u64).all(|n| seen.insert(&(n << 20)) && !seen.insert(&((n / 2) << 20))));
    assert!((0..120_000u64).all(|n| seen.contains(&(n << 20)) && !seen.contains(&(n << 20 | 1))));
}

#[test]
fn closures_see_only_states_that_moves_lead_to() {
    let mut shown = Vec::new();
    let mut moves = |&(n, lives): &(i32, i16)| {
        shown.push((n, lives));
        vec![(n + 1, lives), (n + 2, 1.max(lives - 1)), (n - 1, 1.max(lives - 1))]
    };
    let search = fewest_steps(Stocked(0..9), (0, 3), |state, next| next.extend(moves(state)));
    assert_eq!(search.to_best(|&(n, lives)| (n == 8).then(|| 2 / lives as usize)), Some(6));
    assert!(shown.iter().all(|&(_, lives)| lives > 0));

    let tolls = [1, 2];
    let search = cheapest(Burdened(0..9, 2), (0, 0), |&(n, burden), next| {
        next.push(((n + 1, 1), tolls[burden as usize]));
        next.push(((n - 1, 1), 0));
    });
    assert_eq!(search.to_any(|state| state.0 == 8), Some(15));
}

#[test]
fn rightly_skipped_states_change_no_cost() {
    for graph in [1, 3, 50].iter().flat_map(|&dearest| graphs(dearest)) {
        let (nodes, goal) = (graph.nodes(), graph.nodes().len() - 1);
        let left = cheapest(nodes.clone(), goal, costs(&graph.reversed())).distances(nodes.clone());
        let moves = moves_from(&(0, 6i16), |&(node, stock), next| {
            next.extend(graph.from(node).iter().map(|&(to, cost)| ((to, stock - to as i16 % 3), cost)))
        });
        let is_goal = |state: &(usize, i16)| state.0 == goal;
        let expected = cheapest((nodes.clone(), 0..=6), (0, 6), moves).to_any(is_goal);
        let search = || cheapest(Stocked(nodes.clone()), (0, 6), moves);
        assert_eq!(search().to_any(is_goal), expected);
        assert_eq!(search().route_to_any(is_goal).is_some(), expected.is_some());
        assert_eq!(search().guided_by(|state| left[state.0].unwrap_or(1 << 40)).to_any(is_goal), expected);
        let unevenly = |&(node, stock): &(usize, i16)| {
            left[node].map_or(HOPELESS, |left| left / (1 + (node as u64 + stock as u64) % 3))
        };
        assert_eq!(search().guided_by(unevenly).to_any(is_goal), expected);
    }
}

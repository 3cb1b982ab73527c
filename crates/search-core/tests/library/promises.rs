//! What the searches do when a promise about the moves or the estimate is broken.

use search_core::prelude::*;

/// Tests that each search panics with those words.
macro_rules! refused {
    ($($name:ident, $words:literal: $search:expr;)*) => {$(
        #[test]
        #[should_panic(expected = $words)]
        fn $name() {
            let _ = $search;
        }
    )*};
}

fn cow(&n: &i32, next: &mut Next<i32>) {
    next.extend(vec![n - 1, n + 1, 2 * n]);
}

/// The key lies at 0 and the door at 4. The set is the keys held.
fn with_keys_held(&(n, held): &(i32, u32), next: &mut Next<(i32, u32)>) {
    next.push((n - 1, held | u32::from(n == 1)));
    next.push_if(n != 3 || held == 1, (n + 1, held));
}

/// The direct way to 1 uses much fuel, and the slow way little.
#[cfg(debug_assertions)]
fn with_fuel_used(&(n, used): &(i32, i16), next: &mut Next<((i32, i16), u64)>) {
    next.push_if(n == 0, ((1, 3), 2));
    next.push_if(n == 0, ((8, 0), 3));
    next.push_if(n == 8, ((1, 0), 2));
    next.push_if(n == 1 && used < 3, ((2, used + 1), 2));
}

/// The short way to 3 leads through 1 and 2.
fn with_a_detour(&n: &usize, next: &mut Next<(usize, u64)>) {
    next.push((n + 1, 1));
    next.push_if(n == 0, (3, 5));
}

refused! {
    a_start_outside_is_refused, "start lies outside": fewest_steps(1..10, 10, cow).to(3);
    a_costly_start_outside_is_refused, "start lies outside": cheapest(Stocked(0..9), (0, -1), |_, _| {}).count();
    a_start_of_two_ends_outside_is_refused, "start lies outside": from_both_ends(1..10, 10, 3, cow);
    one_way_regions_are_refused, "no reverse":
        regions(&Matrix::new(Size::new(2, 2), b".WWW".to_vec()), &[DOWN, RIGHT], |tile| tile == b'W');
    an_estimate_at_the_goal_is_refused, "at a goal must be 0": cheapest(0..4, 0, with_a_detour).guided_by(|_| 1).to(3);
}

#[cfg(debug_assertions)]
refused! {
    doubling_cannot_be_taken_back, "no reverse": from_both_ends(0..=100, 5, 17, cow).steps();
    nor_from_the_other_end, "no reverse": from_both_ends(0..=100, 17, 5, cow).steps();
    nor_a_move_that_the_goal_s_end_never_sees, "no reverse":
        from_both_ends(0..9, 0, 8, |&n, next| next.extend(if n < 8 { vec![n - 1, n + 1] } else { vec![] })).steps();
    wrong_reverse_moves_are_refused, "no reverse":
        from_both_ends(0..=100, 5, 17, cow).back_by(|&n, next| next.extend(vec![n - 1, n + 1])).steps();
    one_way_components_are_refused, "no reverse": components(0..3, |&n, next| next.push(n - 1)).count();
    nor_may_one_way_moves_join_components, "no reverse": components(0..3, |&n, next| next.push(n + 1)).count();
    keys_held_are_no_burden, "must never help":
        fewest_steps(Burdened(0..=5, 1), (2, 0), with_keys_held).to_any(|state| state.0 == 5);
    a_goal_must_not_want_burdens, "must never help":
        fewest_steps(Burdened(0..=3, 1), (2, 0), with_keys_held).to((3, 1));
    nor_must_a_surcharge, "must never help":
        fewest_steps(Burdened(0..=3, 1), (2, 0), with_keys_held).to_best(|&(n, held)| (n == 3).then(|| 9 - 9 * held as usize));
    fuel_used_is_no_stock, "must never help":
        cheapest(Stocked(0..9), (0, 0), with_fuel_used).count();
    too_high_an_estimate_off_the_route_is_found, "too high":
        cheapest(0..4, 0, with_a_detour).guided_by(|&n| [0, 10, 9, 0][n]).to(3);
    a_goal_is_never_hopeless, "too high": cheapest(0..4, 0, with_a_detour).guided_by(|&n| [0, 0, 0, HOPELESS][n]).to(3);
    a_deepening_estimate_must_be_0_at_the_goal, "too high":
        deepening(3, |&n| n + 1, |&n, go| go.to(n - 1)).to_any(|&n| n == 0);
    nor_be_too_high_on_the_way, "too high": deepening(3, |&n| 2 * n, |&n, go| go.to(n - 1)).to_any(|&n| n == 0);
}

#[test]
fn a_check_does_not_go_on_until_the_moves_overflow() {
    let search = from_both_ends(Hashed, 1u64, 5, |&n, next| next.extend(vec![2 * n, 3 * n]));
    let back =
        |&n: &u64, before: &mut Next<u64>| before.extend((2..=3).filter(|by| n % by == 0).map(|by| n / by));
    assert_eq!(search.back_by(back).steps(), None);
}

#[test]
fn without_a_goal_no_state_is_hopeless() {
    let search = cheapest(0..4, 0, with_a_detour).guided_by(|&n| if n == 1 { HOPELESS } else { 0 });
    assert_eq!(search.distances(0..4).values(), [Some(0), Some(1), Some(2), Some(3)]);
}

#[test]
fn a_broken_promise_ends_alike_however_many_searches_came_before() {
    let search = || fewest_steps(Burdened(0..=5, 1), (2, 0), with_keys_held).to_any(|state| state.0 == 5);
    let ends: Vec<_> = (0..40).map(|_| std::panic::catch_unwind(search).ok()).collect();
    assert_eq!(ends, vec![if cfg!(debug_assertions) { None } else { Some(None) }; 40]);
}

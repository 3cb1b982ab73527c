//! Each kind of search from 1 to 10, by adding 1 and by tripling. The looks of the states are `n1`, `n2` and so on.

use search_core::prelude::*;

const GOAL: u32 = 10;

pub fn search(name: &str) {
    let onward = |n: u32| vec![n + 1, 3 * n].into_iter().filter(|&to| to <= GOAL);
    let moves = moves_from(&0, |&n, next| {
        looks_like!(next, ("n", n));
        assert!(n != GOAL || name != "steps", "the goal has been made to move");
        next.extend(onward(n));
    });
    let priced = moves_from(&0, |&n, next| {
        looks_like!(next, ("n", n));
        next.extend(onward(n).map(|to| (to, 2)));
    });
    let back =
        moves_from(&0, |&n, before| before.extend((1..n).filter(|&from| onward(from).any(|to| to == n))));
    match name {
        "steps" => drop(fewest_steps(Hashed, 1, moves).to(GOAL)),
        "costs" => drop(cheapest(Hashed, 1, priced).to(GOAL)),
        "guided" => drop(cheapest(Hashed, 1, priced).guided_by(|&n| u64::from(n != GOAL)).to(GOAL)),
        "both-ends" => drop(from_both_ends(Hashed, 1, GOAL, moves).back_by(back).steps()),
        "components" => drop(components_of(Hashed, Some(1), moves).count()),
        "once" => drop(explore_once(Hashed, 1, moves).count()),
        "ways" => drop(count_ways(1, moves, |&n| n == GOAL)),
        "deepening" => {
            let search = deepening(
                1,
                |&n| usize::from(n != GOAL),
                |&n, go| {
                    looks_like!(go, ("n", n));
                    onward(n).try_for_each(|to| go.to(to))
                },
            );
            search.to_any(|&n| n == GOAL);
        }
        "known-goal" => drop(explore_once(Hashed, 1, moves).paths_to(|&n| n == GOAL).count()),
        "moves-left" => {
            let search = deepening(
                1,
                |&n| if n == 1 { 1 } else { (GOAL - n) as usize },
                |&n, go| {
                    looks_like!(go, (n, ", ", go.moves_left(), " left"));
                    go.to(n + 1)
                },
            );
            search.to_any(|&n| n == GOAL);
        }
        "late" => {
            let mut ways = memoised(Hashed, |&n, go| {
                let ways = if n == GOAL { 1 } else { onward(n).map(|to| go.to(to)).sum() };
                looks_like!(go, ("n", n, " has ", ways));
                ways
            });
            let _: u32 = ways.of(1);
        }
        "failing" => {
            let _: Outcome<()> = recurse(4, |&n, go| {
                onward(n).try_for_each(|to| go.to(to))?;
                not_found()
            });
        }
        "bytes" => {
            drop(explore(b"ab".to_vec(), |word, next| next.extend(word.get(1..).map(<[u8]>::to_vec))).count())
        }
        "tags" => {
            let search = explore(1, |&n, next| {
                looks_like!(next, format!("<b>{} </script>\n&amp; <!--", n));
                next.extend(onward(n));
            });
            search.path_to_any(|&n| n == 3);
        }
        _ => panic!("no such search"),
    }
}

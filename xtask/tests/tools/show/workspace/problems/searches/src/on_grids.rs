//! Searches from `S` to `T`, and one of heights.

use search_core::prelude::*;

pub fn search(name: &str, input: &mut Input) -> Result<()> {
    let size = input.size(200)?;
    if name == "plateaus" {
        let heights: Matrix<u8> = input.numbers(size, "a height", ..)?;
        let plateau = fewest_steps(size, Cell::new(0, 0), |&cell, next| {
            looks_like!(next, on heights);
            heights
                .around(cell, &FOUR_WAYS)
                .for_each(|(to, height)| next.push_if(height == heights[cell], to));
        });
        plateau.count();
        return Ok(());
    }
    let mut maze = input.characters(size, b".#STk<&")?;
    let (start, goal) = (maze.only(b'S')?, maze.only(b'T')?);
    let flip = |cell: Cell| Cell::new(size.rows as isize - 1 - cell.row, cell.column);
    match name {
        "walk" => walk(&maze, [start, goal]),
        "flipped" => {
            let flipped = Matrix::from_fn(size, |cell| char::from(maze[flip(cell)]));
            walk(&flipped, [flip(start), flip(goal)]);
        }
        "opened" => {
            maze[start + RIGHT] = b'.';
            walk(&maze, [start, goal]);
        }
        "untold" => {
            let search = fewest_steps(size, start, |&cell, next| {
                maze.around(cell, &FOUR_WAYS).for_each(|(cell, tile)| next.push_if(tile != b'#', cell));
            });
            search.to(goal);
        }
        "two-grids" => {
            input.characters(size, b"abc")?;
            shortest_walk(&maze, start, goal, &FOUR_WAYS, |tile| tile != b'#');
        }
        "two-cells" => {
            let search =
                fewest_steps((size, size), (start, goal), |&(a, b), next| next.push((a + RIGHT, b + LEFT)));
            search.count();
        }
        "paths" => {
            let paths = explore(vec![start], |path, next| {
                looks_like!(next, on maze);
                let last = path[path.len() - 1];
                next.stands_on(last);
                let around: Vec<_> = maze.around(last, &FOUR_WAYS).collect();
                for (cell, _) in
                    around.into_iter().filter(|(cell, tile)| *tile != b'#' && !path.contains(cell))
                {
                    next.push([&path[..], &[cell]].concat());
                }
            });
            paths.path_to_any(|path| path.ends_with(&[goal]));
        }
        "recursion" | "late-cell" => {
            let _ = recurse(start, |&cell, go| {
                looks_like!(go, on maze);
                if name == "recursion" || cell != goal {
                    go.stands_on(cell);
                }
                if cell == goal {
                    return found(());
                }
                for (cell, tile) in maze.around(cell, &FOUR_WAYS) {
                    if tile != b'#' && !go.path().contains(&cell) {
                        go.to(cell)?;
                    }
                }
                not_found()
            });
        }
        "key" => {
            let search = fewest_steps((size, 0..2), (start, 0), |&(cell, keys), next| {
                looks_like!(next, ("keys: ", keys), on maze);
                for (cell, tile) in maze.around(cell, &FOUR_WAYS) {
                    next.push_if(tile != b'#', (cell, if tile == b'k' { 1 } else { keys }));
                }
            });
            search.to((goal, 1));
        }
        "hops" => {
            let search = fewest_steps(size, start, |&cell, next| {
                looks_like!(next, on maze);
                maze.around(cell, &[(0, 2), DOWN]).for_each(|(cell, tile)| next.push_if(tile != b'#', cell));
            });
            search.to(goal);
        }
        _ => return Err(input.error("the name of a search", name)),
    }
    Ok(())
}

fn walk<T: Copy + Print + Into<char>>(maze: &Matrix<T>, [start, goal]: [Cell; 2]) {
    let search = fewest_steps(maze.size(), start, |&cell, next| {
        looks_like!(next, on maze);
        maze.around(cell, &FOUR_WAYS).for_each(|(cell, tile)| next.push_if(tile.into() != '#', cell));
    });
    search.to(goal);
}

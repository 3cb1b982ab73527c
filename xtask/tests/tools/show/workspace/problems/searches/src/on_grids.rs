//! Searches from `S` to `T`, and one of heights.

use search_core::prelude::*;

pub fn search(name: &str, input: &mut Input) -> Result<()> {
    let size = input.size(200)?;
    if name == "plateaus" {
        let heights: Matrix<u8> = input.numbers(size, "a height", ..)?;
        let plateau = fewest_steps(size, Cell::new(0, 0), |&cell, next| {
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
        "walk" => walk(size, [start, goal], |cell| maze.get(cell)),
        "flipped-copy" => {
            let flipped = Matrix::from_fn(size, |cell| maze[flip(cell)]);
            walk(size, [flip(start), flip(goal)], |cell| flipped.get(cell));
        }
        "flipped-cells" => walk(size, [flip(start), flip(goal)], |cell| maze.get(flip(cell))),
        "opened" => {
            maze[start + RIGHT] = b'.';
            walk(size, [start, goal], |cell| maze.get(cell));
        }
        "paths" => {
            let paths = explore(vec![start], |path, next| {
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
                for (cell, tile) in maze.around(cell, &FOUR_WAYS) {
                    next.push_if(tile != b'#', (cell, if tile == b'k' { 1 } else { keys }));
                }
            });
            search.to((goal, 1));
        }
        "hops" => {
            let search = fewest_steps(size, start, |&cell, next| {
                maze.around(cell, &[(0, 2), DOWN]).for_each(|(cell, tile)| next.push_if(tile != b'#', cell));
            });
            search.to(goal);
        }
        _ => return Err(input.error("the name of a search", name)),
    }
    Ok(())
}

fn walk<'a>(size: Size, [start, goal]: [Cell; 2], tile: impl Fn(Cell) -> Option<&'a u8>) {
    let search = fewest_steps(size, start, |&cell, next| {
        next.extend(size.around(cell, &FOUR_WAYS).filter(|&cell| tile(cell) != Some(&b'#')));
    });
    search.to(goal);
}

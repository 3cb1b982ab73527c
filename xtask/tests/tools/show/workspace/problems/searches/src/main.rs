//! The first word of the input names a search.

mod looks;
mod on_grids;

use search_core::prelude::*;

fn main() {
    run(|input, _| {
        let name: String = input.read("a name", ..)?;
        match &name[..] {
            "negative" => negative(),
            "both-ends" => both_ends(),
            "coins" => coins(),
            "counting" => counting(input.read("a depth", ..)?),
            "long-line" => long_line(),
            "words" => words(input.list(3, "a word", ..)?),
            "look" => looks::search(&input.read::<String>("a search", ..)?),
            _ => on_grids::search(&name, input)?,
        }
        Ok(())
    })
}

fn negative() {
    let search = fewest_steps(Hashed.on_cells(|&cell: &Cell| cell), Cell::new(0, 0), |&cell, next| {
        next.extend([cell + UP, cell + LEFT]);
    });
    search.to(Cell::new(-1, -2));
}

fn both_ends() {
    let board = Size::new(9, 9);
    let search = from_both_ends(board, Cell::new(0, 0), board.last_cell(), |&cell, next| {
        next.extend(board.around(cell, &FOUR_WAYS));
    });
    search.steps();
}

/// The fewest coins that make 6. The search cannot know which of its ends is the answer.
fn coins() {
    branch_and_bound((0, 0), 6, |&(sum, coins), fewest, next| {
        if sum == 6 {
            *fewest = coins.min(*fewest);
        } else if sum < 6 && coins + 1 < *fewest {
            next.extend([4, 3, 1].map(|coin| (sum + coin, coins + 1)));
        }
    });
}

/// A whole binary tree, whose very last state is the answer.
fn counting(depth: u32) {
    let _ = recurse(1u64, |&number, go| {
        if number + 1 == 2 << depth {
            return found(());
        }
        if number < 1 << depth {
            go.to(2 * number)?;
            go.to(2 * number + 1)?;
        }
        not_found()
    });
}

/// Too many states to keep.
fn long_line() {
    fewest_steps(1..1 << 20, 1, |&number, next| next.extend([2 * number, 2 * number + 1])).to((1 << 20) - 1);
}

/// Each state is text from the input.
fn words(words: Vec<String>) {
    let search =
        explore(&words[0], |&word, next| next.extend(words[1..].iter().filter(|_| *word == words[0])));
    search.path_to_any(|&word| *word == words[2]);
}

//! Graph colouring.

/// The fewest colours for `count` vertices, where two that `clash` must differ.
pub fn fewest_colours(count: usize, clash: impl Fn(usize, usize) -> bool) -> usize {
    let others = |vertex| (0..count).filter(|&other| other != vertex && clash(vertex, other)).collect();
    let neighbours: Vec<Vec<usize>> = (0..count).map(others).collect();
    (1..count).find(|&palette| can_finish(&neighbours, palette, &mut vec![None; count])).unwrap_or(count)
}

/// Backtracking, on the vertex with the fewest colours left and then the most neighbours.
fn can_finish(neighbours: &[Vec<usize>], palette: usize, colours: &mut [Option<usize>]) -> bool {
    // Colours that are not in use yet are all alike, so only the first of them is tried.
    let worth_trying = palette.min(colours.iter().flatten().max().map_or(1, |last| last + 2));
    let choices = |vertex: usize| -> Vec<usize> {
        let is_free = |colour| neighbours[vertex].iter().all(|&other| colours[other] != Some(colour));
        (0..worth_trying).filter(|&colour| is_free(colour)).collect()
    };
    let blank = (0..colours.len()).filter(|&vertex| colours[vertex].is_none());
    let Some(vertex) =
        blank.min_by_key(|&vertex| (choices(vertex).len(), colours.len() - neighbours[vertex].len()))
    else {
        return true;
    };
    for colour in choices(vertex) {
        colours[vertex] = Some(colour);
        if can_finish(neighbours, palette, colours) {
            return true;
        }
    }
    colours[vertex] = None;
    false
}

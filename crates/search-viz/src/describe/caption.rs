//! What a search came to, in a line.

use itertools::Itertools;

use crate::Choices;
use crate::labels::short_label;
use crate::trace::{Ending, Kind, Question, Role, Search, Summary};
use crate::words::{counted, number};

pub fn caption(search: &Search, choices: Choices) -> String {
    let summary = &search.summary;
    let Some(question) = &search.question else {
        return format!("{}; {}", result(summary), effort(summary));
    };
    let order = if choices.is_plain_order { "plain" } else { "greedy" };
    let undoing = || {
        let (made, kept) = (summary.states - 1, summary.answer.first().unwrap_or(&0));
        format!("{order} order: {} taken, {} undone", counted(made, "step"), number(made - kept))
    };
    match (question.role, summary.answer.first()) {
        (Role::Walk, None) => format!("There is no route; {}", effort(summary)),
        (Role::Walk | Role::Plateaus, _) => format!("{}; {}", result(summary), effort(summary)),
        (Role::Maze, _) if summary.states == 0 => "NO: A or B is on a wall or outside the maze".to_owned(),
        (Role::Maze, Some(&steps)) => {
            format!("YES, by a route of {}. Depth first, in {}", counted(steps, "step"), undoing())
        }
        (Role::Maze, None) => format!("NO. Depth first, in {}", undoing()),
        (Role::Region, _) => {
            let open = question.walls.iter().filter(|&&is_wall| !is_wall).count() as u64;
            format!("{} of {} can be reached", number(summary.states), counted(open, "open tile"))
        }
        (Role::Link, Some(&segments)) => counted(segments, "segment"),
        (Role::Link, None) => "impossible".to_owned(),
        (Role::Tour, _) if summary.ending == Ending::Stopped => {
            format!(
                "No tour yet from {}. Stopped after {} in {order} order",
                square(question),
                counted(summary.states - 1, "step")
            )
        }
        (Role::Tour, Some(_)) => format!("A tour from {}. In {}", square(question), undoing()),
        (Role::Tour, None) => format!("There is no tour from {}. In {}", square(question), undoing()),
        (Role::FoundTour, Some(_)) => format!("A tour from {}", square(question)),
        (Role::FoundTour, None) => "No tour was found".to_owned(),
        (Role::EachTour, _) => {
            let (tours, steps) = (counted(summary.goals, "tour"), counted(summary.states - 1, "step"));
            let end = if summary.has_run_out { "" } else { ", and is then stopped" };
            format!("Backtracking from {} finds {tours} in {steps}{end}", square(question))
        }
        (Role::Counts, _) => {
            let [_, rows, columns] = question.sides;
            let own = summary.places.iter().position(|&place| place == question.ends[0]);
            let own = counted(own.map_or(0, |at| summary.numbers[at]), "tour");
            let total = number(summary.numbers.iter().sum());
            format!("{rows}x{columns}: {own} from {}; {total} in all", square(question))
        }
    }
}

/// The start of a tour.
fn square(question: &Question) -> String {
    let [_, row, column] = question.ends[0];
    format!("row {row}, column {column}")
}

fn result(summary: &Summary) -> String {
    let answer = summary.answer.first().copied().unwrap_or(0);
    match (summary.kind, summary.ending) {
        (Kind::Components, _) => counted(summary.at_depth.first().copied().unwrap_or(0), "component"),
        _ if !summary.value.is_empty() => {
            let whose = if summary.is_a_game { ". Each value is for the player to move" } else { "" };
            format!("The start's value is {}{whose}", short_label(&String::from_utf8_lossy(&summary.value)))
        }
        (Kind::BothEnds, Ending::Goal) => counted(answer, "step"),
        (Kind::Steps, Ending::Goal) if summary.way_length.iter().all(|&steps| steps == answer) => {
            counted(answer, "step")
        }
        (Kind::Steps | Kind::Costs, Ending::Goal) => match summary.way_length.first() {
            Some(&steps) => format!("A cost of {} in {}", number(answer), counted(steps, "step")),
            None => format!("A cost of {}", number(answer)),
        },
        (_, Ending::Goal) if summary.goals == 1 => format!("A goal at depth {answer}"),
        (_, Ending::Goal) => format!("{}, the first at depth {answer}", counted(summary.goals, "goal")),
        (_, Ending::Best) => format!("The best result is at depth {answer}"),
        (_, Ending::Tie) => format!("Several results tie for the best, the first at depth {answer}"),
        (_, Ending::Stopped) => "The search was stopped".to_owned(),
        (_, Ending::RanOut) if summary.knows_goals && summary.goals == 0 => "No goal was found".to_owned(),
        (_, Ending::RanOut) => "The search ran to its end".to_owned(),
    }
}

fn effort(summary: &Summary) -> String {
    let (states, cells) = (counted(summary.states, "state"), summary.places.len() as u64);
    let all = if summary.rounds.len() > 1 {
        format!("{states} in {}", counted(summary.rounds.len() as u64, "round"))
    } else if cells == 0 {
        states
    } else if cells == summary.states {
        format!("{} reached", counted(cells, "cell"))
    } else {
        format!("{states} on {}", counted(cells, "cell"))
    };
    let parts = [(summary.dropped, "dropped"), (summary.known, "already known"), (summary.cut, "cut off")];
    let parts =
        parts.iter().filter(|part| part.0 > 0).map(|(count, fate)| format!("{} {fate}", number(*count)));
    let parts = parts.collect_vec();
    if parts.is_empty() { all } else { format!("{all} ({})", parts.join(", ")) }
}

/// What a search was too large for.
pub fn what_is_missing(summary: &Summary) -> Vec<String> {
    let mut notes = Vec::new();
    if !summary.answer.is_empty() && summary.tips.is_empty() {
        notes
            .push("The way to the answer is left out, because the search was too large to store.".to_owned());
    }
    if summary.has_too_long_a_look {
        notes.push("The boards are left out, from the first that has more than 10,000 bytes.".to_owned());
    }
    if !summary.is_all_linked {
        let note = "The search was too large to store, so a state may have more below it than the tree says.";
        notes.push(note.to_owned());
    }
    let uncounted = summary.last_round() - summary.at_depth.iter().sum::<u64>();
    if uncounted > 0 {
        notes.push(format!("The depths of the last {} are not known.", counted(uncounted, "state")));
    }
    notes
}

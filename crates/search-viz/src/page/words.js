// What the page says about a step.
class Words {
  // About a state that has just been reached.
  static ON_ARRIVAL = {
    Best: "It is the best so far.",
    Meeting: "The two ends meet here.",
    DeadEnd: "It is a dead end.",
    Last: "No new state follows it.",
    Dropped: "It is dropped: a limit or an estimate rules it out.",
    Known: "It is already known.",
  };
  // About a state whose moves are over.
  static ON_CLOSING = {
    Failed: "Every move from here has failed.",
    NoBetter: "Nothing better comes of it.",
    Cut: "Alpha-beta cuts off any other moves.",
  };

  constructor(scene, timeline) {
    this.scene = scene;
    this.timeline = timeline;
  }

  static counted(count, noun) {
    return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
  }

  nameOf(state) {
    const { hasTree, labels, grid, cells } = this.scene;
    return hasTree || cells[state] < 0 ? labels[state] : GridView.nameOf(grid, cells[state]);
  }

  status(moment) {
    const { kind, state, way, move } = moment;
    if (kind === "result") return this.result();
    const { scene } = this;
    const name = scene.hasTree ? `“${this.nameOf(state)}”` : this.nameOf(state);
    if (kind === "walk") return `The way to the answer, at move ${move} of ${scene.way.length - 1}: ${name}.`;
    const number = scene.numberName ? `, ${scene.numberName} ${scene.numbers[state]}` : "";
    const place = `${name}, at depth ${way.length - 1}${number}.`;
    let what = `It reaches ${place}`;
    if (kind === "back") what = `Back to ${place}`;
    else if (way.length === 1) what = this.start(moment, name + number);
    else if (scene.forced[state]) what = `Forced: ${place}`;
    else if (scene.hasForcedMoves) what = `A guess: ${place}`;
    return [what, ...this.outcome(moment)].filter(Boolean).join(" ");
  }

  start({ round }, name) {
    const { rounds } = this.scene.totals;
    if (rounds.length === 0) return `It starts from ${name}.`;
    const { roundStarts } = this.timeline;
    const unplayed = round > 0 ? rounds[round - 1][1] - (roundStarts[round] - roundStarts[round - 1]) : 0;
    const gap = unplayed > 0 ? `The round before had ${Words.counted(unplayed, "more state")}. ` : "";
    return `${gap}Round ${round + 1} allows ${Words.counted(rounds[round][0], "move")}, and starts from ${name}.`;
  }

  outcome({ kind, state, number }) {
    const { scene, timeline } = this;
    const [outcome, value] = [scene.outcomes[state], scene.values[state]];
    const isClosing = timeline.closedAt[state] === number;
    const rank = countBelow(timeline.having.goals, state) + 1;
    const goal = `It is ${scene.totals.goals > 1 ? `${scene.goalName} number ${rank}` : `the ${scene.goalName}`}.`;
    const isTheAnswer = scene.isTheAnswer && state === scene.way.at(-1);
    return [
      kind === "enter" && (outcome === "Goal" ? goal : Words.ON_ARRIVAL[outcome]),
      kind === "enter" && isTheAnswer && outcome === "Best" && "Nothing will beat it.",
      isClosing && Words.ON_CLOSING[outcome],
      isClosing && value && `Its value is ${value.replace("= ", "")}.`,
    ];
  }

  result() {
    const { scene } = this;
    const played = `Only ${Words.counted(scene.steps, "state")} can be played.`;
    const marked = scene.isTheAnswer ? "The result, with the answer." : "The result.";
    return scene.steps < scene.totals.states ? `${marked} ${played}` : marked;
  }

  // The counts of the states that have been played, or at the end those of the whole search.
  tally({ reached, round, isAtTheEnd }) {
    const { totals, goalName } = this.scene;
    const count = (name) => (isAtTheEnd ? totals[name] : countBelow(this.timeline.having[name], reached));
    const { rounds } = totals;
    const parts = [
      rounds.length > 0 && `Round ${round + 1} of ${rounds.length}, with a limit of ${rounds[round][0]}`,
      isAtTheEnd ? Words.counted(totals.states, "state") : `${Words.counted(reached, "state")} played`,
      totals.goals > 1 && Words.counted(count("goals"), goalName),
      totals.dropped > 0 && `${count("dropped").toLocaleString("en")} dropped`,
      totals.known > 0 && `${count("known").toLocaleString("en")} already known`,
      totals.cut > 0 && isAtTheEnd && `${totals.cut.toLocaleString("en")} cut off`,
    ];
    return parts.filter(Boolean).join(" · ");
  }
}

// The steps of one search. A step comes to a new state or, in a depth-first search, takes one move back. If the
// search does not end on its answer, the way to that is then walked on the board. The last step is the result.
class Timeline {
  static GOALS = ["Goal", "Best"];

  constructor(scene) {
    this.scene = scene;
    const { parents, steps } = scene;
    this.depths = [];
    for (const parent of parents) this.depths.push(parent < 0 ? 0 : this.depths[parent] + 1);
    const played = [...parents.keys()].slice(0, steps);
    const having = (...outcomes) => played.filter((state) => outcomes.includes(scene.outcomes[state]));
    this.having = { goals: having(...Timeline.GOALS), dropped: having("Dropped"), known: having("Known") };
    this.roundStarts = scene.totals.rounds.length > 0 ? played.filter((state) => parents[state] < 0) : [0];

    // For each step: its kind, its state, the state before, and how many states have been reached.
    this.steps = [];
    // For each state: the step that comes to it, and the one at which its outcome is known.
    this.enteredAt = [];
    this.closedAt = [];
    if (scene.isDepthFirst) this.goDepthFirst();
    else for (const state of played) this.closedAt[state] = this.enter(state);
    const isOnTheAnswer = scene.isDepthFirst && this.steps.at(-1)?.state === scene.way.at(-1);
    if (scene.isTheAnswer && !isOnTheAnswer && scene.way.every((state) => scene.changes[state])) {
      scene.way.forEach((state, move) => this.add({ kind: "walk", state, before: scene.way[move - 1], move }));
    }
    this.last = this.add({ kind: "result", state: scene.way.at(-1) });
  }

  add(step) {
    step.reached = this.enteredAt.length;
    return this.steps.push(step) - 1;
  }

  enter(state) {
    this.enteredAt[state] = this.steps.length;
    return this.add({ kind: "enter", state, before: this.scene.parents[state] });
  }

  goDepthFirst() {
    const { parents, steps, below, outcomes, way, isTheAnswer, totals } = this.scene;
    let at = -1;
    const playedBelow = new Array(steps).fill(0);
    for (let state = steps - 1; state > 0; state--) {
      if (parents[state] >= 0) playedBelow[parents[state]] += playedBelow[state] + 1;
    }
    const isPlayedToItsEnd = (state) => outcomes[state] !== "Open" && playedBelow[state] === below[state];
    const goBackTo = (target) => {
      while (at >= 0 && at !== target && isPlayedToItsEnd(at)) {
        this.closedAt[at] = this.steps.length - 1;
        if (parents[at] >= 0) this.add({ kind: "back", state: parents[at], before: at });
        at = parents[at];
      }
    };
    for (let state = 0; state < steps; state++) {
      goBackTo(parents[state]);
      this.enter((at = state));
    }
    const endsOnTheAnswer = isTheAnswer && at === way.at(-1) && steps === totals.states;
    if (!endsOnTheAnswer) goBackTo(-1);
  }

  // What to draw at a step. `way` is the states from a start to the current one.
  moment(number) {
    const step = this.steps[number];
    const isResult = step.kind === "result";
    const isAtTheEnd = isResult || step.kind === "walk";
    const way = isAtTheEnd ? this.scene.way.slice(0, isResult ? Infinity : step.move + 1) : this.wayTo(step.state);
    const round = isAtTheEnd ? this.scene.totals.rounds.length - 1 : countBelow(this.roundStarts, step.reached) - 1;
    const isTheAnswer = this.scene.isTheAnswer && (isAtTheEnd || step.state === this.scene.way.at(-1));
    return { ...step, number, way, round: Math.max(round, 0), isResult, isAtTheEnd, isTheAnswer };
  }

  // The step from which a state's outcome is shown. That of a goal is plain at once.
  knownAt(state) {
    const isAGoal = Timeline.GOALS.includes(this.scene.outcomes[state]);
    return (isAGoal ? this.enteredAt[state] : this.closedAt[state]) ?? this.last;
  }

  wayTo(last) {
    const way = [];
    for (let state = last; state >= 0; state = this.scene.parents[state]) way.push(state);
    return way.reverse();
  }

  // The step of the next goal, or else the last.
  nextGoal(number) {
    const { goals } = this.having;
    return this.enteredAt[goals[countBelow(goals, this.steps[number].reached)]] ?? this.last;
  }
}

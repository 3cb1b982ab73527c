// Draws the tree of the states that this round has reached, and how many there are at each depth.
class TreeView {
  // The width of the counts, and the most states that are drawn one by one.
  static COUNTS = 84;
  static MOST_DISCS = 2500;
  // A tree with fewer ends does not fill the width.
  static FEWEST_ENDS = 3;
  static OUTCOMES = {
    Goal: { colour: COLOURS.goal, name: "goal" },
    Best: { colour: COLOURS.goal, name: "best so far" },
    Meeting: { colour: COLOURS.goal, name: "the ends meet" },
    DeadEnd: { colour: COLOURS.failed, name: "failed" },
    Failed: { colour: COLOURS.failed, name: "failed" },
    NoBetter: { colour: COLOURS.failed, name: "no better" },
    Last: { colour: COLOURS.failed, name: "nothing new follows" },
    Dropped: { colour: COLOURS.dropped, name: "dropped" },
    Known: { colour: COLOURS.known, name: "already known" },
    Cut: { colour: COLOURS.cut, name: "cut off" },
  };

  constructor(pane, scene, timeline) {
    Object.assign(this, { scene, timeline, canvas: pane.querySelector("canvas") });
    this.levels = timeline.depths.reduce((most, depth) => Math.max(most, depth + 1), scene.totals.atDepth.length);
    this.atDepth = Array.from({ length: this.levels }, () => []);
    for (let state = 0; state < scene.steps; state++) this.atDepth[timeline.depths[state]].push(state);
  }

  fit(width, height) {
    this.size = [width, height];
    this.width = Math.max(width - TreeView.COUNTS, 20);
    this.gap = Math.min(110, (height - 16) / this.levels);
    this.pen = penFor(this.canvas, width, height);
    this.large = null;
  }

  yOf(depth) {
    return 4 + (depth + 0.5) * this.gap;
  }

  // Where the states from `first` up to `end` stand. Each gets a share of the width for each end below it.
  layOut(first, end) {
    const { parents } = this.scene;
    const ends = new Float64Array(end - first);
    let allEnds = 0;
    // A parent always comes before its children.
    for (let state = end - 1; state >= first; state--) {
      ends[state - first] ||= 1;
      if (parents[state] >= 0) ends[parents[state] - first] += ends[state - first];
      else allEnds += ends[state - first];
    }
    const share = (this.width - 12) / Math.max(allEnds, TreeView.FEWEST_ENDS);
    const free = new Map([[-1, Math.max(TreeView.FEWEST_ENDS - allEnds, 0) / 2]]);
    const xs = ends.map((count, at) => {
      const left = free.get(parents[first + at]);
      free.set(parents[first + at], left + count).set(first + at, left);
      return 6 + (left + count / 2) * share;
    });
    // A state of the marked way that is not played stands at the right edge.
    const pointOf = (state) => [xs[state - first] ?? this.width - 6, this.yOf(this.timeline.depths[state])];
    return { first, end, share, pointOf, widthOf: (state) => ends[state - first] * share };
  }

  finalColourOf(state) {
    return TreeView.OUTCOMES[this.scene.outcomes[state]]?.colour ?? COLOURS.state;
  }

  // The whole of a large round, which is laid out once.
  largeRound(round) {
    const { scene, timeline } = this;
    if (this.large?.round === round) return this.large;
    const layout = this.layOut(timeline.roundStarts[round], timeline.roundStarts[round + 1] ?? scene.steps);
    const image = new GrowingImage(this.width, this.size[1]);
    const pixels = new Map(Object.values(COLOURS).map((colour) => [colour, GrowingImage.pixel(colour)]));
    for (let state = layout.first; state < layout.end; state++) {
      const [x, y] = layout.pointOf(state);
      const [fromX, fromY] = scene.parents[state] < 0 ? [x, y] : layout.pointOf(scene.parents[state]);
      const colours = [timeline.enteredAt[state], pixels.get(COLOURS.state), timeline.knownAt(state), pixels.get(this.finalColourOf(state))];
      const length = Math.ceil(Math.max(Math.abs(x - fromX), y - fromY, 1));
      for (let along = 0; along <= length; along++) {
        const part = along / length;
        image.set(Math.floor(fromX + (x - fromX) * part), Math.floor(fromY + (y - fromY) * part), ...colours);
      }
    }
    return (this.large = { round, layout, image });
  }

  draw(moment) {
    const { pen } = this;
    const { reached, round, number, way, isTheAnswer } = moment;
    const first = this.timeline.roundStarts[round] ?? reached;
    const isLarge = reached - first > TreeView.MOST_DISCS;
    const layout = isLarge ? this.largeRound(round).layout : this.layOut(first, reached);
    const radius = Math.max(1.5, Math.min(7, layout.share / 2.5, this.gap / 3));
    pen.clearRect(0, 0, ...this.size);
    if (isLarge) pen.drawImage(this.large.image.at(number), 0, 0);
    else this.drawBranches(layout, number);

    const drawDisc = (state) => disc(pen, layout.pointOf(state), radius, this.colourAt(state, number));
    for (let state = first; state < reached && !isLarge; state++) drawDisc(state);

    const colour = isTheAnswer ? COLOURS.answer : COLOURS.way;
    const marked = moment.isResult && !isTheAnswer ? [] : way;
    pen.beginPath();
    for (const state of marked) pen.lineTo(...layout.pointOf(state));
    this.stroke(colour, marked.length < TreeView.MOST_DISCS ? 3 : 1);
    for (const last of marked.slice(-1)) {
      disc(pen, layout.pointOf(last), radius + 3, colour);
      drawDisc(last);
    }
    for (const goal of this.timeline.having.goals.slice(0, TreeView.MOST_DISCS)) {
      if (first <= goal && goal < reached) disc(pen, layout.pointOf(goal), Math.max(radius, 3), COLOURS.goal);
    }
    if (!isLarge && this.gap >= 26) this.drawLabels(layout, radius, number);
    this.drawCounts(first, moment);
  }

  colourAt(state, number) {
    return this.timeline.knownAt(state) <= number ? this.finalColourOf(state) : COLOURS.state;
  }

  stroke(colour, width) {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width, lineJoin: "round" }).stroke();
  }

  // A line has the colour of the state at its lower end.
  drawBranches({ first, end, pointOf }, number) {
    const paths = new Map(Object.values(COLOURS).map((colour) => [colour, new Path2D()]));
    for (let state = first; state < end; state++) {
      if (this.scene.parents[state] < 0) continue;
      const path = paths.get(this.colourAt(state, number));
      path.moveTo(...pointOf(this.scene.parents[state]));
      path.lineTo(...pointOf(state));
    }
    for (const [strokeStyle, path] of paths) Object.assign(this.pen, { strokeStyle, lineWidth: 1 }).stroke(path);
  }

  // Only where a label fits. A value comes once it is known, and stays where the label does not fit.
  drawLabels({ first, end, pointOf, widthOf }, radius, number) {
    const { pen, scene } = this;
    const size = Math.min(this.gap / 2.4, 17, 9 + this.width / 110);
    pen.font = `${size}px sans-serif`;
    for (let state = first; state < end; state++) {
      const value = scene.values[state] && this.timeline.knownAt(state) <= number ? scene.values[state] : "";
      const fits = (text) => text.trim() && pen.measureText(text).width + 4 <= widthOf(state);
      const label = [`${scene.labels[state]} ${value}`.trim(), value].find(fits);
      if (!label) continue;
      const [[x, y], { width }] = [pointOf(state), pen.measureText(label)];
      pen.fillStyle = "#ffffffd8";
      pen.fillRect(x - width / 2, y + radius + 4, width, size);
      pen.fillStyle = COLOURS.ink;
      pen.fillText(label, x, y + radius + 4 + size / 2);
    }
  }

  // Levels that are too close for a line of text share one.
  drawCounts(first, { reached, isAtTheEnd }) {
    const { pen, gap } = this;
    const soFar = (states) => countBelow(states, reached) - countBelow(states, first);
    const counts = isAtTheEnd ? this.scene.totals.atDepth : this.atDepth.map(soFar);
    const together = Math.ceil(14 / gap);
    pen.save();
    Object.assign(pen, { font: "12px sans-serif", textAlign: "left", fillStyle: COLOURS.faint });
    for (let top = 0; top < counts.length; top += together) {
      const levels = counts.slice(top, top + together);
      const count = levels.reduce((sum, states) => sum + states, 0);
      const name = levels.length > 1 ? `${top}-${top + levels.length - 1}` : top;
      const y = this.yOf(top + (levels.length - 1) / 2);
      if (count > 0) pen.fillText(`${name}: ${count.toLocaleString("en")}`, this.width + 4, y, TreeView.COUNTS - 4);
    }
    pen.restore();
  }
}

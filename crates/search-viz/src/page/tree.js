// Draws the tree of the states that have been reached, and how many there are at each depth.
class TreeView {
  // The width of the counts, and the most states that are drawn one by one.
  static COUNTS = 110;
  static MOST_DISCS = 1500;

  constructor(canvas, scene, depths, room) {
    this.scene = scene;
    const played = depths.slice(0, scene.steps);
    const levels = played.reduce((most, depth) => Math.max(most, depth), 0) + 1;
    this.gap = Math.min(56, 440 / levels);
    this.width = Math.floor(room) - TreeView.COUNTS;
    this.size = [room, Math.ceil(levels * this.gap) + 12];
    this.pen = penFor(canvas, ...this.size);
    this.atDepth = Array.from({ length: levels }, () => []);
    played.forEach((depth, state) => this.atDepth[depth].push(state));
    this.goals = new Set(scene.goals);
    this.deadEnds = new Set(scene.deadEnds);

    // Each state gets a share of the width for each end below it. A parent always comes before its children.
    const ends = played.map(() => 0);
    let allEnds = 0;
    for (let state = scene.steps - 1; state >= 0; state--) {
      ends[state] ||= 1;
      if (scene.parents[state] >= 0) ends[scene.parents[state]] += ends[state];
      else allEnds += ends[state];
    }
    this.share = (this.width - 12) / allEnds;
    const free = new Map([[-1, 0]]);
    this.points = played.map((depth, state) => {
      const left = free.get(scene.parents[state]);
      free.set(scene.parents[state], left + ends[state]).set(state, left);
      return [6 + (left + ends[state] / 2) * this.share, 6 + (depth + 0.5) * this.gap];
    });
    this.widths = ends.map((count) => count * this.share);
    this.image = scene.steps > TreeView.MOST_DISCS ? this.growingImage() : null;
  }

  colourOf(state) {
    return this.goals.has(state) ? COLOURS.goal : this.deadEnds.has(state) ? COLOURS.end : COLOURS.state;
  }

  growingImage() {
    const image = new GrowingImage(this.width, this.size[1]);
    const pixels = new Map(Object.values(COLOURS).map((colour) => [colour, GrowingImage.pixel(colour)]));
    this.points.forEach(([x, y], state) => {
      const [fromX, fromY] = this.points[this.scene.parents[state]] ?? [x, y];
      const length = Math.ceil(Math.max(Math.abs(x - fromX), y - fromY, 1));
      const pixel = pixels.get(this.colourOf(state));
      for (let along = 0; along <= length; along++) {
        const part = along / length;
        image.set(Math.floor(fromX + (x - fromX) * part), Math.floor(fromY + (y - fromY) * part), state, pixel);
      }
    });
    return image;
  }

  draw({ reached, way }) {
    const { pen, points } = this;
    pen.clearRect(0, 0, ...this.size);
    const radius = Math.max(1.5, Math.min(5, this.share / 2.5, this.gap / 3));
    if (this.image) {
      pen.drawImage(this.image.after(reached), 0, 0);
      for (const goal of this.scene.goals.slice(0, TreeView.MOST_DISCS)) {
        if (goal < reached) disc(pen, points[goal], 2.5, COLOURS.goal);
      }
    } else {
      this.drawLines(points.slice(0, reached).keys(), "#b9c6d3", 1);
      for (let state = 0; state < reached; state++) disc(pen, points[state], radius, this.colourOf(state));
    }
    const drawn = way.filter((state) => state < reached);
    this.drawLines(drawn, COLOURS.way, drawn.length < TreeView.MOST_DISCS ? 2.5 : 1);
    if (drawn.length > 0) {
      const last = drawn.at(-1);
      disc(pen, points[last], radius + 2, this.goals.has(last) ? COLOURS.goal : COLOURS.way);
    }
    if (!this.image && this.gap >= 24) this.drawLabels(reached);
    this.drawCounts(reached);
  }

  // From each of the states to its parent.
  drawLines(states, colour, width) {
    const { pen, points } = this;
    pen.beginPath();
    for (const state of states) {
      pen.moveTo(...(points[this.scene.parents[state]] ?? points[state]));
      pen.lineTo(...points[state]);
    }
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }

  // Only where a label fits.
  drawLabels(reached) {
    const { pen } = this;
    pen.font = "11px monospace";
    for (let state = 0; state < reached; state++) {
      const [label, [x, y]] = [this.scene.labels[state], this.points[state]];
      const width = pen.measureText(label).width;
      if (label === "" || width + 2 > this.widths[state]) continue;
      pen.fillStyle = "#ffffffd0";
      pen.fillRect(x - width / 2, y + 7, width, 12);
      pen.fillStyle = COLOURS.ink;
      pen.fillText(label, x, y + 13);
    }
  }

  // Levels that are too close for a line of text share one.
  drawCounts(reached) {
    const { pen, atDepth, gap } = this;
    const together = Math.ceil(13 / gap);
    pen.save();
    pen.font = "11px sans-serif";
    pen.textAlign = "left";
    pen.fillStyle = COLOURS.faint;
    for (let first = 0; first < atDepth.length; first += together) {
      const levels = atDepth.slice(first, first + together);
      const count = levels.reduce((sum, states) => sum + countBelow(states, reached), 0);
      const name = levels.length > 1 ? `${first}-${first + levels.length - 1}` : first;
      const y = 6 + (first + levels.length / 2) * gap;
      if (count > 0) pen.fillText(`${name}: ${count.toLocaleString("en")}`, this.width + 4, y, TreeView.COUNTS - 4);
    }
    pen.restore();
  }
}

// How many of the sorted numbers are less than the limit.
function countBelow(numbers, limit) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

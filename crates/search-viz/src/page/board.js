// Draws the board of the current state, as its solution has said that it looks.
class BoardView {
  static LARGEST_SIDE = 110;
  // It has the colour of the state's outcome.
  static FRAME = 5;

  constructor(pane, scene, timeline) {
    Object.assign(this, { scene, timeline });
    // How many letters each column needs. A Chinese character counts twice.
    const letters = [];
    let rows = 1;
    for (const changes of scene.changes) {
      for (const [row, column, text] of changes ?? []) {
        rows = Math.max(rows, row + 1);
        letters[column] = Math.max(letters[column] ?? 1, text.replace(/[^\0-\u2e7f]/gu, "..").length);
      }
    }
    this.widths = Array.from(letters, (count) => Math.max(1, ((count ?? 1) + 1) / 3));
    this.rows = rows;
    this.table = pane.querySelector(".cells");
    this.tiles = Array.from({ length: rows * letters.length }, () => document.createElement("div"));
    this.table.replaceChildren(...this.tiles);
  }

  // Its width over its height.
  get shape() {
    return Math.max(this.widths.reduce((sum, width) => sum + width, 0), 1) / this.rows;
  }

  fit(width, height) {
    const room = Math.min((width - 2 * BoardView.FRAME) / this.shape, height - 2 * BoardView.FRAME);
    const side = Math.max(4, Math.floor(Math.min(BoardView.LARGEST_SIDE, room / this.rows)));
    this.table.style.gridTemplateColumns = this.widths.map((share) => `${Math.floor(share * side)}px`).join(" ");
    this.table.style.gridAutoRows = `${side}px`;
    this.table.style.fontSize = `${side * 0.55}px`;
  }

  // For each cell its text, its thick lines, and the last state on the way that changed it. It is empty if the
  // state has no board.
  boardOf(state) {
    const { changes } = this.scene;
    let board = [];
    for (const step of this.timeline.wayTo(state)) {
      if (!changes[step]) board = [];
      for (const [row, column, text, isBelowALine, isAfterALine] of changes[step] ?? []) {
        board[row * this.widths.length + column] = { text, isBelowALine, isAfterALine, changedBy: step };
      }
    }
    return board;
  }

  draw({ kind, state = 0, before = -1, isTheAnswer, number }) {
    const { scene } = this;
    const [board, old] = [this.boardOf(state), this.boardOf(before)];
    this.tiles.forEach((tile, cell) => {
      const { text = "", isBelowALine, isAfterALine, changedBy } = board[cell] ?? {};
      const isFilled = !["", ".", "#"].includes(text);
      const wasMoved = scene.hasForcedMoves && isFilled && scene.parents[changedBy] >= 0;
      const classes = {
        absent: text === "",
        wall: text === "#",
        filled: isFilled,
        forced: wasMoved && scene.forced[changedBy],
        guessed: wasMoved && !scene.forced[changedBy],
        changed: before >= 0 && text !== (old[cell]?.text ?? ""),
        "taken-back": kind === "back",
        "line-above": isBelowALine,
        "line-before": isAfterALine,
      };
      const names = Object.keys(classes).filter((name) => classes[name]).join(" ");
      if (tile.className !== names) tile.className = names;
      if (tile.textContent !== (isFilled ? text : "")) tile.textContent = isFilled ? text : "";
    });
    const isDone = isTheAnswer && state === scene.way.at(-1);
    const isKnown = kind !== "walk" && this.timeline.knownAt(state) <= number && kind !== "result";
    this.table.style.outlineColor = isDone ? COLOURS.answer : (isKnown && TreeView.OUTCOMES[scene.outcomes[state]]?.colour) || "transparent";
  }
}

// Draws the cells that have been reached, and the way to the current one. Layers stand side by side.
class BoardView {
  // Room for the mark of a small cell at the edge.
  static MARGIN = 12;

  constructor(canvas, scene, room) {
    this.scene = scene;
    this.board = scene.board;
    const [layers, rows, columns] = this.board.sides;
    // In cells, with a gap of one between the layers.
    this.across = Math.min(layers, Math.ceil(Math.sqrt((2 * layers * rows) / columns)));
    const width = this.across * (columns + 1) - 1;
    const height = Math.ceil(layers / this.across) * (rows + 1) - 1;
    this.side = Math.max(2, Math.min(56, Math.floor(Math.min((room - 2 * BoardView.MARGIN) / width, 600 / height))));
    this.size = [width * this.side, height * this.side];
    this.outerSize = this.size.map((length) => length + 2 * BoardView.MARGIN);
    this.pen = penFor(canvas, ...this.outerSize);
    this.pen.translate(BoardView.MARGIN, BoardView.MARGIN);
    this.isTour = this.board.moves === "Tour";

    // A cell that none of the played states stands on appears only in the result.
    this.firsts = this.board.colours.map((_, cell) => (this.board.isFixed[cell] ? -1 : scene.steps));
    for (let state = scene.steps - 1; state >= 0; state--) {
      if (scene.cells[state] >= 0 && !this.board.isFixed[scene.cells[state]]) this.firsts[scene.cells[state]] = state;
    }
    this.image = new GrowingImage(width, height);
    this.board.colours.forEach((colour, cell) => {
      this.image.set(...this.corner(cell), this.firsts[cell], GrowingImage.pixel(colour));
    });
    this.lettering = this.drawLettering();
    this.marked = [...this.board.marks.keys()].filter((cell) => this.board.marks[cell]);
  }

  place(cell) {
    const [, rows, columns] = this.board.sides;
    return [Math.floor(cell / (rows * columns)), Math.floor(cell / columns) % rows, cell % columns];
  }

  nameOf(cell) {
    const [layer, row, column] = this.place(cell).map((at, axis) => at + this.board.first[axis]);
    return `${this.board.sides[0] > 1 ? `layer ${layer}, ` : ""}row ${row}, column ${column}`;
  }

  corner(cell) {
    const [[layer, row, column], [, rows, columns]] = [this.place(cell), this.board.sides];
    return [(layer % this.across) * (columns + 1) + column, Math.floor(layer / this.across) * (rows + 1) + row];
  }

  middle(cell) {
    return this.corner(cell).map((at) => (at + 0.5) * this.side);
  }

  // The lines between the cells, and the input's letters. They never change.
  drawLettering() {
    const { side, board } = this;
    const canvas = document.createElement("canvas");
    const pen = penFor(canvas, ...this.size);
    pen.strokeStyle = "#8c959f";
    pen.lineWidth = Math.min(side / 48, 0.6);
    board.notes.forEach((note, cell) => {
      const [x, y] = this.corner(cell).map((at) => at * side);
      pen.strokeRect(x, y, side, side);
      if (note === null) return;
      const isInCorner = board.isNumbered && side >= 24 && (board.numbers[cell] !== null || board.marks[cell] !== null);
      pen.font = `bold ${isInCorner ? side / 6 + 4 : Math.min(side, 14)}px sans-serif`;
      pen.textAlign = isInCorner ? "left" : "center";
      if (isInCorner) pen.fillText(note, x + 2, y + side / 6 + 1, side - 3);
      else pen.fillText(note, x + side / 2, y + side / 2, side);
    });
    return canvas;
  }

  draw({ isResult, reached, way }) {
    const { pen, board, side } = this;
    const shown = isResult ? Infinity : reached;
    const cells = way.map((state) => this.scene.cells[state]);
    // A route is drawn only if all of its cells are known.
    const route = isResult ? board.route : cells.includes(-1) ? [] : cells;
    pen.clearRect(-BoardView.MARGIN, -BoardView.MARGIN, ...this.outerSize);
    if (this.isTour) {
      pen.fillStyle = "#b5dbfb";
      for (const cell of route) pen.fillRect(...this.corner(cell).map((at) => at * side), side, side);
    } else {
      pen.drawImage(this.image.after(shown), 0, 0, ...this.size);
    }
    pen.drawImage(this.lettering, 0, 0, ...this.size);
    this.drawRoute(route);

    pen.font = `${Math.min(14, side / 2.4)}px sans-serif`;
    const write = (cell, text, background) => {
      if (background) disc(pen, this.middle(cell), Math.min(11, side / 3.2), background);
      pen.fillStyle = COLOURS.ink;
      pen.fillText(text, ...this.middle(cell), side - 2);
    };
    if (this.isTour && side >= 16) {
      route.forEach((cell, at) => write(cell, at + 1, "#b5dbfb"));
    } else if (board.isNumbered && side >= 24) {
      const onRoute = new Set(route);
      board.numbers.forEach((number, cell) => {
        if (number !== null && this.firsts[cell] < shown) write(cell, number, onRoute.has(cell) && board.colours[cell]);
      });
    }
    pen.font = "bold 13px sans-serif";
    for (const cell of this.marked) {
      disc(pen, this.middle(cell), 11, COLOURS.way);
      disc(pen, this.middle(cell), 9, "#ffffff");
      pen.fillStyle = COLOURS.ink;
      pen.fillText(board.marks[cell], ...this.middle(cell));
    }
    const current = isResult ? -1 : (cells.at(-1) ?? -1);
    if (current >= 0) {
      const half = Math.max(side / 2 - 1.5, 4);
      pen.lineWidth = 3;
      pen.strokeRect(...this.middle(current).map((at) => at - half), 2 * half, 2 * half);
    }
  }

  // A step is a line and a jump a dashed bow, each with an arrowhead if there is room.
  drawRoute(route) {
    const { pen, side } = this;
    const [steps, jumps, heads] = [new Path2D(), new Path2D(), new Path2D()];
    const hasHeads = side >= 12 && !this.isTour;
    for (let at = 1; at < route.length; at++) {
      const [[x, y], [toX, toY]] = [this.middle(route[at - 1]), this.middle(route[at])];
      const length = Math.hypot(toX - x, toY - y);
      if (length === 0) continue;
      const [aheadX, aheadY] = [(toX - x) / length, (toY - y) / length];
      const point = (along, right) => [x + aheadX * along - aheadY * right, y + aheadY * along + aheadX * right];
      const isAJump = this.board.moves === "StepsOrJumps" && length > 1.5 * side;
      // Each step keeps to its right, so the way back does not hide the way there.
      let aside = hasHeads ? side / 10 : 0;
      if (isAJump) {
        const toTheCentre = (this.size[1] / 2 - y) * aheadX - (this.size[0] / 2 - x) * aheadY;
        aside = Math.min(length / 10, side, this.size[1] / 2) * (toTheCentre < 0 ? -1 : 1);
        jumps.moveTo(x, y);
        jumps.quadraticCurveTo(...point(length / 2, 2 * aside), toX, toY);
      } else {
        steps.moveTo(...point(0, aside));
        steps.lineTo(...point(length, aside));
      }
      if (hasHeads) {
        heads.moveTo(...point(length / 2 + 4, aside));
        heads.lineTo(...point(length / 2 - 4, aside - 4));
        heads.lineTo(...point(length / 2 - 4, aside + 4));
      }
    }
    pen.strokeStyle = pen.fillStyle = COLOURS.way;
    // A browser draws the thinnest lines much faster.
    pen.lineWidth = side < 8 ? 1 : 2;
    pen.stroke(steps);
    pen.fill(heads);
    pen.setLineDash(route.length < 1000 ? [5, 4] : []);
    pen.stroke(jumps);
    pen.setLineDash([]);
  }
}

// Draws the cells that have been reached, and the way to the current one. Layers stand side by side.
class GridView {
  // Room for the mark of a small cell at the edge, and for the name of a layer.
  static MARGIN = 14;
  static LARGEST_SIDE = 96;

  constructor(pane, scene, timeline) {
    Object.assign(this, { scene, board: scene.grid, canvas: pane.querySelector("canvas") });
    this.isTour = this.board.moves === "Tour";
    // The step at which each cell gets its colour. One that no played state stands on appears only in the result.
    this.firsts = this.board.isFixed.map((isFixed) => (isFixed ? 0 : timeline.last));
    for (let state = 0; state < scene.steps; state++) {
      const cell = scene.cells[state];
      const step = scene.values[state] ? timeline.knownAt(state) : timeline.enteredAt[state];
      if (cell >= 0 && !this.board.isFixed[cell]) this.firsts[cell] = Math.min(step, this.firsts[cell]);
    }
    this.marked = [...this.board.marks.keys()].filter((cell) => this.board.marks[cell]);
  }

  static place(board, cell) {
    const [, rows, columns] = board.sides;
    return [Math.floor(cell / (rows * columns)), Math.floor(cell / columns) % rows, cell % columns];
  }

  static nameOf(board, cell) {
    const [layer, row, column] = GridView.place(board, cell).map((at, axis) => at + board.first[axis]);
    return `${board.sides[0] > 1 ? `layer ${layer}, ` : ""}row ${row}, column ${column}`;
  }

  // Its width over its height.
  get shape() {
    const [layers, rows, columns] = this.board.sides;
    return (layers * columns) / rows;
  }

  fit(width, height) {
    const [layers, rows, columns] = this.board.sides;
    // In cells, with a gap of one between the layers.
    const extent = (across) => [across * (columns + 1) - 1, Math.ceil(layers / across) * (rows + 1) - 1];
    const sideOf = (across) => {
      const [wide, high] = extent(across);
      return Math.min(GridView.LARGEST_SIDE, (width - 2 * GridView.MARGIN) / wide, (height - 2 * GridView.MARGIN) / high);
    };
    this.across = layers;
    for (let across = layers - 1; across > 0; across--) if (sideOf(across) > sideOf(this.across)) this.across = across;
    const side = sideOf(this.across);
    this.side = side < 4 ? Math.max(side, 0.5) : Math.floor(side);
    this.size = extent(this.across).map((cells) => cells * this.side);
    this.outerSize = this.size.map((length) => length + 2 * GridView.MARGIN);
    this.pen = penFor(this.canvas, ...this.outerSize);
    this.pen.translate(GridView.MARGIN, GridView.MARGIN);
    this.image = new GrowingImage(...extent(this.across));
    this.board.colours.forEach((colour, cell) => {
      this.image.set(...this.corner(cell), this.firsts[cell], GrowingImage.pixel(colour));
    });
    this.lettering = this.drawLettering();
  }

  corner(cell) {
    const [[layer, row, column], [, rows, columns]] = [GridView.place(this.board, cell), this.board.sides];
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
      pen.font = `bold ${isInCorner ? side / 6 + 4 : Math.min(side, 14 + side / 10)}px sans-serif`;
      pen.textAlign = isInCorner ? "left" : "center";
      if (isInCorner) pen.fillText(note, x + 2, y + side / 6 + 1, side - 3);
      else pen.fillText(note, x + side / 2, y + side / 2, side);
    });
    return canvas;
  }

  draw({ isResult, isTheAnswer, number: step, way }) {
    const { pen, board, side } = this;
    const cells = way.map((state) => this.scene.cells[state]);
    // A route is drawn only if all of its cells are known.
    const route = isResult ? board.route : cells.includes(-1) ? [] : cells;
    pen.clearRect(-GridView.MARGIN, -GridView.MARGIN, ...this.outerSize);
    if (this.isTour) {
      pen.fillStyle = "#b5dbfb";
      for (const cell of route) pen.fillRect(...this.corner(cell).map((at) => at * side), side, side);
    } else {
      pen.drawImage(this.image.at(step), 0, 0, ...this.size);
    }
    pen.drawImage(this.lettering, 0, 0, ...this.size);
    this.nameLayers();
    if (board.hasComponents && side >= 6) this.drawBorders(step);
    this.drawRoute(route, isTheAnswer ? COLOURS.answer : COLOURS.way);

    pen.font = `${Math.min(24, side / 2.6)}px sans-serif`;
    const write = (cell, text, background) => {
      if (background) disc(pen, this.middle(cell), Math.min(18, side / 3.2), background);
      pen.fillStyle = COLOURS.ink;
      pen.fillText(text, ...this.middle(cell), side - 2);
    };
    if (this.isTour && side >= 16) {
      route.forEach((cell, at) => write(cell, at, "#b5dbfb"));
    } else if (board.isNumbered && side >= 24) {
      const onRoute = new Set(route);
      board.numbers.forEach((number, cell) => {
        if (number !== null && this.firsts[cell] <= step) write(cell, number, onRoute.has(cell) && board.colours[cell]);
      });
    }
    const radius = Math.max(11, side / 4);
    pen.font = `bold ${radius + 2}px sans-serif`;
    for (const cell of this.marked) {
      disc(pen, this.middle(cell), radius, COLOURS.ink);
      disc(pen, this.middle(cell), radius - 2, "#ffffff");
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

  nameLayers() {
    const [[layers, rows, columns], { pen }] = [this.board.sides, this];
    pen.save();
    Object.assign(pen, { font: "12px sans-serif", textAlign: "left", fillStyle: COLOURS.ink });
    for (let layer = 0; layer < layers && layers > 1 && this.side >= 10; layer++) {
      const [x, y] = this.corner(layer * rows * columns).map((at) => at * this.side);
      pen.fillText(`Layer ${layer + this.board.first[0]}`, x, y - 6, columns * this.side);
    }
    pen.restore();
  }

  // Each cell that has been reached gets a line where its component ends.
  drawBorders(step) {
    const { pen, side, board } = this;
    const [, rows, columns] = board.sides;
    pen.beginPath();
    board.numbers.forEach((own, cell) => {
      if (own === null || this.firsts[cell] > step) return;
      const [[, row, column], [x, y]] = [GridView.place(board, cell), this.corner(cell).map((at) => at * side)];
      const ends = (isAtTheEdge, other) => isAtTheEdge || board.numbers[other] !== own;
      if (ends(row === 0, cell - columns)) pen.rect(x, y, side, 0);
      if (ends(row === rows - 1, cell + columns)) pen.rect(x, y + side, side, 0);
      if (ends(column === 0, cell - 1)) pen.rect(x, y, 0, side);
      if (ends(column === columns - 1, cell + 1)) pen.rect(x + side, y, 0, side);
    });
    Object.assign(pen, { strokeStyle: COLOURS.ink, lineWidth: side / 16 }).stroke();
  }

  // A step is a line and a jump a dashed bow, each with an arrowhead if there is room.
  drawRoute(route, colour) {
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
    pen.strokeStyle = pen.fillStyle = colour;
    // A browser draws the thinnest lines much faster.
    pen.lineWidth = side < 8 ? 1 : 2;
    pen.stroke(steps);
    pen.fill(heads);
    pen.setLineDash(route.length < 1000 ? [5, 4] : []);
    pen.stroke(jumps);
    pen.setLineDash([]);
  }
}

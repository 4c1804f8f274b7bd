// Turns taps and drags into moves: runs of cells, lines, and pieces that are carried.

import { CELL, group } from "../board/drawing.js";
import { centre, distance, placeAt } from "../board/places.js";
import { aiming } from "./aim.js";
import { Lines } from "./lines.js";

/** A tap may miss a thin place, such as an edge, by so much. */
const SLACK = 10;
/** A pointer that strays less is tapping. */
const STRAY = 0.3 * CELL;

/** @param {Table} table @returns {(start: Point, event: PointerEvent) => Stroke | undefined} */
export function strokes(table) {
  const { board, game, marks, moves, seat, view } = table;
  const free = view.places.filter((place) => place.choices > 0 && view.layers[place.layer].input !== "type");
  const [cells, lines] = [view.places.filter((place) => place.is_cell), view.layers.map((_, layer) => new Lines(free.filter((it) => it.layer === layer)))];
  const aim = aiming(table, free);
  const drafted = { end: () => game.commit(), cancel: () => game.draft(() => ({})) };

  /** The choice that a tap would give a place. @param {Place} place @param {boolean} isBackwards */
  function tapped(place, isBackwards) {
    const choice = isBackwards ? place.choices - 1 : seat.brush.choice;
    if (choice === undefined) return moves.next(place, 1);
    return moves.chosen(place) === choice ? -1 : choice;
  }

  /** The cells from the first to the pointer, in its row or its column. The way is fixed until the pointer is back in the first. @param {Place} first @param {(run: Place[]) => Move} describe @returns {Stroke} */
  function run(first, describe) {
    const origin = centre(first);
    let [axis, length] = [0, 0];
    const isInRun = (/** @type {Place} */ cell) => {
      const [along, beside] = [axis, 1 - axis].map((it) => Math.round((centre(cell)[it] - origin[it]) / CELL));
      return beside === 0 && along >= Math.min(0, length) && along <= Math.max(0, length);
    };
    const show = () => game.draft(() => describe(cells.filter(isInRun)));
    show();
    const move = (/** @type {Point} */ to) => {
      const offsets = [0, 1].map((it) => (to[it] - origin[it]) / CELL);
      const way = Math.abs(length) > 1 ? axis : Number(Math.abs(offsets[1]) > Math.abs(offsets[0]));
      const reach = Math.sign(offsets[way]) * Math.floor(Math.abs(offsets[way]) + 0.4);
      if (way === axis && reach === length) return;
      [axis, length] = [way, reach];
      show();
    };
    return { ...drafted, move };
  }

  /** A run goes on with the mark that it starts on, and clears a mark that it has throughout. @param {Place[]} all @param {Place} first @param {boolean} isBackwards */
  function filling(all, first, isBackwards) {
    const [own, old, cross] = [all.filter((it) => it.layer === first.layer && it.choices > 0), moves.chosen(first), first.choices - 1];
    if (all.length === 1) return moves.marking(all, tapped(first, isBackwards));
    // Pieces such as stars seldom stand in a row, so a drag crosses out.
    const usual = !view.looks[first.look][0].strata?.fills ? cross : Math.max(0, old);
    const wanted = isBackwards ? cross : (seat.brush.choice ?? usual);
    if (own.every((it) => moves.chosen(it) === wanted)) return moves.marking(own, -1);
    const isOverwritten = (/** @type {number} */ it) => it === -1 || (it === old && seat.brush.choice !== undefined);
    return moves.marking(own.filter((it) => isOverwritten(moves.chosen(it))), wanted);
  }

  /** Lines that are all alike get their next form. Otherwise the drag fills in those that are missing. @param {Place[]} path @param {boolean} isBackwards */
  function drawing(path, isBackwards) {
    if (path.length === 0) return {};
    const [cross, old] = [path[0].choices - 1, moves.chosen(path[0])];
    const wanted = isBackwards ? cross : seat.brush.choice;
    const isAlike = path.every((place) => moves.chosen(place) === old);
    if (wanted !== undefined) return moves.marking(path, isAlike && old === wanted ? -1 : wanted);
    if (isAlike && old !== cross) return moves.marking(path, old + 1 === cross ? -1 : old + 1);
    return moves.marking(path.filter((place) => [-1, cross].includes(moves.chosen(place))), 0);
  }

  /** It is a tap until the pointer strays, and then whatever `drag` gives. @param {Point} start @param {() => void} tap @param {(heading: Point) => Stroke | undefined} drag @returns {Stroke} */
  function tapOr(start, tap, drag) {
    /** @type {Stroke | undefined | null} */
    let stroke = null;
    const move = (/** @type {Point} */ to) => {
      if (stroke === null && distance(start, to) > STRAY) stroke = drag(to);
      stroke?.move(to);
    };
    return { move, end: () => (stroke === null ? tap() : stroke?.end()), cancel: () => stroke?.cancel() };
  }

  /** @param {number} layer @param {Point} start @param {Point} heading @param {boolean} isBackwards @returns {Stroke} */
  function line(layer, start, heading, isBackwards) {
    const pathTo = lines[layer].follow(start, heading);
    return { ...drafted, move: (to) => game.draft(() => drawing(pathTo(to), isBackwards)) };
  }

  /** @param {Place} place */
  const hasPiece = (place) => place.holds === (moves.chosen(place) === -1);

  /** A piece follows the pointer, and goes to the empty place where it is let go. @param {Place} from @param {Point} start @returns {Stroke} */
  function carry(from, start) {
    const piece = board.overlay.appendChild(group(marks.shownAt(from).map((it) => /** @type {SVGElement} */ (it.cloneNode(true)))));
    const changing = (/** @type {Place[]} */ places) => Object.assign({}, ...places.map((it) => moves.marking([it], moves.next(it, 1))));
    const empty = free.filter((place) => !hasPiece(place));
    /** @type {Place | undefined} */
    let target;
    game.draft(() => changing([from]));
    const move = (/** @type {Point} */ to) => {
      piece.setAttribute("transform", `translate(${to[0] - start[0]} ${to[1] - start[1]})`);
      target = placeAt([from, ...empty], to, 2 * SLACK);
      board.mark("pointed", target ? [target.name] : []);
    };
    const drop = (/** @type {Place[]} */ changed) => {
      piece.remove();
      board.mark("pointed");
      game.draft(() => changing(changed));
      game.commit();
    };
    return { move, end: () => drop(target && target !== from ? [from, target] : []), cancel: () => drop([]) };
  }

  return (start, { button }) => {
    const [isBackwards, { layer, colour }] = [button === 2, seat.brush];
    const cell = placeAt(cells, start);
    if (colour !== undefined) return cell && run(cell, (all) => moves.toggling("colour", all, colour));
    const usable = free.filter((place) => layer === undefined || place.layer === layer);
    const place = placeAt(usable, start) ?? placeAt(usable.filter((it) => !it.is_cell), start, SLACK);
    const lineLayer = usable.find((it) => it.ends)?.layer;
    if (place) board.setCursor(place);
    if (place && view.layers[place.layer].input === "aim" && !isBackwards && seat.brush.choice === undefined) {
      return tapOr(start, () => aim.tap(place, start), (heading) => ({ ...drafted, move: aim.drag(place, start, heading) }));
    }
    if (place?.is_cell && lineLayer === undefined) return run(place, (all) => filling(all, place, isBackwards));
    const tap = () => place && game.play(moves.marking([place], tapped(place, isBackwards)));
    if (lineLayer !== undefined) return tapOr(start, tap, (heading) => line(lineLayer, start, heading, isBackwards));
    return place && tapOr(start, tap, () => (hasPiece(place) ? carry(place, start) : undefined));
  };
}

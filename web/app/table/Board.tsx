// The engine's drawing, over a table of cells that can be pressed and heard.
import { Component } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Cell, Screen, Square } from '../../engine/protocol.js';
import { classes } from '../classes.js';
import { Drawing } from '../parts/Drawing.js';
import { say } from '../words.js';

const SIDE = 9;

/** How one cell looks beneath the drawing. */
export interface CellLook {
  classes: (string | false | undefined)[];
  /** More for a screen reader to say. */
  remark?: string;
}

interface BoardProps {
  screen: Pick<Screen, 'board' | 'cells'>;
  cursor: Cell | null;
  lookOf(square: Square): CellLook;
  onPress(cell: Cell): void;
}

export function Board({ screen: { board, cells }, cursor, lookOf, onPress }: BoardProps) {
  const table = useRef<HTMLTableElement>(null);
  // The focus keeps up with the cursor, so that a screen reader names each cell that the arrows reach.
  useEffect(() => {
    if (table.current?.contains(document.activeElement)) focusCell(cursor);
  }, [cursor]);
  const press = ({ target }: MouseEvent) => target instanceof HTMLButtonElement && onPress(target.id);
  const rows = Array.from({ length: SIDE }, (_, row) => cells.slice(row * SIDE, (row + 1) * SIDE));
  return (
    <div class="playfield">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the clicks are its buttons' */}
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid has a screen reader pass the arrows on */}
      <table ref={table} class="cells" role="grid" onClick={press} aria-label={say('app-table.board')}>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]?.name}>
              {row.map((square) => (
                <BoardCell key={square.name} {...propsOf(square, lookOf(square), cursor)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Drawing kind="drawing" board={board} />
    </div>
  );
}

interface CellProps {
  name: Cell;
  classes: string;
  label: string;
  isCursor: boolean;
}

function propsOf({ name, label }: Square, look: CellLook, cursor: Cell | null): CellProps {
  return {
    name,
    classes: classes('cell', ...look.classes),
    label: look.remark ? say('app-cell.with-role', { label, meaning: look.remark }) : label,
    isCursor: name === cursor,
  };
}

class BoardCell extends Component<CellProps> {
  /** A move changes few cells, so the others are not drawn again. */
  override shouldComponentUpdate({ classes, label, isCursor }: CellProps): boolean {
    return classes !== this.props.classes || label !== this.props.label || isCursor !== this.props.isCursor;
  }

  override render({ name, classes, label, isCursor }: CellProps) {
    return (
      // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, it is a grid cell
      <td aria-selected={isCursor}>
        <button type="button" id={name} class={classes} tabIndex={isCursor ? 0 : -1} aria-label={label} />
      </td>
    );
  }
}

export function focusCell(cell: Cell | null): void {
  if (cell) document.getElementById(cell)?.focus({ preventScroll: true });
}

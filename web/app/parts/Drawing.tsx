import type { LayeredBoard } from '../../engine/protocol.js';

/** The engine's drawing of a board. A move changes one layer, and the browser need not lay out the rest again. */
export function Drawing({ kind, board }: { kind?: string; board: LayeredBoard }) {
  return (
    <div class={kind}>
      <svg class="board" viewBox={board.view_box} aria-hidden="true">
        {board.layers.map((layer, index) => (
          <g key={index} dangerouslySetInnerHTML={{ __html: layer }} />
        ))}
      </svg>
    </div>
  );
}

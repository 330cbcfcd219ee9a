// The screen for playing and for practising: the board, the tutor's words, the tools and the keypad.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell, Square, Turn } from '../../engine/protocol.js';
import { classes } from '../classes.js';
import { useWindowEvent } from '../hooks.js';
import { Bar, Main, type Tab } from '../parts/Frames.js';
import { Reader } from '../parts/Reader.js';
import { Share } from '../parts/Share.js';
import { say } from '../words.js';
import { Board, type CellLook, focusCell } from './Board.js';
import { CommandIcon, Menu, ToolRow } from './Buttons.js';
import { Coach } from './Coach.js';
import { type Controls, isPicking, layoutOf, type Pad, type Popup } from './commands.js';
import { Keypad } from './Keypad.js';
import { ARROWS, meaningOf } from './keys.js';
import type { Session } from './session.js';

interface TableProps {
  session: Session;
  title: string;
  parent: Tab;
  /** The cells to ring. */
  doubtful?: Cell[];
  /** The picture that the puzzle was read from. */
  children?: ComponentChildren;
}

export function Table(props: TableProps) {
  const { session, title, parent } = props;
  const turn = session.turn.value;
  const error = session.error.value;
  if (turn && !error) return <Laid {...props} turn={turn} />;
  return (
    <Reader title={title} parent={parent} outcome={{ error }}>
      {() => null}
    </Reader>
  );
}

function Laid({ session, title, parent, doubtful = [], children, turn }: TableProps & { turn: Turn }) {
  const { view, screen } = turn;
  const [pad, setPad] = useState<Pad>('write');
  const [popup, setPopup] = useState<Popup>();
  const controls: Controls = { view, game: () => session.file?.text, act: session.act, pad, setPad, setPopup };
  const { tools, extras } = layoutOf(controls);
  const kind = classes('table', view.status?.is_solved && 'solved', Boolean(children) && 'pictured');
  const heading = view.status?.line ?? title;
  const press = (select: Cell) => (isPicking(controls) ? session.act({ select }, 'pick') : session.act({ select }));

  useWindowEvent('keydown', (event) => {
    const scrollsWords = event.key in ARROWS && (event.target as Element).matches('.speech');
    const meaning = popup || scrollsWords ? undefined : meaningOf(event, controls);
    if (!meaning) return;
    event.preventDefault();
    if (event.key in ARROWS) focusCell(view.cursor);
    meaning();
  });

  return (
    <Main title={title} kind={kind}>
      <Bar parent={parent}>
        <h1>{heading}</h1>
        {view.status && <CommandIcon name={view.mode === 'paused' ? 'resume' : 'pause'} controls={controls} />}
        {view.status && <CommandIcon name="share" controls={controls} />}
      </Bar>
      <Board screen={screen} cursor={view.cursor} lookOf={looks(turn, doubtful)} onPress={press} />
      <Coach screen={screen} controls={controls}>
        {children}
      </Coach>
      <ToolRow kind="tools extras" names={extras} controls={controls} />
      <Keypad controls={controls} />
      <ToolRow kind="tools main" names={tools} controls={controls} />
      {popup === 'menu' && <Menu title={heading} controls={controls} />}
      {popup === 'share' && <Share game={controls.game() ?? ''} onClose={() => setPopup(undefined)} />}
    </Main>
  );
}

function looks({ view, screen }: Turn, doubtful: Cell[]): (square: Square) => CellLook {
  const shaded = new Set(view.shaded);
  const selected = screen.cells.find(({ name }) => name === view.cursor)?.digit;
  return ({ name, digit }) => {
    const colour = view.pencilwork?.colours[name];
    const isAlike = shaded.size > 0 && digit !== null && digit === selected;
    const classes = [shaded.has(name) && 'shaded', isAlike && 'alike', colour && `painted ${colour}`];
    if (doubtful.includes(name)) return { classes: [...classes, 'doubtful'], remark: say('app-table.doubtful') };
    if (view.picked.includes(name)) return { classes: [...classes, 'picked'], remark: say('app-table.picked') };
    return { classes, remark: colour && say(`colour.${colour}`) };
  };
}

// The JSON of a game: an action in, and a turn out. `src/game` describes each action and effect.
import type {
  Cell,
  Digit,
  Job,
  JobAnswer,
  Language,
  Level,
  Progress,
  SavedGame,
  Technique,
  Timestamp,
} from './terms.js';

export interface Setup {
  language: Language;
  activity:
    | { play: { notes: string[] } }
    /** With `printed`, it opens with the lesson's own exercises. */
    | { practise: { lesson: string | null; printed?: boolean; seed: number; now: Timestamp } };
}

/** An action that carries nothing. A view lists those that are worth a button. */
export type PlainAction =
  | 'start'
  | 'quit'
  | 'pause'
  | 'resume'
  | 'toggle-pairs'
  | 'toggle-shading'
  | 'toggle-pencil'
  | 'toggle-corner'
  | 'clear-colours'
  | 'erase'
  | 'fill-candidates'
  | 'clear-marks'
  | 'trust-notes'
  | 'undo'
  | 'redo'
  | 'leave-blank'
  | 'erase-back'
  | 'hint'
  | 'another-hint'
  | 'pick'
  | 'judge'
  | 'check'
  | 'why'
  | 'lesson'
  | 'dismiss'
  | 'review'
  | 'next-puzzle'
  | 'next-exercise'
  | 'next-slide'
  | 'previous-slide'
  | 'next-link'
  | 'previous-link'
  | 'game-saved';

export type Colour = 'blue' | 'yellow' | 'green' | 'purple';
export type Direction = 'up' | 'down' | 'left' | 'right';

export type Action =
  | PlainAction
  | { tick: number }
  | { select: Cell }
  | { move: Direction }
  | { highlight: Digit | null }
  | { place: Digit }
  | { mark: Digit }
  | { 'mark-corner': Digit }
  | { write: Digit }
  | { paint: Colour }
  | { paste: string }
  | { 'why-not': Digit }
  | { 'new-puzzle': Level }
  | { answer: JobAnswer }
  | { 'history-saved': Progress }
  | { 'save-failed': string };

export type Effect =
  | 'cancel'
  | 'new-game'
  | { run: Job }
  | { 'save-game': SavedGame }
  | { 'save-result': { technique: Technique; is_right: boolean } }
  | { 'show-lesson': Technique };

export interface View {
  mode: 'entering' | 'pen' | 'pencil' | 'corner' | 'paused' | 'picking' | 'placing' | 'removing' | 'answered';
  title: string;
  cursor: Cell | null;
  highlight: Digit | null;
  filters_pairs: boolean;
  shades_houses: boolean;
  shaded: Cell[];
  /** The cells that the player has picked as a pattern. */
  picked: Cell[];
  pencilwork: { colours: Record<Cell, Colour> } | null;
  status: { level: Level | null; seconds: number; line: string; digits_left: number[]; is_solved: boolean } | null;
  /** What the words invite the player to do. */
  buttons: { label: string; action: Action }[];
  bookmark: { story: number; slide: number; slides: number; link: number | null; links: number } | null;
  technique: Technique | null;
  is_waiting: boolean;
  warning: string | null;
  offers: Action[];
}

export interface Square {
  name: Cell;
  /** What a screen reader says. */
  label: string;
  /** The digit in it. */
  digit: Digit | null;
}

/** A board as SVG. The layers go in order inside one `svg` element. */
export interface LayeredBoard {
  view_box: string;
  layers: string[];
}

/** A view, drawn and worded. */
export interface Screen {
  board: LayeredBoard;
  /** HTML. */
  legend: string | null;
  /** HTML. */
  words: string;
  /** The view's buttons, less those that the words point to among the app's tools. */
  replies: View['buttons'];
  /** Row by row. */
  cells: Square[];
}

export interface Turn {
  effects: Effect[];
  view: View;
  screen: Screen;
}

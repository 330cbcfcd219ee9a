// The JSON that passes in and out of the engine. `src/web` has the same shapes in Rust.
import type { LayeredBoard } from './game.js';
import type {
  Cell,
  Digit,
  Job,
  JobAnswer,
  Language,
  Level,
  Method,
  Problem,
  Progress,
  Reveal,
  Technique,
  Timestamp,
  Trace,
} from './terms.js';

export type * from './game.js';
export type * from './terms.js';

/** How the learner solves, what they know, and how much to give away. */
export interface TutorOptions {
  method?: Method;
  reveal?: Reveal;
  maxLevel?: Level;
  only?: Technique[];
  without?: Technique[];
}

export type Query =
  | 'explain'
  | 'next-hint'
  | 'next-digit'
  | 'check'
  | 'check-with-proof'
  | 'solve'
  | { steps: Technique | null }
  | { why: { cell: Cell; not?: Digit } };

/** What stands in the place of an answer about an input with a problem. */
export interface Failed {
  version: number;
  error: Problem;
}

export interface Candidate {
  cell: Cell;
  digit: Digit;
}

/** What is said of a pattern, beside its cells. */
export interface ClaimOptions {
  digit?: Digit;
  technique?: Technique;
  removes?: Candidate[];
}

/** A trace with more fields, of which these are the main ones. A faulty position gives only the trace. */
export type Judgement = Trace & {
  verdict?: 'valid' | 'removes-nothing' | 'does-not-follow' | 'misnamed' | 'incomplete' | 'invalid';
  message?: string;
  pattern?: { technique: Technique; cells: Cell[]; spare: Cell[]; missing: Cell[] } | null;
  follows?: Candidate[];
  defeat?: { filling: Candidate[]; survivor: Candidate | null } | null;
};

export interface Reading {
  version: number;
  givens: string;
  entries: string;
  marks: string[];
  marks_complete: boolean;
  doubtful: Cell[];
}

export interface Rating {
  version: number;
  givens: string;
  entries?: string;
  level?: Level;
  hardest?: Technique;
  se?: number;
  minutes?: number;
  error?: Problem;
}

export interface Verified {
  version: number;
  verified: true;
  steps_checked: number;
}

export interface NewPuzzle {
  level?: Level;
  technique?: Technique;
  /** The same seed gives the same puzzle. */
  seed: number;
}

export interface Sheet extends NewPuzzle {
  title?: string;
  count: number;
  perPage: 1 | 2 | 4 | 6;
  key?: 'none' | 'solutions' | 'explained';
}

/** A game to store and play. */
export interface Opening {
  game: string;
  notes: string[];
  isFaulty: boolean;
  isSukaku: boolean;
}

export interface Told {
  html: string;
  trace: string;
  lessons: { id: string; title: string }[];
}

export interface Course {
  lessons: { id: string; title: string; level: Level; progress: string | null; isLearnt: boolean }[];
  techniques: { id: Technique; name: string; level: Level }[];
  warning: string | null;
}

type Nothing = Record<string, never>;

/** Each task, with what it takes beside its input, and what it gives. */
interface Calls {
  ask: [TutorOptions & { query: Query }, Trace];
  judge: [ClaimOptions & { cells: Cell[] }, Judgement];
  read: [Nothing, (Reading | Failed)[]];
  rate: [Nothing, Rating | Failed];
  generate: [NewPuzzle, string];
  verify: [Nothing, Verified | Failed];
  draw: ['page' | 'markdown' | { picture: number | null }, string];
  worksheet: [Sheet, string];
  run: [Job, JobAnswer];
  open: [{ asDraft: boolean }, Opening];
  blank: [Nothing, Opening];
  deal: [NewPuzzle, Opening];
  summary: [Nothing, { board: LayeredBoard; status: string; isSolved: boolean; isBlank: boolean }];
  link: [Nothing, string];
  sample: [Nothing, { puzzle: string; board: LayeredBoard; words: string; notation: string }];
  solution: [Nothing, Told];
  replay: [Nothing, Told];
  lesson: [{ name: string }, { id: string; html: string; next: string | null }];
  'own-lesson': [Nothing, string];
  course: [{ now: Timestamp }, Course];
  'add-result': [{ technique: Technique; isRight: boolean; now: Timestamp }, Progress];
  'merge-progress': [{ other: string }, Progress];
  identify: [Nothing, 'game' | 'progress'];
}

export type Tasks = { [Name in keyof Calls]: Calls[Name][0] };
export type Answers = { [Name in keyof Calls]: Calls[Name][1] };

export interface Request {
  language: Language;
  task: Partial<Tasks>;
}

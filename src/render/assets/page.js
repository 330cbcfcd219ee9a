// Shows and hides what is already on the page. It knows nothing of Sudoku.
'use strict';
document.documentElement.classList.add('live');

const all = (within, selector) => [...within.querySelectorAll(selector)];

/** How far an element is from the middle of the window. */
function distance(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height ? Math.max(0, top - innerHeight / 2, innerHeight / 2 - bottom) : Infinity;
}

const nearest = elements => elements.reduce((a, b) => (distance(b) < distance(a) ? b : a), elements[0]);

class Player {
  index = 0;
  /** The line being walked, or 0 for the whole picture. */
  line = 0;
  isQuiz = false;
  revealed = new Set();

  constructor(root, isWholePage) {
    this.root = root;
    this.isWholePage = isWholePage;
    this.cards = all(root, '.card');
    this.entries = all(root, 'nav button');
    for (const entry of this.entries) entry.tabIndex = -1;
    root.addEventListener('click', event => this.click(event.target));
    if (isWholePage) {
      addEventListener('hashchange', () => this.followAddress());
      this.followAddress();
    }
    this.draw();
  }

  click(target) {
    const button = target.closest('[data-action]');
    const entry = target.closest('nav button');
    const line = target.closest('[data-line]');
    if (button) this[button.dataset.action]();
    else if (entry) this.go(this.entries.indexOf(entry));
    else if (line && !target.dataset.at && getSelection().isCollapsed) this.walk(Number(line.dataset.line));
  }

  get card() { return this.cards[this.index]; }
  get entry() { return this.entries[this.index]; }

  get lastLine() {
    if (this.hides(this.card)) return 0;
    return Number(this.card.querySelector('.conclusion')?.dataset.line ?? 0);
  }

  hides(card) { return this.isQuiz && card.matches('.step') && !this.revealed.has(card); }

  previous() { this.go(this.index - 1); }
  back() { return this.walk(this.line - 1); }
  on() { return this.walk(this.line + 1); }

  next() {
    if (this.hides(this.card)) this.reveal();
    else this.go(this.index + 1);
  }

  reveal() {
    this.revealed.add(this.card);
    this.draw();
  }

  quiz() {
    this.isQuiz = !this.isQuiz;
    this.line = 0;
    this.revealed.clear();
    this.cards.forEach((card, index) => this.entries[index].classList.toggle('unseen', this.hides(card)));
    this.draw();
  }

  followAddress() {
    if (location.hash) this.go(this.entries.findIndex(entry => address(entry) === location.hash));
  }

  go(index) {
    if (!this.cards[index]) return;
    this.markCurrent(false);
    this.index = index;
    this.line = 0;
    this.draw();
    const list = this.entry.parentNode;
    list.scrollTop = this.entry.offsetTop - list.clientHeight / 2;
    if (this.root.getBoundingClientRect().top < 0) this.root.scrollIntoView();
    if (this.isWholePage) history.replaceState(null, '', address(this.entry));
  }

  /** Returns whether there is such a line. */
  walk(line) {
    if (line < 0 || line > this.lastLine) return false;
    this.line = line;
    this.draw();
    this.card.querySelector('[data-line].now')?.scrollIntoView({ block: 'nearest' });
    return true;
  }

  /** Touches only the current card and its entry, as there may be tens of thousands. */
  draw() {
    const focused = document.activeElement;
    this.markCurrent(true);
    this.drawCard();
    this.drawControls();
    if (this.root.contains(focused)) this.keepFocus(focused);
  }

  markCurrent(isCurrent) {
    this.card.classList.toggle('current', isCurrent);
    this.entry.ariaCurrent = isCurrent ? 'step' : null;
    this.entry.tabIndex = isCurrent ? 0 : -1;
  }

  drawCard() {
    const { card, line } = this;
    this.entry.classList.toggle('unseen', this.hides(card));
    card.classList.toggle('asking', this.hides(card));
    card.classList.toggle('walking', line > 0);
    for (const part of all(card, '[data-from]')) {
      const { from, until = Infinity } = part.dataset;
      part.classList.toggle('now', Number(from) === line);
      part.classList.toggle('past', from < line && line < until);
    }
    for (const words of all(card, '[data-line]')) {
      words.classList.toggle('now', Number(words.dataset.line) === line);
    }
  }

  button(action) { return this.root.querySelector(`[data-action=${action}]`); }

  drawControls() {
    const isAsking = this.hides(this.card);
    const isOnlyCard = this.cards.length === 1;
    this.button('previous').ariaDisabled = this.index === 0;
    this.button('next').ariaDisabled = this.index === this.cards.length - 1;
    this.button('back').ariaDisabled = this.line === 0;
    this.button('on').ariaDisabled = this.line === this.lastLine;
    this.button('quiz').ariaPressed = this.isQuiz;
    this.button('previous').hidden = isOnlyCard;
    this.button('next').hidden = isAsking || isOnlyCard;
    this.button('reveal').hidden = !isAsking;
    this.root.querySelector('.links').hidden = !this.lastLine;
  }

  /** Focus must not be lost with a button or a card that has just been hidden. */
  keepFocus(focused) {
    if (focused.matches('nav *')) {
      this.entry.focus({ preventScroll: true });
    } else if (!focused.offsetParent) {
      const buttons = ['reveal', 'next', 'quiz'].map(action => this.button(action));
      buttons.find(button => !button.hidden).focus({ preventScroll: true });
    }
  }
}

/** A step's number, or the name of a card that has none, as the end of an address. */
const address = entry => `#${encodeURI(entry.querySelector('.number').textContent || entry.textContent)}`;

/** The board that a cell's name speaks of, if there is one: its card's, or in prose the nearest step's. */
function boardFor(name) {
  const card = name.closest('.card');
  return card ? card.querySelector('.board') : nearest(all(document, '.step .board'));
}

/** Frames a cell on the board while its name is pointed at. */
function lightCells() {
  const spot = document.createElementNS(document.querySelector('svg').namespaceURI, 'path');
  spot.setAttribute('class', 'spot');
  spot.setAttribute('d', 'M-30-30h60v60h-60z');
  const light = ({ target }) => {
    const name = target.dataset?.at ? target : document.activeElement.closest('[data-at]');
    const board = name && boardFor(name);
    if (!board) return spot.remove();
    spot.setAttribute('transform', `translate(${name.dataset.at})`);
    board.append(spot);
  };
  for (const name of all(document, '.card:has(.board) [data-at]')) name.tabIndex = 0;
  for (const type of ['pointerover', 'focusin', 'click']) addEventListener(type, light);
}

addEventListener('DOMContentLoaded', () => {
  const isWholePage = !document.querySelector('.article');
  const players = new Map(all(document, '.player').map(root => [root, new Player(root, isWholePage)]));
  lightCells();
  addEventListener('keydown', event => {
    const focused = event.target.closest('.player');
    const root = nearest([focused, ...players.keys()].filter(Boolean));
    const player = players.get(root);
    if (!player || distance(root) > innerHeight / 2 || event.altKey || event.ctrlKey || event.metaKey) return;
    // In a lesson, up and down scroll until the reader turns to a player.
    const walks = isWholePage || root === focused;
    const act = {
      ArrowLeft: () => player.previous(),
      ArrowRight: () => player.next(),
      ArrowUp: () => walks && player.back(),
      ArrowDown: () => walks && player.on(),
      Home: () => isWholePage && player.go(0),
      End: () => isWholePage && player.go(player.cards.length - 1),
      q: () => player.quiz(),
      Q: () => player.quiz(),
    }[event.key];
    if (act && act() !== false) event.preventDefault();
  });
});

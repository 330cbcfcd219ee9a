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
    Object.assign(this, { root, isWholePage, cards: all(root, '.card'), entries: all(root, 'nav button') });
    root.addEventListener('click', ({ target }) => {
      const [action, entry, line] = ['[data-action]', 'nav button', '[data-line]'].map(it => target.closest(it));
      if (action) this[action.dataset.action]();
      else if (entry) this.go(this.entries.indexOf(entry));
      else if (line && !target.dataset.at && getSelection().isCollapsed) this.walk(Number(line.dataset.line));
    });
    if (isWholePage) {
      addEventListener('hashchange', () => this.followAddress());
      this.followAddress();
    }
    this.draw();
  }

  get card() { return this.cards[this.index]; }
  get lastLine() { return this.hides(this.card) ? 0 : Number(this.card.querySelector('.conclusion')?.dataset.line ?? 0); }
  hides(card) { return this.isQuiz && card.matches('.step') && !this.revealed.has(card); }

  previous() { this.go(this.index - 1); }
  next() { this.hides(this.card) ? this.reveal() : this.go(this.index + 1); }
  back() { return this.walk(this.line - 1); }
  on() { return this.walk(this.line + 1); }

  reveal() {
    this.revealed.add(this.card);
    this.draw();
  }

  quiz() {
    Object.assign(this, { isQuiz: !this.isQuiz, line: 0, revealed: new Set() });
    this.draw();
  }

  followAddress() {
    if (location.hash) this.go(this.entries.findIndex(entry => address(entry) === location.hash));
  }

  go(index) {
    if (!this.cards[index]) return;
    Object.assign(this, { index, line: 0 });
    this.draw();
    const entry = this.entries[index], list = entry.parentNode;
    list.scrollTop = entry.offsetTop - list.clientHeight / 2;
    if (this.root.getBoundingClientRect().top < 0) this.root.scrollIntoView();
    if (this.isWholePage) history.replaceState(null, '', address(entry));
  }

  /** Returns whether there is such a line. */
  walk(line) {
    if (line < 0 || line > this.lastLine) return false;
    this.line = line;
    this.draw();
    this.card.querySelector('[data-line].now')?.scrollIntoView({ block: 'nearest' });
    return true;
  }

  draw() {
    const { root, card, line, lastLine } = this, isAsking = this.hides(card);
    const hadFocus = root.contains(document.activeElement) && document.activeElement;
    this.cards.forEach((it, index) => {
      const entry = this.entries[index];
      it.classList.toggle('current', it === card);
      entry.classList.toggle('unseen', this.hides(it));
      entry.ariaCurrent = it === card ? 'step' : null;
      entry.tabIndex = it === card ? 0 : -1;
    });
    card.classList.toggle('asking', isAsking);
    card.classList.toggle('walking', line > 0);
    for (const part of all(card, '[data-from]')) {
      const { from, until = Infinity } = part.dataset;
      part.classList.toggle('now', Number(from) === line);
      part.classList.toggle('past', from < line && line < until);
    }
    all(card, '[data-line]').forEach(it => it.classList.toggle('now', Number(it.dataset.line) === line));

    const button = action => root.querySelector(`[data-action=${action}]`);
    button('previous').ariaDisabled = this.index === 0;
    button('next').ariaDisabled = card === this.cards.at(-1);
    button('back').ariaDisabled = line === 0;
    button('on').ariaDisabled = line === lastLine;
    button('quiz').ariaPressed = this.isQuiz;
    button('previous').hidden = this.cards.length === 1;
    button('next').hidden = isAsking || this.cards.length === 1;
    button('reveal').hidden = !isAsking;
    root.querySelector('.links').hidden = !lastLine;
    // Focus must not be lost with a button or a card that has just been hidden.
    if (hadFocus && hadFocus.matches('nav *')) this.entries[this.index].focus({ preventScroll: true });
    else if (hadFocus && !hadFocus.offsetParent) {
      ['reveal', 'next', 'quiz'].map(button).find(it => !it.hidden).focus({ preventScroll: true });
    }
  }
}

/** A step's number, or the name of a card that has none, as the end of an address. */
const address = entry => `#${encodeURI(entry.querySelector('.number').textContent || entry.textContent)}`;

/** Frames a cell, on the board of its name's card or else the nearest step's, while its name is pointed at. */
function lightCells() {
  const spot = document.createElementNS(document.querySelector('svg').namespaceURI, 'path');
  spot.setAttribute('class', 'spot');
  spot.setAttribute('d', 'M-30-30h60v60h-60z');
  const light = ({ target }) => {
    const name = target.dataset?.at ? target : document.activeElement.closest('[data-at]');
    if (!name) return spot.remove();
    spot.setAttribute('transform', `translate(${name.dataset.at})`);
    (name.closest('.card')?.querySelector('.board') ?? nearest(all(document, '.step .board')))?.append(spot);
  };
  all(document, '.card [data-at]').forEach(name => (name.tabIndex = 0));
  ['pointerover', 'focusin', 'click'].forEach(type => addEventListener(type, light));
}

addEventListener('DOMContentLoaded', () => {
  const isWholePage = !document.querySelector('.article');
  const players = new Map(all(document, '.player').map(root => [root, new Player(root, isWholePage)]));
  lightCells();
  addEventListener('keydown', event => {
    const focused = event.target.closest('.player');
    const root = nearest([focused, ...players.keys()].filter(Boolean)), player = players.get(root);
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

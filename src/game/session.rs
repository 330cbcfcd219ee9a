//! What playing and practising share: the cursor, the story on show, and the job in progress.

use super::action::Action;
use super::effect::Effect;
use super::job::{Answer, Job, Outcome, Work};
use super::passage::{Cue, Passage};
use super::slideshow::{Slide, Slideshow};
use super::view::{Mode, View};
use crate::board::{CandidateSet, Cell, CellSet, Digit, Grid, HouseSet};
use crate::catalog::Technique;
use crate::narrate::{Language, Mark, Role, Scene, say};
use crate::tutor::Tutor;

#[derive(Clone, Debug)]
pub(super) struct Session {
    pub language: Language,
    pub cursor: Cell,
    pub highlight: Option<Digit>,
    pub slideshow: Option<Slideshow>,
    /// Trouble with saving, which stays on show until a save succeeds.
    pub warning: Option<String>,
    /// Whatever replaces the story cancels this, so a late answer never meets a changed position.
    awaited: Option<Job>,
    stories_shown: u64,
    jobs_started: u64,
    /// Those of the action in hand.
    effects: Vec<Effect>,
}

/// A machine's own part of its view.
pub(super) struct ViewParts {
    pub mode: Mode,
    pub title: String,
    pub grid: Grid,
    pub shows_candidates: bool,
    /// The words for when there is no story.
    pub prompt: Vec<Passage>,
    pub technique: Option<Technique>,
    pub offers: Vec<Action>,
}

impl Session {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            cursor: Cell::at(0),
            highlight: None,
            slideshow: None,
            warning: None,
            awaited: None,
            stories_shown: 0,
            jobs_started: 0,
            effects: Vec::new(),
        }
    }

    /// Takes the actions that only look around. Any other is ignored.
    pub fn act(&mut self, action: &Action) {
        match *action {
            Action::Select(cell) => self.cursor = cell,
            Action::Move(direction) => self.cursor = direction.neighbour_of(self.cursor),
            Action::Highlight(digit) => self.highlight = digit,
            _ => {
                if let Some(slideshow) = &mut self.slideshow {
                    slideshow.act(action);
                }
            }
        }
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn select_first_blank(&mut self, grid: &Grid) {
        self.cursor = grid.empty().first().unwrap_or(self.cursor);
    }

    /// Puts the story away, and cancels the job.
    pub fn clear(&mut self) {
        self.slideshow = None;
        if self.awaited.take().is_some() {
            self.emit(Effect::Cancel);
        }
    }

    pub fn dismiss(&mut self) {
        self.highlight = None;
        self.clear();
    }

    pub fn show(&mut self, story: Vec<Passage>) {
        self.clear();
        self.stories_shown += 1;
        self.slideshow = Some(Slideshow::new(self.stories_shown, story));
    }

    pub fn say(&mut self, words: String) {
        self.show(vec![Passage::paragraph(words)]);
    }

    /// The technique of the step on show.
    pub fn technique(&self) -> Option<Technique> {
        Some(self.slideshow.as_ref()?.step()?.technique)
    }

    pub fn start_job(&mut self, tutor: Tutor, work: Work) {
        self.clear();
        self.jobs_started += 1;
        let job = Job::new(self.jobs_started, tutor, work);
        self.awaited = Some(job.clone());
        self.emit(Effect::Run(job));
    }

    pub fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    /// What an answer found, if it is the awaited one.
    pub fn accept(&mut self, answer: Answer) -> Option<Outcome> {
        if self.awaited.as_ref() != Some(&answer.job) {
            return None;
        }
        self.awaited = None;
        Some(*answer.outcome)
    }

    pub fn view(&self, parts: ViewParts) -> View {
        let slideshow = self.slideshow.as_ref();
        let slide = slideshow.map(Slideshow::slide).unwrap_or_default();
        let scene = self.scene(&slide, &parts.grid, parts.shows_candidates);
        let words = if slideshow.is_some() {
            slide.words
        } else if self.is_waiting() {
            let thinking = say!(self.language, "play.thinking");
            vec![Passage::cued(thinking, Cue::DismissToGiveUp)]
        } else {
            parts.prompt
        };
        let mut offers = parts.offers;
        if slideshow.is_some() || self.is_waiting() || self.highlight.is_some() {
            offers.push(Action::Dismiss);
        }
        offers.extend(slideshow.map(Slideshow::offers).unwrap_or_default());
        View {
            mode: parts.mode,
            title: parts.title,
            needs_candidates: parts.shows_candidates
                || parts.mode == Mode::Pencil
                || slideshow.is_some_and(Slideshow::needs_candidates),
            scene,
            cursor: Some(self.cursor),
            link_cell: slideshow.and_then(Slideshow::link_cell),
            highlight: self.highlight,
            words,
            bookmark: slideshow.map(Slideshow::bookmark),
            technique: parts.technique,
            is_waiting: self.is_waiting(),
            warning: self.warning.clone(),
            offers,
        }
    }

    /// A step's own scene, if one is being read. Otherwise the player's `grid` with its clashes, and
    /// with what the tutor points at or else the highlighted digit.
    fn scene(&self, slide: &Slide, grid: &Grid, shows_candidates: bool) -> Scene {
        let mut scene = match &slide.scene {
            Some(scene) if slide.step().is_some() => return scene.clone(),
            Some(pointer) => pointer.clone(),
            None => highlighted(grid, self.highlight),
        };
        scene.grid = *grid;
        scene.shows_candidates = shows_candidates;
        let digits = grid.digits();
        for placed in digits.iter() {
            if digits.cells_with(placed.digit).meets(placed.cell.peers()) {
                scene.cells.push((placed.cell, Role::Fault));
            }
        }
        scene
    }
}

fn highlighted(grid: &Grid, digit: Option<Digit>) -> Scene {
    let mut scene = Scene::looking_at(grid, HouseSet::EMPTY);
    let Some(digit) = digit else {
        return scene;
    };
    let candidates = CandidateSet::of_digit(digit, CellSet::ALL) & *grid.live();
    for candidate in candidates.iter() {
        scene.marks.push(Mark {
            candidate,
            role: Role::Pattern,
            line: None,
        });
    }
    for cell in grid.digits().cells_with(digit) {
        scene.cells.push((cell, Role::Pattern));
    }
    scene
}

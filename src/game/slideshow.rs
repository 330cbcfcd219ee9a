//! A story taken one board at a time, and a chain one link at a time.

use super::action::Action;
use super::passage::Passage;
use super::view::Bookmark;
use crate::board::Cell;
use crate::catalog::{Level, Technique};
use crate::narrate::{Block, Boards, Language, Scene, Shown, Storyteller};
use crate::trace::Trace;

/// A trace's story, with a board for every step.
pub(super) fn story_of(mut trace: Trace, language: Language) -> Vec<Passage> {
    // The line to ask again with is for the command line.
    trace.next = None;
    let story = teller_of_slides(language).story(&trace);
    story.into_iter().map(Passage::Block).collect()
}

pub(super) fn teller_of_slides(language: Language) -> Storyteller {
    Storyteller {
        language,
        boards: Boards::All,
        ..Storyteller::default()
    }
}

/// One board, and the words that go with it.
#[derive(Clone, Debug, Default)]
pub(super) struct Slide {
    pub scene: Option<Scene>,
    pub words: Vec<Passage>,
    /// The technique that it is about, if it tells no step.
    subject: Option<Technique>,
    /// Whether its scene is a board of its own, such as one from earlier in the game.
    pub has_own_board: bool,
}

impl Slide {
    pub fn step(&self) -> Option<&Shown> {
        self.words.iter().find_map(Passage::step)
    }

    /// Its scene, if that takes the place of the player's board and does not just point at it.
    pub fn own_scene(&self) -> Option<&Scene> {
        let is_own = self.has_own_board || self.step().is_some();
        self.scene.as_ref().filter(|_| is_own)
    }

    fn is_non_single(&self) -> bool {
        self.step()
            .is_some_and(|step| step.technique.level() > Level::Beginner)
    }

    /// How many numbered lines its argument has, those of sub-proofs included.
    fn links(&self) -> usize {
        self.step().map_or(0, |step| step.telling.turns())
    }

    /// The argument as far as one link, without its conclusion.
    fn up_to(&self, link: usize) -> Self {
        let scene = self.scene.as_ref().map(|scene| scene.up_to(link));
        let mut words = Vec::new();
        if let Some(mut step) = self.step().cloned() {
            step.telling = step.telling.up_to(link);
            words.push(Passage::Block(Block::Step(Box::new(step))));
        }
        Self {
            scene,
            words,
            ..*self
        }
    }
}

/// Each board after the first starts a new slide. There is always at least one.
pub(super) fn slides_of(story: Vec<Passage>) -> Vec<Slide> {
    let mut slides = Vec::new();
    let mut slide = Slide::default();
    for passage in story {
        match passage {
            Passage::Block(Block::Board(scene)) => add_board(*scene, &mut slide, &mut slides),
            Passage::Block(Block::Step(mut step)) => {
                if let Some(scene) = step.scene.take() {
                    add_board(scene, &mut slide, &mut slides);
                }
                slide.words.push(Passage::Block(Block::Step(step)));
            }
            words => slide.words.push(words),
        }
    }
    slides.push(slide);
    slides
}

/// The slides for a judgement or one part of a review, whose boards do not point at the player's.
pub(super) fn slides_with_own_boards(story: Vec<Block>, subject: Option<Technique>) -> Vec<Slide> {
    let mut slides = slides_of(story.into_iter().map(Passage::Block).collect());
    for slide in &mut slides {
        slide.subject = subject;
        slide.has_own_board = true;
    }
    slides
}

fn add_board(scene: Scene, slide: &mut Slide, finished: &mut Vec<Slide>) {
    if slide.scene.is_some() {
        finished.push(std::mem::take(slide));
    }
    slide.scene = Some(scene);
}

/// A story, and the reader's place in it.
#[derive(Clone, Debug)]
pub(super) struct Slideshow {
    story_number: u64,
    slides: Vec<Slide>,
    at: usize,
    /// The last link on show, unless the whole step is.
    link: Option<usize>,
}

impl Slideshow {
    /// There must be at least one slide.
    pub fn new(story_number: u64, slides: Vec<Slide>) -> Self {
        Self {
            story_number,
            slides,
            at: 0,
            link: None,
        }
    }

    /// Turns the slides and follows the links. Any other action is ignored.
    pub fn act(&mut self, action: &Action) {
        let last = self.slides.len() - 1;
        let is_non_single = |&index: &usize| self.slides[index].is_non_single();
        match action {
            Action::NextSlide if self.at < last => self.go_to(self.at + 1),
            Action::PreviousSlide if self.at > 0 => self.go_to(self.at - 1),
            Action::FirstSlide => self.go_to(0),
            Action::LastSlide => self.go_to(last),
            Action::NextNonSingle => {
                self.go_to((self.at + 1..=last).find(is_non_single).unwrap_or(last));
            }
            Action::PreviousNonSingle => self.go_to((0..self.at).rfind(is_non_single).unwrap_or(0)),
            Action::NextLink => {
                self.link = (1..=self.links()).find(|&link| Some(link) > self.link);
            }
            Action::PreviousLink => {
                let is_earlier = |&link: &usize| self.link.is_none_or(|shown| link < shown);
                self.link = (1..=self.links()).rfind(is_earlier);
            }
            _ => (),
        }
    }

    fn go_to(&mut self, index: usize) {
        self.at = index;
        self.link = None;
    }

    fn links(&self) -> usize {
        self.slides[self.at].links()
    }

    pub fn offers(&self) -> Vec<Action> {
        use Action::*;
        let mut offers = Vec::new();
        if self.at > 0 {
            offers.extend([FirstSlide, PreviousNonSingle, PreviousSlide]);
        }
        if self.at + 1 < self.slides.len() {
            offers.extend([NextSlide, NextNonSingle, LastSlide]);
        }
        if self.links() > 0 {
            offers.extend([PreviousLink, NextLink]);
        }
        offers
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            story: self.story_number,
            slide: self.at,
            slides: self.slides.len(),
            link: self.link,
            links: self.links(),
        }
    }

    /// What is on show.
    pub fn slide(&self) -> Slide {
        let whole = &self.slides[self.at];
        match self.link {
            Some(link) => whole.up_to(link),
            None => whole.clone(),
        }
    }

    /// The step on show.
    pub fn step(&self) -> Option<&Shown> {
        self.slides[self.at].step()
    }

    /// The technique of the step on show, or else the one that the slide is about.
    pub fn technique(&self) -> Option<Technique> {
        match self.step() {
            Some(step) => Some(step.technique),
            None => self.slides[self.at].subject,
        }
    }

    pub fn step_count(&self) -> usize {
        self.slides.iter().filter_map(Slide::step).count()
    }

    /// The cell that the link on show leads to.
    pub fn link_cell(&self) -> Option<Cell> {
        let link = self.link?;
        let scene = self.slides[self.at].scene.as_ref()?;
        Some(scene.up_to(link).marks.last()?.candidate.cell)
    }

    /// Whether any of its steps needs its candidates.
    pub fn needs_candidates(&self) -> bool {
        let mut scenes = self.slides.iter().filter_map(Slide::own_scene);
        scenes.any(|scene| scene.shows_candidates)
    }

    /// Keeps the words, and gives the board back to the player. The cues go too, as the hint that
    /// they would go on with is over.
    pub fn drop_boards(&mut self) {
        for slide in &mut self.slides {
            slide.scene = None;
            slide.words.retain(|it| !matches!(it, Passage::Cue(_)));
        }
    }
}

//! A story taken one board at a time, and a chain one link at a time.

use crate::board::Cell;
use crate::narrate::{Block, Line, Scene, Shown};

/// One board, and the words that go with it.
#[derive(Clone, Default)]
pub(super) struct Slide {
    pub scene: Option<Scene>,
    pub words: Vec<Block>,
}

impl Slide {
    pub fn step(&self) -> Option<&Shown> {
        self.words.iter().find_map(|block| {
            if let Block::Step(step) = block {
                Some(&**step)
            } else {
                None
            }
        })
    }

    /// How many numbered lines its argument has.
    pub fn links(&self) -> usize {
        self.step()
            .and_then(|step| step.telling.lines.iter().filter_map(link_of).max())
            .unwrap_or(0)
    }

    /// The argument as far as one link, without its conclusion.
    fn up_to(&self, link: usize) -> Self {
        let (mut scene, mut step) = (self.scene.clone(), self.step().cloned());
        if let Some(scene) = &mut scene {
            scene
                .marks
                .retain(|mark| mark.line.is_some_and(|line| line <= link));
        }
        if let Some(Shown { telling, .. }) = &mut step {
            let last = telling
                .lines
                .iter()
                .rposition(|line| link_of(line) == Some(link));
            telling.lines.truncate(last.map_or(0, |last| last + 1));
            (telling.notation, telling.conclusion) = (None, String::new());
        }
        Self {
            scene,
            words: step.map(Box::new).map(Block::Step).into_iter().collect(),
        }
    }
}

fn link_of(line: &Line) -> Option<usize> {
    line.number.first().copied()
}

/// How far some text is scrolled.
#[derive(Clone, Copy, Default)]
pub(super) struct Scroll {
    top: usize,
    /// The lowest that `top` could go, and the lines on show, when it was last drawn.
    lowest: usize,
    height: usize,
}

impl Scroll {
    /// The first line to show of `lines`, in a window of this height.
    pub fn fit(&mut self, lines: usize, height: usize) -> usize {
        (self.lowest, self.height) = (lines.saturating_sub(height), height);
        self.top = self.top.min(self.lowest);
        self.top
    }

    pub fn is_at_end(self) -> bool {
        self.top >= self.lowest
    }

    /// Whether it moved.
    pub fn by(&mut self, lines: isize) -> bool {
        let before = self.top.min(self.lowest);
        self.top = before.saturating_add_signed(lines).min(self.lowest);
        self.top != before
    }

    /// Keeps one line of the last page on show. Whether it moved.
    pub fn by_page(&mut self, direction: isize) -> bool {
        self.by(direction * (self.height.max(2) - 1) as isize)
    }
}

/// A story, and the reader's place in it.
pub(super) struct Reading {
    slides: Vec<Slide>,
    at: usize,
    /// The last link on show, unless the whole step is.
    link: Option<usize>,
    pub scroll: Scroll,
}

impl Reading {
    pub fn new(story: Vec<Block>) -> Self {
        let mut slides = vec![Slide::default()];
        for block in story {
            let (scene, words) = match block {
                Block::Board(scene) => (Some(*scene), None),
                Block::Step(mut step) => (step.scene.take(), Some(Block::Step(step))),
                words => (None, Some(words)),
            };
            if scene.is_some() && slides.last().is_some_and(|slide| slide.scene.is_some()) {
                slides.push(Slide::default());
            }
            let slide = slides.last_mut().expect("there is always a slide");
            slide.scene = scene.or(slide.scene.take());
            slide.words.extend(words);
        }
        Self {
            slides,
            at: 0,
            link: None,
            scroll: Scroll::default(),
        }
    }

    pub fn slides(&self) -> &[Slide] {
        &self.slides
    }

    pub fn at(&self) -> usize {
        self.at
    }

    pub fn link(&self) -> Option<usize> {
        self.link
    }

    /// What is on show.
    pub fn slide(&self) -> Slide {
        let whole = &self.slides[self.at];
        self.link
            .map_or_else(|| whole.clone(), |link| whole.up_to(link))
    }

    /// The cell that the link on show leads to.
    pub fn focus(&self) -> Option<Cell> {
        let (link, scene) = (self.link?, self.slides[self.at].scene.as_ref()?);
        scene
            .marks
            .iter()
            .rfind(|mark| mark.line == Some(link))
            .map(|mark| mark.candidate.cell)
    }

    /// Goes to a slide, if there is one of that index.
    pub fn go_to(&mut self, index: usize) {
        if index < self.slides.len() {
            (self.at, self.link, self.scroll) = (index, None, Scroll::default());
        }
    }

    pub fn turn(&mut self, direction: isize) {
        self.go_to(self.at.wrapping_add_signed(direction));
    }

    /// Reads on, or back: through the text, and then to the next slide.
    pub fn read(&mut self, direction: isize) {
        if !self.scroll.by_page(direction) {
            if self.link.is_some() {
                self.follow(direction)
            } else {
                self.turn(direction)
            }
        }
    }

    /// Goes round the links, with the whole step between the last and the first. A step that has
    /// none just scrolls.
    pub fn follow(&mut self, direction: isize) {
        let stops = self.slides[self.at].links() as isize + 1;
        if stops == 1 {
            self.scroll.by(direction);
            return;
        }
        let link = (self.link.unwrap_or(0) as isize + direction).rem_euclid(stops) as usize;
        self.link = Some(link).filter(|&link| link > 0);
        // The newest line, or the conclusion, is the last.
        self.scroll.top = usize::MAX;
    }

    /// Keeps the words, and gives the board back to the player.
    pub fn drop_boards(&mut self) {
        self.slides.iter_mut().for_each(|slide| slide.scene = None);
    }
}

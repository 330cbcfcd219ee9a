//! Exercises to print, and an answer key on pages of its own.

use maud::{Markup, html};

use super::drawing::Medium;
use super::html::{at_rest, document, figure};
use super::single::{is_one_line, single_in_words};
use crate::narrate::label;
use crate::narrate::{Language, Scene, Shown, say};

/// How many other right answers the key lists for one exercise.
const MOST_LISTED: usize = 24;

/// A worksheet, laid out to fit both A4 and Letter paper, in black and white.
#[derive(Clone, Debug)]
pub struct Worksheet {
    /// The heading of every page.
    pub title: String,
    /// The paragraphs above the first exercises: a reminder, and what to do.
    pub introduction: Vec<String>,
    /// The exercises.
    pub exercises: Vec<Exercise>,
    /// How many share a page.
    pub per_page: PerPage,
    /// A note for the teacher, under the heading of the key.
    pub note: Option<String>,
}

/// A board to work on.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// The board.
    pub question: Scene,
    /// The finished grid, if the task is to finish it. The key gathers these first, for marking.
    pub solution: Option<Scene>,
    /// The steps that the key explains.
    pub steps: Vec<Shown>,
    /// The conclusions of other steps that a pupil may have found instead.
    pub also_right: Vec<String>,
}

/// How many exercises share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[allow(
    missing_docs,
    reason = "a comment would show in --help, and say nothing"
)]
pub enum PerPage {
    #[cfg_attr(feature = "cli", value(name = "1"))]
    One = 1,
    #[cfg_attr(feature = "cli", value(name = "2"))]
    Two = 2,
    #[default]
    #[cfg_attr(feature = "cli", value(name = "4"))]
    Four = 4,
    #[cfg_attr(feature = "cli", value(name = "6"))]
    Six = 6,
}

impl Worksheet {
    /// The worksheet as one HTML file.
    pub fn render(&self, language: Language) -> String {
        let numbered: Vec<(usize, &Exercise)> = (1..).zip(&self.exercises).collect();
        let pages = numbered.chunks(self.per_page as usize);
        let count = pages.len();
        let body = html! {
            @for (page, exercises) in (1..).zip(pages) {
                section.sheet {
                    header { h1 { (self.title) } p.name { (language.text(label!("worksheet.name"))) } }
                    @if page == 1 { div.introduction { @for text in &self.introduction { p { (text) } } } }
                    div class={ "exercises by-" (self.per_page as usize) } {
                        @for (number, exercise) in exercises {
                            (numbered_board(*number, &exercise.question, language))
                        }
                    }
                    footer { (say!(language, "worksheet.page", page = page as usize, count)) }
                }
            }
            section.key {
                header { h1 { (say!(language, "worksheet.key", title = self.title)) } }
                @if let Some(note) = &self.note { p.aside { (note) } }
                div.solutions {
                    @for (number, exercise) in &numbered {
                        @if let Some(grid) = &exercise.solution { (numbered_board(*number, grid, language)) }
                    }
                }
                @for (number, exercise) in &numbered { (answer(*number, exercise, language)) }
            }
        };
        document(
            &self.title,
            language,
            include_str!("assets/worksheet.css"),
            None,
            body,
        )
    }
}

fn numbered_board(number: usize, scene: &Scene, language: Language) -> Markup {
    html! {
        div.exercise { h2 { (say!(language, "worksheet.exercise", number)) } (figure(scene, Medium::Page, language)) }
    }
}

fn answer(number: usize, exercise: &Exercise, language: Language) -> Markup {
    let listed = &exercise.also_right[..exercise.also_right.len().min(MOST_LISTED)];
    let count = exercise.also_right.len() - listed.len();
    html! {
        article class=(if exercise.solution.is_some() { "route" } else { "find" }) {
            h2 { (say!(language, "worksheet.exercise", number)) }
            div.flow {
                @for step in &exercise.steps {
                    @if is_one_line(step) { (single(step, language)) } @else { (at_rest(step, language)) }
                }
                @if !listed.is_empty() {
                    p.aside {
                        b { (language.text(label!("worksheet.also-right"))) }
                        @for conclusion in listed { " " (conclusion) }
                        @if count > 0 { " " (say!(language, "worksheet.more-answers", count)) }
                    }
                }
            }
        }
    }
}

/// A single on one line, as a whole puzzle has some fifty.
fn single(step: &Shown, language: Language) -> Markup {
    html! {
        p.line {
            b { (step.number) } " "
            span { strong { (step.headline.as_deref().unwrap_or_default()) } " " (single_in_words(step, language)) }
        }
    }
}

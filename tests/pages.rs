//! Pages, pictures and Markdown. What needs a browser is in web/tests.

mod common;

use std::collections::HashSet;
use std::fs;

use common::{PAPER, run, run_on, text};
use pulldown_cmark::{Event, Parser, Tag};
use roxmltree::Document;
use sudoku_tutor::board::{Cell, CellSet};
use sudoku_tutor::lessons::course;
use sudoku_tutor::narrate::{Block, Language, Role, Storyteller};
use sudoku_tutor::render::{markdown, page, svg, terminal};
use sudoku_tutor::{Technique, Tutor};

const FORMATS: [&str; 3] = ["html", "svg", "markdown"];

/// A position with an XY-Chain on offer.
const CHAIN: &str = ":0000:x:.+1.78.+5..547+1+6.....9..+54..1.61..5..9.+5..2+8.+13.+3...14+5..+7.5..1..1+8..47.35+32+5+8+169..:478 479 837 838 976:::";

/// The paper's puzzle with a wrong entry in r1c1.
fn mistaken() -> String {
    format!(":0000:x:+2{}:::", &PAPER[1..])
}

fn count_class(picture: &str, class: &str) -> usize {
    let picture = Document::parse(picture).expect("a picture is well-formed XML");
    picture
        .descendants()
        .filter(|it| it.attribute("class") == Some(class))
        .count()
}

/// Whether some Markdown has no HTML, link or image.
fn is_inert(markdown: &str) -> bool {
    use Event::{Html, InlineHtml, Start};
    !Parser::new(markdown).any(|it| {
        matches!(
            it,
            Html(_) | InlineHtml(_) | Start(Tag::Link { .. } | Tag::Image { .. })
        )
    })
}

/// The part of a page that differs from one page to the next.
fn body(page: &str) -> &str {
    page.split_once("<main").expect("a page has a main part").1
}

#[test]
fn a_page_has_a_board_for_every_step_and_stays_small() {
    let page = text(&["explain", PAPER, "--format", "html"]);
    assert!(page.starts_with("<!DOCTYPE html><html lang=\"en\">") && page.ends_with("</html>\n"));
    assert_eq!(page.matches("class=\"card step\"").count(), 47);
    assert_eq!(page.matches("<use href=\"#frame\">").count(), 49);
    assert_eq!(page.matches("id=\"frame\"").count(), 1);
    assert!(page.len() < 200_000, "{} bytes", page.len());
    assert!(
        !text(&["explain", PAPER, "--format", "html", "--boards", "none"]).contains("<figure>")
    );
}

#[test]
fn a_page_names_no_other_file_and_forbids_loading_one() {
    let page = text(&["explain", PAPER, "--format", "html"]);
    assert!(page.contains("content=\"default-src 'none';") && page.contains("script-src 'sha256-"));
    for sign in ["://", " src=", "url(", "@import"] {
        assert!(!page.contains(sign), "{sign}");
    }
}

#[test]
fn a_page_says_what_language_it_is_in() {
    for tag in ["zh-Hans", "zh-Hant"] {
        let hint = |format| {
            text(&[
                "explain",
                PAPER,
                "--next-hint",
                "--format",
                format,
                "--lang",
                tag,
            ])
        };
        assert!(hint("html").contains(&format!("<html lang=\"{tag}\">")));
        assert!(hint("svg").contains(&format!("xml:lang=\"{tag}\"")));
    }
}

#[test]
fn a_stored_trace_gives_the_same_document() {
    let trace = text(&["explain", PAPER, "--format", "json"]);
    for format in FORMATS {
        let replayed = run_on(&trace, &["replay", "-", "--format", format]);
        assert_eq!(
            replayed.stdout,
            text(&["explain", PAPER, "--format", format]),
            "{format}"
        );
    }
}

#[test]
fn a_hint_as_a_picture() {
    let picture = text(&["explain", PAPER, "--next-hint", "--format", "svg"]);
    assert_eq!(count_class(&picture, "given"), 34);
    let (_, drawing) = picture.split_once("</style>").unwrap();
    insta::assert_snapshot!(drawing);
}

#[test]
fn a_chain_has_a_strong_arrow_for_each_line_and_weak_ones_between() {
    let ask = |format| {
        text(&[
            "steps",
            CHAIN,
            "--technique",
            "xy-chain",
            "--format",
            format,
        ])
    };
    let first_step = ask("markdown").split("### ").nth(1).unwrap().to_owned();
    let lines = Parser::new(&first_step)
        .filter(|it| *it == Event::Start(Tag::Item))
        .count()
        - 1;
    assert!(lines >= 4, "{first_step}");
    // The legend has one more of each.
    assert_eq!(count_class(&ask("svg"), "strong"), lines + 1);
    assert_eq!(count_class(&ask("svg"), "weak"), lines);
}

#[test]
fn a_picture_is_of_the_start_the_answer_or_the_step_asked_for() {
    let picture = |args: &[&str]| run(&[args, &["--format", "svg"]].concat());
    assert_eq!(
        count_class(&picture(&["explain", PAPER]).stdout, "placed"),
        0
    );
    assert!(
        picture(&["explain", PAPER, "--step", "2"])
            .stdout
            .contains("Put 8 in r5c9.")
    );
    assert!(picture(&["why", PAPER, "r1c1"]).stdout.contains("in r1c1."));
    assert_eq!(count_class(&picture(&["check", PAPER]).stdout, "given"), 34);
    assert!(picture(&["steps", PAPER]).stderr.contains("--step N"));

    let missing = picture(&["explain", PAPER, "--step", "48"]);
    assert_eq!((missing.status, missing.stdout.as_str()), (1, ""));
    assert!(missing.stderr.contains("47 steps"), "{}", missing.stderr);
}

#[test]
fn a_picture_of_an_argument_is_of_its_last_step() {
    // One ends in a digit, and the others in a removal after a single.
    let x_wing = "lessons/x-wing.txt";
    let givens = text(&["convert", x_wing, "--to", "line"]);
    let mistaken = format!("{}+8{}", &givens[..19], &givens[20..81]);
    for (args, caption) in [
        (&["why", PAPER, "r5c8", "--not", "8"][..], "cannot be 8."),
        (&["why", x_wing, "r3c2", "--not", "8"], "X-Wing on 8."),
        (&["check", &mistaken, "--why"], "X-Wing on 8."),
    ] {
        let picture = run(&[args, &["--format", "svg"]].concat());
        assert!(picture.stdout.contains(caption), "{args:?}");
        assert!(picture.stdout.ends_with("</svg>\n"), "{args:?}");
    }
}

#[test]
fn a_hint_as_markdown() {
    insta::assert_snapshot!(text(&[
        "explain",
        PAPER,
        "--next-hint",
        "--format",
        "markdown"
    ]));
}

#[test]
fn markdown_is_never_coloured() {
    let args = [
        "steps",
        CHAIN,
        "--technique",
        "xy-chain",
        "--format",
        "markdown",
        "--color",
    ];
    assert_eq!(
        text(&[&args[..], &["always"]].concat()),
        text(&[&args[..], &["never"]].concat())
    );
}

#[test]
fn a_hint_that_is_held_back_leaks_nothing() {
    let secrets = ["r4c9", "class=\"placed\"", "=7", "new digit", ":0000:"];
    for format in FORMATS {
        let hint = |stage| {
            let document = text(&[
                "explain",
                PAPER,
                "--next-hint",
                "--reveal",
                stage,
                "--format",
                format,
            ]);
            if format == "html" {
                body(&document).to_owned()
            } else {
                document
            }
        };
        assert!(hint("all").contains("r4c9"));
        for secret in secrets {
            assert!(!hint("where").contains(secret), "{format}: {secret}");
            assert!(!hint("technique").contains(secret), "{format}: {secret}");
        }
        assert!(
            hint("technique").contains("Naked single") && !hint("where").contains("Naked single")
        );

        let diagnosis = run(&[
            "check",
            &mistaken(),
            "--reveal",
            "where",
            "--format",
            format,
        ])
        .stdout;
        assert!(diagnosis.contains("box 1"), "{format}");
        assert!(
            !diagnosis.contains("r1c1") && !diagnosis.contains("class=\"fault\""),
            "{format}"
        );
    }
}

#[test]
fn an_error_makes_no_document_and_spares_the_old_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept");
    fs::write(&path, "the old one").unwrap();
    for format in FORMATS {
        for (command, puzzle) in [
            ("explain", mistaken().as_str()),
            ("explain", &PAPER[1..]),
            ("check", &PAPER[1..]),
        ] {
            let failed = run(&[
                command,
                puzzle,
                "--format",
                format,
                "-o",
                path.to_str().unwrap(),
            ]);
            assert_eq!(failed.status, 1);
            assert_eq!(failed.stderr, run(&[command, puzzle]).stderr);
            assert_eq!(fs::read_to_string(&path).unwrap(), "the old one");
        }
    }
}

#[test]
fn a_diagnosis_is_the_document_that_check_makes() {
    let check = |format| run(&["check", &mistaken(), "--why", "--format", format]);
    for format in FORMATS {
        assert_eq!(
            (check(format).status, check(format).stdout.contains("r1c1")),
            (1, true),
            "{format}"
        );
    }
    assert!(check("html").stdout.ends_with("</html>\n"));
    assert!(count_class(&check("svg").stdout, "paper") > 0);
}

#[test]
fn a_stored_message_stays_text() {
    let mut trace = common::json(&["check", &mistaken()]);
    trace["error"]["message"] = "<b>bold</b> [link](x)\n```\n<i>".into();
    let replay = |format| run_on(&trace.to_string(), &["replay", "-", "--format", format]).stdout;
    assert!(replay("html").contains("&lt;b&gt;bold") && !replay("html").contains("<i>"));
    assert!(
        Document::parse(&replay("svg"))
            .unwrap()
            .descendants()
            .all(|it| !it.has_tag_name("b"))
    );
    let markdown = replay("markdown");
    assert!(
        markdown.contains("bold") && is_inert(&markdown),
        "{markdown}"
    );
}

#[test]
fn a_collection_is_refused_until_one_puzzle_is_chosen() {
    let puzzles = format!("{PAPER}\n{PAPER}\n");
    let traces = run_on(&puzzles, &["explain", "-", "--format", "json"]).stdout;
    for format in FORMATS {
        for (command, input) in [
            ("explain", &puzzles),
            ("check", &puzzles),
            ("replay", &traces),
        ] {
            let refused = run_on(input, &[command, "-", "--format", format]);
            assert_eq!(
                (refused.status, refused.stdout.as_str()),
                (2, ""),
                "{command} {format}"
            );
            assert!(refused.stderr.contains("--puzzle N"), "{}", refused.stderr);
        }
        let chosen = run_on(
            &puzzles,
            &["explain", "-", "--puzzle", "2", "--format", format],
        );
        assert_eq!(chosen.stdout, text(&["explain", PAPER, "--format", format]));
    }
}

#[test]
fn only_a_picture_takes_a_step() {
    for format in ["text", "json", "html", "markdown"] {
        let refused = run(&["explain", PAPER, "--step", "2", "--format", format]);
        assert_eq!(
            (refused.status, refused.stdout.as_str()),
            (2, ""),
            "{format}"
        );
    }
}

/// A teacher's lesson with this prose, in one format.
fn lesson(prose: &str, format: &str) -> String {
    let file =
        format!("# A <i>title</i>\n\n{prose}\n\n```sudoku\nexample: naked-single\n{PAPER}\n```\n");
    let shown = run_on(&file, &["lesson", "--file", "-", "--format", format]);
    assert_eq!(shown.status, 0, "{}", shown.stderr);
    shown.stdout
}

#[test]
fn a_teachers_markdown_can_neither_run_nor_load_anything() {
    let harmful = [
        "<script>alert(1)</script>",
        "Before <img src=x onerror=alert(1)> after",
        "<div>\n[inside](javascript:alert(1))\n</div>",
        "> <iframe\n> src=x></iframe>",
        "[link](javascript:alert(1)) [link]( JaVaScRiPt&colon;alert(1)) <javascript:alert(1)>",
        "[link](data:text/html,x) [link](file:///x) [link](//x.invalid/)",
        "[link][far]\n\n[far]: vbscript:x",
        "![picture](https://x.invalid/a.png) ![picture](a.png)",
        "[outer [inner](javascript:x)](javascript:x)",
        "[a [b [c [d [e](x:)](x:)](x:)](x:)](x:)",
        "| a |\n|---|\n| <svg onload=alert(1)> |",
        "```\"><script>\n</code><script>\n```",
    ];
    for prose in harmful {
        let page = lesson(prose, "html");
        let shown = page
            .split_once("class=\"prose\"")
            .unwrap()
            .1
            .split_once("class=\"player")
            .unwrap()
            .0;
        for tag in ["<script", "<img", "<iframe", "<svg", "<a ", "<i>", "<div>"] {
            assert!(!shown.contains(tag), "{prose}: {shown}");
        }
        assert!(!page.contains("<i>"));
        assert!(is_inert(&lesson(prose, "markdown")), "{prose}");
    }
}

#[test]
fn a_link_cannot_take_a_harmful_address_from_another_passage() {
    let between = format!("```sudoku\nexercise: naked-single\n{PAPER}\n```");
    let prose = format!(
        "[link][a] ![picture][b]\n\n{between}\n\n[a]: javascript:x\n[b]: https://x.invalid/"
    );
    let markdown = lesson(&prose, "markdown");
    assert!(
        !markdown.contains("[link][a]") && !markdown.contains("![picture]"),
        "{markdown}"
    );
}

#[test]
fn a_teachers_markdown_keeps_what_is_harmless() {
    let prose =
        "See *this* [site](https://x.invalid/?a&b), r4c9 and `<b>`.\n\n| a |\n|---|\n| 1 < 2 |";
    let page = lesson(prose, "html");
    for kept in [
        "<em>this</em>",
        "<a href=\"https://x.invalid/?a&amp;b\">site</a>",
        "<td>1 &lt; 2</td>",
    ] {
        assert!(page.contains(kept), "{kept}");
    }
    assert!(page.contains(", <span data-at=\"510 210\">r4c9</span> and <code>&lt;b&gt;</code>"));
    assert!(lesson(prose, "markdown").contains(prose));
}

/// The paper's explanation, as if its search had reached the limit after two steps.
fn cut_short() -> String {
    let mut trace = common::json(&["explain", PAPER]);
    trace["steps"].as_array_mut().unwrap().truncate(2);
    trace["error"] = serde_json::json!({ "code": "too-hard", "message": "It stopped there." });
    trace.to_string()
}

#[test]
fn a_search_that_was_cut_short_shows_its_steps_and_then_says_so() {
    let trace = cut_short();
    let replay = |args: &[&str]| run_on(&trace, &[&["replay", "-"], args].concat());
    for format in ["text", "html", "markdown"] {
        let shown = replay(&["--format", format]);
        assert_eq!(
            (shown.status, shown.stderr.as_str()),
            (1, "It stopped there.\n")
        );
        let (_, after_steps) = shown.stdout.split_once("r5c9").expect(format);
        assert_eq!(after_steps.contains("It stopped there."), format != "text");
    }
    let picture = replay(&["--format", "svg", "--step", "2"]);
    assert_eq!(
        (picture.status, picture.stderr.as_str()),
        (1, "It stopped there.\n")
    );
    assert!(picture.stdout.contains("Put 8 in r5c9."));
    assert!(run_on(&trace, &["verify", "-"]).stdout.contains("2 steps"));
}

#[test]
fn the_steps_of_a_search_that_was_cut_short_reach_the_output_file() {
    let trace = cut_short();
    let folder = tempfile::tempdir().unwrap();
    for format in ["text", "json", "html", "svg", "markdown"] {
        let path = folder.path().join(format);
        let args = ["replay", "-", "--format", format];
        let saved = run_on(
            &trace,
            &[&args[..], &["-o", path.to_str().unwrap()]].concat(),
        );
        assert_eq!((saved.status, saved.stdout.as_str()), (1, ""), "{format}");
        assert_eq!(
            fs::read_to_string(path).unwrap(),
            run_on(&trace, &args).stdout
        );
    }
}

#[test]
fn no_renderer_panics_on_a_story_that_a_caller_has_changed() {
    let position = CHAIN.parse().unwrap();
    let offers = Tutor::default().steps(&position, Some(Technique::XyChain));
    let story = Storyteller::default().story(&offers);
    let Some(Block::Step(sound)) = story.last() else {
        panic!("a chain is on offer");
    };
    let long = "很长".repeat(90);
    let texts = [
        "",
        " \n\n ",
        "\u{1b}[",
        "\u{1b}]a\u{301} \r\n\t",
        "1. > - <a\n[",
        &long,
    ];
    for text in texts {
        let mut step = sound.clone();
        step.number = usize::MAX;
        step.depth = usize::MAX;
        step.telling.title = text.into();
        step.telling.conclusion = text.into();
        step.telling.lines[0].number = vec![usize::MAX; 30];
        step.telling.lines[0].text = text.into();
        let scene = step.scene.as_mut().unwrap();
        scene.arrows[0].to = scene.arrows[0].from;
        scene.arrows[1].from.cells = CellSet::EMPTY;
        scene.arrows[2].from.cells = CellSet::ALL;
        scene
            .cells
            .extend(Cell::all().map(|cell| (cell, Role::Fault)));
        svg::render(scene, text, Language::English);

        let mut single = step.clone();
        single.headline = Some(text.into());
        single.scene = None;
        let story = [
            Block::Markdown(text.into()),
            Block::Verbatim(text.into()),
            Block::Step(step),
            Block::Step(single),
            Block::Paragraph(text.into()),
        ];
        terminal::render(&story, Language::English);
        terminal::wrap(&mut String::new(), text, &long);
        markdown::render(&story, Language::English);
        page::render(text, &story, Language::English);
    }
}

#[test]
fn only_a_page_opens_as_a_quiz() {
    let page = |more: &[&str]| text(&[&["explain", PAPER, "--format", "html"], more].concat());
    assert!(body(&page(&["--quiz"])).contains("data-quiz"));
    assert!(!body(&page(&[])).contains("data-quiz"));
    for format in ["text", "json", "svg"] {
        let refused = run(&["explain", PAPER, "--quiz", "--format", format]);
        assert_eq!(refused.status, 2);
        assert!(refused.stderr.contains("--format html"), "{format}");
    }
}

#[test]
fn a_why_page_asks_its_question_and_marks_its_cell() {
    let page = text(&["why", PAPER, "r2c5", "--format", "html"]);
    assert!(page.contains("<title>What goes in r2c5, and why?</title>"));
    // Every board draws this one frame.
    assert!(page.contains("class=\"asked\" transform=\"translate(270 90)\""));
    let against = text(&["why", PAPER, "r4c9", "--not", "2", "--format", "html"]);
    assert!(against.contains("<h1>Why is r4c9 not 2?</h1>"));
}

#[test]
fn steps_with_one_conclusion_are_told_apart_in_the_list() {
    let page = text(&[
        "steps",
        PAPER,
        "--technique",
        "hidden-single",
        "--format",
        "html",
    ]);
    let (_, list) = page.split_once("class=\"contents\"").unwrap();
    let entries: Vec<&str> = list
        .split("<button")
        .filter_map(|entry| Some(entry.split_once("<span class=\"name")?.1))
        .collect();
    let headlines = entries.iter().map(|it| it.split("<small").next());
    assert!(headlines.collect::<HashSet<_>>().len() < entries.len());
    assert_eq!(entries.iter().collect::<HashSet<_>>().len(), entries.len());
}

#[test]
fn the_course_is_a_folder_of_pages_that_link_to_each_other() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("course/");
    text(&["lesson", "--format", "html", "-o", folder.to_str().unwrap()]);
    let contents = fs::read_to_string(folder.join("index.html")).unwrap();
    for lesson in course() {
        let name = format!("{}.html", lesson.id());
        assert!(contents.contains(&format!("href=\"{name}\"")));
        let page = fs::read_to_string(folder.join(&name)).unwrap();
        let page = body(&page);
        assert!(page.contains("href=\"index.html\""));
        assert!(!page.contains("sudoku-tutor practice"), "{name}");
        assert_eq!(page.matches("<details>").count(), lesson.exercises().len());
    }
}

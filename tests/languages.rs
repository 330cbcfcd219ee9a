//! The three languages: how one is chosen, and what Chinese output looks like.

mod common;

use common::{BY_LEVEL, Example, PAPER, Run, json, run, run_on, text, tutor};
use textwrap::core::display_width;

const CHINESE: [&str; 2] = ["zh-Hans", "zh-Hant"];

#[test]
fn every_technique_is_told_in_chinese_within_80_columns() {
    let traces: String = Example::all()
        .map(|example| format!("{}\n", example.trace()))
        .collect();
    for language in CHINESE {
        let told = run_on(
            &traces,
            &[
                "replay", "-", "--lang", language, "--boards", "all", "--detail", "full",
            ],
        );
        assert_eq!(told.status, 0, "{}", told.stderr);
        assert_eq!(
            told.stdout.lines().find(|line| display_width(line) > 80),
            None
        );
        let english = [" the ", " is ", " and ", " or ", "row ", "column "];
        assert_eq!(
            told.stdout
                .lines()
                .find(|line| english.iter().any(|word| line.contains(word))),
            None
        );
    }
}

#[test]
fn chinese_reads_as_it_should() {
    for language in CHINESE {
        let told = |name| {
            run_on(
                &Example::named(name).trace().to_string(),
                &["replay", "-", "--lang", language],
            )
            .stdout
        };
        let hint = text(&["explain", PAPER, "--next-hint", "--lang", language]);
        let clash = run(&[
            "check",
            &PAPER.replacen('.', "9", 1),
            "--lang",
            language,
            "--boards",
            "none",
        ])
        .stdout;
        insta::assert_snapshot!(
            language,
            [hint, told("x-wing"), told("aic"), clash].join("\n")
        );
    }
}

#[test]
fn text_follows_the_locale_but_data_does_not() {
    let in_locale = |locale, args: &[&str]| Run::of(tutor(args).env("LANG", locale)).stdout;
    let locales = [
        ("zh_CN.UTF-8", "zh-Hans"),
        ("zh_SG", "zh-Hans"),
        ("zh_TW.UTF-8", "zh-Hant"),
        ("zh_HK", "zh-Hant"),
        ("de_DE.UTF-8", "en"),
    ];
    for (locale, language) in locales {
        assert_eq!(
            in_locale(locale, &["explain", PAPER]),
            text(&["explain", PAPER, "--lang", language])
        );
    }
    assert_eq!(
        in_locale("zh_CN.UTF-8", &["explain", PAPER, "--lang", "en"]),
        text(&["explain", PAPER])
    );
    let data = ["explain", PAPER, "--format", "json"];
    assert_eq!(in_locale("zh_CN.UTF-8", &data), text(&data));
}

#[test]
fn a_stored_trace_is_retold_and_keeps_its_ids() {
    let english = json(&["explain", BY_LEVEL[3]]);
    for language in CHINESE {
        let retold = |format| {
            run_on(
                &english.to_string(),
                &["replay", "-", "--lang", language, "--format", format],
            )
            .stdout
        };
        for format in ["text", "json"] {
            assert_eq!(
                retold(format),
                text(&[
                    "explain",
                    BY_LEVEL[3],
                    "--lang",
                    language,
                    "--format",
                    format
                ])
            );
        }
        let mut chinese = json(&["explain", BY_LEVEL[3], "--lang", language]);
        for (step, original) in chinese["steps"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .zip(common::steps(&english))
        {
            assert!(!step["justification"].as_str().unwrap().is_ascii());
            step["justification"] = original["justification"].clone();
        }
        assert_eq!(chinese, english);
    }
}

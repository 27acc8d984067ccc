//! The steps' files agree with each other and with the checks, in all four pairs of languages.

use raycast_core::Lang;
use raycast_lab::{Language, Program, Span, Step, standalone};

fn has_korean(text: &str) -> bool {
    text.chars().any(|letter| ('가'..='힣').contains(&letter))
}

fn pairs() -> impl Iterator<Item = (Language, Lang)> {
    [Language::JavaScript, Language::Python]
        .into_iter()
        .flat_map(|it| [(it, Lang::Ko), (it, Lang::En)])
}

#[test]
fn every_step_names_its_parameters_alike_in_its_text_its_stub_and_its_solution() {
    for (language, lang) in pairs() {
        for &step in Step::ALL {
            let brief = step.brief(language, lang);
            assert_eq!(brief.hints.len(), 3);
            for name in step.parameters(language) {
                assert!(brief.parameters.concat().contains(&Span::Code(name.clone())), "{name}");
            }
            let parameters = format!("{})", step.parameters(language).join(", "));
            for code in [step.stub(language, lang), step.solution(language, lang)] {
                let head = code
                    .lines()
                    .find(|line| line.contains(&format!(" {}(", step.function(language))));
                assert!(head.unwrap().contains(&parameters), "{code}");
            }
        }
    }
}

#[test]
fn printed_code_has_its_comments_in_one_language_and_no_empty_slot() {
    for (language, lang) in pairs() {
        let solved = Step::ALL.iter().map(|&step| (step, step.solution(language, lang))).collect();
        for steps in [solved, [].into()] {
            let text = standalone::write(&Program { language, steps }, lang);
            assert_eq!(has_korean(&text), lang == Lang::Ko);
            assert!(!text.contains('¦') && !text.contains("{{"));
        }
    }
}

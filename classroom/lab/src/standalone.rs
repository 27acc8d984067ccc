//! A student's functions as one file that runs by itself. `program/` has the rest of that file.

use std::collections::BTreeSet;

use raycast_core::{Cell, Lang, WallKind, flat_colour};

use crate::language::{is_in_word, replace_words};
use crate::{Language, Program, Step, maze};

/// The file's name and media type.
pub fn file(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::JavaScript => ("maze.html", "text/html"),
        Language::Python => ("maze.py", "text/x-python"),
    }
}

/// The file's text. A step that the program lacks gets its stub.
pub fn write(program: &Program, lang: Lang) -> String {
    let language = program.language;
    let template = match language {
        Language::JavaScript => include_str!("../program/maze.html"),
        Language::Python => include_str!("../program/maze.py"),
    };
    let mut text = String::new();
    for line in language.localise(template, lang).lines() {
        let slot = line.split_once(language.comment()).and_then(|(indent, comment)| {
            Some((indent, comment.strip_prefix("{{")?.strip_suffix("}}")?))
        });
        match slot {
            Some((_, "steps")) => text += &steps(program, lang),
            Some((indent, name)) => {
                text.extend(rows(name).iter().map(|row| format!("{indent}{row},\n")))
            }
            None => text.extend([line, "\n"]),
        }
    }
    text
}

/// The items of one of the template's lists, which both languages write alike.
fn rows(name: &str) -> Vec<String> {
    let picture = |text: &str| text.lines().map(|row| format!("{row:?}")).collect();
    let (sprites, start) =
        (maze::world().sprites().iter().map(|cell| cell.centre()), maze::start());
    let colour = |&kind| format!("{:?}", flat_colour(Cell::Wall(kind)).channels());
    match name {
        "grid" => maze::grid().iter().map(|row| format!("{row:?}")).collect(),
        "sprites" => sprites.map(|at| format!("[{}, {}]", at.x, at.y)).collect(),
        "colours" => WallKind::ALL[..4].iter().map(colour).collect(),
        "wall" => picture(include_str!("../program/wall.txt")),
        "tree" => picture(include_str!("../program/tree.txt")),
        _ => vec![format!(
            "{}, {}, {:.4}",
            start.position.x,
            start.position.y,
            start.angle.to_radians()
        )],
    }
}

/// In the lab each step is a file of its own, so here their names are kept apart too.
fn steps(program: &Program, lang: Lang) -> String {
    let language = program.language;
    let mut taken: BTreeSet<_> = Step::ALL.iter().map(|step| step.function(language)).collect();
    let section = |(index, &step): (usize, &Step)| {
        let (number, name) = (index + 1, step.function(language));
        let code = program.steps.get(&step).cloned().unwrap_or_else(|| step.stub(language, lang));
        let code = match language {
            Language::JavaScript => {
                format!(
                    "const {name} = (() => {{\n{}\nreturn {name};\n}})();",
                    inert_in_html(code.trim_end())
                )
            }
            Language::Python => {
                let own: BTreeSet<_> = globals(&code).filter(|global| *global != name).collect();
                let clashes: BTreeSet<_> =
                    own.into_iter().filter(|it| !taken.insert(it.to_string())).collect();
                let rename = |word: &str| {
                    if clashes.contains(word) { format!("{word}_{number}") } else { word.into() }
                };
                replace_words(code.trim_end(), rename)
            }
        };
        format!("{}---- {number}. {}\n{code}\n", language.comment(), step.title().get(lang))
    };
    Step::ALL.iter().enumerate().map(section).collect::<Vec<_>>().join("\n\n")
}

/// The names that Python code defines or assigns at its top level.
fn globals(code: &str) -> impl Iterator<Item = &str> {
    let lines = code.lines().filter(|line| line.starts_with(is_in_word));
    let targets =
        lines.filter_map(|line| match line.strip_prefix("def ").or(line.strip_prefix("class ")) {
            Some(rest) => rest.split(['(', ':']).next(),
            None => Some(line.split_once('=')?.0),
        });
    targets
        .flat_map(|names| names.split(','))
        .map(str::trim)
        .filter(|name| name.chars().all(is_in_word))
}

/// JavaScript that cannot end the element that it is in. In a string or a comment, where these can
/// stand, a backslash changes nothing.
fn inert_in_html(code: &str) -> String {
    let mut pieces = code.split('<');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        let ends_script = piece.get(..7).is_some_and(|start| start.eq_ignore_ascii_case("/script"));
        text + if ends_script || piece.starts_with("!--") { "<\\" } else { "<" } + piece
    })
}

//! An assignment as students get it: in an iframe, one offline file, or a SCORM 1.2 zip.

mod zip;

use html_escape::{encode_double_quoted_attribute as quoted, encode_text};
use raycast_core::Lang;
use serde::Deserialize;
pub use zip::zip;

use crate::Assignment;

const STYLE_TAG: &str = r#"<link rel="stylesheet" href="classroom.css" />"#;
const SCRIPT_TAG: &str = r#"<script src="classroom.js"></script>"#;
const PAGE_NAME: &str = r#"data-page="assignment""#;
/// The most that SCORM 1.2 allows a title.
const MAX_TITLE_LENGTH: usize = 200;

/// The longest link that Google Classroom takes.
pub const MAX_LINK_LENGTH: usize = 2024;

/// The HTML that frames an assignment's link.
pub fn iframe(link: &str, title: &str) -> String {
    format!(
        r#"<iframe src="{}" title="{}" width="100%" height="720" style="border:0" allow="clipboard-write"></iframe>"#,
        quoted(link),
        quoted(title),
    )
}

/// The built files of the student's page.
#[derive(Deserialize)]
pub struct App {
    /// `assignment.html`.
    pub page: String,
    /// `classroom.css`.
    pub style: String,
    /// `classroom.js`.
    pub script: String,
    /// `classroom_bg.wasm`, in base64.
    #[serde(default)]
    pub wasm: String,
}

impl App {
    fn page_of(&self, assignment: &Assignment, package: &str) -> String {
        let fragment = assignment.fragment();
        let marked = format!(r##"{PAGE_NAME} data-package="{package}" data-link="#{fragment}""##);
        self.page.replacen(PAGE_NAME, &marked, 1)
    }

    /// The script that `js/carried.js` loads the wasm from.
    fn carrier(&self) -> String {
        format!(r#"(window.classroomCarries ??= {{}}).wasm = "{}";"#, self.wasm)
    }

    /// One page that holds everything, and makes no request.
    pub fn offline_file(&self, assignment: &Assignment) -> String {
        let (Self { style, script, .. }, wasm) = (self, self.carrier());
        (self.page_of(assignment, "file"))
            .replacen(STYLE_TAG, &format!("<style>{style}</style>"), 1)
            .replacen(SCRIPT_TAG, &format!("<script>{wasm}</script><script>{script}</script>"), 1)
    }

    /// A package for an LMS, which lists it in one language.
    pub fn scorm_zip(&self, assignment: &Assignment, lang: Lang) -> Vec<u8> {
        let title = assignment.title();
        // XML has no way to write a control character.
        let title = title.get(lang).chars().filter(|it| !it.is_control()).take(MAX_TITLE_LENGTH);
        let manifest = format!(
            include_str!("imsmanifest.xml"),
            id = assignment.id(),
            title = encode_text(&title.collect::<String>()),
        );
        let files = [
            ("imsmanifest.xml", &manifest),
            ("assignment.html", &self.page_of(assignment, "scorm")),
            ("classroom.css", &self.style),
            ("classroom.js", &self.script),
            ("classroom.wasm.js", &self.carrier()),
        ];
        zip(&files)
    }
}

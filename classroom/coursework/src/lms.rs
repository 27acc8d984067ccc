//! Reporting to an LMS, by SCORM 1.2.

use crate::{Assignment, Score, Student, Work};

const MODE: &str = "cmi.core.lesson_mode";
const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const SUSPEND_DATA: &str = "cmi.suspend_data";
/// The standard's limit, which not every LMS enforces.
const MAX_SUSPEND_DATA: usize = 4096;

/// An LMS's `API` object.
pub trait Api {
    /// Calls one of its methods, and gives the result as text.
    fn call(&self, method: &str, arguments: &[&str]) -> String;
}

/// One visit to a package.
pub struct Session<A> {
    api: A,
    /// The LMS keeps only the latest score, so the best is kept here.
    best: u32,
    /// A teacher's or a student's look back must change nothing.
    is_review: bool,
}

impl<A: Api> Session<A> {
    /// Begins the visit, unless the LMS refuses.
    pub fn start(api: A) -> Option<Self> {
        let mut session = Self { api, best: 0, is_review: false };
        if !session.order("LMSInitialize") {
            return None;
        }
        session.best = session.get(SCORE).parse::<f64>().map_or(0, |best| best.round() as u32);
        session.is_review = session.get(MODE) == "review";
        if !session.is_review {
            // Moodle takes a package that leaves no status for completed.
            if matches!(session.get(STATUS).as_str(), "" | "not attempted" | "browsed") {
                session.set(STATUS, "incomplete");
            }
            // Set now, since a closing page may never get to say it.
            session.set("cmi.core.exit", "suspend");
            session.order("LMSCommit");
        }
        Some(session)
    }

    fn get(&self, element: &str) -> String {
        self.api.call("LMSGetValue", &[element])
    }

    fn set(&self, element: &str, value: &str) -> bool {
        self.api.call("LMSSetValue", &[element, value]) == "true"
    }

    fn order(&self, method: &str) -> bool {
        self.api.call(method, &[""]) == "true"
    }

    /// Whether the LMS counts this visit's score.
    pub fn is_for_credit(&self) -> bool {
        !self.is_review && self.get(MODE) != "browse" && self.get("cmi.core.credit") != "no-credit"
    }

    /// What the student had done when they last left, or else a fresh start.
    pub fn resume(&self, assignment: &Assignment) -> Work {
        let kept = Work::from_code(&self.get(SUSPEND_DATA)).ok();
        kept.filter(|work| work.assignment == assignment.id()).unwrap_or_else(|| {
            // The id tells namesakes apart.
            let (id, name) = (self.get("cmi.core.student_id"), self.get("cmi.core.student_name"));
            let student = Student::new(&format!("{id} {name}"));
            Work::new(assignment, student.unwrap_or_else(Student::anonymous))
        })
    }

    /// Sends the work and its score, and says whether the LMS took all of it.
    pub fn report(&mut self, work: &Work, score: Score) -> bool {
        if self.is_review || !work.is_begun() {
            return true;
        }
        self.best = self.best.max(score.percent());
        let code = work.code_within(MAX_SUSPEND_DATA);
        let outcomes = [
            code.is_some_and(|code| self.set(SUSPEND_DATA, &code)),
            self.set("cmi.core.score.min", "0"),
            self.set("cmi.core.score.max", "100"),
            self.set(SCORE, &self.best.to_string()),
            !score.is_complete() || self.set(STATUS, "completed"),
            self.order("LMSCommit"),
        ];
        !outcomes.contains(&false)
    }

    /// Ends the visit, which took so many seconds.
    pub fn finish(self, seconds: u32) {
        if !self.is_review {
            let time =
                format!("{:04}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
            self.set("cmi.core.session_time", &time);
            self.order("LMSCommit");
        }
        self.order("LMSFinish");
    }
}

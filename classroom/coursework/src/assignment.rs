//! What a teacher sets, and its stored form.

use raycast_core::Text;
use raycast_lab::Step;
use serde::{Deserialize, Serialize};

use crate::{Choice, Drill, Student, Wording, problem::Problem, random::Random, script};

const VERSION: u32 = 1;

pub(crate) const DAMAGED: Text = Text(
    "과제 링크가 잘렸거나 손상되었습니다. 링크 전체를 다시 복사해 보세요.",
    "The assignment's link is cut short or damaged. Try copying the whole link again.",
);
const NEWER: Text = Text(
    "더 새로운 판에서 만든 과제입니다. 과제를 만든 사이트에서 여세요.",
    "This assignment was made by a newer release. Open it on the site where it was made.",
);

/// The ready assignments. Each one's seed is its number, and its tasks never change.
const READY: [(Text, [Drill; 8]); 3] = {
    use Drill::*;
    [
        (
            Text("1차시: 격자와 광선", "Lesson 1: The grid and a ray"),
            [
                RayCount,
                MapLookup,
                Viewpoint,
                WhyGridLines,
                LineSpacing,
                GuidedCells,
                RayCells,
                Exit,
            ],
        ),
        (
            Text("2차시: 거리가 높이가 됩니다", "Lesson 2: Distance becomes height"),
            [
                FocalLength,
                BarHeight,
                BarGoal,
                WiderView,
                WhyFisheye,
                PerpendicularDistance,
                SlantedBarHeight,
                ShapeBug,
            ],
        ),
        (
            Text("3차시: 무늬, 바닥, 스프라이트", "Lesson 3: Textures, floor and sprites"),
            [
                SideShade,
                TextureColumn,
                FlippedTextureColumn,
                TextureBug,
                FloorDistance,
                SpriteHeight,
                DepthBuffer,
                SceneBug,
            ],
        ),
    ]
};

/// One step of an assignment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Task {
    /// A built-in task.
    Drill {
        /// Which.
        name: Drill,
        /// What the teacher adds to its instruction.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        note: String,
    },
    /// A teacher's own question.
    Choice(Choice),
    /// A step of the code lab.
    Code {
        /// Which.
        step: Step,
        /// What the teacher adds to its instruction.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        note: String,
    },
}

impl From<Drill> for Task {
    fn from(name: Drill) -> Self {
        Self::Drill { name, note: String::new() }
    }
}

impl From<Step> for Task {
    fn from(step: Step) -> Self {
        Self::Code { step, note: String::new() }
    }
}

impl Task {
    /// A few words for a list or a table.
    pub fn title(&self) -> Wording {
        match self {
            Self::Drill { name, .. } => name.title().into(),
            Self::Choice(choice) => choice.title(),
            Self::Code { step, .. } => script::title(*step),
        }
    }

    /// What the teacher adds to its instruction, unless all of that is the teacher's.
    pub fn note_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Drill { note, .. } | Self::Code { note, .. } => Some(note),
            Self::Choice(_) => None,
        }
    }

    fn problem(&self, random: &mut Random) -> Problem {
        match self {
            Self::Drill { name, note } => Problem { note: note.into(), ..name.problem(random) },
            Self::Choice(choice) => choice.problem(random),
            Self::Code { step, note } => Problem { note: note.into(), ..script::problem(*step) },
        }
    }

    /// All that decides whether an answer is right.
    fn essence(&self) -> String {
        match self {
            Self::Drill { name, .. } => name.as_ref().into(),
            Self::Choice(Choice { id, right, alternatives, .. }) => {
                format!("choice {id}: {right} of {}", alternatives.len())
            }
            Self::Code { step, .. } => format!("code {}", step.as_ref()),
        }
    }
}

/// A sequence of tasks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    /// With a student's name, it gives their numbers.
    pub seed: u32,
    /// The teacher's title. A ready assignment has none, since its own is in both languages.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// In the order in which they are set.
    pub tasks: Vec<Task>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

impl Assignment {
    /// With more, a hand-in could outgrow a chat message.
    pub const MAX_TASKS: usize = 20;
    /// The numbers of the ready assignments.
    pub const LESSONS: [u32; 3] = [1, 2, 3];

    /// The ready assignment of a lesson.
    pub fn ready(lesson: u32) -> Option<Self> {
        let (_, drills) = READY.get((lesson as usize).checked_sub(1)?)?;
        Some(Self { seed: lesson, title: String::new(), tasks: drills.map(Task::from).into() })
    }

    /// What it is called.
    pub fn title(&self) -> Wording {
        if !self.title.trim().is_empty() {
            return (&self.title).into();
        }
        let ready = Self::LESSONS.into_iter().zip(READY).find(|(lesson, _)| *lesson == self.seed);
        ready.map_or(Text("제목 없는 과제", "Untitled assignment"), |(_, (title, _))| title).into()
    }

    /// What ties a hand-in to it. Mending its wording keeps this; a change to its marking does not.
    pub fn id(&self) -> u32 {
        let essences: Vec<_> = self.tasks.iter().map(Task::essence).collect();
        crc32fast::hash(format!("{} {}", self.seed, essences.join(",")).as_bytes())
    }

    /// Whether any task is a step of the code lab.
    pub fn has_code(&self) -> bool {
        self.tasks.iter().any(|task| matches!(task, Task::Code { .. }))
    }

    /// Each task as one student gets it.
    pub fn problems(&self, student: &Student) -> Vec<Problem> {
        let set = |(index, task): (usize, &Task)| {
            task.problem(&mut Random::new(self.seed, index, student))
        };
        self.tasks.iter().enumerate().map(set).collect()
    }

    /// Why it cannot be set yet, if it cannot.
    pub fn flaw(&self) -> Option<Wording> {
        if !(1..=Self::MAX_TASKS).contains(&self.tasks.len()) {
            let count =
                Text("문제는 1개부터 {0}개까지 넣습니다.", "An assignment has 1 to {0} tasks.");
            return Some(Wording::fill(count, &[&Self::MAX_TASKS]));
        }
        self.tasks.iter().enumerate().find_map(|(index, task)| {
            let Task::Choice(choice) = task else { return None };
            let place = Text("{0}번 문제: {1}", "Task {0}: {1}");
            Some(Wording::fill(place, &[&(index + 1), &choice.flaw()?]))
        })
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&Versioned { version: VERSION, content: self })
            .expect("an assignment holds only text and whole numbers")
    }

    /// The assignment of a stored form. It may have a [`flaw`](Self::flaw), as a draft may.
    ///
    /// # Errors
    ///
    /// If it is damaged, or from a newer release.
    pub fn from_json(json: &str) -> Result<Self, Text> {
        let stored: Versioned<serde_json::Value> = serde_json::from_str(json).or(Err(DAMAGED))?;
        if stored.version > VERSION {
            return Err(NEWER);
        }
        serde_json::from_value(stored.content).or(Err(DAMAGED))
    }
}

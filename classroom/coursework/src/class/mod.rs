//! A class's hand-ins, marked again from their answers.

mod gradebook;
mod pile;
mod search;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

pub use pile::Pile;
pub use search::Found;

use crate::{Assignment, Score, Standing, Wording, Work};

/// One student's marks.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The furthest of their hand-ins.
    pub work: Work,
    /// How many hand-ins it stands for: copies of it, and earlier stages.
    pub copies: usize,
    /// Whether another row has the same name and other answers: a fresh start, or a namesake.
    pub is_contested: bool,
    /// Task by task.
    pub standings: Vec<Standing>,
    /// In all.
    pub score: Score,
}

/// How the class did at one task.
#[derive(Clone, Debug, PartialEq)]
pub struct TaskSummary {
    /// What the task is called.
    pub title: Wording,
    /// How many students tried it.
    pub tried: usize,
    /// How many were right at once.
    pub right_at_once: usize,
    /// How many were right in the end.
    pub right: usize,
    /// Each slip with the number of students who made it, the commonest first.
    pub slips: Vec<(Wording, usize)>,
}

/// The marks of one assignment.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    /// In the order of a register.
    pub rows: Vec<Row>,
    /// In the order of the assignment.
    pub tasks: Vec<TaskSummary>,
}

impl Class {
    /// Marks those of the codes that belong to an assignment. A function is marked by its outcome,
    /// so those of [`Pile::scripts_mut`] that claim to pass have to be run again first.
    pub fn mark(assignment: &Assignment, pile: &Pile) -> Self {
        let (id, mut by_student) = (assignment.id(), BTreeMap::<_, Vec<(&Work, usize)>>::new());
        let works = pile.codes.iter().filter_map(|code| code.work.as_ref().ok());
        for work in works.filter(|work| work.assignment == id) {
            let place = (work.student.register_order(), work.student.key());
            file(work, by_student.entry(place).or_default());
        }
        let mut rows = Vec::new();
        for versions in by_student.values() {
            let problems = assignment.problems(&versions[0].0.student);
            rows.extend(versions.iter().map(|&(work, copies)| {
                let (standings, is_contested) =
                    (Standing::all(&problems, work), versions.len() > 1);
                Row {
                    work: work.clone(),
                    copies,
                    is_contested,
                    score: Score::of(&standings),
                    standings,
                }
            }));
        }
        let tasks = assignment.tasks.iter().enumerate();
        let tasks = tasks.map(|(index, task)| summarise(task.title(), index, &rows)).collect();
        Self { rows, tasks }
    }

    /// The mean of the students' points.
    pub fn mean_points(&self) -> f64 {
        let points = self.rows.iter().map(|row| f64::from(row.score.points));
        points.sum::<f64>() / self.rows.len().max(1) as f64
    }
}

/// Counts a hand-in towards the version that it is a stage of, or else as a new one.
fn file<'a>(work: &'a Work, versions: &mut Vec<(&'a Work, usize)>) {
    match versions.iter_mut().find(|(known, _)| known.continues(work) || work.continues(known)) {
        Some((known, copies)) => {
            *known = if known.continues(work) { known } else { work };
            *copies += 1;
        }
        None => versions.push((work, 1)),
    }
}

fn summarise(title: Wording, task: usize, rows: &[Row]) -> TaskSummary {
    let standings = || rows.iter().map(|row| &row.standings[task]);
    let mut slips = BTreeMap::new();
    for standing in standings() {
        let names: BTreeSet<_> = standing.slips().map(|slip| &slip.name).collect();
        names.into_iter().for_each(|name| *slips.entry(name.clone()).or_default() += 1);
    }
    let mut slips: Vec<_> = slips.into_iter().collect();
    slips.sort_by_key(|&(_, students)| Reverse(students));
    TaskSummary {
        title,
        tried: standings().filter_map(Standing::earned).count(),
        right_at_once: standings().filter(|it| it.points() == Standing::FULL_POINTS).count(),
        right: standings().filter(|standing| standing.is_right()).count(),
        slips,
    }
}

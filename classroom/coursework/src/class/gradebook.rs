//! The marks as a spreadsheet.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use raycast_core::{Lang, Text};

use super::{Class, Row};
use crate::{Standing, Wording};

/// Without it, Korean Excel reads the file as CP949.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADINGS: [Text; 5] = [
    Text("학생", "Student"),
    Text("점수", "Points"),
    Text("만점", "Out of"),
    Text("백분율", "Percent"),
    Text("끝낸 문제", "Tasks done"),
];

/// Guards a name that a spreadsheet would take for a formula, a date such as `3-12`, or `007`.
fn as_text(name: &str) -> String {
    let is_formula = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_plain_number = name.parse::<u32>().is_ok_and(|number| number.to_string() == name);
    let is_reread = !is_plain_number && !name.contains(char::is_alphabetic);
    if is_formula || is_reread { format!("'{name}") } else { name.into() }
}

impl Row {
    /// What the teacher should know about this hand-in. It may be empty.
    pub fn remark(&self) -> Wording {
        let doubts = self.standings.iter().enumerate().filter_map(|(task, standing)| {
            let counted = &self.work.tries(task)[..standing.verdicts.len()];
            let remark = counted.iter().find_map(|it| it.script()?.remark())?;
            Some(Wording::fill(remark, &[&(task + 1)]))
        });
        let remarks: Vec<_> = self.repetition().into_iter().chain(doubts).collect();
        Wording::each(|lang| remarks.iter().map(|it| it.get(lang)).collect::<Vec<_>>().join(". "))
    }

    fn repetition(&self) -> Option<Wording> {
        if self.is_contested {
            let contested = Text(
                "같은 이름으로 다른 답안도 있음",
                "Another hand-in has this name and other answers",
            );
            Some(contested.into())
        } else if self.copies > 1 {
            let repeated = Text(
                "{0}번 제출, 가장 많이 푼 것으로 채점",
                "Handed in {0} times; the furthest counts",
            );
            Some(Wording::fill(repeated, &[&self.copies]))
        } else {
            None
        }
    }

    fn record(&self, lang: Lang) -> Vec<String> {
        let score = self.score;
        let totals = [score.points, score.full_points(), score.percent(), score.done as u32];
        let points =
            |standing: &Standing| standing.earned().map_or(String::new(), |it| it.to_string());
        let mut record = vec![as_text(self.work.student.name())];
        record.extend(totals.map(|total| total.to_string()));
        record.extend(self.standings.iter().map(points));
        record.push(self.remark().get(lang).into());
        record
    }
}

impl Class {
    /// A CSV file, with a row for each student and a column for each task.
    pub fn csv(&self, lang: Lang) -> Vec<u8> {
        let mut headings: Vec<String> = HEADINGS.map(|heading| heading.get(lang).into()).into();
        let tasks = self.tasks.iter().zip(1..);
        headings.extend(tasks.map(|(task, number)| format!("{number}. {}", task.title.get(lang))));
        headings.push(Text("비고", "Remark").get(lang).into());

        let mut writer = WriterBuilder::new()
            .terminator(Terminator::CRLF)
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        for record in [headings].into_iter().chain(self.rows.iter().map(|row| row.record(lang))) {
            writer.write_record(record).expect("every record is as long as the headings");
        }
        writer.into_inner().expect("writing to memory cannot fail")
    }
}

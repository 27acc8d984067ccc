//! Any assignment or hand-in is refused, or else can be set, marked and written back.
#![no_main]

use coursework::class::{Class, Pile};
use coursework::{Assignment, Student, Work};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    Assignment::find_in(&text).for_each(drop);
    let read = Assignment::from_json(&text).ok();
    if let Some(assignment) = &read {
        assert_eq!(Assignment::from_json(&assignment.to_json()).as_ref(), Ok(assignment));
        assignment.problems(&Student::new("1").unwrap());
    }

    // With the right checksum and the assignment's id, the bytes reach the decoder and the marking.
    let assignment = read.or_else(|| Assignment::ready(bytes.len() as u32 % 3 + 1)).unwrap();
    let mut body = postcard::to_allocvec(&assignment.id()).unwrap();
    body.extend(bytes);
    body.extend(crc32fast::hash(&body).to_le_bytes());
    let code = format!("RAYCAST-1-{}-END", data_encoding::BASE32_NOPAD.encode(&body));
    if let Ok(work) = Work::from_code(&code) {
        assert_eq!(Work::from_code(&work.code()).map(|again| again.code()), Ok(work.code()));
    }
    Class::mark(&assignment, &Pile::of_text(&format!("{text}\n{code}")));
});

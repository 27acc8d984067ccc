//! Diagnoses one program from the command line, by its screenshots or a file of its printed lines.
//!
//! ```sh
//! cargo run -p raycast-diagnosis --example diagnose -- north.png east.png
//! ```

use std::{env, error::Error, fs};

use pollster::block_on;
use raycast_diagnosis::printout;
use raycast_diagnosis::screenshot::{Picture, Report, examine};

fn main() -> Result<(), Box<dyn Error>> {
    let mut views = Vec::new();
    for path in env::args().skip(1) {
        let bytes = fs::read(&path)?;
        let Ok(image) = image::load_from_memory(&bytes) else {
            let checks = block_on(printout::check(&String::from_utf8_lossy(&bytes), async |_| {}));
            println!("{:?}", checks.map_err(|refusal| format!("{path}: {refusal:?}"))?);
            continue;
        };
        let picture = Picture::new(image.width() as usize, image.into_rgba8().into_raw());
        let view = block_on(examine(&picture.ok_or("an empty picture")?, async |_| {}));
        views.push(view.map_err(|refusal| format!("{path}: {refusal:?}"))?);
    }
    views.iter().for_each(|view| println!("{view:?}"));
    if !views.is_empty() {
        let report = Report::of(&views.iter().collect::<Vec<_>>());
        let words: Vec<_> = report.findings.iter().map(|it| it.fault.word()).collect();
        println!("{} {words:?} {:?}", report.verdict().word(), report.doubts);
    }
    Ok(())
}

//! Several files as one download.

use std::io::Write;

use flate2::{Compression, write::DeflateEncoder};
use rawzip::{CompressionMethod, ZipArchiveWriter, time::UtcDateTime};

/// New Year 2000. With no date an entry is of month 0, and with the clock's no two zips are alike.
const DATE: i64 = 946_684_800;

/// The zip of some files, each with its path.
pub fn zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let write = || {
        let mut archive = ZipArchiveWriter::new(Vec::new());
        for (path, bytes) in files {
            let file =
                archive.new_file(path.as_ref()).compression_method(CompressionMethod::DEFLATE);
            let (mut entry, config) = file.last_modified(UtcDateTime::from_unix(DATE)).start()?;
            // A harder try gains little, and the page waits for this.
            let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
            writer.write_all(bytes.as_ref())?;
            let (encoder, descriptor) = writer.finish()?;
            encoder.finish()?;
            entry.finish(descriptor)?;
        }
        archive.finish()
    };
    write().expect("writing to memory cannot fail")
}

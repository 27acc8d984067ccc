//! What the browser holds of the reader's maps, and the page's bookmark among them.

use leptos::prelude::*;
use raycast_core::Text;
use web_sys::BroadcastChannel;

use super::{Lifetime, Notices, SetIfChanged};
use crate::{
    browser::{database, page, site::Site, web_storage},
    model::{
        message::Message,
        my_maps::{Bookmark, Entry, Kept, Title, Write, unused_parts},
    },
};

const NOT_SAVED: Text = Text(
    "이 브라우저에는 지도를 자동 저장할 수 없습니다. 잃지 않으려면 파일로 저장하세요.",
    "This browser cannot keep the map for you. Save it as a file so as not to lose it.",
);
const NOT_READ: Text = Text(
    "브라우저의 저장 공간을 읽을 수 없어 지도를 열지 못했습니다.",
    "The browser's storage cannot be read, so the map was not opened.",
);
const GONE: Text =
    Text("그 지도는 다른 탭에서 지웠습니다.", "That map has been deleted in another tab.");

fn not_read() -> Message {
    Message::new("not-read", NOT_READ, &[])
}

#[derive(Clone, Copy)]
pub struct Storage {
    lifetime: Lifetime,
    notices: Notices,
    /// What was stored when it was last looked at.
    pub entries: RwSignal<Vec<Entry>>,
    /// Whether the latest write failed.
    pub is_failing: RwSignal<bool>,
    /// The name that the page's bookmark is kept under, if it has one.
    place: StoredValue<Option<String>>,
    /// What tells this figure from others at its address, where it has no such name.
    pub(super) figure: StoredValue<String>,
    /// The bookmark that this tab last left there.
    marked: StoredValue<Option<Bookmark>>,
    has_asked_to_persist: StoredValue<bool>,
}

fn key(kind: &str, place: &str) -> String {
    format!("{} {kind}:{place}", Site::store_name())
}

impl Storage {
    pub fn new(lifetime: Lifetime, notices: Notices) -> Self {
        let (entries, is_failing) = (lifetime.signal(Vec::new()), lifetime.signal(false));
        let (place, figure, marked, has_asked_to_persist) = Default::default();
        Self { lifetime, notices, entries, is_failing, place, figure, marked, has_asked_to_persist }
    }

    /// The channel on which every tab and widget hears that the entries have changed.
    pub fn channel() -> Option<BroadcastChannel> {
        BroadcastChannel::new(&Site::store_name()).ok()
    }

    pub fn has_place(self) -> bool {
        self.place.read_value().is_some()
    }

    /// Waits until a page that keeps its place can save at once.
    pub async fn settled(self) {
        if self.place.try_get_value().flatten().is_some() {
            _ = database::prepare().await;
        }
    }

    pub fn set_place(self, place: Option<String>) {
        self.place.set_value(place);
        self.marked.set_value(None);
    }

    /// The key of a note that belongs to this page.
    pub fn note_key(self, kind: &str) -> String {
        let address =
            || location().pathname().unwrap_or_default() + "#" + &self.figure.read_value();
        key(kind, &self.place.get_value().unwrap_or_else(address))
    }

    pub fn bookmark_at(place: &str) -> Option<Bookmark> {
        serde_json::from_str(&web_storage::recall(&key("bookmark", place))?).ok()?
    }

    /// Notes which entry shows. With none, the page's own map does.
    pub fn mark(self, bookmark: Option<Bookmark>) {
        if let Some(place) = self.place.get_value().filter(|_| bookmark != self.marked.get_value())
        {
            let json = serde_json::to_string(&bookmark).unwrap_or_default();
            web_storage::remember(&key("bookmark", &place), &json);
            self.marked.set_value(bookmark);
        }
    }

    /// Starts a write, and returns a way to hear whether it was made.
    pub fn write(self, write: Write) -> impl Future<Output = bool> {
        let has_work = write.entries.iter().any(|entry| entry.title != Title::Unlisted);
        if has_work && !std::mem::replace(&mut *self.has_asked_to_persist.write_value(), true) {
            self.lifetime.spawn(database::ask_to_persist());
        }
        let written = database::write(write);
        async move {
            let (is_written, warning) =
                (written.await.is_ok(), Message::new("not-saved", NOT_SAVED, &[]));
            self.is_failing.set_if_changed(!is_written);
            if is_written {
                self.notices.withdraw_remark(&warning);
                Self::channel().inspect(|channel| {
                    _ = channel.post_message(&"changed".into());
                    channel.close();
                });
            } else {
                self.notices.remark(warning);
            }
            is_written
        }
    }

    /// Reads the entries anew, and says whether all of them could be read.
    pub async fn refresh(self) -> Result<bool, Message> {
        let stored = database::entries().await.map_err(|_| not_read())?;
        let read = |json: &String| {
            Entry::from_json(json).map_err(|notice| self.notices.remark(notice)).ok()
        };
        let entries: Vec<_> = stored.iter().filter_map(read).collect();
        let is_whole = entries.len() == stored.len();
        self.entries.set_if_changed(entries);
        Ok(is_whole)
    }

    /// The map that a bookmark leads to now, if any.
    pub async fn find(self, bookmark: &Bookmark) -> Result<Option<Kept>, Message> {
        self.refresh().await?;
        let Some(entry) = bookmark.find(&self.entries.read_untracked()).cloned() else {
            return Ok(None);
        };
        let parts = database::parts(entry.parts().cloned().collect()).await;
        Kept::read(entry, &parts.map_err(|_| not_read())?).map(Some)
    }

    pub async fn load(self, bookmark: &Bookmark) -> Result<Kept, Message> {
        self.find(bookmark).await?.ok_or_else(|| Message::new("deleted", GONE, &[]))
    }

    /// Removes the pictures that no map uses. An entry that cannot be read might use any of them.
    pub async fn sweep(self) {
        if let (Ok(parts), Ok(true)) = (database::part_names().await, self.refresh().await) {
            let removed = unused_parts(&self.entries.read_untracked(), parts, page::now());
            if !removed.is_empty() {
                _ = database::write(Write { removed, ..Write::default() }).await;
            }
        }
    }
}

//! A cache of each server's settings. Only the process that runs a server's shard changes them.

use std::sync::Arc;

use hashlink::LruCache;
use parking_lot::Mutex;
use tokio::sync::RwLock;

use crate::{
    ids::ServerId,
    play::Home,
    settings::Settings,
    store::{self, Store},
};

const SERVERS: usize = 20_000;

pub(crate) struct SettingsCache {
    known: Mutex<LruCache<ServerId, Arc<Settings>>>,
    defaults: Arc<Settings>,
    /// Stops a read that began before a change from caching the old settings after it.
    changing: RwLock<()>,
}

impl SettingsCache {
    pub(crate) fn new() -> Self {
        Self {
            known: Mutex::new(LruCache::new(SERVERS)),
            defaults: Arc::default(),
            changing: RwLock::new(()),
        }
    }

    pub(crate) fn peek(&self, home: Home) -> Option<Arc<Settings>> {
        match home {
            Home::Server(server) => self.known.lock().get(&server).cloned(),
            Home::Direct(_) | Home::Visited(_) => Some(self.defaults.clone()),
        }
    }

    pub(crate) async fn get(&self, store: &Store, home: Home) -> store::Result<Arc<Settings>> {
        let _unchanging = self.changing.read().await;
        match (self.peek(home), home) {
            (None, Home::Server(server)) => {
                let settings = Arc::new(store.settings(server).await?);
                self.known.lock().insert(server, settings.clone());
                Ok(settings)
            }
            (known, _) => Ok(known.unwrap_or_default()),
        }
    }

    /// Runs `change` on freshly read settings, under a lock, so that concurrent changes both hold.
    pub(crate) async fn change<T, E: From<store::Error>, F>(
        &self,
        store: &Store,
        server: ServerId,
        change: impl FnOnce(Settings) -> F,
    ) -> Result<T, E>
    where
        F: Future<Output = Result<T, E>>,
    {
        let _alone = self.changing.write().await;
        let changed = change(store.settings(server).await?).await;
        self.known.lock().remove(&server);
        changed
    }

    pub(crate) fn clear(&self) {
        self.known.lock().clear();
    }
}

//! Converting a `Home` to and from the columns `home` and `direct`.

use crate::{
    ids::{ChannelId, ServerId, UserId},
    play::Home,
};

/// The `home` column. Discord never gives a server and a user the same ID, so it can hold either.
pub(crate) fn key(home: Home) -> i64 {
    match home {
        Home::Server(ServerId(key)) | Home::Direct(UserId(key)) => key,
        Home::Visited(channel) => -channel.0,
    }
}

pub(crate) fn kind(home: Home) -> i64 {
    match home {
        Home::Server(_) => 0,
        Home::Direct(_) => 1,
        Home::Visited(_) => 2,
    }
}

pub(crate) fn read(key: i64, kind: i64) -> Home {
    match kind {
        0 => Home::Server(ServerId(key)),
        1 => Home::Direct(UserId(key)),
        _ => Home::Visited(ChannelId(-key)),
    }
}

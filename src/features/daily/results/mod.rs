//! How a server's players did at the daily puzzles: each day's places, and the points that they earn.

pub(super) mod card;
pub(super) mod points;
pub(super) mod queries;

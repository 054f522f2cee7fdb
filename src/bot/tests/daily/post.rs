//! When the daily post is due.

use super::*;

#[tokio::test]
async fn a_change_of_zone_neither_brings_a_post_forward_nor_skips_one() {
    let (server, noon) = (TestServer::open().await, SATURDAY + 12 * HOUR);
    server.ask(CHANNEL, noon, "mod", "/settings daily:11").await;
    let post = server.post(noon).await.unwrap();
    for zone in ["Pacific/Kiritimati", "UTC"] {
        server
            .ask(CHANNEL, noon, "mod", &format!("/settings timezone:{zone}"))
            .await;
        assert_eq!(server.post(noon).await, None);
        let opened = server
            .ask(CHANNEL, noon, "ann", &button(&post, "Daily Boggle"))
            .await;
        assert!(opened.contains("#93"), "{opened}");
    }
    assert!(server.post(SATURDAY + DAY).await.unwrap().contains("#94"));
}

#[tokio::test]
async fn the_post_follows_its_channel_at_once_and_outlasts_a_clock_that_was_fast() {
    let server = TestServer::open().await;
    for channel in [11, 12] {
        server
            .ask(
                CHANNEL,
                SATURDAY,
                "mod",
                &format!("/settings daily:{channel}"),
            )
            .await;
        assert!(server.post(SATURDAY).await.unwrap().contains("#93"));
    }
    server.post(SATURDAY + 40 * DAY).await.unwrap();
    assert!(server.post(SATURDAY + DAY).await.unwrap().contains("#94"));
    assert_eq!(server.post(SATURDAY + DAY + HOUR).await, None);
}

#[tokio::test]
async fn the_post_is_due_once_a_day_whatever_the_zone_does() {
    let server = TestServer::open().await;
    let post_at = async |at| server.post(at).await;
    server
        .ask(
            CHANNEL,
            SATURDAY,
            "mod",
            "/settings daily:11 timezone:Europe/Berlin",
        )
        .await;
    assert!(post_at(SATURDAY).await.unwrap().contains("#93"));
    server
        .play(CHANNEL, SATURDAY, "ann", "/daily boggle", 1)
        .await;
    assert_eq!(post_at(SATURDAY + 23 * HOUR - 1).await, None);
    assert!(
        post_at(SATURDAY + 23 * HOUR)
            .await
            .unwrap()
            .contains("🥇 ann")
    );
    assert!(post_at(SATURDAY + 46 * HOUR).await.unwrap().contains("#95"));

    server
        .ask(
            CHANNEL,
            SATURDAY + 46 * HOUR,
            "mod",
            "/settings timezone:Pacific/Honolulu",
        )
        .await;
    for hours in [47, 58] {
        assert_eq!(post_at(SATURDAY + hours * HOUR).await, None);
    }
    assert!(post_at(SATURDAY + 82 * HOUR).await.unwrap().contains("#96"));
    server
        .ask(CHANNEL, SATURDAY, "mod", "/settings daily-off:true")
        .await;
    assert_eq!(post_at(SATURDAY + 9 * DAY).await, None);
}

//! The optional listener for `/healthz` and `/metrics`.

use std::{
    io,
    net::{AddrParseError, Ipv4Addr, SocketAddr},
    str::FromStr,
    sync::Arc,
    time::Duration,
};

use axum::{Router, http::StatusCode, routing::get};
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::{net::TcpListener, time};

use crate::{
    bot::{Links, Outage},
    games::GameKind,
    services::Health,
};

const DELAY_BUCKETS: [f64; 9] = [0.1, 0.25, 0.5, 1.0, 1.5, 2.5, 5.0, 10.0, 30.0];
const ERROR_STATUSES: [&str; 11] = [
    "none",
    "unreadable",
    "400",
    "401",
    "403",
    "404",
    "429",
    "500",
    "502",
    "503",
    "504",
];
const UPKEEP: Duration = Duration::from_secs(5);

/// The address to listen on. A port alone means that port on loopback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Address(pub(crate) SocketAddr);

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let address: Result<_, AddrParseError> = match text.parse::<u16>() {
            Ok(port) => Ok((Ipv4Addr::LOCALHOST, port).into()),
            Err(_) => text.parse(),
        };
        address
            .map(Self)
            .map_err(|_| "expected a port, or an address such as 0.0.0.0:9090")
    }
}

/// Listens until the process ends. Until this is called, no metric is kept.
pub(crate) async fn start(address: Address, database: Arc<Health>, links: Links) -> io::Result<()> {
    let listener = TcpListener::bind(address.0).await?;
    let recorder = PrometheusBuilder::new().set_buckets(&DELAY_BUCKETS);
    let metrics = recorder
        .and_then(PrometheusBuilder::install_recorder)
        .map_err(io::Error::other)?;
    start_at_zero();
    tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");

    let rendered = metrics.clone();
    let routes = Router::new()
        .route(
            "/healthz",
            get(move || std::future::ready(health(&database, &links))),
        )
        .route(
            "/metrics",
            get(move || std::future::ready(rendered.render())),
        );
    tokio::spawn(axum::serve(listener, routes).into_future());
    // Samples pile up until they are folded into the buckets, even if nobody scrapes.
    tokio::spawn(async move {
        loop {
            time::sleep(UPKEEP).await;
            metrics.run_upkeep();
        }
    });
    Ok(())
}

/// A counter that first appears at 1 shows no increase, so an alert would miss its first event.
fn start_at_zero() {
    let labelled = |name: &'static str, label: &'static str, values: &[&'static str]| {
        for &value in values {
            metrics::counter!(name, label => value).increment(0);
        }
    };
    let games = Vec::from_iter(GameKind::ALL.iter().map(|game| game.name()));
    labelled("wordfiend_rounds_total", "game", &games);
    labelled("wordfiend_discord_errors_total", "status", &ERROR_STATUSES);
    labelled(
        "wordfiend_gateway_recoveries_total",
        "session",
        &["resumed", "new"],
    );
    labelled(
        "wordfiend_rate_limit_waits_total",
        "scope",
        &["global", "route"],
    );
    for name in [
        "wordfiend_guesses_total",
        "wordfiend_gateway_losses_total",
        "wordfiend_undecodable_events_total",
        "wordfiend_database_errors_total",
    ] {
        metrics::counter!(name).increment(0);
    }
    metrics::gauge!("wordfiend_live_rounds").increment(0);
    drop(metrics::histogram!("wordfiend_verdict_delay_seconds"));
}

fn health(database: &Health, links: &Links) -> (StatusCode, String) {
    let gateway_up = !links.any_cut_by(Outage::Gateway);
    let database_up = database.is_well() && !links.any_cut_by(Outage::Database);
    let status = if gateway_up && database_up {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    let [gateway, database] = [gateway_up, database_up].map(|up| if up { "ok" } else { "down" });
    (
        status,
        format!("gateway: {gateway}\ndatabase: {database}\n"),
    )
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn the_listener_is_on_loopback_unless_told_otherwise() {
        let address = |text: &str| text.parse::<Address>().map(|address| address.0.to_string());
        assert_eq!(address("9090").unwrap(), "127.0.0.1:9090");
        assert_eq!(address("0.0.0.0:9090").unwrap(), "0.0.0.0:9090");
        assert!(address("99999").is_err());
    }
}

//! The one TLS set-up that REST and the gateway share, so that both trust the system's roots and no
//! others. Left alone, reqwest would add the bundled roots that serenity's features switch on.

use std::sync::Arc;

use rustls::{ClientConfig, RootCertStore, crypto::ring};

pub(super) fn client_config() -> Result<Arc<ClientConfig>, rustls::Error> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[expect(
        deprecated,
        reason = "ring is the provider that sqlx and reqwest build"
    )]
    let config = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()))
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots);
    Ok(Arc::new(config.with_no_client_auth()))
}

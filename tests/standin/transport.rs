//! The two listeners, both with TLS: a proxy that answers for Discord itself, and the gateway.

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use axum::{Router, serve::Listener};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::mpsc,
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, crypto::ring, pki_types::PrivateKeyDer},
    server::TlsStream,
};

use super::{Discord, State, gateway, rest};

pub async fn serve(state: Arc<Mutex<State>>) -> Discord {
    let ((api_certificate, api_tls), (gateway_certificate, gateway_tls)) =
        (identity("discord.com"), identity("127.0.0.1"));
    let (proxy, sockets) = (
        listen(api_tls, true).await,
        listen(gateway_tls, false).await,
    );
    state.lock().unwrap().gateway_url = format!("wss://{}", sockets.1);
    let discord = Discord {
        state,
        proxy: format!("http://{}", proxy.1),
        api_certificate,
        gateway_certificate,
    };
    let api = Router::new().fallback(rest::handle);
    tokio::spawn(axum::serve(proxy, api.with_state(discord.clone())).into_future());
    let gateway = Router::new().fallback(gateway::upgrade);
    tokio::spawn(axum::serve(sockets, gateway.with_state(discord.clone())).into_future());
    discord
}

/// A self-signed certificate as PEM, and an acceptor that presents it.
fn identity(host: &str) -> (String, TlsAcceptor) {
    let mut params = rcgen::CertificateParams::new([host.to_owned()]).unwrap();
    params
        .distinguished_name
        .push(rcgen::DnType::CommonName, host);
    let key = rcgen::KeyPair::generate().unwrap();
    let certificate = params.self_signed(&key).unwrap();
    #[expect(
        deprecated,
        reason = "ring is the provider that the bot already builds"
    )]
    let tls = ServerConfig::builder_with_provider(Arc::new(ring::default_provider()))
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(
            vec![certificate.der().clone()],
            PrivateKeyDer::Pkcs8(key.serialize_der().into()),
        );
    (certificate.pem(), Arc::new(tls.unwrap()).into())
}

async fn listen(acceptor: TlsAcceptor, is_proxy: bool) -> Tunnels {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let ((opened, tunnels), address) = (mpsc::unbounded_channel(), listener.local_addr().unwrap());
    tokio::spawn(async move {
        while let Ok((mut stream, _)) = listener.accept().await {
            let (acceptor, opened) = (acceptor.clone(), opened.clone());
            tokio::spawn(async move {
                stream.set_nodelay(true)?;
                if is_proxy {
                    answer_connect(&mut stream).await?;
                }
                io::Result::Ok(opened.send(acceptor.accept(stream).await?).is_ok())
            });
        }
    });
    Tunnels(tunnels, address)
}

async fn answer_connect(stream: &mut TcpStream) -> io::Result<()> {
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        if stream.read_buf(&mut head).await? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    assert!(head.starts_with(b"CONNECT discord.com:443 "));
    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await
}

struct Tunnels(mpsc::UnboundedReceiver<TlsStream<TcpStream>>, SocketAddr);

impl Listener for Tunnels {
    type Io = TlsStream<TcpStream>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        match self.0.recv().await {
            Some(tunnel) => (tunnel, self.1),
            None => std::future::pending().await,
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok(self.1)
    }
}
